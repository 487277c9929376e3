#include "models/report/references.h"

namespace secondturn {

namespace {

struct Reference {
    const char* subject; // a method or a dataset
    const char* key;
    const char* authors;
    const char* title;
    int year;
    const char* venue;
};

constexpr Reference references[] = {
    {"double-turn", "zhang2024modeling", "Zhang, Michael J. Q. and Knox, W. Bradley and Choi, Eunsol",
     "Modeling Future Conversation Turns to Teach LLMs to Ask Clarifying Questions", 2024,
     "arXiv:2410.13788"},
    {"alpha", "hayes2007answering", "Hayes, Andrew F. and Krippendorff, Klaus",
     "Answering the Call for a Standard Reliability Measure for Coding Data", 2007,
     "Communication Methods and Measures"},
    {"masi", "passonneau2006measuring", "Passonneau, Rebecca",
     "Measuring Agreement on Set-valued Items (MASI) for Semantic and Pragmatic Annotation", 2006,
     "Proceedings of LREC"},
    {"wilson", "wilson1927probable", "Wilson, Edwin B.",
     "Probable Inference, the Law of Succession, and Statistical Inference", 1927,
     "Journal of the American Statistical Association"},
    {"bradley-terry", "bradley1952rank", "Bradley, Ralph Allan and Terry, Milton E.",
     "Rank Analysis of Incomplete Block Designs: I. The Method of Paired Comparisons", 1952, "Biometrika"},
    {"mcnemar", "mcnemar1947note", "McNemar, Quinn",
     "Note on the Sampling Error of the Difference between Correlated Proportions or Percentages", 1947,
     "Psychometrika"},
    {"fdr", "benjamini1995controlling", "Benjamini, Yoav and Hochberg, Yosef",
     "Controlling the False Discovery Rate: A Practical and Powerful Approach to Multiple Testing", 1995,
     "Journal of the Royal Statistical Society, Series B"},
    {"alt-test", "calderon2025alternative", "Calderon, Nitay and Reichart, Roi and Dror, Rotem",
     "The Alternative Annotator Test for LLM-as-a-Judge: How to Statistically Justify Replacing Human Annotators with LLMs",
     2025, "arXiv:2501.10970"},
    {"ppi", "angelopoulos2023ppi", "Angelopoulos, Anastasios N. and Duchi, John C. and Zrnic, Tijana",
     "PPI++: Efficient Prediction-Powered Inference", 2023, "arXiv:2311.01453"},
    {"ambignq", "min2020ambigqa",
     "Min, Sewon and Michael, Julian and Hajishirzi, Hannaneh and Zettlemoyer, Luke",
     "AmbigQA: Answering Ambiguous Open-domain Questions", 2020, "arXiv:2004.10645"},
    {"cambignq", "lee2023asking", "Lee, Dongryeol and others",
     "Asking Clarification Questions to Handle Ambiguity in Open-Domain QA", 2023, "arXiv:2305.13808"},
    {"clamber", "zhang2024clamber", "Zhang, Tong and others",
     "CLAMBER: A Benchmark of Identifying and Clarifying Ambiguous Information Needs in Large Language Models",
     2024, "arXiv:2405.12063"},
    {"clarifyingqa", "kuhn2022clam", "Kuhn, Lorenz and Gal, Yarin and Farquhar, Sebastian",
     "CLAM: Selective Clarification for Ambiguous Questions with Generative Language Models", 2022,
     "arXiv:2212.07769"},
    {"clariq", "aliannejadi2020convai3", "Aliannejadi, Mohammad and others",
     "ConvAI3: Generating Clarifying Questions for Open-Domain Dialogue Systems (ClariQ)", 2020,
     "arXiv:2009.11352"},
    {"qulac", "aliannejadi2019asking", "Aliannejadi, Mohammad and others",
     "Asking Clarifying Questions in Open-Domain Information-Seeking Conversations", 2019,
     "arXiv:1907.06554"},
    {"falseqa", "hu2023wont", "Hu, Shengding and others",
     "Won't Get Fooled Again: Answering Questions with False Premises", 2023, "arXiv:2307.02394"},
    {"in3", "qian2024tell", "Qian, Cheng and others",
     "Tell Me More! Towards Implicit User Intention Understanding of Language Model Driven Agents", 2024,
     "arXiv:2402.09205"},
    {"noisytoolbench", "wang2024learning", "Wang, Wenxuan and others",
     "Learning to Ask: When LLM Agents Meet Unclear Instruction", 2024, "arXiv:2409.00557"},
    {"pandalm", "wang2023pandalm", "Wang, Yidong and Yu, Zhuohao and others",
     "PandaLM: An Automatic Evaluation Benchmark for LLM Instruction Tuning Optimization", 2023,
     "arXiv:2306.05087"},
    {"questbench", "li2025questbench", "Li, Belinda Z. and Kim, Been and Wang, Zi",
     "QuestBench: Can LLMs Ask the Right Question to Acquire Information in Reasoning Tasks?", 2025,
     "arXiv:2503.22674"},
    {"taubench", "yao2024tau", "Yao, Shunyu and Shinn, Noah and Razavi, Pedram and Narasimhan, Karthik",
     "$\\tau$-bench: A Benchmark for Tool-Agent-User Interaction in Real-World Domains", 2024,
     "arXiv:2406.12045"},
};

} // namespace

QString bibtexOf(const QStringList& subjects)
{
    QStringList entries;
    for (const auto& [subject, key, authors, title, year, venue] : references) {
        if (std::ranges::any_of(subjects, [own = subject](const QString& each) {
                return each == own || QString(each).remove('-') == own || each.startsWith(QString(own) + '-');
            }))
            entries
                << QString(
                       "@article{%1,\n  author = {%2},\n  title = {{%3}},\n  journal = {%4},\n  year = {%5}\n}")
                       .arg(key, authors, title, venue, QString::number(year));
    }
    return entries.join("\n\n") + '\n';
}

} // namespace secondturn
