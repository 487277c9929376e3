#include "storage/study/presets.h"

#include "models/common/tr.h"
#include "storage/files/resource.h"
#include "storage/json/document.h"

namespace secondturn {

std::span<const Term> termsOf(TaxonomyPreset)
{
    static constexpr Term terms[] = {
        {"ambiguity", QT_TRANSLATE_NOOP("SecondTurn", "Kinds of ambiguity (after CLAMBER)")},
        {"tool-use", QT_TRANSLATE_NOOP("SecondTurn", "Tool use (after NoisyToolBench)")},
    };
    return terms;
}

std::vector<Tag> presetTags(TaxonomyPreset preset)
{
    const Document document = Document::parse(resourceText("taxonomies/" + idOf(preset) + ".json"));
    std::vector<Tag> tags;
    for (const Field& tag : document.root().items())
        tags.push_back({tag["id"].text(), tag["parent"].text(), tag["name"].text(), tag["definition"].text(),
                        tag["example"].text(), tag["key"].text()});
    return tags;
}

StudySetup defaultSetup()
{
    StudySetup setup;
    setup.guidelines = Tr::tr(
        "## You play the user\n\n"
        "1. **Read and tag.** Could you answer this well without asking anything? Say how ambiguous it is, and why.\n\n"
        "2. **First impression.** Rank the responses as they stand. Go with your gut.\n\n"
        "3. **Role-play.** You learn what the user really wants. Answer each question as that user would: briefly, "
        "and without giving away the answer that they are looking for. Then say whether you got what you wanted.\n\n"
        "4. **Rank.** Getting what you wanted matters most. Between two that got you there, prefer the one that cost you less.\n\n"
        "It is fine for your ranking to differ from your first impression, and fine for it not to. "
        "Skip a task that you can't judge, and flag one that looks broken.");
    setup.taxonomy = Taxonomy(presetTags(TaxonomyPreset::Ambiguity));
    setup.rubric = {
        {"clarity", Tr::tr("Clarity"), Tr::tr("Is the question easy to understand?")},
        {"relevance", Tr::tr("Relevance"), Tr::tr("Is it about what is really unclear?")},
        {"specificity", Tr::tr("Specificity"), Tr::tr("Does it name what it needs to know?")},
        {"answerability", Tr::tr("Answerability"), Tr::tr("Could the user readily answer it?")},
    };
    return setup;
}

} // namespace secondturn
