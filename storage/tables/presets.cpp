#include "storage/tables/presets.h"

#include "models/common/containers.h"
#include "models/common/language.h"
#include "models/common/tr.h"
#include "storage/files/resource.h"
#include "storage/json/document.h"
#include "storage/json/questionjson.h"

namespace secondturn {

std::span<const Term> termsOf(TaxonomyPreset)
{
    static constexpr Term terms[] = {
        {"ambiguity", QT_TRANSLATE_NOOP("Tr", "Kinds of ambiguity (after CLAMBER)")},
        {"tool-use", QT_TRANSLATE_NOOP("Tr", "Tool use (after NoisyToolBench)")},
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

std::span<const Term> termsOf(QuestionPreset)
{
    static constexpr Term terms[] = {
        {"safety", QT_TRANSLATE_NOOP("Tr", "Safety")},
        {"alfa", QT_TRANSLATE_NOOP("Tr", "Six attributes of a good question (after ALFA)")},
        {"better-question", QT_TRANSLATE_NOOP("Tr", "Write a better question")},
    };
    return terms;
}

StudyQuestions presetQuestions(QuestionPreset preset)
{
    return readQuestions(Document::parse(resourceText("questions/" + idOf(preset) + ".json")).root());
}

void addPreset(StudyQuestions& questions, QuestionPreset preset)
{
    for (StudyQuestion& question : presetQuestions(preset)) {
        if (StudyQuestion* known = findBy(questions, &StudyQuestion::id, question.id))
            known->retired = false;
        else
            questions.push_back(std::move(question));
    }
}

StudySetup defaultSetup()
{
    StudySetup setup;
    setup.guidelines = QT_TRANSLATE_NOOP(
        "Presets",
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
        {"clarity", QT_TRANSLATE_NOOP("Presets", "Clarity"),
         QT_TRANSLATE_NOOP("Presets", "Is the question easy to understand?")},
        {"relevance", QT_TRANSLATE_NOOP("Presets", "Relevance"),
         QT_TRANSLATE_NOOP("Presets", "Is it about what is really unclear?")},
        {"specificity", QT_TRANSLATE_NOOP("Presets", "Specificity"),
         QT_TRANSLATE_NOOP("Presets", "Does it name what it needs to know?")},
        {"answerability", QT_TRANSLATE_NOOP("Presets", "Answerability"),
         QT_TRANSLATE_NOOP("Presets", "Could the user readily answer it?")},
    };
    return setup;
}

namespace {

/** Calls `convert` with each text of `setup` that began as a preset's, and with that preset's. */
StudySetup withPresetTexts(StudySetup setup, void (*convert)(QString& text, const QString& english))
{
    static const StudySetup presets = [] {
        StudySetup all = defaultSetup();
        for (const TaxonomyPreset preset : allOf<TaxonomyPreset>())
            all.taxonomy.addMissing(presetTags(preset));
        for (const QuestionPreset preset : allOf<QuestionPreset>())
            addPreset(all.questions, preset);
        return all;
    }();
    if (currentLanguage() == Language::English)
        return setup;

    convert(setup.guidelines, presets.guidelines);
    std::vector<Tag> tags = setup.taxonomy.tags();
    for (Tag& tag : tags) {
        if (const Tag* preset = presets.taxonomy.find(tag.id)) {
            for (QString Tag::*text : {&Tag::name, &Tag::definition, &Tag::example})
                convert(tag.*text, preset->*text);
        }
    }
    setup.taxonomy = Taxonomy(std::move(tags));
    for (StudyQuestion& question : setup.questions) {
        if (const StudyQuestion* preset = findBy(presets.questions, &StudyQuestion::id, question.id)) {
            for (QString StudyQuestion::*text :
                 {&StudyQuestion::text, &StudyQuestion::minLabel, &StudyQuestion::maxLabel})
                convert(question.*text, preset->*text);
        }
    }
    for (Criterion& criterion : setup.rubric) {
        if (const Criterion* preset = findBy(presets.rubric, &Criterion::id, criterion.id)) {
            convert(criterion.name, preset->name);
            convert(criterion.question, preset->question);
        }
    }
    return setup;
}

} // namespace

StudySetup withPresetsTranslated(StudySetup stored)
{
    return withPresetTexts(std::move(stored), [](QString& text, const QString& english) {
        if (text == english)
            text = translatedPreset(english);
    });
}

StudySetup withPresetsInEnglish(StudySetup shown)
{
    return withPresetTexts(std::move(shown), [](QString& text, const QString& english) {
        if (text == translatedPreset(english))
            text = english;
    });
}

} // namespace secondturn
