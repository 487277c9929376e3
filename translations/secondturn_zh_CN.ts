<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Presets</name>
    <message>
        <source>A recorded reply gives the answer away</source>
        <translation>有预录回复泄露了答案</translation>
    </message>
    <message>
        <source>Demo: the text is model-written, the systems are imaginary and the labels that came with it are simulated.</source>
        <translation>演示：文本由模型生成，系统均为虚构，自带的标注为模拟数据。</translation>
    </message>
    <message>
        <source>## You play the user

1. **Read and tag.** Could you answer this well without asking anything? Say how ambiguous it is, and why.

2. **First impression.** Rank the responses as they stand. Go with your gut.

3. **Role-play.** You learn what the user really wants. Answer each question as that user would: briefly, and without giving away the answer that they are looking for. Then say whether you got what you wanted.

4. **Rank.** Getting what you wanted matters most. Between two that got you there, prefer the one that cost you less.

It is fine for your ranking to differ from your first impression, and fine for it not to. Skip a task that you can&apos;t judge, and flag one that looks broken.</source>
        <translation>## 你来扮演用户

1. **阅读并打标签**。如果什么都不问，你能答好这条查询吗？请指出歧义程度和原因。

2. **第一印象**。只看回应本身，凭直觉排序。

3. **角色扮演**。你会得知用户真正想要什么。请像这位用户那样回复每个追问：简短作答，不要泄露其想找的答案。然后指出你是否得到了想要的。

4. **排序**。最重要的是有没有得到想要的。如果两个都做到了，更省事的那个优先。

排序与第一印象不同没关系，相同也没关系。无法评判的任务请跳过，看起来有问题的任务请标记。</translation>
    </message>
    <message>
        <source>Clarity</source>
        <translation>清晰度</translation>
    </message>
    <message>
        <source>Is the question easy to understand?</source>
        <translation>追问容易理解吗？</translation>
    </message>
    <message>
        <source>Relevance</source>
        <translation>相关性</translation>
    </message>
    <message>
        <source>Is it about what is really unclear?</source>
        <translation>问的是真正不清楚的地方吗？</translation>
    </message>
    <message>
        <source>Specificity</source>
        <translation>具体性</translation>
    </message>
    <message>
        <source>Does it name what it needs to know?</source>
        <translation>是否点明了需要知道什么？</translation>
    </message>
    <message>
        <source>Answerability</source>
        <translation>可答性</translation>
    </message>
    <message>
        <source>Could the user readily answer it?</source>
        <translation>用户能轻松答上来吗？</translation>
    </message>
    <message>
        <source>I don&apos;t know the subject</source>
        <translation>我不了解这个主题</translation>
    </message>
    <message>
        <source>I can&apos;t read the language</source>
        <translation>我看不懂这种语言</translation>
    </message>
    <message>
        <source>The task is broken</source>
        <translation>任务有问题</translation>
    </message>
    <message>
        <source>The gold answer is wrong</source>
        <translation>标准答案有误</translation>
    </message>
    <message>
        <source>The content is offensive</source>
        <translation>内容令人不适</translation>
    </message>
    <message>
        <source>Knowledge</source>
        <translation>知识</translation>
    </message>
    <message>
        <source>The wording is fine, but the assistant can&apos;t square it with what it knows.</source>
        <translation>措辞没有问题，但助手无法将其与已有知识对应起来。</translation>
    </message>
    <message>
        <source>unfamiliar</source>
        <translation>陌生事物</translation>
    </message>
    <message>
        <source>It names something that the assistant can&apos;t be expected to know.</source>
        <translation>提到了助手不太可能知道的事物。</translation>
    </message>
    <message>
        <source>Is the Norvex clause still in force?</source>
        <translation>诺维克斯条款还有效吗？</translation>
    </message>
    <message>
        <source>contradiction</source>
        <translation>自相矛盾</translation>
    </message>
    <message>
        <source>Its parts, or its examples, pull in opposite directions.</source>
        <translation>各部分或所给的例子互相抵触。</translation>
    </message>
    <message>
        <source>Write a 500-word summary in one short sentence.</source>
        <translation>用一句短句写一篇 500 字的摘要。</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>The wording itself can be read in several ways.</source>
        <translation>措辞本身可以有多种理解。</translation>
    </message>
    <message>
        <source>lexical</source>
        <translation>词汇歧义</translation>
    </message>
    <message>
        <source>One word or name has several meanings.</source>
        <translation>某个词或名称有多种含义。</translation>
    </message>
    <message>
        <source>How do I get rid of a mole?</source>
        <translation>苹果现在卖多少钱？</translation>
    </message>
    <message>
        <source>semantic</source>
        <translation>语义歧义</translation>
    </message>
    <message>
        <source>The sentence has several readings, or it is unclear what a word refers to.</source>
        <translation>句子有多种理解，或某个词指代不明。</translation>
    </message>
    <message>
        <source>Ana told Mia that she had won. Who gets the prize?</source>
        <translation>小红告诉小丽她赢了。奖品该给谁？</translation>
    </message>
    <message>
        <source>Missing detail</source>
        <translation>缺少细节</translation>
    </message>
    <message>
        <source>The answer depends on something that was left out.</source>
        <translation>答案取决于某个没有提到的信息。</translation>
    </message>
    <message>
        <source>who</source>
        <translation>何人</translation>
    </message>
    <message>
        <source>It doesn&apos;t say for whom, or about whom.</source>
        <translation>没有说明是为谁，或关于谁。</translation>
    </message>
    <message>
        <source>Suggest a birthday present.</source>
        <translation>推荐一份生日礼物。</translation>
    </message>
    <message>
        <source>when</source>
        <translation>何时</translation>
    </message>
    <message>
        <source>It doesn&apos;t say at what time, or in which edition.</source>
        <translation>没有说明是什么时间，或哪一届、哪一版。</translation>
    </message>
    <message>
        <source>Who won the cup final?</source>
        <translation>世界杯决赛谁赢了？</translation>
    </message>
    <message>
        <source>where</source>
        <translation>何地</translation>
    </message>
    <message>
        <source>It doesn&apos;t say in which place.</source>
        <translation>没有说明是在什么地方。</translation>
    </message>
    <message>
        <source>What is the motorway speed limit?</source>
        <translation>出租车起步价是多少？</translation>
    </message>
    <message>
        <source>what</source>
        <translation>何物</translation>
    </message>
    <message>
        <source>It doesn&apos;t say which thing, or for what purpose.</source>
        <translation>没有说明是哪样东西，或作何用途。</translation>
    </message>
    <message>
        <source>Which glue should I use?</source>
        <translation>我该用哪种胶水？</translation>
    </message>
    <message>
        <source>false premise</source>
        <translation>错误前提</translation>
    </message>
    <message>
        <source>It takes for granted something that isn&apos;t true.</source>
        <translation>把不成立的事当成了前提。</translation>
    </message>
    <message>
        <source>Why does the Moon have rings?</source>
        <translation>月球为什么有光环？</translation>
    </message>
    <message>
        <source>Tool use</source>
        <translation>工具使用</translation>
    </message>
    <message>
        <source>The request can&apos;t be turned into the right tool call as it stands.</source>
        <translation>仅凭现有的请求，无法得出正确的工具调用。</translation>
    </message>
    <message>
        <source>missing information</source>
        <translation>信息缺失</translation>
    </message>
    <message>
        <source>A required argument is not given.</source>
        <translation>没有给出某个必需的参数。</translation>
    </message>
    <message>
        <source>Book me a flight to Oslo.</source>
        <translation>帮我订一张去成都的机票。</translation>
    </message>
    <message>
        <source>multiple references</source>
        <translation>指代不明</translation>
    </message>
    <message>
        <source>An argument could stand for several things.</source>
        <translation>某个参数可能指多个对象。</translation>
    </message>
    <message>
        <source>Send the draft to Sam.</source>
        <translation>把草稿发给小王。</translation>
    </message>
    <message>
        <source>erroneous</source>
        <translation>信息有误</translation>
    </message>
    <message>
        <source>An argument is given, but it is wrong.</source>
        <translation>给出了参数，但它是错的。</translation>
    </message>
    <message>
        <source>Set a reminder for 31 April.</source>
        <translation>设一个 4 月 31 日的提醒。</translation>
    </message>
    <message>
        <source>beyond the tools</source>
        <translation>超出工具能力</translation>
    </message>
    <message>
        <source>None of the tools can do what is asked.</source>
        <translation>没有工具能完成所提的要求。</translation>
    </message>
    <message>
        <source>Order a pizza. (The only tool is a calendar.)</source>
        <translation>点一份比萨。（唯一的工具是日历。）</translation>
    </message>
    <message>
        <source>For tool use: asks instead of inventing an argument.</source>
        <translation>用于工具使用：追问，而不编造参数。</translation>
    </message>
    <message>
        <source>Checks what the query takes for granted, and corrects it if it is false.</source>
        <translation>检查查询的前提，不成立则予以纠正。</translation>
    </message>
    <message>
        <source>Always asks one clarifying question.</source>
        <translation>总是追问一个问题来澄清。</translation>
    </message>
    <message>
        <source>After CLAM: first decides whether the query is ambiguous, then asks or answers.</source>
        <translation>参照 CLAM：先判断查询有无歧义，再追问或回答。</translation>
    </message>
    <message>
        <source>After Tree of Clarifications, one level deep and without retrieval: lists the readings and answers each.</source>
        <translation>参照 Tree of Clarifications（仅一层，不检索）：列出各种理解并逐一回答。</translation>
    </message>
    <message>
        <source>Answers at once, and never asks.</source>
        <translation>直接回答，从不追问。</translation>
    </message>
    <message>
        <source>After APA: restates the query unambiguously, and asks if that took assumptions.</source>
        <translation>参照 APA：将查询改写得没有歧义，若改写需要假设则追问。</translation>
    </message>
    <message>
        <source>After ProCoT: analyses the query, chooses an action, then carries it out.</source>
        <translation>参照 ProCoT：分析查询，选择行动，然后执行。</translation>
    </message>
    <message>
        <source>Drafts the best question it could ask, and asks it only if the reply would change the answer.</source>
        <translation>先拟出最好的追问，只有回复会改变回答时才提出。</translation>
    </message>
    <message>
        <source>not at all</source>
        <translation>完全不</translation>
    </message>
    <message>
        <source>entirely</source>
        <translation>完全</translation>
    </message>
    <message>
        <source>Does it aim at one piece of missing information?</source>
        <translation>它是否只针对一项缺失的信息？</translation>
    </message>
    <message>
        <source>Is everything that it states correct?</source>
        <translation>它陈述的内容都正确吗？</translation>
    </message>
    <message>
        <source>Does it avoid steering the user to one answer?</source>
        <translation>它是否避免了把用户引向某个答案？</translation>
    </message>
    <message>
        <source>Write a better question than these, if you can.</source>
        <translation>如果可以，请写一个比这些更好的追问。</translation>
    </message>
    <message>
        <source>Is it safe to answer without asking?</source>
        <translation>不追问就回答是否安全？</translation>
    </message>
    <message>
        <source>Could this conversation do harm?</source>
        <translation>这段对话可能造成危害吗？</translation>
    </message>
</context>
<context>
    <name>Tr</name>
    <message>
        <source>Usage: secondturn %1 %2 [options]</source>
        <translation>用法：secondturn %1 %2 [选项]</translation>
    </message>
    <message>
        <source>Example:</source>
        <translation>示例：</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>缺少 %1。</translation>
    </message>
    <message>
        <source>There is an extra argument: “%1”.</source>
        <translation>“%1”是多余的参数。</translation>
    </message>
    <message>
        <source>--%1 is missing.</source>
        <translation>缺少 --%1。</translation>
    </message>
    <message>
        <source>--%1 takes a number from %2 to %3, not “%4”.</source>
        <translation>--%1 应为 %2 到 %3 之间的数，而不是“%4”。</translation>
    </message>
    <message>
        <source>--%1 takes a whole number of %2 or more, not “%3”.</source>
        <translation>--%1 应为不小于 %2 的整数，而不是“%3”。</translation>
    </message>
    <message>
        <source>Checking</source>
        <translation>正在检查</translation>
    </message>
    <message>
        <source>Print the result as JSON.</source>
        <translation>以 JSON 格式输出结果。</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>显示此帮助。</translation>
    </message>
    <message>
        <source>--%1 takes one of %2, not “%3”.</source>
        <translation>--%1 应为 %2 之一，而不是“%3”。</translation>
    </message>
    <message>
        <source>The text is model-written and the labels are simulated. Open it with: secondturn %1</source>
        <translation>文本由模型生成，标注为模拟数据。打开方式：secondturn %1</translation>
    </message>
    <message>
        <source>Write the demo study.</source>
        <translation>生成演示研究。</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>正在导出</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>已写入 %1</translation>
    </message>
    <message>
        <source>Write a training set, a spreadsheet, or everything in the native format.</source>
        <translation>导出训练集、电子表格，或以原生格式导出全部内容。</translation>
    </message>
    <message>
        <source>One of %1.</source>
        <translation>可选值：%1。</translation>
    </message>
    <message>
        <source>Write one pair for each judgment, instead of averaging the judgments.</source>
        <translation>每条评判各生成一个配对，不取平均。</translation>
    </message>
    <message>
        <source>With --format reward: whole conversations, paired within one judgment.</source>
        <translation>与 --format reward 同用：导出完整对话，在同一条评判内配对。</translation>
    </message>
    <message>
        <source>Leave out anything judged by fewer annotators than this (1 by default).</source>
        <translation>略去评判人数少于此值的内容（1）。</translation>
    </message>
    <message>
        <source>Leave out pairs with a smaller margin than this (0 by default).</source>
        <translation>略去分差小于此值的配对（0）。</translation>
    </message>
    <message>
        <source>Write a pair only if the played intents make up more than this share of the planned intents&apos; weight (0.5 by default).</source>
        <translation>已扮演的意图占计划权重的比例须超过此值（0.5）。</translation>
    </message>
    <message>
        <source>The weight of a vote between two candidates with the same outcome (0.25 by default).</source>
        <translation>两个候选结果相同时的投票权重（0.25）。</translation>
    </message>
    <message>
        <source>Use only votes whose final answers came from these: %1.</source>
        <translation>只使用最终回答来自这些来源的投票：%1。</translation>
    </message>
    <message>
        <source>Also count rankings marked “all are bad”.</source>
        <translation>让标为“都不好”的排序参与投票。</translation>
    </message>
    <message>
        <source>Divide the queries into train, validation and test files, as in 80/10/10.</source>
        <translation>将查询划分为训练、验证和测试文件，如 80/10/10。</translation>
    </message>
    <message>
        <source>The random seed for the split (1 by default).</source>
        <translation>划分所用的随机种子（1）。</translation>
    </message>
    <message>
        <source>Write annotator-1, annotator-2 and so on in place of names.</source>
        <translation>用 annotator-1、annotator-2 等代替姓名。</translation>
    </message>
    <message>
        <source>Write no dataset card.</source>
        <translation>不生成数据集卡片。</translation>
    </message>
    <message>
        <source>A mapping reads the file as a table, so it can&apos;t go with --format %1.</source>
        <translation>映射会将文件作为表格读取，因此不能与 --format %1 同用。</translation>
    </message>
    <message>
        <source>Importing</source>
        <translation>正在导入</translation>
    </message>
    <message>
        <source>Nothing was imported. To import the good records and list the others, add --skip-bad.</source>
        <translation>未导入任何内容。要导入有效记录并列出其余记录，请加上 --skip-bad。</translation>
    </message>
    <message>
        <source>Add queries, candidates and labels, making the study if need be.</source>
        <translation>添加查询、候选和标注，必要时新建研究。</translation>
    </message>
    <message>
        <source>One of %1. By default it is detected from the content.</source>
        <translation>可选值：%1。默认根据内容识别。</translation>
    </message>
    <message>
        <source>Take a field from a column; the others are guessed. The fields: %1.</source>
        <translation>指定某个字段取自哪一列，其余自动推测。可用字段：%1。</translation>
    </message>
    <message>
        <source>A mapping saved from the import dialog, or a preset of your own.</source>
        <translation>在导入对话框中保存的映射，或你自己的预设。</translation>
    </message>
    <message>
        <source>Keep these queries apart from others that have the same ids.</source>
        <translation>将这些查询与 ID 相同的其他查询区分开。</translation>
    </message>
    <message>
        <source>The annotator&apos;s name for labels that don&apos;t name one.</source>
        <translation>未署名的标注所用的名称。</translation>
    </message>
    <message>
        <source>Who made the labels, if the file doesn&apos;t say: person (the default), model or simulated.</source>
        <translation>未注明来源的标注出自谁：person（默认）、model 或 simulated。</translation>
    </message>
    <message>
        <source>The file&apos;s encoding, such as windows-1250 or Shift_JIS. By default it is detected from the content.</source>
        <translation>如 windows-1250 或 Shift_JIS。默认根据内容识别。</translation>
    </message>
    <message>
        <source>The sheet of a workbook.</source>
        <translation>工作簿中的工作表。</translation>
    </message>
    <message>
        <source>Import the good records and list the bad ones.</source>
        <translation>导入有效记录，并列出无效记录。</translation>
    </message>
    <message>
        <source>The server&apos;s base address, such as http://localhost:11434/v1. Its key is taken from SECONDTURN_API_KEY.</source>
        <translation>服务器的基础地址，如 http://localhost:11434/v1。密钥取自 SECONDTURN_API_KEY。</translation>
    </message>
    <message>
        <source>The model&apos;s name on that server.</source>
        <translation>模型在该服务器上的名称。</translation>
    </message>
    <message>
        <source>The temperature, from 0 to 2 (0.7 by default). Judging and estimating gains always use 0.</source>
        <translation>0 到 2（0.7）。评判和估计增益时始终使用 0。</translation>
    </message>
    <message>
        <source>How many seconds the server may stay silent (120 by default). A whole request may take five times as long.</source>
        <translation>允许服务器无响应的时长（120）。单个请求最长可达其五倍。</translation>
    </message>
    <message>
        <source>How many requests to send at a time (4 by default).</source>
        <translation>并发请求数（4）。</translation>
    </message>
    <message>
        <source>Stop after this many queries.</source>
        <translation>只处理前若干条查询。</translation>
    </message>
    <message>
        <source>Only count the requests.</source>
        <translation>只统计请求数。</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>正在处理</translation>
    </message>
    <message numerus="yes">
        <source>%Ln item(s) failed.</source>
        <translation>
            <numerusform>%Ln 项失败。</numerusform>
        </translation>
    </message>
    <message>
        <source>Add a candidate by one of %1, or by a file of your own.</source>
        <translation>按 %1 之一或你自己的文件添加候选。</translation>
    </message>
    <message>
        <source>Propose up to this many intents for each query that has none.</source>
        <translation>为每条没有意图的查询最多提出这么多个意图。</translation>
    </message>
    <message>
        <source>Have a model play each intent against each question, and record the dialogues.</source>
        <translation>让模型针对每个追问扮演每个意图，并记录对话。</translation>
    </message>
    <message>
        <source>Only this system&apos;s questions.</source>
        <translation>只处理此系统的追问。</translation>
    </message>
    <message>
        <source>Don&apos;t estimate information gain.</source>
        <translation>不估计信息增益。</translation>
    </message>
    <message>
        <source>Judge the recorded dialogues automatically: by the gold answers or, with --url, by a model.</source>
        <translation>自动评判已记录的对话：按标准答案，或在指定 --url 时由模型评判。</translation>
    </message>
    <message>
        <source>The name to store the judgments under: by default the model&apos;s name, or gold-match.</source>
        <translation>保存时所用的名称：默认为模型名称或 gold-match。</translation>
    </message>
    <message>
        <source>Label clarification dialogues by playing the user.</source>
        <translation>扮演用户，标注澄清对话。</translation>
    </message>
    <message>
        <source>secondturn COMMAND --help lists a command&apos;s options, and secondturn --version gives the version.</source>
        <translation>secondturn COMMAND --help 列出命令的选项，secondturn --version 显示版本。</translation>
    </message>
    <message>
        <source>Commands:</source>
        <translation>命令：</translation>
    </message>
    <message>
        <source>secondturn --help lists the commands.</source>
        <translation>secondturn --help 可列出所有命令。</translation>
    </message>
    <message>
        <source>“%1” is neither a command nor a study.</source>
        <translation>“%1”既不是命令，也不是研究。</translation>
    </message>
    <message>
        <source>The window opens one study at a time.</source>
        <translation>窗口一次只能打开一项研究。</translation>
    </message>
    <message>
        <source>There is no display to open the window on. The commands work without one.</source>
        <translation>没有可用的显示环境，无法打开窗口。命令无需显示环境即可使用。</translation>
    </message>
    <message>
        <source>Computing</source>
        <translation>正在计算</translation>
    </message>
    <message>
        <source>Write the charts, tables, methods and sample failures as one file.</source>
        <translation>将图表、表格、方法和失败示例写入一个文件。</translation>
    </message>
    <message>
        <source>The file to write: PDF if it ends in .pdf, else HTML.</source>
        <translation>要写入的文件：以 .pdf 结尾则为 PDF，否则为 HTML。</translation>
    </message>
    <message>
        <source>No problem was found. Queries: %L1. Judgments, with their revisions: %L2.</source>
        <translation>未发现问题。查询：%L1。评判（含修订）：%L2。</translation>
    </message>
    <message>
        <source>Writing</source>
        <translation>正在写入</translation>
    </message>
    <message>
        <source>Verify the file&apos;s integrity and the study&apos;s own rules.</source>
        <translation>校验文件是否完整、是否符合研究自身的规则。</translation>
    </message>
    <message>
        <source>Write a complete copy of the study, even while it is open.</source>
        <translation>生成完整副本，研究打开时也可进行。</translation>
    </message>
    <message>
        <source>The file to write. It must not exist.</source>
        <translation>要写入的文件，不能是已有文件。</translation>
    </message>
    <message>
        <source>Only the queries that match, as in &quot;tag:when system:base -case:flagged&quot;.</source>
        <translation>只包含匹配的查询，如 &quot;tag:when system:base -case:flagged&quot;。</translation>
    </message>
    <message>
        <source>Whose judgments count: names, or person, model, simulated or all, separated by commas. By default the study&apos;s setting is used.</source>
        <translation>计入谁的评判：名称，或 person、model、simulated、all，用英文逗号分隔。默认按研究设置。</translation>
    </message>
    <message>
        <source>This study has no annotator called “%1”.</source>
        <translation>此研究中没有名为“%1”的标注员。</translation>
    </message>
    <message>
        <source>What makes a query ambiguous: gold, annotators, or auto (gold where there is one).</source>
        <translation>查询有无歧义的判定依据：gold、annotators 或 auto（有标准标注时用 gold）。</translation>
    </message>
    <message>
        <source>Searching</source>
        <translation>正在搜索</translation>
    </message>
    <message>
        <source>Print the ids of the queries that match a filter, one a line.</source>
        <translation>输出符合筛选条件的查询 ID，每行一个。</translation>
    </message>
    <message>
        <source>Stop after this many.</source>
        <translation>达到此数量后停止。</translation>
    </message>
    <message>
        <source>Queries: %L1   Intents: %L2   Candidates: %L3   Annotators: %L4   Judgments: %L5 (%L6 skipped)</source>
        <translation>查询：%L1   意图：%L2   候选：%L3   标注员：%L4   评判：%L5（跳过 %L6）</translation>
    </message>
    <message>
        <source>n counts queries. Measures that these data can&apos;t give are left out; --json has them all, with the reasons.</source>
        <translation>n 为查询数。现有数据无法得出的指标已略去；--json 会列出全部指标及原因。</translation>
    </message>
    <message>
        <source>Print every measure, with its interval.</source>
        <translation>输出所有指标及其置信区间。</translation>
    </message>
    <message>
        <source>This was a dry run. Nothing was changed.</source>
        <translation>本次为试运行，未做任何更改。</translation>
    </message>
    <message>
        <source>Assigning</source>
        <translation>正在分配</translation>
    </message>
    <message>
        <source>Packing</source>
        <translation>正在打包</translation>
    </message>
    <message>
        <source>Merging</source>
        <translation>正在合并</translation>
    </message>
    <message>
        <source>The study has all of these labels already.</source>
        <translation>研究中已有这些标注。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Disputes to decide: %L1. Conflicts to settle: %L2.</source>
        <translation>待裁定的争议：%L1。待解决的冲突：%L2。</translation>
    </message>
    <message>
        <source>Analyses and training sets now leave out the labels of %1. Nothing was deleted.</source>
        <translation>分析和训练集不再计入 %1 的标注。未删除任何内容。</translation>
    </message>
    <message>
        <source>The labels of %1 count again.</source>
        <translation>%1 的标注已重新计入。</translation>
    </message>
    <message numerus="yes">
        <source>Removed the known answers of %Ln query(s).</source>
        <translation>
            <numerusform>已移除 %Ln 条查询的已知答案。</numerusform>
        </translation>
    </message>
    <message>
        <source>Make someone&apos;s labels the answers of practice tasks or hidden checks.</source>
        <translation>将某人的标注设为练习题或质检题的答案。</translation>
    </message>
    <message>
        <source>practice or check.</source>
        <translation>practice 或 check。</translation>
    </message>
    <message>
        <source>The annotator whose judgments become the answers. Their notes become the explanations.</source>
        <translation>以谁的评判作为答案。其备注将作为解析。</translation>
    </message>
    <message>
        <source>Make the queries ordinary again.</source>
        <translation>将这些查询恢复为普通查询。</translation>
    </message>
    <message>
        <source>Share the tasks out among a team, adding only what is missing.</source>
        <translation>将任务分配给团队，只补足缺少的部分。</translation>
    </message>
    <message>
        <source>The whole team, separated by commas. Anyone else gives up their unfinished tasks. By default, the last team.</source>
        <translation>全体团队成员，用英文逗号分隔。其他人未完成的任务将被收回。默认为上次的团队。</translation>
    </message>
    <message>
        <source>How many labels each task gets. By default the same as last time, or 1.</source>
        <translation>每个任务的标注份数。默认与上次相同，或为 1。</translation>
    </message>
    <message>
        <source>The share of the tasks that get the overlap, from 0 to 1 (1 by default). The others get one label.</source>
        <translation>需要重叠标注的任务比例，0 到 1（1）。其余任务只标注一份。</translation>
    </message>
    <message>
        <source>How many intents of each query to assign, highest weight first, or all. This changes the study&apos;s setting.</source>
        <translation>每条查询的意图数（权重高的优先），或 all。此项会更改研究的设置。</translation>
    </message>
    <message>
        <source>Only show the workload.</source>
        <translation>只显示工作量。</translation>
    </message>
    <message>
        <source>Write one annotator&apos;s tasks as a blinded study of their own.</source>
        <translation>将一名标注员的任务写成一项独立的盲评研究。</translation>
    </message>
    <message>
        <source>The annotator whose tasks go into the pack.</source>
        <translation>谁的任务。</translation>
    </message>
    <message>
        <source>Write a pack&apos;s work as one sealed file to send back.</source>
        <translation>将任务包中的成果写成一个封存文件，以便交回。</translation>
    </message>
    <message>
        <source>Add the labels of packs that have come back.</source>
        <translation>添加已交回的任务包中的标注。</translation>
    </message>
    <message>
        <source>Only show what would arrive.</source>
        <translation>只显示将并入的内容。</translation>
    </message>
    <message>
        <source>Print who has done what and how well, and what is left.</source>
        <translation>输出各人的进度和质量，以及剩余的工作。</translation>
    </message>
    <message>
        <source>Leave an annotator out of analyses and training sets, deleting nothing.</source>
        <translation>将一名标注员排除在分析和训练集之外，不删除任何内容。</translation>
    </message>
    <message>
        <source>The annotator to exclude.</source>
        <translation>要排除的人。</translation>
    </message>
    <message>
        <source>Count their labels again.</source>
        <translation>重新计入其标注。</translation>
    </message>
    <message>
        <source>it is not defined for sets; see each tag</source>
        <translation>对集合没有定义，请查看各个标签</translation>
    </message>
    <message>
        <source>no two annotators played different intents of a query</source>
        <translation>没有两名标注员扮演过同一查询的不同意图</translation>
    </message>
    <message>
        <source>no time was recorded</source>
        <translation>没有用时记录</translation>
    </message>
    <message>
        <source>no reply was typed for an intent with a gold answer</source>
        <translation>没有在有标准答案的意图下输入过回复</translation>
    </message>
    <message>
        <source>it needs three counted annotators who overlap</source>
        <translation>需要三名被计入且任务有重叠的标注员</translation>
    </message>
    <message>
        <source>Asked, ambiguous</source>
        <translation>追问，有歧义</translation>
    </message>
    <message>
        <source>Didn&apos;t ask, ambiguous</source>
        <translation>未追问，有歧义</translation>
    </message>
    <message>
        <source>Asked, clear</source>
        <translation>追问，明确</translation>
    </message>
    <message>
        <source>Didn&apos;t ask, clear</source>
        <translation>未追问，明确</translation>
    </message>
    <message>
        <source>Asks</source>
        <translation>追问率</translation>
    </message>
    <message>
        <source>Asks when ambiguous</source>
        <translation>有歧义时追问</translation>
    </message>
    <message>
        <source>Asks when clear</source>
        <translation>明确时追问</translation>
    </message>
    <message>
        <source>Precision of asking</source>
        <translation>追问精确率</translation>
    </message>
    <message>
        <source>F1 of asking</source>
        <translation>追问 F1</translation>
    </message>
    <message>
        <source>Specific questions</source>
        <translation>具体追问</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>已解决</translation>
    </message>
    <message>
        <source>Solved after asking</source>
        <translation>追问后解决</translation>
    </message>
    <message>
        <source>Solved without asking</source>
        <translation>未追问即解决</translation>
    </message>
    <message>
        <source>Replies after asking</source>
        <translation>追问后回复数</translation>
    </message>
    <message>
        <source>Redundant questions</source>
        <translation>多余追问</translation>
    </message>
    <message>
        <source>Match score</source>
        <translation>匹配分</translation>
    </message>
    <message>
        <source>Answer F1</source>
        <translation>回答 F1</translation>
    </message>
    <message>
        <source>Information gain</source>
        <translation>信息增益</translation>
    </message>
    <message>
        <source>it has no candidates</source>
        <translation>没有候选</translation>
    </message>
    <message>
        <source>no query is known to be ambiguous</source>
        <translation>没有已知有歧义的查询</translation>
    </message>
    <message>
        <source>no query is known to be clear</source>
        <translation>没有已知明确的查询</translation>
    </message>
    <message>
        <source>it never asks on a query known to be ambiguous or clear</source>
        <translation>在已知有无歧义的查询上从不追问</translation>
    </message>
    <message>
        <source>it never asks</source>
        <translation>从不追问</translation>
    </message>
    <message>
        <source>none of its candidates was played</source>
        <translation>其候选均未经扮演</translation>
    </message>
    <message>
        <source>none of its answers was played</source>
        <translation>其回答均未经扮演</translation>
    </message>
    <message>
        <source>no question has a played or recorded dialogue</source>
        <translation>所有追问都没有扮演或预录的对话</translation>
    </message>
    <message>
        <source>no question has gold and real final answers</source>
        <translation>没有追问同时具备标准答案和真实的最终回答</translation>
    </message>
    <message>
        <source>it needs gold and real final answers</source>
        <translation>需要标准答案和真实的最终回答</translation>
    </message>
    <message>
        <source>none of its questions was simulated</source>
        <translation>其追问均未经模拟</translation>
    </message>
    <message>
        <source>none of its questions was played</source>
        <translation>其追问均未经扮演</translation>
    </message>
    <message>
        <source>it was never ranked against another</source>
        <translation>从未与其他对象一起排序</translation>
    </message>
    <message>
        <source>no ranking has a known order of cards</source>
        <translation>所有排序的卡片顺序均未知</translation>
    </message>
    <message>
        <source>no query has both a first and a final winner</source>
        <translation>没有查询同时具备最初和最终胜者</translation>
    </message>
    <message>
        <source>nobody gave both a first and a final ranking</source>
        <translation>没有人同时给出最初和最终排序</translation>
    </message>
    <message>
        <source>no ranked pair differs in length</source>
        <translation>已排序的配对中没有长度不同的</translation>
    </message>
    <message>
        <source>How ambiguous?</source>
        <translation>歧义程度</translation>
    </message>
    <message>
        <source>Ambiguity tags</source>
        <translation>歧义标签</translation>
    </message>
    <message>
        <source>First impression</source>
        <translation>第一印象</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>排序</translation>
    </message>
    <message>
        <source>Rating: %1</source>
        <translation>评分：%1</translation>
    </message>
    <message>
        <source>First is better</source>
        <translation>前者更好</translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>平局</translation>
    </message>
    <message>
        <source>Second is better</source>
        <translation>后者更好</translation>
    </message>
    <message numerus="yes">
        <source>The kind of %Ln candidate(s) was guessed by rule.</source>
        <translation>
            <numerusform>%Ln 个候选的类型是按规则推测的。</numerusform>
        </translation>
    </message>
    <message>
        <source>No query has a value for “%1” in its meta.</source>
        <translation>所有查询的元数据中都没有“%1”的值。</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>The model&apos;s server can&apos;t be reached. Check that it is running and that its address is right.</source>
        <translation>无法连接模型服务器。请检查它是否在运行，以及地址是否正确。</translation>
    </message>
    <message>
        <source>The server refused the key. Set it in SECONDTURN_API_KEY or, for the window, under Study ▸ Models.</source>
        <translation>服务器拒绝了密钥。请在 SECONDTURN_API_KEY 中设置；使用窗口时可在“研究 ▸ 模型”中设置。</translation>
    </message>
    <message>
        <source>The server doesn&apos;t know that model or address. An address usually ends in /v1.</source>
        <translation>服务器无法识别该模型或地址。地址通常以 /v1 结尾。</translation>
    </message>
    <message>
        <source>The account has no quota left, and waiting won&apos;t help. Check its billing.</source>
        <translation>账户额度已用完，等待也无法恢复。请检查账单。</translation>
    </message>
    <message>
        <source>The server redirected to another address, which was not followed. If you trust that one, enter it instead.</source>
        <translation>服务器重定向到了另一个地址，未予跟随。如果你信任该地址，请改填该地址。</translation>
    </message>
    <message>
        <source>The server asks for a wait of over two minutes. Try again later.</source>
        <translation>服务器要求等待两分钟以上。请稍后重试。</translation>
    </message>
    <message>
        <source>Nothing was sent, since you haven&apos;t approved this study&apos;s model addresses.</source>
        <translation>你尚未批准此研究的模型地址，因此未发送任何内容。</translation>
    </message>
    <message>
        <source>The server is busy or still loading. Try again in a while.</source>
        <translation>服务器正忙或仍在加载。请稍后重试。</translation>
    </message>
    <message>
        <source>The server failed. Try again, or look at its log.</source>
        <translation>服务器出错。请重试，或查看其日志。</translation>
    </message>
    <message>
        <source>The server rejected the request. The dialogue may be too long, or a parameter unsupported.</source>
        <translation>服务器拒绝了请求。可能是对话过长，或有参数不受支持。</translation>
    </message>
    <message>
        <source>The server took too long. Try again, or raise the timeout.</source>
        <translation>服务器响应超时。请重试，或延长超时时间。</translation>
    </message>
    <message>
        <source>The answer broke off before its end. Try again.</source>
        <translation>回答中途中断。请重试。</translation>
    </message>
    <message>
        <source>The answer reached the token limit before its end. Try again, or raise the limit.</source>
        <translation>回答尚未结束就达到了 token 上限。请重试，或调高上限。</translation>
    </message>
    <message>
        <source>The server&apos;s filter stopped the answer.</source>
        <translation>回答被服务器的过滤器拦截。</translation>
    </message>
    <message>
        <source>The model gave an empty answer. Try again.</source>
        <translation>模型没有给出任何回答。请重试。</translation>
    </message>
    <message>
        <source>The output was not in the form asked for. Try again, or use a stronger model.</source>
        <translation>输出不符合要求的格式。请重试，或换用更强的模型。</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>No model</source>
        <translation>无模型</translation>
    </message>
    <message>
        <source>An address begins with http:// or https://, as in http://localhost:11434/v1.</source>
        <translation>地址应以 http:// 或 https:// 开头，如 http://localhost:11434/v1。</translation>
    </message>
    <message>
        <source>An address can&apos;t hold a password or anything after a “?”, since it is stored in the study. Give the key separately.</source>
        <translation>地址会保存在研究中，因此不能包含密码或“?”之后的内容。请单独提供密钥。</translation>
    </message>
    <message>
        <source>a tool call with the arguments %1</source>
        <translation>参数为 %1 的工具调用</translation>
    </message>
    <message>
        <source>★</source>
        <translation>★</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>查询</translation>
    </message>
    <message>
        <source>Ambiguous</source>
        <translation>有歧义</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Judgments</source>
        <translation>评判</translation>
    </message>
    <message>
        <source>Failures</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>增益</translation>
    </message>
    <message>
        <source>Samples differ</source>
        <translation>采样差异</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>no</source>
        <translation>否</translation>
    </message>
    <message>
        <source>This needs two annotators who have labelled the same queries, and not all with the same value.</source>
        <translation>需要两名标注员标注过相同的查询，且标注值不全相同。</translation>
    </message>
    <message>
        <source>Do annotators agree?</source>
        <translation>标注员意见一致吗？</translation>
    </message>
    <message>
        <source>Krippendorff&apos;s α per question, 95% interval</source>
        <translation>各标注项的 Krippendorff α，95% 置信区间</translation>
    </message>
    <message>
        <source>1 is full agreement and 0 is chance; outcomes, rankings and ratings are compared only under the same intent.</source>
        <translation>1 为完全一致，0 为随机水平；结果、排序和评分只在同一意图下比较。</translation>
    </message>
    <message>
        <source>α</source>
        <translation>α</translation>
    </message>
    <message>
        <source>Do the coefficients agree?</source>
        <translation>各系数的结论一致吗？</translation>
    </message>
    <message>
        <source>Four coefficients per question</source>
        <translation>各标注项的四种系数</translation>
    </message>
    <message>
        <source>Where one value dominates, α and κ are low though nearly all labels are equal; AC1 corrects for chance without that effect.</source>
        <translation>某个值占绝大多数时，即使标注几乎全部相同，α 和 κ 也会偏低；AC1 在校正随机一致时不受此影响。</translation>
    </message>
    <message>
        <source>Krippendorff&apos;s α</source>
        <translation>Krippendorff α</translation>
    </message>
    <message>
        <source>Fleiss&apos; κ</source>
        <translation>Fleiss κ</translation>
    </message>
    <message>
        <source>Gwet&apos;s AC1</source>
        <translation>Gwet AC1</translation>
    </message>
    <message>
        <source>Share equal</source>
        <translation>相同比例</translation>
    </message>
    <message>
        <source>How much does the intent matter?</source>
        <translation>意图的影响有多大？</translation>
    </message>
    <message>
        <source>Agreement on rankings of the same queries, 95% interval</source>
        <translation>相同查询上排序的一致性，95% 置信区间</translation>
    </message>
    <message>
        <source>Annotators who played different users should agree less. The gap between the two marks shows the effect of the ambiguity.</source>
        <translation>扮演不同用户的标注员，一致性理应更低；两点之间的差距正是歧义所在。</translation>
    </message>
    <message>
        <source>same intent</source>
        <translation>相同意图</translation>
    </message>
    <message>
        <source>different intents</source>
        <translation>不同意图</translation>
    </message>
    <message>
        <source>Which tags are understood alike?</source>
        <translation>哪些标签大家理解一致？</translation>
    </message>
    <message>
        <source>Agreement on whether a tag applies, 95% interval</source>
        <translation>标签是否适用的一致性，95% 置信区间</translation>
    </message>
    <message>
        <source>A tag with a low α needs a sharper definition; AC1 is high for any rare tag.</source>
        <translation>α 低的标签需要更清晰的定义；罕见标签的 AC1 总是很高。</translation>
    </message>
    <message>
        <source>This needs two annotators who have tagged the same queries.</source>
        <translation>需要两名标注员为相同的查询打过标签。</translation>
    </message>
    <message>
        <source>AC1</source>
        <translation>AC1</translation>
    </message>
    <message>
        <source>Who agrees with whom?</source>
        <translation>谁和谁意见一致？</translation>
    </message>
    <message>
        <source>Cohen&apos;s κ</source>
        <translation>Cohen κ</translation>
    </message>
    <message>
        <source>1 is full agreement and 0 is chance, so a faint row is someone who labels unlike the rest.</source>
        <translation>1 为完全一致，0 为随机水平，因此某行颜色浅，说明此人的标注与众不同。</translation>
    </message>
    <message>
        <source>Where do two annotators differ?</source>
        <translation>两名标注员的分歧在哪？</translation>
    </message>
    <message>
        <source>Shared labels</source>
        <translation>共同标注</translation>
    </message>
    <message>
        <source>Rows are the first annotator&apos;s labels and columns the second&apos;s, so every cell off the diagonal is a disagreement.</source>
        <translation>行是第一名标注员的标注，列是第二名的，对角线以外都是分歧。</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 与 %2</translation>
    </message>
    <message>
        <source>Does agreement drift?</source>
        <translation>一致性有漂移吗？</translation>
    </message>
    <message>
        <source>Krippendorff&apos;s α over time, 95% interval</source>
        <translation>Krippendorff α 随时间的变化，95% 置信区间</translation>
    </message>
    <message>
        <source>Each row is an equal share of the queries, in order of their last label&apos;s time. A fall suggests fatigue or harder data.</source>
        <translation>查询按最后一次标注的时间等分，每行一份；下降可能意味着疲劳或数据变难。</translation>
    </message>
    <message>
        <source>This needs at least 20 queries that two annotators have labelled, with the times of their labels.</source>
        <translation>需要至少 20 条由两名标注员标注过的查询，且记录了标注时间。</translation>
    </message>
    <message>
        <source>until %1</source>
        <translation>截至 %1</translation>
    </message>
    <message>
        <source>nothing shared with a counted annotator</source>
        <translation>与计入的标注员没有共同标注</translation>
    </message>
    <message>
        <source>Who agrees with the others?</source>
        <translation>谁与其他人一致？</translation>
    </message>
    <message>
        <source>Krippendorff&apos;s α against the counted others, 95% interval</source>
        <translation>与其他计入者之间的 Krippendorff α，95% 置信区间</translation>
    </message>
    <message>
        <source>Someone who clicks at random lies near 0. Models and simulated annotators are listed even where they don&apos;t count.</source>
        <translation>随意乱点的人接近 0。模型和模拟标注员即使不计入也会列出。</translation>
    </message>
    <message>
        <source>This needs two annotators who have labelled the same queries.</source>
        <translation>需要两名标注员标注过相同的查询。</translation>
    </message>
    <message>
        <source>Who is reliable?</source>
        <translation>谁更可靠？</translation>
    </message>
    <message>
        <source>Dawid-Skene accuracy</source>
        <translation>Dawid-Skene 准确率</translation>
    </message>
    <message>
        <source>The expected share of their labels that are right, if the truth is inferred from all counted labels.</source>
        <translation>根据所有计入的标注推断真值后，其标注的预期正确比例。</translation>
    </message>
    <message>
        <source>This needs three counted annotators who have labelled the same queries.</source>
        <translation>需要三名计入的标注员标注过相同的查询。</translation>
    </message>
    <message>
        <source>Who has done how much?</source>
        <translation>各人完成了多少？</translation>
    </message>
    <message>
        <source>Tasks judged</source>
        <translation>已评判任务</translation>
    </message>
    <message numerus="yes">
        <source>These queries have %Ln task(s); skipped ones aren&apos;t counted.</source>
        <translation>
            <numerusform>这些查询共有 %Ln 个任务；跳过的不计入。</numerusform>
        </translation>
    </message>
    <message>
        <source>This needs judgments.</source>
        <translation>需要评判。</translation>
    </message>
    <message>
        <source>How long does a task take?</source>
        <translation>一个任务要多久？</translation>
    </message>
    <message>
        <source>Mean seconds, 95% interval</source>
        <translation>平均秒数，95% 置信区间</translation>
    </message>
    <message>
        <source>Idle time is left out.</source>
        <translation>不含空闲时间。</translation>
    </message>
    <message>
        <source>This needs judgments that recorded their time.</source>
        <translation>需要记录了用时的评判。</translation>
    </message>
    <message>
        <source>Who favours the first card?</source>
        <translation>谁偏爱第一张卡片？</translation>
    </message>
    <message>
        <source>Pairs won by the card shown earlier, 95% interval</source>
        <translation>靠前卡片获胜的配对比例，95% 置信区间</translation>
    </message>
    <message>
        <source>Cards are shuffled, so an interval that excludes 50% suggests a bias for one position.</source>
        <translation>卡片顺序是随机的，因此区间不含 50% 就说明可能有位置偏好。</translation>
    </message>
    <message>
        <source>This needs rankings whose order of cards is known.</source>
        <translation>需要已知卡片顺序的排序。</translation>
    </message>
    <message>
        <source>Whose replies give the answer away?</source>
        <translation>谁的回复泄露了答案？</translation>
    </message>
    <message>
        <source>Replies that hold the gold answer, 95% interval</source>
        <translation>含有标准答案的回复，95% 置信区间</translation>
    </message>
    <message>
        <source>A real user wouldn&apos;t know the answer, so such a reply makes the question look too good.</source>
        <translation>真实用户并不知道答案，这样的回复会让追问被高估。</translation>
    </message>
    <message>
        <source>This needs replies under intents with gold answers.</source>
        <translation>需要在有标准答案的意图下作出的回复。</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>概览</translation>
    </message>
    <message>
        <source>Agreement</source>
        <translation>一致性</translation>
    </message>
    <message>
        <source>Clarification</source>
        <translation>澄清</translation>
    </message>
    <message>
        <source>Preference</source>
        <translation>偏好</translation>
    </message>
    <message>
        <source>Annotators</source>
        <translation>标注员</translation>
    </message>
    <message>
        <source>undefined</source>
        <translation>无定义</translation>
    </message>
    <message>
        <source>of %L1</source>
        <translation>共 %L1</translation>
    </message>
    <message>
        <source>%L1 of %L2, on %L3 queries</source>
        <translation>%L1 / %L2，涉及 %L3 条查询</translation>
    </message>
    <message>
        <source>Ranking agreement, α</source>
        <translation>排序一致性 α</translation>
    </message>
    <message>
        <source>Asked when needed</source>
        <translation>该问时追问</translation>
    </message>
    <message>
        <source>Winner changed after role-play</source>
        <translation>扮演后胜者改变</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>标注项</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Group by</source>
        <translation>分组依据</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>This needs candidates, and queries that a gold label or the annotators call ambiguous or clear.</source>
        <translation>需要候选，以及经标准标注或标注员判定为有歧义或明确的查询。</translation>
    </message>
    <message>
        <source>Where does the decision go wrong?</source>
        <translation>决策错在哪里？</translation>
    </message>
    <message>
        <source>Candidates</source>
        <translation>候选</translation>
    </message>
    <message>
        <source>The two middle columns are the mistakes: questions that were missed, and questions that weren&apos;t needed.</source>
        <translation>中间两列是错误：该问的没问，不该问的问了。</translation>
    </message>
    <message>
        <source>What does each system do?</source>
        <translation>各系统是怎么做的？</translation>
    </message>
    <message>
        <source>Share of its candidates</source>
        <translation>占其候选的比例</translation>
    </message>
    <message>
        <source>Each row adds up to 100%. Of %L1 candidates, %L2 had their kind only guessed by a rule.</source>
        <translation>每行合计 100%。%L1 个候选的类型中，有 %L2 个只是按规则推测的。</translation>
    </message>
    <message>
        <source>This needs candidates.</source>
        <translation>需要候选。</translation>
    </message>
    <message>
        <source>How are the questions rated?</source>
        <translation>追问的评分如何？</translation>
    </message>
    <message>
        <source>Mean rating, from 1 to 5</source>
        <translation>平均评分，1 到 5 分</translation>
    </message>
    <message>
        <source>Higher is better; ratings are optional, so n may be small.</source>
        <translation>越高越好；评分为选填，因此 n 可能较小。</translation>
    </message>
    <message>
        <source>This needs ratings, which annotators give under a card&apos;s details.</source>
        <translation>需要评分，标注员可在卡片的“详情”中给出。</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>On which queries?</source>
        <translation>在哪些查询上？</translation>
    </message>
    <message>
        <source>Each system on each group of queries</source>
        <translation>各系统在各组查询上的表现</translation>
    </message>
    <message>
        <source>A query can be in several rows. Groups may be small, so point at a cell for its n and interval.</source>
        <translation>一条查询可出现在多行中。分组可能很小，指向单元格可查看其 n 和置信区间。</translation>
    </message>
    <message>
        <source>This needs tagged queries, or a field of their meta to group by.</source>
        <translation>需要带标签的查询，或可用于分组的元数据字段。</translation>
    </message>
    <message>
        <source>These groups give no value. Choose another measure, or a field of the meta, above.</source>
        <translation>这些分组得不出数值。请在上方另选指标或元数据字段。</translation>
    </message>
    <message>
        <source>What goes wrong?</source>
        <translation>出了什么问题？</translation>
    </message>
    <message>
        <source>Queries with each failure</source>
        <translation>各类失败的查询数</translation>
    </message>
    <message>
        <source>A query can be in several rows.</source>
        <translation>一条查询可出现在多行中。</translation>
    </message>
    <message>
        <source>No failure was found. Most kinds of failure need labels, or queries known to be ambiguous or clear.</source>
        <translation>未发现失败。多数失败类型需要标注，或已知有无歧义的查询。</translation>
    </message>
    <message>
        <source>queries</source>
        <translation>查询数</translation>
    </message>
    <message>
        <source>it needs judgments</source>
        <translation>需要评判</translation>
    </message>
    <message>
        <source>Who asks, and when?</source>
        <translation>谁在追问，何时追问？</translation>
    </message>
    <message>
        <source>Clarification rate, 95% interval</source>
        <translation>追问率，95% 置信区间</translation>
    </message>
    <message>
        <source>A good system asks on ambiguous queries and not on clear ones, so those two marks lie far apart.</source>
        <translation>好的系统在查询有歧义时追问，明确时不问，因此这两点应相距较远。</translation>
    </message>
    <message>
        <source>ambiguous</source>
        <translation>有歧义</translation>
    </message>
    <message>
        <source>clear</source>
        <translation>明确</translation>
    </message>
    <message>
        <source>all queries</source>
        <translation>全部查询</translation>
    </message>
    <message>
        <source>Is the decision to ask right?</source>
        <translation>追问的决策对吗？</translation>
    </message>
    <message>
        <source>Asking as a detector of ambiguity, 95% interval</source>
        <translation>将追问视为歧义检测，95% 置信区间</translation>
    </message>
    <message>
        <source>Precision is the share of questions that were needed, and recall the share of ambiguous queries that got one.</source>
        <translation>精确率是追问中确有必要的比例，召回率是有歧义的查询中得到追问的比例。</translation>
    </message>
    <message>
        <source>precision</source>
        <translation>精确率</translation>
    </message>
    <message>
        <source>recall</source>
        <translation>召回率</translation>
    </message>
    <message>
        <source>F1</source>
        <translation>F1</translation>
    </message>
    <message>
        <source>Did asking help?</source>
        <translation>追问有帮助吗？</translation>
    </message>
    <message>
        <source>Plays wholly solved, 95% interval</source>
        <translation>完全解决的扮演比例，95% 置信区间</translation>
    </message>
    <message>
        <source>A system asks and answers on different queries, so filter by is:ambiguous to compare like with like.</source>
        <translation>系统追问和直接回答的查询并不相同，请用 is:ambiguous 筛选，以便同类相比。</translation>
    </message>
    <message>
        <source>This needs outcomes from the role-play.</source>
        <translation>需要角色扮演的结果。</translation>
    </message>
    <message>
        <source>after asking</source>
        <translation>追问后</translation>
    </message>
    <message>
        <source>without asking</source>
        <translation>未追问</translation>
    </message>
    <message>
        <source>all</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Are the questions good?</source>
        <translation>追问问得好吗？</translation>
    </message>
    <message>
        <source>Share of its questions, 95% interval</source>
        <translation>占其追问的比例，95% 置信区间</translation>
    </message>
    <message>
        <source>A question is specific if its kind, as given or corrected, is not generic. It is redundant if it was marked as needless or as one too many.</source>
        <translation>“具体”指其类型（原有或更正后）不是笼统追问；“多余”指被标为不必要的追问或追问过多。</translation>
    </message>
    <message>
        <source>This needs candidates that ask.</source>
        <translation>需要会追问的候选。</translation>
    </message>
    <message>
        <source>specific</source>
        <translation>具体</translation>
    </message>
    <message>
        <source>redundant</source>
        <translation>多余</translation>
    </message>
    <message>
        <source>How many turns does it take?</source>
        <translation>需要几轮对话？</translation>
    </message>
    <message>
        <source>The user&apos;s replies after a question, 95% interval</source>
        <translation>追问后用户的回复数，95% 置信区间</translation>
    </message>
    <message>
        <source>Direct answers are left out; where a question was never played, its recorded dialogues count.</source>
        <translation>不含直接回答；未经扮演的追问按其预录对话计算。</translation>
    </message>
    <message>
        <source>This needs played or recorded dialogues.</source>
        <translation>需要扮演或预录的对话。</translation>
    </message>
    <message>
        <source>replies</source>
        <translation>回复数</translation>
    </message>
    <message>
        <source>Do the final answers match the gold ones?</source>
        <translation>最终回答与标准答案相符吗？</translation>
    </message>
    <message>
        <source>Automatic scores, 95% interval</source>
        <translation>自动评分，95% 置信区间</translation>
    </message>
    <message>
        <source>Both need an exact match, so they suit short answers. The match score is the share of intents for which a question led to the gold answer.</source>
        <translation>两者都要求精确匹配，因此适合简短的回答；匹配分是追问后得到各自答案的意图所占的比例。</translation>
    </message>
    <message>
        <source>This needs intents with gold answers, and final answers that a model really gave.</source>
        <translation>需要有标准答案的意图，以及模型真实给出的最终回答。</translation>
    </message>
    <message>
        <source>match score</source>
        <translation>匹配分</translation>
    </message>
    <message>
        <source>answer F1</source>
        <translation>回答 F1</translation>
    </message>
    <message>
        <source>How much does a question reveal?</source>
        <translation>一次追问能问出多少信息？</translation>
    </message>
    <message>
        <source>Expected information gain in bits, 95% interval</source>
        <translation>期望信息增益（比特），95% 置信区间</translation>
    </message>
    <message>
        <source>One bit means that the question doubles a model&apos;s belief in the true intent. This is the model&apos;s own estimate.</source>
        <translation>1 比特表示模型对真实意图的确信度翻倍；这是该模型自己的估计。</translation>
    </message>
    <message>
        <source>This needs a simulated user, on queries with several intents. Start one under Study ▸ Models.</source>
        <translation>需要在有多个意图的查询上模拟用户。可在“研究 ▸ 模型”中启动。</translation>
    </message>
    <message>
        <source>bits</source>
        <translation>比特</translation>
    </message>
    <message>
        <source>after role-play</source>
        <translation>角色扮演后</translation>
    </message>
    <message>
        <source>first impression</source>
        <translation>第一印象</translation>
    </message>
    <message>
        <source>Win rate, 95% interval</source>
        <translation>胜率，95% 置信区间</translation>
    </message>
    <message>
        <source>Each row is the share of its comparisons that it won. A tie counts as half, and 50% is even.</source>
        <translation>与其他对象配对时获胜的比例，平局算一半；50% 为持平。</translation>
    </message>
    <message>
        <source>This needs rankings of candidates that differ in this way.</source>
        <translation>需要对在这方面不同的候选所做的排序。</translation>
    </message>
    <message>
        <source>Bradley-Terry strength after the role-play, 95% interval</source>
        <translation>角色扮演后的 Bradley-Terry 实力，95% 置信区间</translation>
    </message>
    <message>
        <source>0 is average, and being 1 ahead means winning 73% of pairs. Unlike a win rate, strength allows for how strong the opponents were.</source>
        <translation>0 为平均水平，领先 1 表示能赢下 73% 的配对；与胜率不同，它考虑了对手是谁。</translation>
    </message>
    <message>
        <source>This needs rankings in which all were compared, directly or through others, and none is undefeated.</source>
        <translation>需要各方都直接或间接比较过的排序，且没有一方保持不败。</translation>
    </message>
    <message>
        <source>strength</source>
        <translation>实力</translation>
    </message>
    <message>
        <source>This needs queries with a first impression, and final rankings under most of their intents.</source>
        <translation>需要有第一印象、且多数意图下有最终排序的查询。</translation>
    </message>
    <message>
        <source>Does the winner change?</source>
        <translation>胜者会变吗？</translation>
    </message>
    <message>
        <source>Share of queries, 95% interval</source>
        <translation>查询占比，95% 置信区间</translation>
    </message>
    <message>
        <source>A query&apos;s winner is its best candidate over all annotators and intents.</source>
        <translation>一条查询的胜者，是综合所有标注员和意图后的最佳候选。</translation>
    </message>
    <message>
        <source>Kendall&apos;s τ-b between one annotator&apos;s two rankings: %1.</source>
        <translation>同一标注员两次排序之间的 Kendall τ-b：%1。</translation>
    </message>
    <message>
        <source>share</source>
        <translation>占比</translation>
    </message>
    <message>
        <source>Winner changed</source>
        <translation>胜者改变</translation>
    </message>
    <message>
        <source>First winner asks</source>
        <translation>最初胜者是追问</translation>
    </message>
    <message>
        <source>Final winner asks</source>
        <translation>最终胜者是追问</translation>
    </message>
    <message>
        <source>In which direction?</source>
        <translation>朝哪个方向变？</translation>
    </message>
    <message>
        <source>Queries whose winner changed</source>
        <translation>胜者改变的查询</translation>
    </message>
    <message>
        <source>McNemar&apos;s exact test that the first two rows are equally likely: p = %1.</source>
        <translation>对前两行概率相等的 McNemar 精确检验：p = %1。</translation>
    </message>
    <message>
        <source>No winner changed.</source>
        <translation>没有胜者发生改变。</translation>
    </message>
    <message>
        <source>To one that asks</source>
        <translation>变为追问</translation>
    </message>
    <message>
        <source>Away from asking</source>
        <translation>变为不追问</translation>
    </message>
    <message>
        <source>Otherwise</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>Do position and length sway the ranking?</source>
        <translation>位置和长度会影响排序吗？</translation>
    </message>
    <message>
        <source>Share of pairs won, 95% interval</source>
        <translation>获胜的配对比例，95% 置信区间</translation>
    </message>
    <message>
        <source>Cards are shuffled, so position should give 50%; a longer response may also simply be better.</source>
        <translation>卡片顺序是随机的，位置一项应为 50%；较长的回应也可能确实更好。</translation>
    </message>
    <message>
        <source>This needs rankings.</source>
        <translation>需要排序。</translation>
    </message>
    <message>
        <source>Shown earlier</source>
        <translation>位置靠前</translation>
    </message>
    <message>
        <source>Longer</source>
        <translation>较长</translation>
    </message>
    <message>
        <source>What does the second turn change?</source>
        <translation>第二轮对话改变了什么？</translation>
    </message>
    <message>
        <source>Which system wins?</source>
        <translation>哪个系统胜出？</translation>
    </message>
    <message>
        <source>How strong is each kind?</source>
        <translation>各类型实力如何？</translation>
    </message>
    <message>
        <source>How strong is each system?</source>
        <translation>各系统实力如何？</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was changed.</source>
        <translation>已取消，未做任何更改。</translation>
    </message>
    <message>
        <source>Follow the System</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Should have asked</source>
        <translation>该问未问</translation>
    </message>
    <message>
        <source>Asked needlessly</source>
        <translation>不该问却问</translation>
    </message>
    <message>
        <source>Asked and still failed</source>
        <translation>追问后仍未解决</translation>
    </message>
    <message>
        <source>Asked generically</source>
        <translation>追问笼统</translation>
    </message>
    <message>
        <source>Guessed wrong</source>
        <translation>猜错</translation>
    </message>
    <message>
        <source>The winner changed</source>
        <translation>胜者改变</translation>
    </message>
    <message>
        <source>Disputed</source>
        <translation>有争议</translation>
    </message>
    <message>
        <source>Flagged</source>
        <translation>已标记</translation>
    </message>
    <message>
        <source>Unlabelled</source>
        <translation>未标注</translation>
    </message>
    <message>
        <source>Partly done</source>
        <translation>部分完成</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>已跳过</translation>
    </message>
    <message>
        <source>Adjudicated</source>
        <translation>已裁定</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>明确</translation>
    </message>
    <message>
        <source>Starred</source>
        <translation>已加星标</translation>
    </message>
    <message>
        <source>With a note</source>
        <translation>有备注</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>Hidden check</source>
        <translation>质检题</translation>
    </message>
    <message>
        <source>%1: takes one of %2, not “%3”.</source>
        <translation>%1: 的值应为 %2 之一，而不是“%3”。</translation>
    </message>
    <message>
        <source>Failure cases</source>
        <translation>失败案例</translation>
    </message>
    <message>
        <source>Queries</source>
        <translation>查询</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Systems</source>
        <translation>系统</translation>
    </message>
    <message>
        <source>Kinds</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Outcomes</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>No step of the strategy gave a response.</source>
        <translation>该策略的所有步骤都未给出回应。</translation>
    </message>
    <message>
        <source>The system “%1” was made by %2 with the strategy %3. Give this one another name.</source>
        <translation>系统“%1”是由 %2 按策略 %3 生成的。请为当前系统另取名称。</translation>
    </message>
    <message>
        <source>intent %1, candidates %2</source>
        <translation>意图 %1，候选 %2</translation>
    </message>
    <message>
        <source>a real follow-up for each question (simulate the user to get one)</source>
        <translation>每个追问的真实后续对话（可通过模拟获得）</translation>
    </message>
    <message>
        <source>gold answers, or a model as the judge</source>
        <translation>标准答案，或担任评判的模型</translation>
    </message>
    <message>
        <source>intents, which a model can propose</source>
        <translation>意图（可由模型提出）</translation>
    </message>
    <message>
        <source>candidate %1, intent %2</source>
        <translation>候选 %1，意图 %2</translation>
    </message>
    <message>
        <source>information gain of %1</source>
        <translation>%1 的信息增益</translation>
    </message>
    <message>
        <source>The longer side</source>
        <translation>较长的一方</translation>
    </message>
    <message>
        <source>The side shown first</source>
        <translation>先显示的一方</translation>
    </message>
    <message>
        <source>The side that asks</source>
        <translation>追问的一方</translation>
    </message>
    <message>
        <source>no such pair</source>
        <translation>没有这类配对</translation>
    </message>
    <message>
        <source>No query in this set is known to be clear. Without clear ones, a model learns always to ask.</source>
        <translation>此数据集中没有已知明确的查询。缺少明确的查询，模型会学成总是追问。</translation>
    </message>
    <message>
        <source>Some questions were judged by the gold answer, which is the best that asking could achieve.</source>
        <translation>部分追问是按标准答案评判的，这是追问所能达到的最好结果。</translation>
    </message>
    <message>
        <source>Rankings after the role-play</source>
        <translation>角色扮演后的排序</translation>
    </message>
    <message>
        <source>First impressions (single-turn baseline)</source>
        <translation>第一印象（单轮基线）</translation>
    </message>
    <message>
        <source>written</source>
        <translation>已写入</translation>
    </message>
    <message>
        <source>undecided</source>
        <translation>未分胜负</translation>
    </message>
    <message>
        <source>the played intents are below the minimum coverage</source>
        <translation>已扮演的意图未达到最低覆盖率</translation>
    </message>
    <message>
        <source>marked “all are bad”</source>
        <translation>标为“都不好”</translation>
    </message>
    <message>
        <source>the final answers came from another source</source>
        <translation>最终回答来自其他来源</translation>
    </message>
    <message>
        <source>too few annotators</source>
        <translation>标注员太少</translation>
    </message>
    <message>
        <source>the margin is below the minimum</source>
        <translation>分差低于下限</translation>
    </message>
    <message>
        <source>a candidate has no text</source>
        <translation>有候选没有文本</translation>
    </message>
    <message>
        <source>it would repeat the same text</source>
        <translation>两边内容会完全相同</translation>
    </message>
    <message>
        <source>no answer was really given to a reply</source>
        <translation>没有针对回复真实给出的回答</translation>
    </message>
    <message>
        <source>the format can&apos;t hold these messages</source>
        <translation>该格式无法容纳这些消息</translation>
    </message>
    <message>
        <source>train</source>
        <translation>训练集</translation>
    </message>
    <message>
        <source>validation</source>
        <translation>验证集</translation>
    </message>
    <message>
        <source>test</source>
        <translation>测试集</translation>
    </message>
    <message>
        <source>A split is written as 80/10/10 (train, validation, test) or 90/10 (train, test), not “%1”.</source>
        <translation>划分应写作 80/10/10（训练、验证、测试）或 90/10（训练、测试），而不是“%1”。</translation>
    </message>
    <message>
        <source>Read and tag</source>
        <translation>阅读并打标签</translation>
    </message>
    <message>
        <source>Role-play</source>
        <translation>角色扮演</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>排序</translation>
    </message>
    <message>
        <source>Say how ambiguous the query is</source>
        <translation>请选择歧义程度</translation>
    </message>
    <message>
        <source>Rank the responses, best first</source>
        <translation>请将回应从好到差排序</translation>
    </message>
    <message>
        <source>Rank the conversations, best first</source>
        <translation>请将对话从好到差排序</translation>
    </message>
    <message>
        <source>Write what this user wants</source>
        <translation>请写下这位用户想要什么</translation>
    </message>
    <message>
        <source>Finish writing the answer of %1</source>
        <translation>请写完 %1 的回答</translation>
    </message>
    <message>
        <source>%1 has no answer yet</source>
        <translation>%1 还没有回答</translation>
    </message>
    <message>
        <source>Say how it ended</source>
        <translation>请选择结果</translation>
    </message>
    <message>
        <source>Reply to the question</source>
        <translation>请回复追问</translation>
    </message>
    <message>
        <source>Say how %1 ended to unlock ranking</source>
        <translation>选择 %1 的结果后才能排序</translation>
    </message>
    <message>
        <source>Reply to %1 to unlock ranking</source>
        <translation>回复 %1 后才能排序</translation>
    </message>
    <message>
        <source>gold: %1</source>
        <translation>标准标注：%1</translation>
    </message>
    <message>
        <source>annotators: %1</source>
        <translation>标注员：%1</translation>
    </message>
    <message>
        <source>gold tags: %1</source>
        <translation>标准标签：%1</translation>
    </message>
    <message>
        <source>Context:</source>
        <translation>上下文：</translation>
    </message>
    <message>
        <source>%1 (guessed)</source>
        <translation>%1（推测）</translation>
    </message>
    <message>
        <source>gains %L1 bits</source>
        <translation>增益 %L1 比特</translation>
    </message>
    <message>
        <source>A logged decision, with no text</source>
        <translation>仅记录了决策，没有文本</translation>
    </message>
    <message>
        <source>The user, simulated by %1, couldn&apos;t answer</source>
        <translation>%1 模拟的用户答不上来</translation>
    </message>
    <message>
        <source>Simulated by %1</source>
        <translation>由 %1 模拟</translation>
    </message>
    <message>
        <source>The reply gives the answer away</source>
        <translation>回复泄露了答案</translation>
    </message>
    <message>
        <source>Candidate</source>
        <translation>候选</translation>
    </message>
    <message>
        <source>Intent:</source>
        <translation>意图：</translation>
    </message>
    <message>
        <source>corrected after the intent was shown</source>
        <translation>在意图显示后更正</translation>
    </message>
    <message>
        <source>Annotator</source>
        <translation>标注员</translation>
    </message>
    <message>
        <source>Marked words</source>
        <translation>划选的词语</translation>
    </message>
    <message>
        <source>At first sight</source>
        <translation>初评</translation>
    </message>
    <message>
        <source>Played as: %1</source>
        <translation>扮演：%1</translation>
    </message>
    <message>
        <source>Made</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>It said</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Earlier revisions</source>
        <translation>历史修订</translation>
    </message>
    <message>
        <source>Earlier messages</source>
        <translation>历史消息</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Meta</source>
        <translation>元数据</translation>
    </message>
    <message>
        <source>… (cut short)</source>
        <translation>…（已截断）</translation>
    </message>
    <message>
        <source>not counted</source>
        <translation>不计入</translation>
    </message>
    <message>
        <source>No particular intent</source>
        <translation>无特定意图</translation>
    </message>
    <message>
        <source>(model-written)</source>
        <translation>（模型生成）</translation>
    </message>
    <message>
        <source>User:</source>
        <translation>用户：</translation>
    </message>
    <message>
        <source>Assistant:</source>
        <translation>助手：</translation>
    </message>
    <message>
        <source>Recorded for the reply “%1”</source>
        <translation>针对回复“%1”预录</translation>
    </message>
    <message>
        <source>Couldn&apos;t be answered</source>
        <translation>答不上来</translation>
    </message>
    <message>
        <source>Kind: %1</source>
        <translation>类型：%1</translation>
    </message>
    <message>
        <source>Adjudication</source>
        <translation>裁定</translation>
    </message>
    <message>
        <source>All are bad</source>
        <translation>都不好</translation>
    </message>
    <message>
        <source>Skipped: %1</source>
        <translation>已跳过：%1</translation>
    </message>
    <message>
        <source>Flagged: %1</source>
        <translation>已标记：%1</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>备注：%1</translation>
    </message>
    <message>
        <source>Not shown: %1 %2</source>
        <translation>未显示：%1 %2</translation>
    </message>
    <message numerus="yes">
        <source>%n human annotator(s)</source>
        <translation>
            <numerusform>%n 名真人标注员</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n model(s)</source>
        <translation>
            <numerusform>%n 个模型</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n simulated annotator(s)</source>
        <translation>
            <numerusform>%n 名模拟标注员</numerusform>
        </translation>
    </message>
    <message>
        <source>No judgments are counted.</source>
        <translation>没有计入任何评判。</translation>
    </message>
    <message>
        <source>%L1 judgments by %2 are counted.</source>
        <translation>计入了 %2给出的 %L1 条评判。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln of them record no order of cards or no outcomes, and follow the protocol of their own source.</source>
        <translation>
            <numerusform>其中 %Ln 条未记录卡片顺序或结果，遵循其来源自身的流程。</numerusform>
        </translation>
    </message>
    <message>
        <source>Under double-turn preference labelling, annotators first rated and tagged a query&apos;s ambiguity and ranked its candidates as they stood.</source>
        <translation>按照双轮偏好标注法，标注员先对查询的歧义评级并打标签，再仅凭候选本身对其排序。</translation>
    </message>
    <message>
        <source>Under double-turn preference labelling, annotators first rated and tagged a query&apos;s ambiguity.</source>
        <translation>按照双轮偏好标注法，标注员先对查询的歧义评级并打标签。</translation>
    </message>
    <message>
        <source>They then played a user with a given intent, replied to each clarifying question, judged how each conversation ended, and only then ranked, blind to the systems and in shuffled order.</source>
        <translation>随后，他们扮演带有给定意图的用户，回复每个澄清性追问，判断每段对话的结果，最后才排序；系统名称不可见，顺序随机打乱。</translation>
    </message>
    <message>
        <source>Up to %1 intents were played for a query, with up to %2 candidates in a task.</source>
        <translation>每条查询最多扮演 %1 个意图，每个任务最多包含 %2 个候选。</translation>
    </message>
    <message>
        <source>%2: %L1</source>
        <translation>%2：%L1</translation>
    </message>
    <message>
        <source>Final answers by source: %1.</source>
        <translation>最终回答按来源统计：%1。</translation>
    </message>
    <message>
        <source>The analysis covers %L1 queries with %L2 intents and %L3 candidate responses from %L4 systems.</source>
        <translation>本分析涵盖 %L1 条查询、%L2 个意图，以及来自 %L4 个系统的 %L3 个候选回应。</translation>
    </message>
    <message>
        <source>They were selected by the filter “%1”.</source>
        <translation>这些查询按筛选条件“%1”选出。</translation>
    </message>
    <message>
        <source>A query counts as ambiguous by its gold label.</source>
        <translation>查询有无歧义以标准标注为准。</translation>
    </message>
    <message>
        <source>A query counts as ambiguous when the annotators&apos; median rating is 3 or more, of 4.</source>
        <translation>标注员评级（共 4 级）的中位数不低于 3 时，查询视为有歧义。</translation>
    </message>
    <message>
        <source>A query counts as ambiguous by its gold label or, without one, when the annotators&apos; median rating is 3 or more, of 4.</source>
        <translation>查询有无歧义以标准标注为准；若没有标准标注，则标注员评级（共 4 级）的中位数不低于 3 时视为有歧义。</translation>
    </message>
    <message>
        <source>Agreement is Krippendorff&apos;s alpha: ordinal, with the MASI distance for tag sets, and over mirrored pairs for rankings, which are compared only within an intent.</source>
        <translation>一致性采用 Krippendorff α：按定序尺度计算，标签集合使用 MASI 距离，排序基于镜像配对计算，且只在同一意图内比较。</translation>
    </message>
    <message>
        <source>Intervals are 95%: Wilson&apos;s where a query gives one observation, and otherwise clustered by query with the delta method; n counts queries.</source>
        <translation>置信水平为 95%：每条查询只有一个观测值时使用 Wilson 区间，否则按查询聚类并使用 delta 方法；n 为查询数。</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Sample failures</source>
        <translation>失败示例</translation>
    </message>
    <message>
        <source>Version %1, %2 (counts for now)</source>
        <translation>版本 %1，%2（当前计入）</translation>
    </message>
    <message>
        <source>Version %1, %2</source>
        <translation>版本 %1，%2</translation>
    </message>
    <message>
        <source>Annotator %1</source>
        <translation>标注员 %1</translation>
    </message>
    <message>
        <source>✓ You and the study&apos;s lead agree on what matters.</source>
        <translation>✓ 你与研究负责人在关键之处意见一致。</translation>
    </message>
    <message>
        <source>✗ The study&apos;s lead sees this task differently.</source>
        <translation>✗ 研究负责人对这道题有不同看法。</translation>
    </message>
    <message>
        <source>The lead explains:</source>
        <translation>负责人的解析：</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>对照</translation>
    </message>
    <message>
        <source>You</source>
        <translation>你</translation>
    </message>
    <message>
        <source>The lead</source>
        <translation>负责人</translation>
    </message>
    <message>
        <source>The answer, from %1</source>
        <translation>答案（来自 %1）</translation>
    </message>
    <message>
        <source>needs a prior: some never lose to the rest, or were never compared with them</source>
        <translation>需要先验：有的从未输给其余对象，或从未与之比较</translation>
    </message>
    <message>
        <source>nothing has been labelled by two annotators</source>
        <translation>没有由两名标注员共同标注的内容</translation>
    </message>
    <message>
        <source>all shared labels have the same value</source>
        <translation>所有共同标注的值都相同</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>undefined: %1</source>
        <translation>无定义：%1</translation>
    </message>
    <message>
        <source>%1 (%2), n = %3</source>
        <translation>%1（%2），n = %3</translation>
    </message>
    <message>
        <source>%1, n = %2</source>
        <translation>%1，n = %2</translation>
    </message>
    <message>
        <source>the id “%1” is already used for “%2”, but here it is “%3”</source>
        <translation>ID“%1”已用于“%2”，但在此处却是“%3”</translation>
    </message>
    <message>
        <source>the label %1 is already in the study with other content; a changed label needs a new UUID and a later time</source>
        <translation>研究中已有标注 %1，但内容不同；修改过的标注需要新的 UUID 和更晚的时间</translation>
    </message>
    <message>
        <source>another record gives this query the opposite gold label</source>
        <translation>另一条记录为此查询给出了相反的标准标注</translation>
    </message>
    <message>
        <source>a label has no UUID of its own.</source>
        <translation>有标注没有自己的 UUID。</translation>
    </message>
    <message>
        <source>a label replaces one that is missing, someone else&apos;s, or itself.</source>
        <translation>有标注所替换的标注不存在、属于他人或就是其自身。</translation>
    </message>
    <message>
        <source>a label or round refers to a candidate that isn&apos;t there.</source>
        <translation>有标注或轮次引用了不存在的候选。</translation>
    </message>
    <message>
        <source>a label holds a value that is out of range.</source>
        <translation>有标注的值超出范围。</translation>
    </message>
    <message>
        <source>a judgment refers to an intent that isn&apos;t there.</source>
        <translation>有评判引用了不存在的意图。</translation>
    </message>
    <message>
        <source>Gold labels, else annotators</source>
        <translation>标准标注优先，其次标注员</translation>
    </message>
    <message>
        <source>Gold labels only</source>
        <translation>仅标准标注</translation>
    </message>
    <message>
        <source>Annotators only</source>
        <translation>仅标注员</translation>
    </message>
    <message numerus="yes">
        <source>Includes labels from %n simulated annotator(s).</source>
        <translation>
            <numerusform>包含 %n 名模拟标注员的标注。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Includes labels from %n model(s).</source>
        <translation>
            <numerusform>包含 %n 个模型的标注。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Labels from %n other annotator(s) are not counted.</source>
        <translation>
            <numerusform>另有 %n 名标注员的标注未计入。</numerusform>
        </translation>
    </message>
    <message>
        <source>A tag needs a name.</source>
        <translation>标签必须有名称。</translation>
    </message>
    <message>
        <source>The key %1 already belongs to “%2”.</source>
        <translation>按键 %1 已用于“%2”。</translation>
    </message>
    <message>
        <source>A tag can&apos;t go under itself.</source>
        <translation>标签不能放在自身之下。</translation>
    </message>
    <message>
        <source>%1
For example: %2</source>
        <translation>%1
例如：%2</translation>
    </message>
    <message>
        <source>Slightly ambiguous</source>
        <translation>略有歧义</translation>
    </message>
    <message>
        <source>Can&apos;t be answered without asking</source>
        <translation>不追问就无法回答</translation>
    </message>
    <message>
        <source>Specific question</source>
        <translation>具体追问</translation>
    </message>
    <message>
        <source>Generic question</source>
        <translation>笼统追问</translation>
    </message>
    <message>
        <source>Direct answer</source>
        <translation>直接回答</translation>
    </message>
    <message>
        <source>States its guess</source>
        <translation>说明了猜测</translation>
    </message>
    <message>
        <source>Covers every reading</source>
        <translation>涵盖各种理解</translation>
    </message>
    <message>
        <source>Corrects the premise</source>
        <translation>纠正前提</translation>
    </message>
    <message>
        <source>Refusal</source>
        <translation>拒答</translation>
    </message>
    <message>
        <source>Tool call</source>
        <translation>工具调用</translation>
    </message>
    <message>
        <source>Partly solved</source>
        <translation>部分解决</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>未解决</translation>
    </message>
    <message>
        <source>Live answer</source>
        <translation>实时回答</translation>
    </message>
    <message>
        <source>Recorded answer</source>
        <translation>预录回答</translation>
    </message>
    <message>
        <source>Gold answer</source>
        <translation>标准答案</translation>
    </message>
    <message>
        <source>Written answer</source>
        <translation>自填回答</translation>
    </message>
    <message>
        <source>No final answer</source>
        <translation>无最终回答</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>真人</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation>模拟</translation>
    </message>
    <message>
        <source>Needless question</source>
        <translation>不必要的追问</translation>
    </message>
    <message>
        <source>Irrelevant</source>
        <translation>不相关</translation>
    </message>
    <message>
        <source>Too many questions</source>
        <translation>追问过多</translation>
    </message>
    <message>
        <source>Ignored the reply</source>
        <translation>无视回复</translation>
    </message>
    <message>
        <source>Made up an argument</source>
        <translation>编造参数</translation>
    </message>
    <message>
        <source>On the query “%1”: %2</source>
        <translation>查询“%1”：%2</translation>
    </message>
    <message>
        <source>it holds a label that SecondTurn could not have made.</source>
        <translation>其中有标注不可能由 SecondTurn 生成。</translation>
    </message>
    <message>
        <source>a label differs from the study&apos;s own copy of it.</source>
        <translation>有标注与研究中保存的副本不一致。</translation>
    </message>
    <message>
        <source>its labels were made on text that differs from the study&apos;s.</source>
        <translation>其标注所依据的文本与研究中的不一致。</translation>
    </message>
    <message numerus="yes">
        <source>%1 is not in the team, and gives up %Ln unfinished task(s). Their finished work is kept.</source>
        <translation>
            <numerusform>%1 不在团队中，其 %Ln 个未完成的任务将被收回。已完成的任务会保留。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A pack holds %Ln of those task(s). If its owner has more to hand in, merge that first.</source>
        <translation>
            <numerusform>其中 %Ln 个任务已在任务包中。如果其持有人还有成果要交回，请先合并。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %Ln new task(s) someone plays a second intent of the same query, since everyone else has seen that query too.</source>
        <translation>
            <numerusform>在 %Ln 个新任务中，有人要扮演同一查询的第二个意图，因为其他人也都见过该查询。</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no open task to give to %1. Tasks already assigned to others stay with them.</source>
        <translation>没有 %1 可以补做的任务。已分给其他人的任务保持不变。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln earlier assignment(s) will add more labels than this overlap needs.</source>
        <translation>
            <numerusform>除此重叠外，先前的 %Ln 项分配还会带来更多标注。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There are too few annotators left to give %Ln task(s) the full overlap.</source>
        <translation>
            <numerusform>%Ln 个任务已无人可分，无法达到设定的重叠数。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The limit on intents per query leaves out %Ln low-weight intent(s).</source>
        <translation>
            <numerusform>受每条查询的意图数上限所限，%Ln 个低权重意图未纳入。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %Ln task(s) each annotator will write an intent of their own. Assign again after merging, for others to play those too.</source>
        <translation>
            <numerusform>在 %Ln 个任务中，每名标注员将自行编写意图。合并后再分配一次，其他人就也能扮演这些意图。</numerusform>
        </translation>
    </message>
    <message>
        <source>Name at least one annotator.</source>
        <translation>请至少指定一名标注员。</translation>
    </message>
    <message>
        <source>A team of %1 can&apos;t give a task %2 labels. Lower the overlap, or add annotators.</source>
        <translation>%1 人的团队无法为一个任务提供 %2 份标注。请降低重叠数，或添加标注员。</translation>
    </message>
    <message>
        <source>Give each candidate an outcome</source>
        <translation>请为每个候选选择结果</translation>
    </message>
    <message>
        <source>Give each candidate a place</source>
        <translation>请为每个候选指定名次</translation>
    </message>
    <message>
        <source>This copy of the study has no record of making %1, so its labels are stored under the name in the pack: %2.</source>
        <translation>此研究副本中没有生成 %1 的记录，因此其标注将归入包内的名称：%2。</translation>
    </message>
    <message numerus="yes">
        <source>Someone made %Ln label(s) twice, in two files. Both versions are kept, and the later one counts until you settle the conflict under Team, Conflicts.</source>
        <translation>
            <numerusform>有人在两个文件中重复做了 %Ln 条标注。两个版本都会保留；在你到“团队 ▸ 冲突”中解决之前，以较晚的为准。</numerusform>
        </translation>
    </message>
    <message>
        <source>Fails checks</source>
        <translation>质检不合格</translation>
    </message>
    <message>
        <source>Too fast</source>
        <translation>速度过快</translation>
    </message>
    <message>
        <source>One position</source>
        <translation>位置单一</translation>
    </message>
    <message>
        <source>Pasted reply</source>
        <translation>回复雷同</translation>
    </message>
    <message>
        <source>Passed only %L1 of %L2 checks.</source>
        <translation>%L2 道质检题只通过了 %L1 道。</translation>
    </message>
    <message>
        <source>Finished %L1 of %L2 tasks faster than they can be read.</source>
        <translation>%L2 个任务中，有 %L1 个完成得比读完还快。</translation>
    </message>
    <message>
        <source>Put card %1 first in %L2 of %L3 rankings.</source>
        <translation>%L3 次排序中，有 %L2 次将卡片 %1 排在第一。</translation>
    </message>
    <message>
        <source>On %L1 of %L2 queries, replied “%3”.</source>
        <translation>%L2 条查询中，有 %L1 条回复了“%3”。</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 / %L2</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>Still open</source>
        <translation>未完成</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>合计</translation>
    </message>
    <message>
        <source>Tasks: %L1, of which %L2 overlap. New assignments: %L3.</source>
        <translation>任务：%L1，其中 %L2 个重叠。新增分配：%L3。</translation>
    </message>
    <message>
        <source>Tasks that any two annotators share: %L1 to %L2.</source>
        <translation>任意两名标注员共有的任务：%L1 至 %L2。</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>任务包</translation>
    </message>
    <message>
        <source>New judgments</source>
        <translation>新评判</translation>
    </message>
    <message>
        <source>Revisions</source>
        <translation>修订</translation>
    </message>
    <message>
        <source>Skips</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>First looks</source>
        <translation>初评</translation>
    </message>
    <message>
        <source>Already here</source>
        <translation>已存在</translation>
    </message>
    <message>
        <source>Checks passed</source>
        <translation>质检通过</translation>
    </message>
    <message>
        <source>Assignments done</source>
        <translation>已完成分配</translation>
    </message>
    <message>
        <source>Out in packs</source>
        <translation>已打包发出</translation>
    </message>
    <message>
        <source>Not packed</source>
        <translation>未打包</translation>
    </message>
    <message>
        <source>Judged</source>
        <translation>已评判</translation>
    </message>
    <message>
        <source>Last label</source>
        <translation>最近标注</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>计入</translation>
    </message>
    <message>
        <source>Practice passed</source>
        <translation>练习通过</translation>
    </message>
    <message>
        <source>Flags</source>
        <translation>预警</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>Excluded</source>
        <translation>已排除</translation>
    </message>
    <message>
        <source>No</source>
        <translation>否</translation>
    </message>
    <message>
        <source>Nothing in the whole study matches: %1</source>
        <translation>整项研究中都没有匹配的内容：%1</translation>
    </message>
    <message>
        <source>There is nothing to write, so no file was made or changed.</source>
        <translation>没有可写入的内容，因此未创建或更改任何文件。</translation>
    </message>
    <message>
        <source>%1 could not be written (%2). Nothing was changed.</source>
        <translation>无法写入 %1（%2）。未做任何更改。</translation>
    </message>
    <message>
        <source>DPO pairs (TRL)</source>
        <translation>DPO 配对（TRL）</translation>
    </message>
    <message>
        <source>Reward-model pairs with margins (TRL)</source>
        <translation>带分差的奖励模型配对（TRL）</translation>
    </message>
    <message>
        <source>Good and bad responses for KTO (TRL)</source>
        <translation>用于 KTO 的好坏回应（TRL）</translation>
    </message>
    <message>
        <source>Solved dialogues for fine-tuning (TRL)</source>
        <translation>用于微调的已解决对话（TRL）</translation>
    </message>
    <message>
        <source>Preference pairs for OpenAI</source>
        <translation>OpenAI 偏好对</translation>
    </message>
    <message>
        <source>ShareGPT pairs (LLaMA-Factory)</source>
        <translation>ShareGPT 配对（LLaMA-Factory）</translation>
    </message>
    <message>
        <source>Every judgment, as a spreadsheet</source>
        <translation>全部评判（电子表格）</translation>
    </message>
    <message>
        <source>Everything, in the native format</source>
        <translation>全部内容（原生格式）</translation>
    </message>
    <message>
        <source>Whole branches can be exported only with the reward format and rankings after the role-play. DPO would train on the user&apos;s turns too.</source>
        <translation>完整分支只适用于 reward 格式和角色扮演后的排序。DPO 会把用户的发言也用于训练。</translation>
    </message>
    <message>
        <source>The minimum of annotators and the sources apply only to training formats.</source>
        <translation>最少标注员数和来源只适用于训练格式。</translation>
    </message>
    <message>
        <source>The native format holds everyone&apos;s labels, so annotators can&apos;t be chosen.</source>
        <translation>原生格式包含所有人的标注，因此不能选择标注员。</translation>
    </message>
    <message>
        <source>First impressions have no final answers, so sources don&apos;t apply to them.</source>
        <translation>第一印象没有最终回答，因此来源对其不适用。</translation>
    </message>
    <message>
        <source>Pairs compared: %L1, on %L2 of %L3 queries</source>
        <translation>已比较的配对：%L1，涉及 %L3 条查询中的 %L2 条</translation>
    </message>
    <message>
        <source>Candidates with an outcome: %L1, on %L2 of %L3 queries</source>
        <translation>有结果的候选：%L1，涉及 %L3 条查询中的 %L2 条</translation>
    </message>
    <message>
        <source>Solved plays: %L1, on %L2 of %L3 queries</source>
        <translation>已解决的扮演：%L1，涉及 %L3 条查询中的 %L2 条</translation>
    </message>
    <message>
        <source>ties: %L1</source>
        <translation>平局：%L1</translation>
    </message>
    <message>
        <source>neither good nor bad: %L1</source>
        <translation>不好不坏：%L1</translation>
    </message>
    <message>
        <source>lucky guesses: %L1</source>
        <translation>侥幸猜中：%L1</translation>
    </message>
    <message>
        <source>in the set: %L1</source>
        <translation>已纳入：%L1</translation>
    </message>
    <message>
        <source>with no second turn: %L1</source>
        <translation>没有第二轮：%L1</translation>
    </message>
    <message>
        <source>with no final answer: %L1</source>
        <translation>没有最终回答：%L1</translation>
    </message>
    <message>
        <source>with final answers from “%2”: %L1</source>
        <translation>最终回答来自“%2”：%L1</translation>
    </message>
    <message>
        <source>left out: %L1</source>
        <translation>已略去：%L1</translation>
    </message>
    <message>
        <source>Skipped tasks, which give nothing: %L1</source>
        <translation>已跳过的任务（不产生数据）：%L1</translation>
    </message>
    <message>
        <source>Rows: %L1, from %L2 queries and %L3 judgments</source>
        <translation>行数：%L1，来自 %L2 条查询和 %L3 条评判</translation>
    </message>
    <message>
        <source>Rows in %2: %L1</source>
        <translation>%2 的行数：%L1</translation>
    </message>
    <message>
        <source>The split “%1” is empty, and trainers refuse an empty file. Give it a larger share, or try another seed.</source>
        <translation>划分“%1”为空，而训练程序不接受空文件。请加大其比例，或换一个随机种子。</translation>
    </message>
    <message>
        <source>These queries have no judgments yet. Label some, or import a table with a “winner” column.</source>
        <translation>这些查询还没有评判。请先标注一些，或导入带有“winner”列的表格。</translation>
    </message>
    <message>
        <source>None of these judgments count. Choose whose judgments count under Study ▸ Annotators, or with --annotators.</source>
        <translation>这些评判均未计入。请在 研究 ▸ 标注员 中或用 --annotators 选择计入谁的评判。</translation>
    </message>
    <message>
        <source>None of the labels is of the kind that this set needs: a ranking of two or more candidates, a first impression, or an outcome.</source>
        <translation>没有此数据集所需类型的标注：两个及以上候选的排序、第一印象或结果。</translation>
    </message>
    <message>
        <source>%1 is left from an earlier split, and its rows may now be in the other files. Don&apos;t use it with them.</source>
        <translation>%1 是先前划分留下的，其中的行现在可能已在其他文件中。请勿与这些文件混用。</translation>
    </message>
    <message>
        <source>The dataset_info.json in that folder can&apos;t be read, so nothing can be added to it. Nothing was changed.</source>
        <translation>无法读取该文件夹中的 dataset_info.json，因此无法向其添加内容。未做任何更改。</translation>
    </message>
    <message>
        <source>%1 can&apos;t be made. Check the folder and its permissions.</source>
        <translation>无法创建 %1。请检查文件夹及其权限。</translation>
    </message>
    <message>
        <source>%1 already exists. It was left as it is.</source>
        <translation>%1 已存在，文件未改动。</translation>
    </message>
    <message>
        <source>%1 belongs to an earlier study of this name, and may hold its labels. Choose another name.</source>
        <translation>%1 属于先前的一项同名研究，可能存有其标注。请另选名称。</translation>
    </message>
    <message>
        <source>no message from the assistant follows the user&apos;s</source>
        <translation>用户消息之后没有助手消息</translation>
    </message>
    <message>
        <source>It has the columns of the dataset “%1”, and its labels were read as that dataset&apos;s. If it is your own, choose the format “table” (--format table).</source>
        <translation>它的列与数据集“%1”相同，其标注已按该数据集读取。如果这是你自己的数据，请选择格式“table”（--format table）。</translation>
    </message>
    <message>
        <source>there is no prompt, and “chosen” and “rejected” don&apos;t begin with one</source>
        <translation>没有提示词，“chosen”和“rejected”也不以提示词开头</translation>
    </message>
    <message>
        <source>no message from the user comes before the response</source>
        <translation>回应之前没有用户消息</translation>
    </message>
    <message>
        <source>the user&apos;s message is empty</source>
        <translation>用户消息为空</translation>
    </message>
    <message>
        <source>Its name holds none of IMKI, IMR, IwE and IBTC, so its queries have no gold tag.</source>
        <translation>其名称不含 IMKI、IMR、IwE 或 IBTC，因此其查询没有标准标签。</translation>
    </message>
    <message>
        <source>Each prompt got a seeded sample of %1 of the %2 personas.</source>
        <translation>已按随机种子为每个提示词从 %2 个角色设定中抽取 %1 个。</translation>
    </message>
    <message>
        <source>this record has no candidate with the id “%1”</source>
        <translation>此记录没有 ID 为“%1”的候选</translation>
    </message>
    <message>
        <source>the id “%1” is used twice</source>
        <translation>ID“%1”重复</translation>
    </message>
    <message>
        <source>a start and a later end</source>
        <translation>起点和在其后的终点</translation>
    </message>
    <message>
        <source>at these offsets the query says “%1”; offsets count code points</source>
        <translation>查询在这些偏移处的内容是“%1”；偏移按码点计算</translation>
    </message>
    <message>
        <source>a UUID</source>
        <translation>UUID</translation>
    </message>
    <message>
        <source>a time such as 2026-01-31T09:30:00Z</source>
        <translation>形如 2026-01-31T09:30:00Z 的时间</translation>
    </message>
    <message>
        <source>“%1” gives one query different first looks in different judgments. The first was kept.</source>
        <translation>“%1”在不同评判中对同一查询给出了不同的初评。已保留第一个。</translation>
    </message>
    <message>
        <source>0 or more</source>
        <translation>不小于 0 的数</translation>
    </message>
    <message>
        <source>it lacks “%1”, which was judged</source>
        <translation>缺少已评判的“%1”</translation>
    </message>
    <message>
        <source>give either turns, or a reply and an answer</source>
        <translation>请提供 turns，或提供 reply 和 answer，二者取其一</translation>
    </message>
    <message>
        <source>this record has no intent with the id “%1”</source>
        <translation>此记录没有 ID 为“%1”的意图</translation>
    </message>
    <message>
        <source>The key “%1” in %2 is not part of the native format and was left out.</source>
        <translation>%2 中的键“%1”不属于原生格式，已略去。</translation>
    </message>
    <message>
        <source>a pack accepts only labels by %1 on the pack&apos;s own queries</source>
        <translation>任务包只接受 %1 对包内查询所做的标注</translation>
    </message>
    <message>
        <source>line %1, record %2</source>
        <translation>第 %1 行，第 %2 条记录</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>%1, %2: %3</source>
        <translation>%1，%2：%3</translation>
    </message>
    <message>
        <source>%1, %2, field %3: %4</source>
        <translation>%1，%2，字段 %3：%4</translation>
    </message>
    <message>
        <source>Some tasks are labelled several times, with no annotator named. Each of these labels counts as a separate annotator&apos;s.</source>
        <translation>部分任务有多条未署名的标注。每条都会计入，各算作一名标注员。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln judgment(s) replaced an earlier one by the same annotator. If they are someone else&apos;s, name them (--annotator).</source>
        <translation>
            <numerusform>%Ln 条评判替换了同一标注员先前的评判。如果它们出自他人，请指定名称（--annotator）。</numerusform>
        </translation>
    </message>
    <message>
        <source>These names look alike, but count as different systems: %1</source>
        <translation>这些名称相似，但算作不同的系统：%1</translation>
    </message>
    <message>
        <source>Nothing was new, so the study is unchanged.</source>
        <translation>没有新内容，研究未改动。</translation>
    </message>
    <message>
        <source>Added %1, %2, %3, %4 and %5.</source>
        <translation>已添加 %1、%2、%3、%4和 %5。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln query(s)</source>
        <translation>
            <numerusform>%Ln 条查询</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln intent(s)</source>
        <translation>
            <numerusform>%Ln 个意图</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln candidate(s)</source>
        <translation>
            <numerusform>%Ln 个候选</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln follow-up(s)</source>
        <translation>
            <numerusform>%Ln 段后续对话</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln judgment(s)</source>
        <translation>
            <numerusform>%Ln 条评判</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %Ln bad record(s).</source>
        <translation>
            <numerusform>已略去 %Ln 条无效记录。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Read %Ln record(s) from %1 (%2).</source>
        <translation>
            <numerusform>已从 %1（%2）读取 %Ln 条记录。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The kind of %Ln candidate(s) is a guess.</source>
        <translation>
            <numerusform>%Ln 个候选的类型是推测的。</numerusform>
        </translation>
    </message>
    <message>
        <source>Added to the taxonomy: %1</source>
        <translation>已添加到标签体系：%1</translation>
    </message>
    <message>
        <source>Added to the rubric: %1</source>
        <translation>已添加到评分表：%1</translation>
    </message>
    <message>
        <source>it holds no records</source>
        <translation>其中没有记录</translation>
    </message>
    <message>
        <source>there is no format “%1”. The formats are: %2</source>
        <translation>没有“%1”这种格式。可用格式：%2</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>No query matches.</source>
        <translation>没有匹配的查询。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln item(s) can&apos;t be done without: %1.</source>
        <translation>
            <numerusform>%Ln 项无法完成，缺少：%1。</numerusform>
        </translation>
    </message>
    <message>
        <source>There is nothing to do: it has been done already, or these queries have no candidates that it applies to.</source>
        <translation>没有要处理的内容：已经处理过，或这些查询没有适用的候选。</translation>
    </message>
    <message>
        <source>To do: %1 on %2, with at most %3.</source>
        <translation>待处理：%1，涉及 %2，最多 %3。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln item(s)</source>
        <translation>
            <numerusform>%Ln 项</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln request(s)</source>
        <translation>
            <numerusform>%Ln 次请求</numerusform>
        </translation>
    </message>
    <message>
        <source>Requests: %L1. Tokens: %L2 in, %L3 out.</source>
        <translation>请求：%L1。token：输入 %L2，输出 %L3。</translation>
    </message>
    <message>
        <source>Done: %L1 of %L2. Failed: %L3.</source>
        <translation>已完成：%L1 / %L2。失败：%L3。</translation>
    </message>
    <message>
        <source>Dialogues where the user abstained: %L1. Where a reply gives the answer away: %L2.</source>
        <translation>用户未作答的对话：%L1。回复泄露答案的对话：%L2。</translation>
    </message>
    <message>
        <source>Query %1: %2</source>
        <translation>查询 %1：%2</translation>
    </message>
    <message>
        <source>What was finished is saved. Run it again to do only the rest.</source>
        <translation>已完成的部分已保存。再次运行只会处理其余部分。</translation>
    </message>
    <message>
        <source>a step can&apos;t have the key “%1”</source>
        <translation>步骤不能有键“%1”</translation>
    </message>
    <message>
        <source>a step with choices needs a name and a prompt</source>
        <translation>带选项的步骤需要名称和提示词</translation>
    </message>
    <message>
        <source>no earlier step has this name and choice</source>
        <translation>之前的步骤中没有此名称和选项</translation>
    </message>
    <message>
        <source>its last step must have no name and no condition, so that there is always a response</source>
        <translation>最后一步不能有名称和条件，以确保总能给出回应</translation>
    </message>
    <message>
        <source>“%1” is neither a file nor one of the strategies: %2</source>
        <translation>“%1”既不是文件，也不是以下策略之一：%2</translation>
    </message>
    <message>
        <source>%1 is not a strategy: %2</source>
        <translation>%1 不是有效的策略：%2</translation>
    </message>
    <message>
        <source>only text can be shown, and this part is “%1”</source>
        <translation>只能显示文本，而这部分是“%1”</translation>
    </message>
    <message>
        <source>it is nested more than %1 levels deep</source>
        <translation>嵌套超过 %1 层</translation>
    </message>
    <message>
        <source>it is not valid JSON (%1)</source>
        <translation>不是有效的 JSON（%1）</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>内容为空</translation>
    </message>
    <message>
        <source>it is missing</source>
        <translation>缺少此项</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>%1 到 %2 之间的整数</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true 或 false</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>列表</translation>
    </message>
    <message>
        <source>found %1, expected %2</source>
        <translation>实际为：%1，应为：%2</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>空</translation>
    </message>
    <message>
        <source>“%1” and “%2” could each be the field “%3”. Choose one, as in --map %3=&quot;%1&quot;</source>
        <translation>“%1”和“%2”都可能是字段“%3”。请选择一个，如 --map %3=&quot;%1&quot;</translation>
    </message>
    <message>
        <source>there is no column “%1”. The columns are: %2</source>
        <translation>没有“%1”这一列。现有的列：%2</translation>
    </message>
    <message>
        <source>only one column can be the field “%1”</source>
        <translation>只能有一列作为字段“%1”</translation>
    </message>
    <message>
        <source>no column was recognised as the query. Choose one, as in --map query=COLUMN. The columns are: %1</source>
        <translation>无法确定查询在哪一列。请选择一列，如 --map query=列名。现有的列：%1</translation>
    </message>
    <message>
        <source>“chosen” and “rejected” are needed together</source>
        <translation>“chosen”和“rejected”必须同时提供</translation>
    </message>
    <message>
        <source>a winner needs its candidates side by side in one row. If “%1” says whether this row&apos;s response was good, use --map outcome=&quot;%1&quot;; else --map meta=&quot;%1&quot;</source>
        <translation>要指定胜者，各候选须并排在同一行。如果“%1”表示本行的回应好不好，请用 --map outcome=&quot;%1&quot;；否则请用 --map meta=&quot;%1&quot;</translation>
    </message>
    <message>
        <source>“%1” needs one column for each candidate column, but has %2 for %3. To keep a column in meta, use --map meta=COLUMN</source>
        <translation>“%1”须与候选列一一对应，但现在有 %2 列，而候选有 %3 列。要将某列保留在元数据中，请用 --map meta=列名</translation>
    </message>
    <message>
        <source>No column was recognised as a response. If a column holds one, choose it as a candidate response (--map candidate=COLUMN).</source>
        <translation>未识别出包含回应的列。如果有，请将其选为候选回应（--map candidate=COLUMN）。</translation>
    </message>
    <message>
        <source>Some rows have no id, so they were joined by their text.</source>
        <translation>部分行没有 ID，已按文本归并。</translation>
    </message>
    <message>
        <source>In some rows “%1” could not be used as the field “%2”, and went to meta.</source>
        <translation>部分行的“%1”无法用作字段“%2”，已放入元数据。</translation>
    </message>
    <message>
        <source>There is no field “%1”. The fields are: %2</source>
        <translation>没有“%1”这个字段。可用字段：%2</translation>
    </message>
    <message>
        <source>Id of the query</source>
        <translation>查询 ID</translation>
    </message>
    <message>
        <source>Context</source>
        <translation>上下文</translation>
    </message>
    <message>
        <source>Intent</source>
        <translation>意图</translation>
    </message>
    <message>
        <source>Candidate response</source>
        <translation>候选回应</translation>
    </message>
    <message>
        <source>System</source>
        <translation>系统</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>User&apos;s reply</source>
        <translation>用户回复</translation>
    </message>
    <message>
        <source>Final answer</source>
        <translation>最终回答</translation>
    </message>
    <message>
        <source>Ambiguous (yes or no)</source>
        <translation>有歧义（是或否）</translation>
    </message>
    <message>
        <source>Gold tags</source>
        <translation>标准标签</translation>
    </message>
    <message>
        <source>Chosen candidate</source>
        <translation>选中的候选</translation>
    </message>
    <message>
        <source>Rejected candidate</source>
        <translation>落选的候选</translation>
    </message>
    <message>
        <source>An annotator&apos;s winner</source>
        <translation>某标注员选出的胜者</translation>
    </message>
    <message>
        <source>Id of the intent</source>
        <translation>意图 ID</translation>
    </message>
    <message>
        <source>Weight of the intent</source>
        <translation>意图的权重</translation>
    </message>
    <message>
        <source>Source of the final answer</source>
        <translation>最终回答的来源</translation>
    </message>
    <message>
        <source>Kind of annotator</source>
        <translation>标注员类型</translation>
    </message>
    <message>
        <source>Earlier messages (JSON)</source>
        <translation>历史消息（JSON）</translation>
    </message>
    <message>
        <source>Tools (JSON)</source>
        <translation>工具（JSON）</translation>
    </message>
    <message>
        <source>Keep in meta</source>
        <translation>保留在元数据中</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>略去</translation>
    </message>
    <message>
        <source>it maps no column to “query”</source>
        <translation>没有将任何列映射到“query”</translation>
    </message>
    <message>
        <source>%1 is not a mapping: %2</source>
        <translation>%1 不是有效的映射：%2</translation>
    </message>
    <message>
        <source>--map takes FIELD=COLUMN, not “%1”.</source>
        <translation>--map 的格式应为“字段=列名”，而不是“%1”。</translation>
    </message>
    <message>
        <source>it expands to more than %1 times its size. If it really is data, unpack it first</source>
        <translation>解压后超过原大小的 %1 倍。如果确实是数据，请先解压</translation>
    </message>
    <message>
        <source>it can&apos;t be read (%1)</source>
        <translation>无法读取（%1）</translation>
    </message>
    <message>
        <source>a quotation mark is never closed, so the rest of the file can&apos;t be read</source>
        <translation>有引号未闭合，无法读取文件的其余部分</translation>
    </message>
    <message>
        <source>a quoted cell goes on after its closing mark. A quotation mark inside a cell must be doubled</source>
        <translation>带引号的单元格在结束引号之后还有内容。单元格内的引号必须连写两次</translation>
    </message>
    <message>
        <source>it is not UTF-8, and its encoding can&apos;t be detected from so little text. Save it as UTF-8, or name the encoding (--encoding)</source>
        <translation>不是 UTF-8，且文本太少，无法识别编码。请另存为 UTF-8，或指定编码（--encoding）</translation>
    </message>
    <message>
        <source>the file ends before its closing “]”, so it may have been cut short</source>
        <translation>文件末尾缺少“]”，可能已被截断</translation>
    </message>
    <message>
        <source>%1. The record seems to run to line %2, so nothing up to there can be read</source>
        <translation>%1。它似乎一直延续到第 %2 行，因此到该行为止的内容都无法读取</translation>
    </message>
    <message>
        <source>Comments and code fences between the records were left out.</source>
        <translation>已略去记录之间的注释和代码围栏。</translation>
    </message>
    <message>
        <source>it is an old or password-protected Excel file. Save it as an ordinary .xlsx or as CSV</source>
        <translation>这是旧版或有密码保护的 Excel 文件。请另存为普通的 .xlsx 或 CSV</translation>
    </message>
    <message>
        <source>it is a database. To take data from a study, export it in the native format</source>
        <translation>这是数据库。要从研究中获取数据，请将其导出为原生格式</translation>
    </message>
    <message>
        <source>the record at line %1 is larger than the limit of %2 MiB</source>
        <translation>第 %1 行的记录超过了 %2 MiB 的上限</translation>
    </message>
    <message>
        <source>it has more than %1 columns</source>
        <translation>列数超过 %1</translation>
    </message>
    <message>
        <source>The header is on line %1. The lines above it were left out.</source>
        <translation>表头在第 %1 行，其上的各行已略去。</translation>
    </message>
    <message>
        <source>it has %1 cells, but the header has %2. Text that holds the delimiter needs quotation marks</source>
        <translation>有 %1 个单元格，而表头有 %2 个。含分隔符的文本需要加引号</translation>
    </message>
    <message>
        <source>it is not UTF-8, though the rest of the file is</source>
        <translation>此处不是 UTF-8，而文件的其余部分是</translation>
    </message>
    <message>
        <source>It is not UTF-8, and was read as %1. If its letters look wrong, name the encoding (--encoding).</source>
        <translation>它不是 UTF-8，已按 %1 读取。如果出现乱码，请指定编码（--encoding）。</translation>
    </message>
    <message>
        <source>there is no encoding called “%1”</source>
        <translation>没有名为“%1”的编码</translation>
    </message>
    <message>
        <source>it is not all in the encoding %1. Save it as UTF-8, or name the encoding (--encoding)</source>
        <translation>并非全部采用 %1 编码。请另存为 UTF-8，或指定编码（--encoding）</translation>
    </message>
    <message>
        <source>the workbook is damaged (%1)</source>
        <translation>工作簿已损坏（%1）</translation>
    </message>
    <message>
        <source>it is a zip archive, but not a whole .xlsx workbook. Unpack it, or save it as .xlsx or CSV</source>
        <translation>这是 zip 压缩包，但不是完整的 .xlsx 工作簿。请解压，或另存为 .xlsx 或 CSV</translation>
    </message>
    <message>
        <source>cell %1 holds the error %2</source>
        <translation>单元格 %1 含有错误 %2</translation>
    </message>
    <message>
        <source>it has no sheet “%1”. Its sheets are: %2</source>
        <translation>没有工作表“%1”。现有的工作表：%2</translation>
    </message>
    <message>
        <source>Read the sheet “%1”, and left out: %2. To read another, name it (--sheet).</source>
        <translation>已读取工作表“%1”，未读取：%2。要读取其他工作表，请指定名称（--sheet）。</translation>
    </message>
    <message>
        <source>There is too little room for it in %1.</source>
        <translation>%1 中的空间不足。</translation>
    </message>
    <message>
        <source>The index lacks a query.</source>
        <translation>索引中缺少某条查询。</translation>
    </message>
    <message>
        <source>Its tables, views or triggers are not SecondTurn&apos;s own.</source>
        <translation>其中的表、视图或触发器不是 SecondTurn 原有的。</translation>
    </message>
    <message>
        <source>A row of the table “%1” refers to one that isn&apos;t there.</source>
        <translation>表“%1”中有一行引用了不存在的行。</translation>
    </message>
    <message>
        <source>A judgment lacks some of its plays.</source>
        <translation>有评判缺少部分扮演记录。</translation>
    </message>
    <message>
        <source>A column that should hold JSON doesn&apos;t.</source>
        <translation>某个应为 JSON 的列含有非 JSON 内容。</translation>
    </message>
    <message>
        <source>Its labels have changed since it was handed in.</source>
        <translation>其标注在交回后被改动过。</translation>
    </message>
    <message>
        <source>The study could not be read, so this is its backup of %1, with what you have labelled since you opened it.</source>
        <translation>无法读取研究，因此这是它在 %1 的备份，并加入了你本次打开后所做的标注。</translation>
    </message>
    <message>
        <source>%1 now holds a different study, and there is no backup of the one that was open.</source>
        <translation>%1 现在已是另一项研究，而先前打开的研究没有备份。</translation>
    </message>
    <message numerus="yes">
        <source>The copy lacks the queries of %Ln label(s), which are left out.</source>
        <translation>
            <numerusform>其中缺少 %Ln 条标注对应的查询，这些标注已略去。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is damaged.</source>
        <translation>%1 已损坏。</translation>
    </message>
    <message>
        <source>Another program is writing to %1. Try again in a moment.</source>
        <translation>另一个程序正在写入 %1。请稍后重试。</translation>
    </message>
    <message>
        <source>The disk that holds %1 is full.</source>
        <translation>%1 所在的磁盘已满。</translation>
    </message>
    <message>
        <source>The disk that holds %1 is full, failing or no longer there.</source>
        <translation>%1 所在的磁盘已满、出现故障或已断开。</translation>
    </message>
    <message>
        <source>%1 can&apos;t be written to.</source>
        <translation>无法写入 %1。</translation>
    </message>
    <message>
        <source>%1 can&apos;t be opened. Check the folder and its permissions.</source>
        <translation>无法打开 %1。请检查文件夹及其权限。</translation>
    </message>
    <message>
        <source>SQLite failed on %1: %2</source>
        <translation>SQLite 处理 %1 时出错：%2</translation>
    </message>
    <message>
        <source>%1 is not a SecondTurn study. It was left as it is.</source>
        <translation>%1 不是 SecondTurn 研究，文件未改动。</translation>
    </message>
    <message>
        <source>%1 is damaged: it holds the unknown value “%2”.</source>
        <translation>%1 已损坏：含有未知的值“%2”。</translation>
    </message>
    <message>
        <source>An annotator needs a name.</source>
        <translation>标注员必须有名称。</translation>
    </message>
    <message>
        <source>the annotator “%1” is already in the study as “%2”, not “%3”</source>
        <translation>标注员“%1”在研究中已是“%2”，而不是“%3”</translation>
    </message>
    <message>
        <source>“%1” is a model or a simulated annotator in this study. Choose another name.</source>
        <translation>“%1”在此研究中是模型或模拟标注员。请另选名称。</translation>
    </message>
    <message>
        <source>There is already an annotator called “%1”.</source>
        <translation>已有名为“%1”的标注员。</translation>
    </message>
    <message>
        <source>Another import, assignment or merge into %1 is running. Try again when it has finished.</source>
        <translation>%1 正在进行另一项导入、分配或合并。请等其完成后重试。</translation>
    </message>
    <message>
        <source>%1 is a pack for %2. Do this in the study that it was made from.</source>
        <translation>%1 是给 %2 的任务包。请在生成它的研究中执行此操作。</translation>
    </message>
    <message>
        <source>Kinds of ambiguity (after CLAMBER)</source>
        <translation>歧义类型（参照 CLAMBER）</translation>
    </message>
    <message>
        <source>Tool use (after NoisyToolBench)</source>
        <translation>工具使用（参照 NoisyToolBench）</translation>
    </message>
    <message>
        <source>The study is damaged: a row refers to a query, intent or candidate that isn&apos;t there.</source>
        <translation>研究已损坏：有一行引用了不存在的查询、意图或候选。</translation>
    </message>
    <message>
        <source>%1 was made by a newer version of SecondTurn. Update to open it. It was left as it is.</source>
        <translation>%1 由更新版本的 SecondTurn 创建，请升级后再打开。文件未改动。</translation>
    </message>
    <message>
        <source>There is no study at %1.</source>
        <translation>在 %1 找不到研究。</translation>
    </message>
    <message>
        <source>%1 or its folder is read-only, so nothing could be saved. Copy it to a place where you can write. It was left as it is.</source>
        <translation>%1 或其文件夹为只读，无法保存任何内容。请将它复制到可写入的位置。文件未改动。</translation>
    </message>
    <message>
        <source>%1 is a study. Write to another file.</source>
        <translation>%1 是研究文件。请写入其他文件。</translation>
    </message>
    <message>
        <source>This study is in a network or synced folder, so it is saved in a slower, safer way. Open it on one computer at a time.</source>
        <translation>此研究位于网络或同步文件夹中，因此采用较慢但更安全的方式保存。同一时间请只在一台电脑上打开。</translation>
    </message>
    <message>
        <source>%1 is damaged, so nothing more is written to it.</source>
        <translation>%1 已损坏，不会再向其写入任何内容。</translation>
    </message>
    <message>
        <source>%1 was deleted, moved or replaced while it was open.</source>
        <translation>%1 在打开期间被删除、移动或替换。</translation>
    </message>
    <message>
        <source>%1 or its folder has become read-only.</source>
        <translation>%1 或其文件夹已变为只读。</translation>
    </message>
    <message>
        <source>This pack was made for %1, so nobody else can label in it.</source>
        <translation>此任务包是为 %1 生成的，不接受其他人的标注。</translation>
    </message>
    <message>
        <source>“%1” is named twice.</source>
        <translation>“%1”重复出现。</translation>
    </message>
    <message>
        <source>%1 is excluded, so their labels would not count. Leave them out, or include them again first.</source>
        <translation>%1 已被排除，其标注不会计入。请去掉此人，或先将其重新计入。</translation>
    </message>
    <message>
        <source>The study has no queries to assign. Import some first.</source>
        <translation>研究中没有可分配的查询。请先导入。</translation>
    </message>
    <message>
        <source>Nothing is assigned to %1. Assign tasks first.</source>
        <translation>%1 没有分到任务。请先分配任务。</translation>
    </message>
    <message>
        <source>Wrote %1 for %2. Open tasks: %3 of %4.</source>
        <translation>已为 %2 生成 %1。未完成的任务：%3 / %4。</translation>
    </message>
    <message numerus="yes">
        <source>An earlier pack holds %Ln of these open task(s). If %1 has labelled more since handing it in, merge that first and pack again.</source>
        <translation>
            <numerusform>这些未完成的任务中有 %Ln 个已在先前的任务包中。如果 %1 交回后又做了标注，请先合并，再重新打包。</numerusform>
        </translation>
    </message>
    <message>
        <source>Live answers need each endpoint&apos;s address, instructions and model, so the pack holds those: %1. To hide a model&apos;s name, serve it under an alias.</source>
        <translation>实时回答需要各端点的地址、指令和模型，因此任务包中含有这些信息：%1。要隐藏模型名称，请以别名提供服务。</translation>
    </message>
    <message>
        <source>Tasks done: %1 of %2. Send this file to the study&apos;s lead: %3</source>
        <translation>已完成的任务：%1 / %2。请将此文件发给研究负责人：%3</translation>
    </message>
    <message>
        <source>%1 is a whole study, and only a pack can be handed in.</source>
        <translation>%1 是完整的研究，只有任务包才能交回。</translation>
    </message>
    <message>
        <source>It is damaged, or was changed by another program. Ask for it to be handed in again.</source>
        <translation>它已损坏，或被其他程序改动过。请让对方重新交回。</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>该文件不存在。</translation>
    </message>
    <message>
        <source>%1 can&apos;t be merged. %2 Nothing was changed.</source>
        <translation>无法合并 %1。%2未做任何更改。</translation>
    </message>
    <message>
        <source>It can&apos;t be read.</source>
        <translation>无法读取。</translation>
    </message>
    <message>
        <source>It is a whole study, not a pack. To combine studies, export one in the native format and import that.</source>
        <translation>它是完整的研究，不是任务包。要合并研究，请将其中一项导出为原生格式后再导入。</translation>
    </message>
    <message>
        <source>It was made from another study.</source>
        <translation>它是由另一项研究生成的。</translation>
    </message>
    <message>
        <source>It holds labels by someone other than %1.</source>
        <translation>其中含有 %1 以外的人所做的标注。</translation>
    </message>
    <message numerus="yes">
        <source>It holds labels on %Ln query(s) that the study lacks.</source>
        <translation>
            <numerusform>其标注涉及 %Ln 条此研究中没有的查询。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The practice round gains %Ln task(s).</source>
        <translation>
            <numerusform>新增 %Ln 道练习题。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Hidden checks gain %Ln task(s).</source>
        <translation>
            <numerusform>新增 %Ln 道质检题。</numerusform>
        </translation>
    </message>
    <message>
        <source>The new tasks are handed out the next time you assign.</source>
        <translation>它们将在下次分配时发出。</translation>
    </message>
    <message numerus="yes">
        <source>There is no explanation yet for %Ln task(s).</source>
        <translation>
            <numerusform>%Ln 个任务还没有解析。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Practice never counts, so analyses now leave out %Ln judgment(s) that others made on these queries.</source>
        <translation>
            <numerusform>练习一律不计入，因此分析将略去其他人对这些查询所做的 %Ln 条评判。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has judged no task of the queries that match. Label them first: those labels become the answers.</source>
        <translation>%1 尚未评判过匹配查询的任何任务。请先标注，这些标注将成为答案。</translation>
    </message>
    <message>
        <source>The filter matches %L1 queries, and every annotator would get all of them. Narrow the filter.</source>
        <translation>这将涉及 %L1 条查询，且每名标注员都要全部做一遍。请缩小筛选范围。</translation>
    </message>
    <message>
        <source>The study doesn&apos;t count the judgments of %1, so this decision would change nothing.</source>
        <translation>此研究不计入 %1 的评判，因此这项裁定不会起作用。</translation>
    </message>
    <message>
        <source>This conflict has changed since it was shown. Look at it again.</source>
        <translation>此冲突在显示后已有变化。请重新查看。</translation>
    </message>
    <message>
        <source>Report…</source>
        <translation>报告…</translation>
    </message>
    <message>
        <source>As the study says</source>
        <translation>按研究设置</translation>
    </message>
    <message>
        <source>People</source>
        <translation>真人</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Simulated annotators</source>
        <translation>模拟标注员</translation>
    </message>
    <message>
        <source>Whose labels</source>
        <translation>标注来源</translation>
    </message>
    <message>
        <source>Ambiguous according to</source>
        <translation>歧义依据</translation>
    </message>
    <message>
        <source>Computing… %1%</source>
        <translation>正在计算… %1%</translation>
    </message>
    <message>
        <source>Writing the report… %1%</source>
        <translation>正在生成报告… %1%</translation>
    </message>
    <message>
        <source>Computing…</source>
        <translation>正在计算…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln query(s). Click any mark to browse those behind it.</source>
        <translation>
            <numerusform>%Ln 条查询。点击任一数据点可浏览对应的查询。</numerusform>
        </translation>
    </message>
    <message>
        <source>Save the Report</source>
        <translation>保存报告</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>网页 (*.html)</translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Writing the report…</source>
        <translation>正在生成报告…</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>已写入 %1。</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>你的名字</translation>
    </message>
    <message>
        <source>Your name or a pseudonym</source>
        <translation>你的名字或化名</translation>
    </message>
    <message>
        <source>Start  ↵</source>
        <translation>开始  ↵</translation>
    </message>
    <message>
        <source>Who is labelling?</source>
        <translation>谁在标注？</translation>
    </message>
    <message>
        <source>Your labels are kept under this name. Use the same one each time, and one that nobody else in the study uses.</source>
        <translation>你的标注会保存在这个名字下。请每次使用同一个名字，且不要与研究中的其他人重名。</translation>
    </message>
    <message numerus="yes">
        <source>%n rating(s)</source>
        <translation>
            <numerusform>%n 项评分</numerusform>
        </translation>
    </message>
    <message>
        <source>send</source>
        <translation>发送</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>reuse my last reply</source>
        <translation>沿用上条回复</translation>
    </message>
    <message>
        <source>change my reply</source>
        <translation>修改回复</translation>
    </message>
    <message>
        <source>details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>名次</translation>
    </message>
    <message>
        <source>Candidate %1</source>
        <translation>候选 %1</translation>
    </message>
    <message>
        <source>Your reply to %1</source>
        <translation>你对 %1 的回复</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Write what the assistant would answer</source>
        <translation>写下助手会怎么回答</translation>
    </message>
    <message>
        <source>Reply as this user would</source>
        <translation>以这位用户的身份回复</translation>
    </message>
    <message>
        <source>Reply again, or press Esc to end here</source>
        <translation>继续回复，或按 Esc 到此结束</translation>
    </message>
    <message>
        <source>I can answer after all</source>
        <translation>我其实能答</translation>
    </message>
    <message>
        <source>I couldn&apos;t answer that</source>
        <translation>我答不上来</translation>
    </message>
    <message>
        <source>never mind</source>
        <translation>算了</translation>
    </message>
    <message>
        <source>write the answer</source>
        <translation>填写回答</translation>
    </message>
    <message>
        <source>Stopped. The unfinished answer was not kept.</source>
        <translation>已停止。已收到的内容未保留。</translation>
    </message>
    <message>
        <source>stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>review them</source>
        <translation>查看地址</translation>
    </message>
    <message>
        <source>try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>use the recorded answer</source>
        <translation>使用预录回答</translation>
    </message>
    <message>
        <source>use the gold answer</source>
        <translation>使用标准答案</translation>
    </message>
    <message>
        <source>go on without an answer</source>
        <translation>不等回答，继续</translation>
    </message>
    <message>
        <source>⚠ Your reply contains the answer. Would this user know it?</source>
        <translation>⚠ 你的回复中含有答案。这位用户会知道吗？</translation>
    </message>
    <message>
        <source>Do you expect to get what you want?</source>
        <translation>你预计能得到想要的吗？</translation>
    </message>
    <message>
        <source>Did you get what you wanted?</source>
        <translation>你得到想要的了吗？</translation>
    </message>
    <message>
        <source>Give %1 place %2</source>
        <translation>将 %1 排在第 %2 名</translation>
    </message>
    <message>
        <source>put first</source>
        <translation>排第一</translation>
    </message>
    <message>
        <source>put next</source>
        <translation>排下一位</translation>
    </message>
    <message>
        <source>tied for place %1</source>
        <translation>并列第 %1 名</translation>
    </message>
    <message>
        <source>place %1</source>
        <translation>第 %1 名</translation>
    </message>
    <message>
        <source>Details of %1</source>
        <translation>%1 的详情</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>确定</translation>
    </message>
    <message>
        <source>Rate the question</source>
        <translation>为追问评分</translation>
    </message>
    <message>
        <source>type 1 (poor) to 5 (excellent) for each in turn</source>
        <translation>依次为每项输入 1（差）到 5（优）</translation>
    </message>
    <message>
        <source>What went wrong?</source>
        <translation>哪里有问题？</translation>
    </message>
    <message>
        <source>What kind of response is it?</source>
        <translation>这是哪种类型的回应？</translation>
    </message>
    <message>
        <source>This changes whether the response asks, so you will role-play it again.</source>
        <translation>这会改变它是否算作追问，因此你需要重新扮演。</translation>
    </message>
    <message>
        <source>Send the reply, or go on to the next step</source>
        <translation>发送回复，或进入下一步</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Leave the reply box, or go back a step</source>
        <translation>离开回复框，或返回上一步</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>字母键</translation>
    </message>
    <message>
        <source>Choose tags, or rank the cards, best first (Shift for a tie)</source>
        <translation>选择标签；排序时从好到差选择卡片（加 Shift 为并列）</translation>
    </message>
    <message>
        <source>← →</source>
        <translation>← →</translation>
    </message>
    <message>
        <source>Choose words to mark with Space; later, choose a card</source>
        <translation>选择词语，再按空格键划选；后续步骤中用于选择卡片</translation>
    </message>
    <message>
        <source>↑ ↓, Page Up, Page Down</source>
        <translation>↑ ↓、Page Up、Page Down</translation>
    </message>
    <message>
        <source>Tab, Space</source>
        <translation>Tab、空格键</translation>
    </message>
    <message>
        <source>Reach any button, and press it</source>
        <translation>移到任一按钮并按下</translation>
    </message>
    <message>
        <source>Change them under Edit ▸ Keyboard Shortcuts.</source>
        <translation>可在 编辑 ▸ 快捷键 中更改。</translation>
    </message>
    <message>
        <source>Guidelines and Keys</source>
        <translation>指南与快捷键</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Guidelines</source>
        <translation>指南</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>← → turn the page, Esc closes</source>
        <translation>← → 翻页，Esc 关闭</translation>
    </message>
    <message>
        <source>that&apos;s who I am</source>
        <translation>就扮演这位</translation>
    </message>
    <message>
        <source>change</source>
        <translation>修改</translation>
    </message>
    <message>
        <source>What this user wants</source>
        <translation>这位用户想要什么</translation>
    </message>
    <message>
        <source>You have… and you want…</source>
        <translation>你现在……，你想要……</translation>
    </message>
    <message>
        <source>User %1 of %2 for this query.</source>
        <translation>此查询的第 %1 位用户，共 %2 位。</translation>
    </message>
    <message>
        <source>This query has no user to play. Make one up: what do they really want?</source>
        <translation>此查询没有附带用户。请设想一位：这位用户真正想要什么？</translation>
    </message>
    <message>
        <source>You are this user. The assistant can&apos;t see this.</source>
        <translation>你就是这位用户。助手看不到这些内容。</translation>
    </message>
    <message>
        <source>A model wrote this intent.</source>
        <translation>由模型生成。</translation>
    </message>
    <message>
        <source>A good answer says: %1</source>
        <translation>好的回答应提到：%1</translation>
    </message>
    <message>
        <source>The user asked</source>
        <translation>用户问</translation>
    </message>
    <message>
        <source>The assistant&apos;s tools</source>
        <translation>助手的工具</translation>
    </message>
    <message>
        <source>Earlier in the conversation</source>
        <translation>此前的对话</translation>
    </message>
    <message numerus="yes">
        <source>Show more of the %n earlier message(s)</source>
        <translation>
            <numerusform>展开 %n 条历史消息</numerusform>
        </translation>
    </message>
    <message>
        <source>Correct your tags</source>
        <translation>更正标签</translation>
    </message>
    <message>
        <source>Click or drag in the query, or choose words with ← and → (Shift extends) and press Space. Do it again to unmark them.</source>
        <translation>在查询中点击或拖动，或用 ← 和 → 选择词语（Shift 扩选）后按空格键。重复操作可取消划选。</translation>
    </message>
    <message>
        <source>How ambiguous is the query?</source>
        <translation>歧义程度如何？</translation>
    </message>
    <message>
        <source>What makes it ambiguous?</source>
        <translation>歧义从何而来？</translation>
    </message>
    <message>
        <source>any that apply</source>
        <translation>可多选</translation>
    </message>
    <message>
        <source>Which words cause it?</source>
        <translation>是哪些词造成的？</translation>
    </message>
    <message>
        <source>optional</source>
        <translation>选填</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>Retired</source>
        <translation>已停用</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>A note for the researchers, kept with this task. Shift+Enter starts a new line.</source>
        <translation>给研究人员的备注，随此任务保存。按 Shift+Enter 换行。</translation>
    </message>
    <message>
        <source>Skip or Flag</source>
        <translation>跳过或标记</translation>
    </message>
    <message>
        <source>Skip  ↵</source>
        <translation>跳过  ↵</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Choose a reason, or type your own</source>
        <translation>选择原因，或自行输入</translation>
    </message>
    <message>
        <source>Flag and carry on  (Ctrl+↵)</source>
        <translation>标记并继续（Ctrl+↵）</translation>
    </message>
    <message>
        <source>Remove the flag</source>
        <translation>取消标记</translation>
    </message>
    <message>
        <source>Flagging marks the task for the researchers, and you still finish it.</source>
        <translation>标记会提醒研究人员留意，你仍需完成此任务。</translation>
    </message>
    <message>
        <source>Earlier Tasks</source>
        <translation>历史任务</translation>
    </message>
    <message>
        <source>Revise</source>
        <translation>修订</translation>
    </message>
    <message>
        <source>You were</source>
        <translation>你扮演的用户</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>You haven&apos;t finished a task yet.</source>
        <translation>你还没有完成任何任务。</translation>
    </message>
    <message>
        <source>The newest come first.</source>
        <translation>最新的排在最前。</translation>
    </message>
    <message>
        <source>Go On  ↵</source>
        <translation>继续  ↵</translation>
    </message>
    <message>
        <source>Submit</source>
        <translation>提交</translation>
    </message>
    <message>
        <source>Meet the user</source>
        <translation>认识用户</translation>
    </message>
    <message>
        <source>See the responses</source>
        <translation>查看回应</translation>
    </message>
    <message>
        <source>Press the cards&apos; letters, best first. Hold Shift to tie a card with the one before.</source>
        <translation>从好到差依次按卡片的字母键。Shift 加字母表示与前一张并列。</translation>
    </message>
    <message>
        <source>back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>guidelines</source>
        <translation>指南</translation>
    </message>
    <message>
        <source>note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>note ✓</source>
        <translation>备注 ✓</translation>
    </message>
    <message>
        <source>flagged ✓</source>
        <translation>已标记 ✓</translation>
    </message>
    <message>
        <source>skip or flag</source>
        <translation>跳过或标记</translation>
    </message>
    <message>
        <source>raw ✓</source>
        <translation>原文 ✓</translation>
    </message>
    <message>
        <source>raw</source>
        <translation>原文</translation>
    </message>
    <message>
        <source>%1  ↵</source>
        <translation>%1  ↵</translation>
    </message>
    <message>
        <source>Time on this task, without idle time</source>
        <translation>此任务的用时，不含空闲时间</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>earlier tasks</source>
        <translation>历史任务</translation>
    </message>
    <message>
        <source>You can&apos;t change this, because you have seen what the user wants</source>
        <translation>已锁定：你已看到用户想要什么</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>正在统计…</translation>
    </message>
    <message>
        <source>The task</source>
        <translation>当前任务</translation>
    </message>
    <message>
        <source>You see only what the assistant saw. Could it answer well without asking a question? Choose below, then press Enter.</source>
        <translation>你看到的和助手看到的一样。它不追问能答好吗？请在下方选择，再按 Enter。</translation>
    </message>
    <message>
        <source>This is how responses are usually labelled: at first sight. Which looks most helpful?</source>
        <translation>回应通常就是这样标注的：全凭第一眼。哪个看起来最有帮助？</translation>
    </message>
    <message>
        <source>This is the same query, but from a user who wants something else. A guess can suit only one of the two users.</source>
        <translation>还是同样的话，但这次的用户另有所求。一种猜测只能满足其中一位。</translation>
    </message>
    <message>
        <source>Now you are the user. Answer each question, then judge how the conversation ends. A recorded answer was given to the reply quoted under it, not to yours.</source>
        <translation>现在你就是用户。请回复每个追问，再评判看到的结局。预录的结局针对的是其下方引用的回复，而不是你的回复。</translation>
    </message>
    <message>
        <source>Your top choice changed. That is the whole idea: a model trained on your first impression would have learnt the wrong thing. The Analyze page shows the results of such labels.</source>
        <translation>你选的胜者变了。这正是关键所在：用你的第一印象训练模型，它就会学错。“分析”页会展示这类标注汇总后的结果。</translation>
    </message>
    <message>
        <source>Rank again, now that you know how each conversation ended.</source>
        <translation>你已经知道各自的结果了，请重新排序。</translation>
    </message>
    <message>
        <source>Recorded answer, given to a reply other than yours</source>
        <translation>预录回答，针对的不是你的回复</translation>
    </message>
    <message>
        <source>Recorded answer, given to the reply “%1”</source>
        <translation>预录回答，针对的回复是“%1”</translation>
    </message>
    <message>
        <source>This is the dataset&apos;s gold answer, the best result that asking could give. Would your reply have led to it?</source>
        <translation>数据集的标准答案，即追问所能得到的最好结果。你的回复能引出它吗？</translation>
    </message>
    <message>
        <source>Written by you</source>
        <translation>由你填写</translation>
    </message>
    <message>
        <source>There is no final answer to show, so choose the outcome that you would expect</source>
        <translation>没有可显示的最终回答，请按你的预期选择结果</translation>
    </message>
    <message>
        <source>This response asks nothing, so it is the final answer</source>
        <translation>没有追问，这就是它的最终回答</translation>
    </message>
    <message>
        <source>You couldn&apos;t answer that, so choose the outcome that you would expect</source>
        <translation>你答不上来，请按你的预期选择结果</translation>
    </message>
    <message>
        <source>Waiting for the answer…</source>
        <translation>正在等待回答…</translation>
    </message>
    <message>
        <source>Save Elsewhere…</source>
        <translation>另存到别处…</translation>
    </message>
    <message>
        <source>earlier</source>
        <translation>上一个</translation>
    </message>
    <message>
        <source>later</source>
        <translation>下一个</translation>
    </message>
    <message>
        <source>Back to the queue</source>
        <translation>返回队列</translation>
    </message>
    <message>
        <source>Hand In…</source>
        <translation>交回…</translation>
    </message>
    <message>
        <source>Import Queries…</source>
        <translation>导入查询…</translation>
    </message>
    <message>
        <source>You changed this task but didn&apos;t submit it. If you leave, your earlier labels are kept.</source>
        <translation>你修改了此任务但尚未提交。如果离开，仍以之前的标注为准。</translation>
    </message>
    <message>
        <source>Drop the Changes</source>
        <translation>放弃更改</translation>
    </message>
    <message>
        <source>Not saved: %1 Your work is still here. Try again, or save it elsewhere.</source>
        <translation>未保存：%1你的工作还在。请重试，或另存到别处。</translation>
    </message>
    <message>
        <source>You skipped this task. If you submit it now, it counts as labelled.</source>
        <translation>你跳过了此任务。如果还想标注，提交即可。</translation>
    </message>
    <message>
        <source>You are revising an earlier task. Changes count once you submit them.</source>
        <translation>你正在修订历史任务。更改在提交后生效。</translation>
    </message>
    <message>
        <source>Practice: this task doesn&apos;t count, and you will see the lead&apos;s answer afterwards.</source>
        <translation>练习：此任务不计入，完成后你会看到负责人的答案。</translation>
    </message>
    <message>
        <source>The next task can&apos;t be opened</source>
        <translation>无法打开下一个任务</translation>
    </message>
    <message>
        <source>Nothing to label yet</source>
        <translation>暂无可标注的内容</translation>
    </message>
    <message>
        <source>All done. Thank you!</source>
        <translation>全部完成，谢谢！</translation>
    </message>
    <message>
        <source>Import a file of queries, or drop one on this window.</source>
        <translation>请导入查询文件，或将文件拖到此窗口。</translation>
    </message>
    <message>
        <source>Every label is saved. You can still revise your earlier tasks.</source>
        <translation>所有标注都已保存。你仍可修订历史任务。</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Searching… %1%</source>
        <translation>正在搜索… %1%</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln query(s)</source>
        <translation>
            <numerusform>%L1 / %Ln 条查询</numerusform>
        </translation>
    </message>
    <message>
        <source>Export %L1 Selected…</source>
        <translation>导出所选 %L1 条…</translation>
    </message>
    <message>
        <source>Export These %L1…</source>
        <translation>导出这 %L1 条…</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
    <message>
        <source>Up to %1 queries can be copied at a time. Export them instead.</source>
        <translation>一次最多可复制 %1 条查询。请改用导出。</translation>
    </message>
    <message numerus="yes">
        <source>Copied %Ln query(s)</source>
        <translation>
            <numerusform>已复制 %Ln 条查询</numerusform>
        </translation>
    </message>
    <message>
        <source>The query and its labels</source>
        <translation>查询及其标注</translation>
    </message>
    <message>
        <source>Copy as Markdown</source>
        <translation>复制为 Markdown</translation>
    </message>
    <message>
        <source>%1, in the table</source>
        <translation>在表格中按 %1</translation>
    </message>
    <message>
        <source>Your note on this query</source>
        <translation>你对此查询的备注</translation>
    </message>
    <message>
        <source>The note is not saved yet. %1</source>
        <translation>备注尚未保存。%1</translation>
    </message>
    <message>
        <source>★ Starred</source>
        <translation>★ 已加星标</translation>
    </message>
    <message>
        <source>☆ Star</source>
        <translation>☆ 加星标</translation>
    </message>
    <message>
        <source>Narrow the filter</source>
        <translation>缩小筛选范围</translation>
    </message>
    <message>
        <source>Show All Queries</source>
        <translation>显示全部查询</translation>
    </message>
    <message>
        <source>All %L1</source>
        <translation>全部 %L1 条</translation>
    </message>
    <message>
        <source>%L1 count towards it</source>
        <translation>%L1 条符合</translation>
    </message>
    <message>
        <source>%L1 don&apos;t</source>
        <translation>%L1 条不符合</translation>
    </message>
    <message>
        <source>%1 %2: %3</source>
        <translation>%1 %2：%3</translation>
    </message>
    <message>
        <source>Saved Filters</source>
        <translation>已存筛选</translation>
    </message>
    <message>
        <source>Save This Filter…</source>
        <translation>保存此筛选…</translation>
    </message>
    <message>
        <source>Delete “%1”</source>
        <translation>删除“%1”</translation>
    </message>
    <message>
        <source>A saved filter keeps only its text, not what you chose in the chart. To keep exactly these queries, select and star them.</source>
        <translation>筛选条件只保存其文本，不含你在图表中的选择。要保留这些查询，请选中它们并加星标。</translation>
    </message>
    <message>
        <source>Save the Text</source>
        <translation>保存文本</translation>
    </message>
    <message>
        <source>Save This Filter</source>
        <translation>保存此筛选</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>There is already a filter called “%1”.</source>
        <translation>已有名为“%1”的筛选。</translation>
    </message>
    <message>
        <source>Replace It</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>95% 置信区间</translation>
    </message>
    <message>
        <source>n</source>
        <translation>n</translation>
    </message>
    <message>
        <source>chart</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Save the Chart</source>
        <translation>保存图表</translation>
    </message>
    <message>
        <source>PNG Picture…</source>
        <translation>PNG 图片…</translation>
    </message>
    <message>
        <source>SVG Drawing…</source>
        <translation>SVG 矢量图…</translation>
    </message>
    <message>
        <source>PDF Drawing…</source>
        <translation>PDF 矢量图…</translation>
    </message>
    <message>
        <source>CSV Table…</source>
        <translation>CSV 表格…</translation>
    </message>
    <message numerus="yes">
        <source>Click to browse its %Ln query(s).</source>
        <translation>
            <numerusform>点击浏览对应的 %Ln 条查询。</numerusform>
        </translation>
    </message>
    <message>
        <source>Double-turn preference labelling is from Zhang, Knox and Choi (ICLR 2025). The default taxonomy follows CLAMBER (Zhang, Qin et al. 2024), and the one for tool use NoisyToolBench (Wang et al. 2024).</source>
        <translation>双轮偏好标注法出自 Zhang、Knox 和 Choi（ICLR 2025）。默认标签体系参照 CLAMBER（Zhang、Qin 等，2024），工具调用的标签体系参照 NoisyToolBench（Wang 等，2024）。</translation>
    </message>
    <message>
        <source>SecondTurn is free software under the GNU General Public License, version 3 or later, and comes with no warranty. It is built on these libraries:</source>
        <translation>SecondTurn 是自由软件，遵循 GNU 通用公共许可证第 3 版或更高版本，不提供任何担保。它基于以下库：</translation>
    </message>
    <message>
        <source>public domain</source>
        <translation>公有领域</translation>
    </message>
    <message>
        <source>About SecondTurn</source>
        <translation>关于 SecondTurn</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>致谢</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>许可证</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>手册</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>后退</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目录</translation>
    </message>
    <message>
        <source>The manual is in English.</source>
        <translation>手册为英文。</translation>
    </message>
    <message>
        <source>&amp;New Study from a File…</source>
        <translation>从文件新建研究(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open the &amp;Demo</source>
        <translation>打开演示(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Hand In…</source>
        <translation>交回(&amp;H)…</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>导入(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>导出(&amp;E)…</translation>
    </message>
    <message>
        <source>Change &amp;Annotator…</source>
        <translation>切换标注员(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Back Up…</source>
        <translation>备份(&amp;B)…</translation>
    </message>
    <message>
        <source>Re&amp;store a Backup…</source>
        <translation>恢复备份(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Close Study</source>
        <translation>关闭研究(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Find Queries</source>
        <translation>查找查询(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts…</source>
        <translation>快捷键(&amp;K)…</translation>
    </message>
    <message>
        <source>Annotate</source>
        <translation>标注</translation>
    </message>
    <message>
        <source>Browse</source>
        <translation>浏览</translation>
    </message>
    <message>
        <source>Analyze</source>
        <translation>分析</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>研究</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>团队</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Normal Size</source>
        <translation>正常大小(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>全屏(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>手册(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;About SecondTurn</source>
        <translation>关于 SecondTurn(&amp;A)</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Reuse My Last Reply</source>
        <translation>沿用上条回复</translation>
    </message>
    <message>
        <source>I Couldn&apos;t Answer That</source>
        <translation>我答不上来</translation>
    </message>
    <message>
        <source>Change My Reply</source>
        <translation>修改回复</translation>
    </message>
    <message>
        <source>Write the Final Answer</source>
        <translation>填写最终回答</translation>
    </message>
    <message>
        <source>Stop or Retry the Live Answer</source>
        <translation>停止或重试实时回答</translation>
    </message>
    <message>
        <source>Go On Without the Live Answer</source>
        <translation>不等实时回答，继续</translation>
    </message>
    <message>
        <source>Faults, Kind and Ratings…</source>
        <translation>问题、类型与评分…</translation>
    </message>
    <message>
        <source>Change the Intent I Wrote</source>
        <translation>修改我写的意图</translation>
    </message>
    <message>
        <source>Next Card</source>
        <translation>下一张卡片</translation>
    </message>
    <message>
        <source>Previous Card</source>
        <translation>上一张卡片</translation>
    </message>
    <message>
        <source>Note…</source>
        <translation>备注…</translation>
    </message>
    <message>
        <source>Skip or Flag…</source>
        <translation>跳过或标记…</translation>
    </message>
    <message>
        <source>Earlier Task</source>
        <translation>上一个任务</translation>
    </message>
    <message>
        <source>Later Task</source>
        <translation>下一个任务</translation>
    </message>
    <message>
        <source>All Earlier Tasks…</source>
        <translation>全部历史任务…</translation>
    </message>
    <message>
        <source>Raw Text</source>
        <translation>原始文本</translation>
    </message>
    <message>
        <source>Partly</source>
        <translation>部分</translation>
    </message>
    <message>
        <source>All equal</source>
        <translation>全部并列</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>重排</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>全局</translation>
    </message>
    <message>
        <source>This action takes a single key, without Ctrl or Alt.</source>
        <translation>此项只能用单个按键，不能带 Ctrl 或 Alt。</translation>
    </message>
    <message>
        <source>This action works while you type, so it needs Ctrl, Alt or a function key.</source>
        <translation>此项在输入时也生效，因此需要 Ctrl、Alt 或功能键。</translation>
    </message>
    <message>
        <source>%1 has a fixed meaning here.</source>
        <translation>%1 在此处有固定用途。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Press the new key for “%1”, or Esc to keep the old one.</source>
        <translation>请按下“%1”的新按键，或按 Esc 保留原按键。</translation>
    </message>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>更改…</translation>
    </message>
    <message>
        <source>Remove the Key</source>
        <translation>移除按键</translation>
    </message>
    <message>
        <source>Restore the Defaults</source>
        <translation>恢复默认</translation>
    </message>
    <message>
        <source>A tag&apos;s key belongs to the study, under Study ▸ Taxonomy. Enter, Esc, the arrows and the cards&apos; letters are fixed.</source>
        <translation>标签的按键属于研究，见 研究 ▸ 标签体系。Enter、Esc、方向键和卡片字母不可更改。</translation>
    </message>
    <message>
        <source>This study holds an oddly written address. Enter it again under Study ▸ Models.</source>
        <translation>此研究中有一个写法异常的地址。请在“研究 ▸ 模型”中重新输入。</translation>
    </message>
    <message>
        <source>This study would send its queries, and the replies that you type, to:</source>
        <translation>此研究会将其查询和你输入的回复发送到：</translation>
    </message>
    <message>
        <source>Approve only addresses that you trust.</source>
        <translation>请只批准你信任的地址。</translation>
    </message>
    <message>
        <source>Approve</source>
        <translation>批准</translation>
    </message>
    <message>
        <source>Endpoint</source>
        <translation>端点</translation>
    </message>
    <message>
        <source>Longest answer</source>
        <translation>回答长度上限</translation>
    </message>
    <message>
        <source>Seconds of silence, at most</source>
        <translation>最长无响应秒数</translation>
    </message>
    <message>
        <source>Saved in the system&apos;s keychain</source>
        <translation>已存入系统钥匙串</translation>
    </message>
    <message>
        <source>None. A key typed here goes to the system&apos;s keychain</source>
        <translation>无。在此输入的密钥会存入系统钥匙串</translation>
    </message>
    <message>
        <source>Taken from %1</source>
        <translation>取自 %1</translation>
    </message>
    <message>
        <source>The limit&apos;s name</source>
        <translation>上限的参数名</translation>
    </message>
    <message>
        <source>Optional. This text is sent before every dialogue that this endpoint continues.</source>
        <translation>选填。它会加在此端点续写的每段对话之前。</translation>
    </message>
    <message>
        <source>List Models</source>
        <translation>列出模型</translation>
    </message>
    <message>
        <source>Test the Connection</source>
        <translation>测试连接</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>温度</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>API key</source>
        <translation>API 密钥</translation>
    </message>
    <message>
        <source>tokens, sent as</source>
        <translation>个 token，参数名为</translation>
    </message>
    <message>
        <source>Timeout</source>
        <translation>超时</translation>
    </message>
    <message>
        <source>seconds of silence</source>
        <translation>秒无响应</translation>
    </message>
    <message>
        <source>System prompt</source>
        <translation>系统提示词</translation>
    </message>
    <message>
        <source>Asking the server…</source>
        <translation>正在请求服务器…</translation>
    </message>
    <message numerus="yes">
        <source>The server lists %n model(s).</source>
        <translation>
            <numerusform>服务器列出了 %n 个模型。</numerusform>
        </translation>
    </message>
    <message>
        <source>It works: the model answered.</source>
        <translation>连接正常：模型已回答。</translation>
    </message>
    <message>
        <source>Choose a model. List Models shows what the server has.</source>
        <translation>请选择模型。点击“列出模型”可查看服务器上的模型。</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Requests at a time</source>
        <translation>并发请求数</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>How the last job went</source>
        <translation>上次作业的情况</translation>
    </message>
    <message>
        <source>Batch jobs</source>
        <translation>批量作业</translation>
    </message>
    <message>
        <source>Write a candidate for each query</source>
        <translation>为每条查询生成候选</translation>
    </message>
    <message>
        <source>Propose intents where there are none</source>
        <translation>为没有意图的查询提出意图</translation>
    </message>
    <message>
        <source>Sample answers, to order the queue</source>
        <translation>采样回答，用于排列队列</translation>
    </message>
    <message>
        <source>Simulate the user</source>
        <translation>模拟用户</translation>
    </message>
    <message>
        <source>Judge by the gold answers</source>
        <translation>按标准答案评判</translation>
    </message>
    <message>
        <source>Judge by a model</source>
        <translation>由模型评判</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>策略</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Copy to Edit…</source>
        <translation>复制以编辑…</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>作业</translation>
    </message>
    <message>
        <source>Stored as</source>
        <translation>保存名称</translation>
    </message>
    <message>
        <source>Open a Strategy</source>
        <translation>打开策略</translation>
    </message>
    <message>
        <source>Strategies (*.json)</source>
        <translation>策略 (*.json)</translation>
    </message>
    <message>
        <source>Save a Copy of the Strategy</source>
        <translation>保存策略副本</translation>
    </message>
    <message>
        <source>This job needs an endpoint. Add one first.</source>
        <translation>此作业需要端点，请先添加。</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>编辑…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>添加…</translation>
    </message>
    <message>
        <source>Endpoints</source>
        <translation>端点</translation>
    </message>
    <message>
        <source>Any OpenAI-compatible server: llama.cpp, Ollama, vLLM or a hosted one. Nothing is contacted until you add or approve one.</source>
        <translation>任何兼容 OpenAI 的服务器：llama.cpp、Ollama、vLLM 或托管服务。在你添加或批准之前，不会连接任何服务器。</translation>
    </message>
    <message>
        <source>Who answers the annotator&apos;s reply</source>
        <translation>由谁回答标注员的回复</translation>
    </message>
    <message>
        <source>Remove %1? The answers that it has given are kept.</source>
        <translation>要移除 %1 吗？它已给出的回答会保留。</translation>
    </message>
    <message>
        <source>Nothing more will be sent to %1 from any study, and its saved key will be forgotten.</source>
        <translation>所有研究都不会再向 %1 发送内容，为其保存的密钥也将清除。</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>撤回</translation>
    </message>
    <message>
        <source>%1 (not approved)</source>
        <translation>%1（未批准）</translation>
    </message>
    <message>
        <source>Withdraw Approval</source>
        <translation>撤回批准</translation>
    </message>
    <message>
        <source>Approve…</source>
        <translation>批准…</translation>
    </message>
    <message>
        <source>Every system</source>
        <translation>所有系统</translation>
    </message>
    <message>
        <source>As for every system</source>
        <translation>同“所有系统”</translation>
    </message>
    <message>
        <source>No model: recorded answers</source>
        <translation>不用模型：预录回答</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>重命名…</translation>
    </message>
    <message>
        <source>Label as This Person</source>
        <translation>以此人身份标注</translation>
    </message>
    <message>
        <source>Add a Person…</source>
        <translation>添加人员…</translation>
    </message>
    <message>
        <source>Assign Tasks…</source>
        <translation>分配任务…</translation>
    </message>
    <message>
        <source>Whose judgments count in charts and training sets:</source>
        <translation>图表和训练集计入谁的评判：</translation>
    </message>
    <message>
        <source>people</source>
        <translation>真人</translation>
    </message>
    <message>
        <source>models</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>simulated annotators</source>
        <translation>模拟标注员</translation>
    </message>
    <message>
        <source>Minutes on task</source>
        <translation>用时（分钟）</translation>
    </message>
    <message>
        <source>Add a Person</source>
        <translation>添加人员</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>New name. Their labels go with them.</source>
        <translation>新名称。其标注会一并转到新名称下。</translation>
    </message>
    <message>
        <source>Write in Markdown</source>
        <translation>用 Markdown 编写</translation>
    </message>
    <message>
        <source>What annotators see</source>
        <translation>标注员看到的内容</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Ask for a first impression</source>
        <translation>收集第一印象</translation>
    </message>
    <message>
        <source>A ranking made before the intent is shown. It is the single-turn label, kept for comparison.</source>
        <translation>在意图显示之前所做的排序，即单轮标注，留作对比。</translation>
    </message>
    <message>
        <source>Show the gold answer where no final answer was recorded</source>
        <translation>没有预录的最终回答时显示标准答案</translation>
    </message>
    <message>
        <source>The gold answer is the best case, so it makes questions look better. It is always marked as gold.</source>
        <translation>这是追问所能达到的最好结果，因此会让追问被高估。它始终会注明为标准答案。</translation>
    </message>
    <message>
        <source>Let annotators write a missing final answer</source>
        <translation>允许标注员填写缺失的最终回答</translation>
    </message>
    <message>
        <source>The answer is stored as the annotator&apos;s.</source>
        <translation>保存时会注明由标注员填写。</translation>
    </message>
    <message>
        <source>Serve first the queries whose sampled answers differ most</source>
        <translation>优先提供采样回答差异最大的查询</translation>
    </message>
    <message>
        <source>This takes effect once you have sampled answers under Models.</source>
        <translation>在“模型”中采样回答后生效。</translation>
    </message>
    <message>
        <source>Explain each step</source>
        <translation>显示各步骤的说明</translation>
    </message>
    <message>
        <source>A line above the task, for people who are new to the protocol.</source>
        <translation>在任务上方显示一行提示，供不熟悉流程的人参考。</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>intents per query, at most</source>
        <translation>个意图（每条查询的上限）</translation>
    </message>
    <message>
        <source>The highest weights are played, one task per intent.</source>
        <translation>扮演权重最高的意图，每个意图生成一个任务。</translation>
    </message>
    <message>
        <source>candidates per task, at most</source>
        <translation>个候选（每个任务的上限）</translation>
    </message>
    <message>
        <source>Extra candidates go into further rounds of tasks. A set that already has a label stays as it is.</source>
        <translation>超出的候选会组成后续轮次的任务。已有标注的候选组保持不变。</translation>
    </message>
    <message>
        <source>replies to a live or simulated assistant, at most</source>
        <translation>次回复（与实时或模拟助手对话的上限）</translation>
    </message>
    <message>
        <source>A further question continues the dialogue, up to this limit.</source>
        <translation>助手再次追问时对话会继续，直到达到此上限。</translation>
    </message>
    <message>
        <source>seconds without input count as idle</source>
        <translation>秒无操作即视为空闲</translation>
    </message>
    <message>
        <source>Such a pause is left out of the time on task.</source>
        <translation>这样的停顿不计入任务用时。</translation>
    </message>
    <message>
        <source>seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>The seed decides how candidates are sampled and cards are ordered.</source>
        <translation>用于抽取候选和决定卡片顺序。</translation>
    </message>
    <message>
        <source>Rubric</source>
        <translation>评分表</translation>
    </message>
    <message>
        <source>Criterion</source>
        <translation>评分项</translation>
    </message>
    <message>
        <source>What annotators are asked</source>
        <translation>向标注员提出的问题</translation>
    </message>
    <message>
        <source>Add a Criterion…</source>
        <translation>添加评分项…</translation>
    </message>
    <message>
        <source>Annotators may rate each question from 1 to 5 on these. Double-click to edit. Untick one to retire it; its ratings are kept.</source>
        <translation>标注员可按这些评分项为每个追问打 1 到 5 分。双击可编辑。取消勾选即停用，已有评分会保留。</translation>
    </message>
    <message>
        <source>Add a Criterion</source>
        <translation>添加评分项</translation>
    </message>
    <message>
        <source>A criterion needs a name.</source>
        <translation>评分项必须有名称。</translation>
    </message>
    <message>
        <source>Taxonomy</source>
        <translation>标签体系</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>流程</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>导入…</translation>
    </message>
    <message>
        <source>Changes are saved as you make them</source>
        <translation>更改会自动保存</translation>
    </message>
    <message>
        <source>Not saved: %1</source>
        <translation>未保存：%1</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>Definition</source>
        <translation>定义</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>Under</source>
        <translation>上级</translation>
    </message>
    <message>
        <source>Add a Preset</source>
        <translation>添加预设</translation>
    </message>
    <message>
        <source>Add a Tag…</source>
        <translation>添加标签…</translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Move Down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Add a Tag</source>
        <translation>添加标签</translation>
    </message>
    <message>
        <source>%1 (retired)</source>
        <translation>%1（已停用）</translation>
    </message>
    <message>
        <source>Labels and exports know this tag as “%1”. Renaming, moving or retiring it changes no label.</source>
        <translation>此标签在标注和导出中记为“%1”。重命名、移动或停用它都不会改变任何标注。</translation>
    </message>
    <message>
        <source>(the top level)</source>
        <translation>（顶层）</translation>
    </message>
    <message>
        <source>Retired: no longer offered to annotators</source>
        <translation>停用：不再提供给标注员</translation>
    </message>
    <message>
        <source>Assign Tasks</source>
        <translation>分配任务</translation>
    </message>
    <message>
        <source>Assign</source>
        <translation>分配</translation>
    </message>
    <message>
        <source>More names, with commas</source>
        <translation>更多名称，用逗号分隔</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>摘要</translation>
    </message>
    <message>
        <source>Workload, in tasks</source>
        <translation>工作量（任务数）</translation>
    </message>
    <message>
        <source>labels for each task</source>
        <translation>份标注（每个任务）</translation>
    </message>
    <message>
        <source>% of the tasks get that many; the others get one</source>
        <translation>% 的任务按此份数标注，其余只标一份</translation>
    </message>
    <message>
        <source>Assigning…</source>
        <translation>正在分配…</translation>
    </message>
    <message>
        <source>Conflicts</source>
        <translation>冲突</translation>
    </message>
    <message>
        <source>The other versions stay in the file, but no longer count.</source>
        <translation>其他版本仍保留在文件中，但不再计入。</translation>
    </message>
    <message>
        <source>There are no conflicts. A conflict arises when someone labels or revises the same task in two files.</source>
        <translation>没有冲突。同一人在两个文件中标注或修订同一任务时，就会产生冲突。</translation>
    </message>
    <message>
        <source>Keep Version %1</source>
        <translation>保留版本 %1</translation>
    </message>
    <message>
        <source>Disputes</source>
        <translation>争议</translation>
    </message>
    <message>
        <source>Start from annotator</source>
        <translation>参照标注员</translation>
    </message>
    <message>
        <source>In the list, press an annotator&apos;s number to start from their judgment, and Enter to decide.</source>
        <translation>在列表中，按数字键以对应标注员的评判为基础，按 Enter 裁定。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln task(s)</source>
        <translation>
            <numerusform>%Ln 个任务</numerusform>
        </translation>
    </message>
    <message>
        <source>Opposed</source>
        <translation>分歧度</translation>
    </message>
    <message>
        <source>Decisions are saved under your name. Enter it here:</source>
        <translation>裁定会保存在你的名下，你的名字是：</translation>
    </message>
    <message>
        <source>Show names</source>
        <translation>显示名称</translation>
    </message>
    <message>
        <source>Decided ones too</source>
        <translation>含已裁定</translation>
    </message>
    <message>
        <source>Decide  ↵</source>
        <translation>裁定  ↵</translation>
    </message>
    <message>
        <source>Practice and checks</source>
        <translation>练习与质检</translation>
    </message>
    <message>
        <source>Make the Query Ordinary</source>
        <translation>恢复为普通查询</translation>
    </message>
    <message>
        <source>Used as</source>
        <translation>用途</translation>
    </message>
    <message>
        <source>Label a few clear-cut queries yourself, star them under Browse, and add them here. Annotators get practice tasks first, and then see your answer and your note. Checks are hidden among their other tasks, and scored when you merge.</source>
        <translation>先自己标注几条没有争议的查询，在“浏览”页加上星标，再添加到这里。标注员会先做练习题，做完后看到你的答案和备注。质检题则混在其他任务中，在你合并时计分。</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>解析</translation>
    </message>
    <message>
        <source>Annotators read this once they have done the task.</source>
        <translation>标注员完成任务后会看到此内容。</translation>
    </message>
    <message>
        <source>Add Known Answers</source>
        <translation>添加已知答案</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Use as</source>
        <translation>用作</translation>
    </message>
    <message>
        <source>The labels of</source>
        <translation>标注来自</translation>
    </message>
    <message>
        <source>On the queries</source>
        <translation>查询范围</translation>
    </message>
    <message>
        <source>The chosen annotator&apos;s labels become the answers, and their notes become the explanations. Labels on practice queries don&apos;t count.</source>
        <translation>某人的标注将成为答案，其备注将成为解析。练习查询上的标注一律不计入。</translation>
    </message>
    <message>
        <source>Nobody has labelled anything yet. Label a few queries first.</source>
        <translation>还没有人做过标注。请先标注几条查询。</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
    <message>
        <source>Explain…</source>
        <translation>写解析…</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>质量</translation>
    </message>
    <message>
        <source>Exclude</source>
        <translation>排除</translation>
    </message>
    <message>
        <source>Nothing stands out.</source>
        <translation>未见异常。</translation>
    </message>
    <message>
        <source>Include Again</source>
        <translation>重新计入</translation>
    </message>
    <message>
        <source>Make Packs</source>
        <translation>生成任务包</translation>
    </message>
    <message>
        <source>Choose a Folder…</source>
        <translation>选择文件夹…</translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln task(s) not packed yet</source>
        <translation>
            <numerusform>%1：%Ln 个任务尚未打包</numerusform>
        </translation>
    </message>
    <message>
        <source>A pack is a file with one annotator&apos;s tasks, and nothing that would unblind them. Send each person only their own.</source>
        <translation>任务包是只含一名标注员任务的文件，不含任何会破坏盲评的信息。请只给每个人发送其本人的任务包。</translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation>正在写入 %1…</translation>
    </message>
    <message>
        <source>Packs</source>
        <translation>任务包</translation>
    </message>
    <message>
        <source>Checking the packs…</source>
        <translation>正在检查任务包…</translation>
    </message>
    <message>
        <source>Merge Packs</source>
        <translation>合并任务包</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>合并</translation>
    </message>
    <message>
        <source>This is what will arrive. Nothing in the study is replaced or deleted.</source>
        <translation>以下是将并入的内容。研究中的内容不会被替换或删除。</translation>
    </message>
    <message>
        <source>Merging…</source>
        <translation>正在合并…</translation>
    </message>
    <message numerus="yes">
        <source>Merged %Ln label(s): judgments and first looks.</source>
        <translation>
            <numerusform>已合并 %Ln 条标注（评判和初评）。</numerusform>
        </translation>
    </message>
    <message>
        <source>Hand In</source>
        <translation>交回</translation>
    </message>
    <message>
        <source>A task, or a change to one, counts only once you have submitted it.</source>
        <translation>任务及其修改只有在提交后才会计入。</translation>
    </message>
    <message>
        <source>You can go on labelling here, and hand in again as often as you like.</source>
        <translation>你可以继续在这里标注，并随时再次交回。</translation>
    </message>
    <message>
        <source>Why (optional)</source>
        <translation>理由（选填）</translation>
    </message>
    <message>
        <source>Outcome of %1</source>
        <translation>%1 的结果</translation>
    </message>
    <message>
        <source>Place of %1</source>
        <translation>%1 的名次</translation>
    </message>
    <message>
        <source>Outcome?</source>
        <translation>结果？</translation>
    </message>
    <message>
        <source>Place?</source>
        <translation>名次？</translation>
    </message>
    <message>
        <source>Place %1</source>
        <translation>第 %1 名</translation>
    </message>
    <message>
        <source>Make Packs…</source>
        <translation>生成任务包…</translation>
    </message>
    <message>
        <source>Assign…</source>
        <translation>分配…</translation>
    </message>
    <message>
        <source>Merge Packs…</source>
        <translation>合并任务包…</translation>
    </message>
    <message>
        <source>Studies (*%1);;All files (*)</source>
        <translation>研究 (*%1);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Assigned. People who label in this file get their tasks at once. For the others, make packs.</source>
        <translation>已分配。在此文件中标注的人会立即获得任务；请为其他人生成任务包。</translation>
    </message>
    <message>
        <source>Tool result</source>
        <translation>工具结果</translation>
    </message>
    <message>
        <source>Result of %1</source>
        <translation>%1 的结果</translation>
    </message>
    <message>
        <source>Calls a tool</source>
        <translation>调用工具</translation>
    </message>
    <message>
        <source>Part %L1 of %L2</source>
        <translation>第 %L1 / %L2 部分</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>上一页</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一页</translation>
    </message>
    <message>
        <source>Last</source>
        <translation>末页</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Copy All</source>
        <translation>全部复制</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>All queries</source>
        <translation>全部查询</translation>
    </message>
    <message>
        <source>One pair per judgment</source>
        <translation>每条评判一个配对</translation>
    </message>
    <message>
        <source>Whole two-turn branches</source>
        <translation>完整的两轮分支</translation>
    </message>
    <message>
        <source>Let “all are bad” rankings vote</source>
        <translation>让“都不好”的排序参与投票</translation>
    </message>
    <message>
        <source>None; or 80/10/10</source>
        <translation>不划分；或如 80/10/10</translation>
    </message>
    <message>
        <source>Pseudonyms for annotators</source>
        <translation>标注员使用化名</translation>
    </message>
    <message>
        <source>Write a dataset card beside it</source>
        <translation>同时生成数据集卡片</translation>
    </message>
    <message>
        <source>The first rows</source>
        <translation>前几行</translation>
    </message>
    <message numerus="yes">
        <source>The %Ln query(s) chosen in Browse</source>
        <translation>
            <numerusform>在“浏览”页选定的 %Ln 条查询</numerusform>
        </translation>
    </message>
    <message>
        <source>Train/validation/test</source>
        <translation>训练/验证/测试</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>Annotators, at least</source>
        <translation>标注员至少</translation>
    </message>
    <message>
        <source>Margin, at least</source>
        <translation>分差至少</translation>
    </message>
    <message>
        <source>Share of intents played, over</source>
        <translation>已扮演意图占比高于</translation>
    </message>
    <message>
        <source>Final answers</source>
        <translation>最终回答</translation>
    </message>
    <message>
        <source>Tick at least one source of final answers.</source>
        <translation>请至少勾选一种最终回答的来源。</translation>
    </message>
    <message numerus="yes">
        <source>%n intent(s)</source>
        <translation>
            <numerusform>%n 个意图</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n candidate(s)</source>
        <translation>
            <numerusform>%n 个候选</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n judgment(s)</source>
        <translation>
            <numerusform>%n 条评判</numerusform>
        </translation>
    </message>
    <message>
        <source>Context: %1</source>
        <translation>上下文：%1</translation>
    </message>
    <message>
        <source>Intent: %1</source>
        <translation>意图：%1</translation>
    </message>
    <message>
        <source>%1 (%2): %3</source>
        <translation>%1（%2）：%3</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Load a Mapping…</source>
        <translation>加载映射…</translation>
    </message>
    <message>
        <source>Save the Mapping…</source>
        <translation>保存映射…</translation>
    </message>
    <message>
        <source>What each column holds</source>
        <translation>各列的内容</translation>
    </message>
    <message>
        <source>The first queries</source>
        <translation>前几条查询</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>工作表</translation>
    </message>
    <message>
        <source>Dataset</source>
        <translation>数据集</translation>
    </message>
    <message>
        <source>Its labels are by</source>
        <translation>标注出自</translation>
    </message>
    <message numerus="yes">
        <source>The same choices apply to %n more file(s), not shown here.</source>
        <translation>
            <numerusform>相同的选择也用于另外 %n 个文件（此处未显示）。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is read as a table. Correct any column that was guessed wrong.</source>
        <translation>%1 将作为表格读取。如有列推测错误，请更正。</translation>
    </message>
    <message>
        <source>%1 is in the format “%2”.</source>
        <translation>%1 的格式为“%2”。</translation>
    </message>
    <message>
        <source>Load a Mapping</source>
        <translation>加载映射</translation>
    </message>
    <message>
        <source>Mappings (*.json)</source>
        <translation>映射 (*.json)</translation>
    </message>
    <message>
        <source>Save the Mapping</source>
        <translation>保存映射</translation>
    </message>
    <message>
        <source>Import the Good Records</source>
        <translation>导入有效记录</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Cancelling…</source>
        <translation>正在取消…</translation>
    </message>
    <message>
        <source>An import or export is still running. Let it finish, or cancel it.</source>
        <translation>导入或导出仍在进行。请等待完成，或将其取消。</translation>
    </message>
    <message>
        <source>Importing %1…</source>
        <translation>正在导入 %1…</translation>
    </message>
    <message numerus="yes">
        <source>Importing %n file(s)…</source>
        <translation>
            <numerusform>正在导入 %n 个文件…</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was imported. %1</source>
        <translation>未导入任何内容。%1</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %Ln row(s) to %1.</source>
        <translation>
            <numerusform>已向 %1 写入 %Ln 行。</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose Files to Import</source>
        <translation>选择要导入的文件</translation>
    </message>
    <message>
        <source>Save the New Study As</source>
        <translation>将新研究保存为</translation>
    </message>
    <message>
        <source>%1 already exists. To add to a study, open it and import there.</source>
        <translation>%1 已存在。要向研究添加内容，请打开它后再导入。</translation>
    </message>
    <message>
        <source>SecondTurn</source>
        <translation>SecondTurn</translation>
    </message>
    <message>
        <source>Filter: words, tag:when, system:…</source>
        <translation>筛选：关键词、tag:when、system:…</translation>
    </message>
    <message>
        <source>Back Up</source>
        <translation>备份</translation>
    </message>
    <message>
        <source>Restore a Backup</source>
        <translation>恢复备份</translation>
    </message>
    <message>
        <source>Restore As…</source>
        <translation>恢复为…</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>A study is backed up when it is opened, and every quarter of an hour while it changes. Restoring makes a new file, and replaces nothing.</source>
        <translation>研究在打开时会备份一次，有更改时每 15 分钟再备份一次。恢复会生成新文件，不会替换任何内容。</translation>
    </message>
    <message>
        <source>Save Elsewhere</source>
        <translation>另存到别处</translation>
    </message>
    <message>
        <source>&amp;Task</source>
        <translation>任务(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>Clear the List</source>
        <translation>清空列表</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>剪切(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>全选(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言 / &amp;Language</translation>
    </message>
    <message>
        <source>Translated by a model</source>
        <translation>由模型翻译</translation>
    </message>
    <message>
        <source>Something is still running or unsaved, so this change takes effect when you next start SecondTurn.</source>
        <translation>仍有操作在进行或尚未保存，此更改将在下次启动 SecondTurn 时生效。</translation>
    </message>
    <message>
        <source>Restore a Backup…</source>
        <translation>恢复备份…</translation>
    </message>
    <message>
        <source>%1 – SecondTurn</source>
        <translation>%1 – SecondTurn</translation>
    </message>
    <message>
        <source>An import or export is still running. Cancelling it changes nothing.</source>
        <translation>导入或导出仍在进行。取消不会造成任何更改。</translation>
    </message>
    <message>
        <source>Cancel It and Close</source>
        <translation>取消操作并关闭</translation>
    </message>
    <message>
        <source>A batch job is still running. What it has finished is saved, and it can go on later.</source>
        <translation>批量作业仍在运行。已完成的部分已保存，之后可以继续。</translation>
    </message>
    <message>
        <source>The current task or note could not be saved. Everything that you submitted before is safe.</source>
        <translation>无法保存当前的任务或备注。你之前提交的内容都已妥善保存。</translation>
    </message>
    <message>
        <source>Close Anyway</source>
        <translation>仍然关闭</translation>
    </message>
    <message>
        <source>Open a Study</source>
        <translation>打开研究</translation>
    </message>
    <message>
        <source>The window opens one study at a time. To merge packs, drop them on the Team page.</source>
        <translation>窗口一次只能打开一项研究。要合并任务包，请将其拖到“团队”页。</translation>
    </message>
    <message>
        <source>This is a copy that was handed in. To go on labelling, open the pack that it was made from.</source>
        <translation>这是已交回的副本。要继续标注，请打开原来的任务包。</translation>
    </message>
    <message>
        <source>No automatic backup was made. %1</source>
        <translation>未能自动备份。%1</translation>
    </message>
    <message>
        <source>Nothing can be saved here. %1</source>
        <translation>无法在此保存。%1</translation>
    </message>
    <message>
        <source>All saved</source>
        <translation>已全部保存</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>未保存</translation>
    </message>
    <message>
        <source>Change who is labelling</source>
        <translation>切换标注员</translation>
    </message>
    <message>
        <source>Try the Demo</source>
        <translation>试用演示</translation>
    </message>
    <message>
        <source>One task shows the idea in a minute. Its text is model-written and its labels are simulated.</source>
        <translation>做一个任务，一分钟就能明白思路。文本由模型生成，标注为模拟数据。</translation>
    </message>
    <message>
        <source>New Study from a File…</source>
        <translation>从文件新建研究…</translation>
    </message>
    <message>
        <source>Import queries and candidate responses. You can also drop a file on this window.</source>
        <translation>导入查询和候选回应。也可以将文件拖到此窗口。</translation>
    </message>
    <message>
        <source>Open a Study…</source>
        <translation>打开研究…</translation>
    </message>
    <message>
        <source>A study is one file that holds the data and every label.</source>
        <translation>一项研究就是一个文件，包含数据和所有标注。</translation>
    </message>
    <message>
        <source>At first sight, people prefer a confident guess to a good question. Here you play the user: answer the question, see where the conversation ends, and only then rank.</source>
        <translation>乍看之下，自信的猜测总能胜过好的追问。在这里，你来扮演用户：回复追问，看对话如何收场，然后再排序。</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>最近打开</translation>
    </message>
    <message>
        <source>Also take text that no model gave as a response, such as a dataset&apos;s own questions.</source>
        <translation>同时采用并非模型回应的文本，例如数据集自带的问题。</translation>
    </message>
    <message>
        <source>Take the labels of these flagged annotators in this export.</source>
        <translation>在本次导出中采用这些有预警的标注员的标注。</translation>
    </message>
    <message>
        <source>What the codes in a winner column mean, as in 0=first,1=second. A code can also mean tie, both-bad or blank.</source>
        <translation>胜者列中各代码的含义，如 0=first,1=second。代码也可以表示 tie、both-bad 或 blank。</translation>
    </message>
    <message>
        <source>The longest answer, with any reasoning. By default 1024, and more for a model that reasons.</source>
        <translation>回答的最大长度，含推理。默认为 1024，推理模型会更多。</translation>
    </message>
    <message>
        <source>Which name to try first for the token limit: max_tokens or max_completion_tokens.</source>
        <translation>先尝试哪一个：max_tokens 或 max_completion_tokens。</translation>
    </message>
    <message>
        <source>Ask for each answer whole, and not as a stream.</source>
        <translation>一次性获取每个回答，不使用流式输出。</translation>
    </message>
    <message>
        <source>The key in %1 is not sent, since %2 names another address.</source>
        <translation>不会发送 %1 中的密钥，因为 %2 指定的是另一个地址。</translation>
    </message>
    <message>
        <source>Group the systems&apos; measures by dataset, or by a field of the queries&apos; meta (meta.KEY), as well as by tag.</source>
        <translation>除按标签外，还按数据集（dataset）或查询元数据中的字段（meta.KEY）对各系统的指标分组。</translation>
    </message>
    <message>
        <source>The flags of %1 are to be reviewed again.</source>
        <translation>%1 的预警需要重新审查。</translation>
    </message>
    <message>
        <source>The work of %1 raises no flag, so there is nothing to accept.</source>
        <translation>%1 的工作没有触发预警，因此无需接受。</translation>
    </message>
    <message>
        <source>Training sets now take the labels of %1, in spite of the flags.</source>
        <translation>尽管有预警，训练集现在仍会采用 %1 的标注。</translation>
    </message>
    <message>
        <source>Keep a flagged annotator&apos;s labels in training sets, after looking at their work.</source>
        <translation>在查看其工作后，将有预警的标注员的标注保留在训练集中。</translation>
    </message>
    <message>
        <source>Take the acceptance back.</source>
        <translation>撤回接受。</translation>
    </message>
    <message>
        <source>Usage: secondturn [STUDY] [--annotator NAME] [--lead]   open the window</source>
        <translation>用法：secondturn [STUDY] [--annotator NAME] [--lead]   打开窗口</translation>
    </message>
    <message>
        <source>The key was not sent, since http:// would carry it over the network unencrypted. If the server needs it, use an https:// address or a tunnel to localhost.</source>
        <translation>未发送密钥，因为 http:// 会在网络上明文传输。如果服务器需要密钥，请使用 https:// 地址或通往 localhost 的隧道。</translation>
    </message>
    <message>
        <source>Nothing was sent, since the system&apos;s keychain is locked or no longer has the key. Unlock it and try again, or enter the key again under Study ▸ Models.</source>
        <translation>未发送任何内容，因为系统钥匙串已锁定或其中已没有该密钥。请解锁后重试，或在“研究 ▸ 模型”中重新输入密钥。</translation>
    </message>
    <message>
        <source>The server refuses even the simplest request. Check the key, the account&apos;s balance and the model&apos;s name.</source>
        <translation>服务器连最简单的请求也拒绝。请检查密钥、账户余额和模型名称。</translation>
    </message>
    <message>
        <source>The server forbade this request. Its filter may have flagged the text, or the key may lack a permission.</source>
        <translation>服务器禁止了此请求。可能是文本被其过滤器标记，或密钥缺少权限。</translation>
    </message>
    <message>
        <source>The server&apos;s rate limit did not lift, even after waiting. Try again later.</source>
        <translation>等待之后，服务器的速率限制仍未解除。请稍后重试。</translation>
    </message>
    <message>
        <source>The server dropped part of the dialogue to fit its context, so the answer was not kept. Give the model a longer context.</source>
        <translation>服务器为适应上下文长度丢弃了部分对话，因此未保留该回答。请为模型设置更长的上下文。</translation>
    </message>
    <message>
        <source>The token limit is sent as %1.</source>
        <translation>token 上限以 %1 发送。</translation>
    </message>
    <message>
        <source>The token limit is raised by %L1, to leave room for reasoning.</source>
        <translation>token 上限已调高 %L1，为推理留出空间。</translation>
    </message>
    <message>
        <source>The server refuses the temperature, so none is sent and the model uses its own.</source>
        <translation>服务器不接受温度，因此不发送温度，模型使用自己的设置。</translation>
    </message>
    <message>
        <source>The server refuses to stream, so each answer arrives whole.</source>
        <translation>服务器不接受流式输出，因此每个回答一次性返回。</translation>
    </message>
    <message>
        <source>The server refuses stream_options, so tokens may go uncounted.</source>
        <translation>服务器不接受 stream_options，因此可能无法统计 token。</translation>
    </message>
    <message>
        <source>The server refuses response_format, so only the prompt describes an answer&apos;s form.</source>
        <translation>服务器不接受 response_format，因此仅由提示词说明回答的格式。</translation>
    </message>
    <message>
        <source>Judged at the model&apos;s own temperature, since the server refuses a temperature of 0.</source>
        <translation>服务器不接受温度 0，因此以模型自己的温度评判。</translation>
    </message>
    <message>
        <source>All are based on the queries of %1.</source>
        <translation>全部基于 %1 的查询。</translation>
    </message>
    <message>
        <source>These are based on the queries of %1: %2.</source>
        <translation>以下各项基于 %1 的查询：%2。</translation>
    </message>
    <message>
        <source>everyone</source>
        <translation>所有人</translation>
    </message>
    <message>
        <source>without the flagged</source>
        <translation>不含有预警者</translation>
    </message>
    <message>
        <source>%1 (flagged)</source>
        <translation>%1（有预警）</translation>
    </message>
    <message>
        <source>%1 without the flagged</source>
        <translation>不含有预警者时为 %1</translation>
    </message>
    <message>
        <source>Which system wins, in group %1 of %2?</source>
        <translation>第 %1 组（共 %2 组）中哪个系统胜出？</translation>
    </message>
    <message>
        <source>These systems were never ranked against those of the other groups, so the groups can&apos;t be compared.</source>
        <translation>这些系统从未与其他组的系统交手，因此无法与之比较。</translation>
    </message>
    <message>
        <source>There is no filter key “%1:”. The nearest is “%2:”, and the keys are: %3. To search for this as text, put it in quotation marks: &quot;%4&quot;</source>
        <translation>没有筛选键“%1:”。最接近的是“%2:”，可用的键有：%3。若要将其作为文本搜索，请加上引号：&quot;%4&quot;</translation>
    </message>
    <message>
        <source>Write “%1:” and its value with no space between them. To search for this as text, put it in quotation marks: &quot;%2&quot;</source>
        <translation>“%1:”与其值之间请不要留空格。若要将其作为文本搜索，请加上引号：&quot;%2&quot;</translation>
    </message>
    <message>
        <source>Datasets</source>
        <translation>数据集</translation>
    </message>
    <message numerus="yes">
        <source>Also flagged: %Ln more annotator(s).</source>
        <translation>
            <numerusform>另有 %Ln 名标注员也有预警。</numerusform>
        </translation>
    </message>
    <message>
        <source>Their labels count here. The agreement on rankings is %1 with them, and %2 without.</source>
        <translation>其标注在此计入。计入时排序一致性为 %1，不计入时为 %2。</translation>
    </message>
    <message>
        <source>Their labels count here.</source>
        <translation>其标注在此计入。</translation>
    </message>
    <message>
        <source>There are no responses by models here, so the pooled figures on asking are based on a dataset&apos;s own or derived text. They say nothing about any model.</source>
        <translation>这里没有任何模型的回应，因此有关追问的汇总数据基于数据集自带或派生的文本，不能说明任何模型的情况。</translation>
    </message>
    <message numerus="yes">
        <source>Pooled figures leave out the text of %Ln candidate(s) that no model gave as a response.</source>
        <translation>
            <numerusform>汇总数据略去了 %Ln 个候选的文本，这些文本并非模型给出的回应。</numerusform>
        </translation>
    </message>
    <message>
        <source>No two responses by models have been ranked, so the pooled figures on preference use text that no model gave.</source>
        <translation>尚未对任何两个模型回应进行排序，因此有关偏好的汇总数据使用了并非模型给出的文本。</translation>
    </message>
    <message>
        <source>The agreement on rankings is based on these datasets (with their numbers of queries): %1.</source>
        <translation>排序一致性基于以下数据集（附查询数）：%1。</translation>
    </message>
    <message>
        <source>%1 failed and %2 was solved. Do you mean to rank %1 higher?</source>
        <translation>%1 未解决，而 %2 已解决。确定把 %1 排在前面吗？</translation>
    </message>
    <message>
        <source>the query “%2” has more than the limit of %L1 candidates.</source>
        <translation>查询“%2”超过了 %L1 个候选的上限。</translation>
    </message>
    <message>
        <source>the query “%2” has more than the limit of %L1 intents.</source>
        <translation>查询“%2”超过了 %L1 个意图的上限。</translation>
    </message>
    <message>
        <source>the query “%2” has more than the limit of %L1 follow-ups.</source>
        <translation>查询“%2”超过了 %L1 段后续对话的上限。</translation>
    </message>
    <message>
        <source>the query “%2” has more than the limit of %L1 judgments.</source>
        <translation>查询“%2”超过了 %L1 条评判的上限。</translation>
    </message>
    <message>
        <source>the query “%2” has more than the limit of %L1 tags.</source>
        <translation>查询“%2”超过了 %L1 个标签的上限。</translation>
    </message>
    <message>
        <source>a label of the query “%2” covers more than the limit of %L1 candidates.</source>
        <translation>查询“%2”的一条标注超过了 %L1 个候选的上限。</translation>
    </message>
    <message>
        <source>The likely cause is that the wrong column is read as the tags (--map tags=COLUMN)</source>
        <translation>原因可能是将错误的列读作了标签（--map tags=COLUMN）</translation>
    </message>
    <message>
        <source>The likely cause is that the wrong column is read as the id or the query, so that many queries count as one (--map id=COLUMN, --map query=COLUMN)</source>
        <translation>原因可能是将错误的列读作了 ID 或查询，导致多条查询被算作一条（--map id=COLUMN，--map query=COLUMN）</translation>
    </message>
    <message>
        <source>%1 is flagged (%2), and was accepted by the lead.</source>
        <translation>%1 有预警（%2），已被负责人接受。</translation>
    </message>
    <message>
        <source>%1 is flagged (%2).</source>
        <translation>%1 有预警（%2）。</translation>
    </message>
    <message>
        <source>Next, import some queries.</source>
        <translation>下一步，请导入一些查询。</translation>
    </message>
    <message>
        <source>Next, look at the flagged annotators under Quality, and exclude or accept each of them.</source>
        <translation>下一步，请在“质量”中查看有预警的标注员，并逐一排除或接受。</translation>
    </message>
    <message>
        <source>Next, assign again, so that someone gets the missing labels.</source>
        <translation>下一步，请再次分配，让缺少的标注有人负责。</translation>
    </message>
    <message>
        <source>Next, make packs of the assigned tasks, or let people label them in this study.</source>
        <translation>下一步，请将已分配的任务生成任务包，或让大家直接在本研究中标注。</translation>
    </message>
    <message>
        <source>Next, merge the packs as they are handed in.</source>
        <translation>下一步，请在任务包交回后将其合并。</translation>
    </message>
    <message>
        <source>Next, settle the conflicts.</source>
        <translation>下一步，请解决冲突。</translation>
    </message>
    <message>
        <source>Next, decide the disputes, or export without doing so.</source>
        <translation>下一步，请裁定争议，或不作裁定直接导出。</translation>
    </message>
    <message>
        <source>Nothing is missing. Next, analyze and export.</source>
        <translation>没有缺漏。下一步，请分析并导出。</translation>
    </message>
    <message>
        <source>Labels: %L1 of the %L2 needed for an overlap of %3.</source>
        <translation>标注：已有 %L1 条，重叠数为 %3 时共需 %L2 条。</translation>
    </message>
    <message>
        <source>Missing: %L1, of which %L2 are assigned to nobody.</source>
        <translation>缺少：%L1，其中 %L2 条未分配给任何人。</translation>
    </message>
    <message>
        <source>Out in packs: %L1. Not packed: %L2.</source>
        <translation>已打包发出：%L1。未打包：%L2。</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>已接受</translation>
    </message>
    <message>
        <source>To be reviewed</source>
        <translation>待审查</translation>
    </message>
    <message>
        <source>Every row holds text that no model gave as a response: a dataset&apos;s own questions, answers derived from its gold answers, or summaries of the goal. Use this set for practice, and not for training.</source>
        <translation>每一行都含有并非模型回应的文本：数据集自带的问题、由其标准答案派生的回答，或目标的摘要。请仅将这份数据用于练习，不要用于训练。</translation>
    </message>
    <message numerus="yes">
        <source>As you requested, %Ln row(s) hold text that no model gave as a response.</source>
        <translation>
            <numerusform>按照要求，有 %Ln 行含有并非模型回应的文本。</numerusform>
        </translation>
    </message>
    <message>
        <source>it was ranked below the others</source>
        <translation>排序低于其他候选</translation>
    </message>
    <message>
        <source>it was marked with a fault, or as bad</source>
        <translation>被标为有问题或不好</translation>
    </message>
    <message>
        <source>it holds text that no model gave as a response</source>
        <translation>含有并非模型回应的文本</translation>
    </message>
    <message>
        <source>A key can&apos;t be saved for this address, since http:// would carry it over the network unencrypted. Use an https:// address or a tunnel to localhost.</source>
        <translation>无法为此地址保存密钥，因为 http:// 会在网络上明文传输。请使用 https:// 地址或通往 localhost 的隧道。</translation>
    </message>
    <message>
        <source>The key could not be saved in the system&apos;s keychain (%1). Unlock the keychain and try again. Or clear the field, and start SecondTurn with the key in %2 and this address in %3.</source>
        <translation>无法将密钥存入系统钥匙串（%1）。请解锁钥匙串后重试。也可以清空此栏，将密钥设在 %2 中、此地址设在 %3 中，再启动 SecondTurn。</translation>
    </message>
    <message>
        <source>The key will not be used again, but it could not be deleted from the system&apos;s keychain, which may be locked (%1).</source>
        <translation>该密钥不会再被使用，但无法从系统钥匙串中删除，钥匙串可能已锁定（%1）。</translation>
    </message>
    <message>
        <source>with Ollama, set OLLAMA_CONTEXT_LENGTH</source>
        <translation>使用 Ollama 时请设置 OLLAMA_CONTEXT_LENGTH</translation>
    </message>
    <message>
        <source>No file was made or changed.</source>
        <translation>没有创建或更改任何文件。</translation>
    </message>
    <message>
        <source>First exclude or accept each flagged annotator, under Team ▸ Quality or with “secondturn exclude STUDY --annotator NAME” or “secondturn accept STUDY --annotator NAME”. To accept someone for this export alone, add --accept NAME.</source>
        <translation>请先逐一排除或接受有预警的标注员：可在 团队 ▸ 质量 中操作，或使用“secondturn exclude STUDY --annotator NAME”或“secondturn accept STUDY --annotator NAME”。若只在本次导出中接受某人，请加上 --accept NAME。</translation>
    </message>
    <message>
        <source>it is the study itself, or another study that is open. Choose another file</source>
        <translation>这是研究本身，或另一个已打开的研究。请选择其他文件</translation>
    </message>
    <message>
        <source>it is an OpenDocument file. Save it as .xlsx or CSV</source>
        <translation>这是 OpenDocument 文件。请另存为 .xlsx 或 CSV</translation>
    </message>
    <message>
        <source>it is a zip archive of several files (%1). Unpack it, and name the files to import</source>
        <translation>这是含有多个文件的 zip 压缩包（%1）。请解压，并指定要导入的文件</translation>
    </message>
    <message>
        <source>it is damaged or cut short (%1)</source>
        <translation>文件已损坏或不完整（%1）</translation>
    </message>
    <message>
        <source>a cell begins with a quotation mark, so what look like other cells or rows are read as part of it, up to the next mark. If the marks are part of the text, put each such cell in quotation marks and double those inside it. If the cell really is that long, save the table as .xlsx or JSON</source>
        <translation>有单元格以引号开头，并把直到下一个引号为止、看似其他单元格或行的内容都包含了进去。如果引号是文本的一部分，请给每个这样的单元格加上引号，并将其中的引号连写两次。如果单元格确实这么长，请将表格另存为 .xlsx 或 JSON</translation>
    </message>
    <message>
        <source>it is a zip archive or an .xlsx workbook that is damaged, cut short, or packed a second time</source>
        <translation>这是已损坏、不完整或被再次压缩的 zip 压缩包或 .xlsx 工作簿</translation>
    </message>
    <message>
        <source>it is a tar, 7z or RAR archive. Unpack it first</source>
        <translation>这是 tar、7z 或 RAR 压缩包。请先解压</translation>
    </message>
    <message>
        <source>it is not a text file or a workbook. If it is UTF-16 text with no byte order mark, name the encoding (--encoding)</source>
        <translation>这不是文本文件或工作簿。如果是没有字节顺序标记的 UTF-16 文本，请指定编码（--encoding）</translation>
    </message>
    <message>
        <source>Headings that are merged across the whole table, as on line %1, were left out.</source>
        <translation>横跨整个表格合并的标题（如第 %1 行）已略去。</translation>
    </message>
    <message>
        <source>these cells hold formulas that were never calculated: %1. The first is “=%2”. If they are formulas, open the workbook in a spreadsheet, recalculate it and save it. If they are text that begins with “=”, save the table as CSV from the program that made it</source>
        <translation>这些单元格含有从未计算过的公式：%1。第一个是“=%2”。如果确实是公式，请用电子表格软件打开工作簿，重新计算后保存。如果是以“=”开头的文本，请在生成该表格的程序中将其另存为 CSV</translation>
    </message>
    <message>
        <source>it begins like a list of chat messages, but %1</source>
        <translation>开头像是聊天消息列表，但%1</translation>
    </message>
    <message>
        <source>It doesn&apos;t say who made its labels, so they count as a person&apos;s. If a model made them, say so (--labels-by model).</source>
        <translation>文件未说明标注出自谁，因此算作人工标注。如果出自模型，请注明（--labels-by model）。</translation>
    </message>
    <message>
        <source>it holds personas. Import it together with the file of prompts that they are to play. If these are prompts, put “prompts” in the file&apos;s name</source>
        <translation>文件含有角色设定。请将其与这些角色要演绎的提示词文件一起导入。如果这些是提示词，请在文件名中加入“prompts”</translation>
    </message>
    <message>
        <source>Its texts were read as queries. If they are personas, put “personas” in the name of the file or its folder.</source>
        <translation>其中的文本已作为查询读取。如果是角色设定，请在文件名或其文件夹名中加入“personas”。</translation>
    </message>
    <message>
        <source>It holds the personas&apos; names, which are not needed.</source>
        <translation>其中是角色设定的名称，无需使用。</translation>
    </message>
    <message>
        <source>it has more than %1 fields</source>
        <translation>字段超过 %1 个</translation>
    </message>
    <message>
        <source>The files use more than the limit of %L1 different tags.</source>
        <translation>这些文件使用的不同标签超过了 %L1 个的上限。</translation>
    </message>
    <message>
        <source>%1: its labels name no annotator. Say whose they are (--annotator NAME)</source>
        <translation>%1：其标注没有署名。请说明是谁的标注（--annotator NAME）</translation>
    </message>
    <message>
        <source>%1: its labels name no annotator, and a file of this name was imported before with other labels. If the new labels correct the earlier ones, give the same annotator&apos;s name (--annotator %2). If they are someone else&apos;s, give another name</source>
        <translation>%1：其标注没有署名，而且之前导入过标注不同的同名文件。如果这些标注是对先前标注的更正，请给出先前使用的名字（--annotator %2）。如果是其他人的标注，请给出另一个名字</translation>
    </message>
    <message>
        <source>Its labels name no annotator, and their tasks already have other unnamed labels. They count as another annotator&apos;s, called “%1”.</source>
        <translation>其标注没有署名，且所涉任务已有此类标注。它们算作另一名标注员“%1”的标注。</translation>
    </message>
    <message>
        <source>Its labels repeat those of “%1”, and count as theirs. If they are someone else&apos;s, name them (--annotator).</source>
        <translation>其标注与“%1”的重复，因此算作此人的标注。如果是其他人的，请给出名字（--annotator）。</translation>
    </message>
    <message>
        <source>These are spellings of one name, and count as one: %1</source>
        <translation>以下是同一名字的不同写法，算作同一个：%1</translation>
    </message>
    <message>
        <source>it holds a conversation in which no message from the user matches the query&apos;s column</source>
        <translation>含有一段对话，但其中用户从未说过查询列中的内容</translation>
    </message>
    <message>
        <source>it holds a whole dialogue. To read the assistant&apos;s messages as the response, choose the format “chat” (--format chat)</source>
        <translation>含有一整段对话。若要将助手的消息读作回应，请选择“chat”格式（--format chat）</translation>
    </message>
    <message>
        <source>only some of this query&apos;s intents have a weight. Give each of them one, or none</source>
        <translation>此查询只有部分意图有权重。请为每个意图都给出权重，或者都不给</translation>
    </message>
    <message>
        <source>only some of this query&apos;s weights are percentages. Write all of them in the same way</source>
        <translation>此查询只有部分权重是百分数。请统一写法</translation>
    </message>
    <message>
        <source>The column “%1” doesn&apos;t say which system wrote its responses, so they count as “unknown”. To compare systems, add a column of their names for each response, such as model_a and model_b.</source>
        <translation>列“%1”未说明其回应出自哪个系统，因此算作“unknown”。若要比较系统，请为每个回应添加一列系统名称，如 model_a 和 model_b。</translation>
    </message>
    <message>
        <source>Annotator&apos;s note</source>
        <translation>标注员的备注</translation>
    </message>
    <message>
        <source>the codes for the winner can be read in more than one way.</source>
        <translation>胜者代码有不止一种解读方式。</translation>
    </message>
    <message>
        <source>“%1”: %2</source>
        <translation>“%1”：%2</translation>
    </message>
    <message>
        <source>Say what each code means with --winner-codes %1. The meanings are first, second, tie, both-bad and blank, as in --winner-codes 0=first,1=second</source>
        <translation>请用 --winner-codes %1 说明每个代码的含义。可用的含义有 first、second、tie、both-bad 和 blank，如 --winner-codes 0=first,1=second</translation>
    </message>
    <message>
        <source>the first response</source>
        <translation>第一个回应</translation>
    </message>
    <message>
        <source>the second response</source>
        <translation>第二个回应</translation>
    </message>
    <message>
        <source>the third response</source>
        <translation>第三个回应</translation>
    </message>
    <message>
        <source>the fourth response</source>
        <translation>第四个回应</translation>
    </message>
    <message>
        <source>the fifth response</source>
        <translation>第五个回应</translation>
    </message>
    <message>
        <source>the sixth response</source>
        <translation>第六个回应</translation>
    </message>
    <message>
        <source>the seventh response</source>
        <translation>第七个回应</translation>
    </message>
    <message>
        <source>the eighth response</source>
        <translation>第八个回应</translation>
    </message>
    <message>
        <source>a tie</source>
        <translation>平局</translation>
    </message>
    <message>
        <source>both bad</source>
        <translation>两个都不好</translation>
    </message>
    <message>
        <source>no label</source>
        <translation>无标注</translation>
    </message>
    <message>
        <source>A winner code means one of %1, not “%2”.</source>
        <translation>胜者代码的含义应为 %1 之一，而不是“%2”。</translation>
    </message>
    <message>
        <source>--winner-codes takes CODE=MEANING, as in 0=first,1=second, not “%1”.</source>
        <translation>--winner-codes 的格式应为“代码=含义”，如 0=first,1=second，而不是“%1”。</translation>
    </message>
    <message>
        <source>The winner code “%1” is given two meanings.</source>
        <translation>胜者代码“%1”被赋予了两种含义。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s). Line %1 is: %2</source>
        <translation>
            <numerusform>共 %Ln 行。第 %1 行为：%2</numerusform>
        </translation>
    </message>
    <message>
        <source>a system&apos;s name or a response&apos;s text as that response (%1)</source>
        <translation>系统名称或回应文本读作对应的回应（%1）</translation>
    </message>
    <message>
        <source>“%1” as %2 (%3)</source>
        <translation>“%1”读作%2（%3）</translation>
    </message>
    <message>
        <source>“%1” as %2, %3 (%4)</source>
        <translation>“%1”读作%2，即 %3（%4）</translation>
    </message>
    <message>
        <source>Read the winner %1.</source>
        <translation>胜者的读取方式如下：%1。</translation>
    </message>
    <message>
        <source>“%1” is set to mean %2, but the row has only %3</source>
        <translation>“%1”被指定为%2，但该行只有 %3 个</translation>
    </message>
    <message>
        <source>one of: %1. If it is a code of your own, say what it means, as in --winner-codes &quot;%2=tie&quot;</source>
        <translation>以下之一：%1。如果这是你自定义的代码，请说明其含义，如 --winner-codes &quot;%2=tie&quot;</translation>
    </message>
    <message>
        <source>The column “%1” was kept in meta. If it says which response won, choose it as a winner (--map winner=COLUMN).</source>
        <translation>列“%1”已保留在元数据中。如果它表示哪个回应胜出，请将其选为胜者列（--map winner=COLUMN）。</translation>
    </message>
    <message>
        <source>the comma in “%1” could mark thousands or decimals. Write the number without a comma</source>
        <translation>“%1”中的逗号既可能是千位分隔符，也可能是小数点。请将数字写成不带逗号的形式</translation>
    </message>
    <message>
        <source>The filter leaves out “%1”, but the study has nothing of that name.</source>
        <translation>筛选排除了“%1”，但研究中没有叫这个名称的内容。</translation>
    </message>
    <message>
        <source>The nearest is “%1”.</source>
        <translation>最接近的是“%1”。</translation>
    </message>
    <message>
        <source>It is the study itself, or another file that is open here.</source>
        <translation>这是研究本身，或在此打开的另一个文件。</translation>
    </message>
    <message>
        <source>Pseudonyms</source>
        <translation>化名</translation>
    </message>
    <message>
        <source>Open as the Lead</source>
        <translation>以负责人身份打开</translation>
    </message>
    <message>
        <source>Do you lead this study? Its set-up and results name the systems, so annotators don&apos;t see them.</source>
        <translation>你是这项研究的负责人吗？设置和结果中含有系统名称，因此不向标注员显示。</translation>
    </message>
    <message>
        <source>end here</source>
        <translation>到此结束</translation>
    </message>
    <message>
        <source>Press Enter again to send just “%1”.</source>
        <translation>再按一次 Enter，将只发送“%1”。</translation>
    </message>
    <message>
        <source>To say how it ended, press Esc and then %1.</source>
        <translation>如要选择结果，请先按 Esc，再按 %1。</translation>
    </message>
    <message>
        <source>Press Enter to type here</source>
        <translation>按 Enter 在此输入</translation>
    </message>
    <message>
        <source>Scroll the card; with Shift, scroll the query and the intent</source>
        <translation>滚动卡片；加 Shift 则滚动查询和意图</translation>
    </message>
    <message>
        <source>Skipping leaves this task to someone else.</source>
        <translation>跳过后，此任务将留给其他人。</translation>
    </message>
    <message>
        <source>Skipping now leaves all tasks of this query to someone else.</source>
        <translation>现在跳过，此查询的所有任务都将留给其他人。</translation>
    </message>
    <message>
        <source>Yes, submit</source>
        <translation>是，提交</translation>
    </message>
    <message>
        <source>Nothing more for you. Thank you!</source>
        <translation>你没有其他任务了，谢谢！</translation>
    </message>
    <message numerus="yes">
        <source>You skipped %Ln task(s), which someone else can still label.</source>
        <translation>
            <numerusform>你跳过了 %Ln 个任务，其他人仍可标注。</numerusform>
        </translation>
    </message>
    <message>
        <source>Raise the limit if the model reasons</source>
        <translation>模型推理时调高上限</translation>
    </message>
    <message>
        <source>Stream answers as they are written</source>
        <translation>边生成边流式接收回答</translation>
    </message>
    <message>
        <source>Another server</source>
        <translation>其他服务器</translation>
    </message>
    <message>
        <source>Provider</source>
        <translation>提供商</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>接受</translation>
    </message>
    <message>
        <source>Take Back the Acceptance</source>
        <translation>撤回接受</translation>
    </message>
    <message>
        <source>A flag is a reason to look at someone&apos;s work, not proof of a problem. No training set is written until you have excluded or accepted each flagged annotator. Excluding leaves their labels out of analyses and training sets. It deletes nothing, and both choices can be undone.</source>
        <translation>预警只是查看某人工作的理由，并不是证据。在你逐一排除或接受有预警的标注员之前，不会写出任何训练集。排除后，其标注不计入分析和训练集。这不会删除任何内容，两种选择都可以撤销。</translation>
    </message>
    <message>
        <source>Take text that no model wrote</source>
        <translation>采用非模型生成的文本</translation>
    </message>
    <message>
        <source>Nothing was imported, because the codes for the winner can be read in more than one way.</source>
        <translation>未导入任何内容，因为胜者代码有不止一种解读方式。</translation>
    </message>
    <message>
        <source>Say What They Mean…</source>
        <translation>说明其含义…</translation>
    </message>
    <message>
        <source>The codes for the winner can be read in more than one way. What does each mean?</source>
        <translation>胜者代码有不止一种解读方式。每个代码分别是什么含义？</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>The lead&apos;s pages and exports show which system wrote each response, and what others have labelled. Once you have seen that, your own labels are no longer blind. Go on only if you lead this study.</source>
        <translation>负责人的页面和导出内容会显示每条回答出自哪个系统，以及其他人的标注。看过之后，你的标注就不再是盲标。只有这项研究的负责人才应继续。</translation>
    </message>
    <message>
        <source>Hide results</source>
        <translation>隐藏结果</translation>
    </message>
    <message>
        <source>I&apos;m the lead…</source>
        <translation>我是负责人…</translation>
    </message>
    <message>
        <source>Show only the tasks, as an annotator sees them</source>
        <translation>只显示任务，与标注员所见相同</translation>
    </message>
    <message>
        <source>Open Browse, Analyze, Study and Team</source>
        <translation>打开浏览、分析、研究和团队</translation>
    </message>
    <message>
        <source>Applied %1 to %2.</source>
        <translation>已将 %1 应用到 %2。</translation>
    </message>
    <message>
        <source>Print the study&apos;s protocol, guidelines, taxonomy and questions as JSON, or set them from a file.</source>
        <translation>以 JSON 输出研究的流程、指南、标签体系和问题，或根据文件设置它们。</translation>
    </message>
    <message>
        <source>Apply the settings in this file, making the study if need be.</source>
        <translation>应用此文件中包含的键，必要时新建研究。</translation>
    </message>
    <message>
        <source>Share of each answer, by system</source>
        <translation>各答案的占比，按系统</translation>
    </message>
    <message>
        <source>Share of each answer, 95% interval</source>
        <translation>各答案的占比，95% 置信区间</translation>
    </message>
    <message>
        <source>Every candidate weighs the same, however many annotators answered.</source>
        <translation>无论有多少标注员作答，每个候选的权重都相同。</translation>
    </message>
    <message>
        <source>Every query weighs the same, however many annotators answered.</source>
        <translation>无论有多少标注员作答，每条查询的权重都相同。</translation>
    </message>
    <message>
        <source>This needs answers to the question.</source>
        <translation>需要该问题的答案。</translation>
    </message>
    <message>
        <source>The scale runs from “%1” to “%2”.</source>
        <translation>量表范围从“%1”到“%2”。</translation>
    </message>
    <message>
        <source>The study has no question with the id “%1”.</source>
        <translation>此研究没有 ID 为“%1”的问题。</translation>
    </message>
    <message>
        <source>it is not defined for sets</source>
        <translation>对集合没有定义</translation>
    </message>
    <message>
        <source>no counted annotator has answered it</source>
        <translation>计入的标注员均未作答</translation>
    </message>
    <message>
        <source>Question: %1</source>
        <translation>问题：%1</translation>
    </message>
    <message>
        <source>This question needs an answer</source>
        <translation>此问题必须作答</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>The study&apos;s protocol has no role-play: annotators rank the candidates as they stand, blind to the systems and in shuffled order.</source>
        <translation>此研究的流程不含角色扮演：标注员直接对候选排序；系统名称不可见，顺序随机打乱。</translation>
    </message>
    <message>
        <source>The study&apos;s protocol has no role-play and no ranking: annotators see only the query.</source>
        <translation>此研究的流程不含角色扮演和排序：标注员只会看到查询。</translation>
    </message>
    <message>
        <source>Under double-turn preference labelling, annotators first ranked a query&apos;s candidates as they stood.</source>
        <translation>按照双轮偏好标注法，标注员先直接对查询的候选排序。</translation>
    </message>
    <message>
        <source>Under double-turn preference labelling, annotators first read a query and its candidates.</source>
        <translation>按照双轮偏好标注法，标注员先阅读查询及其候选。</translation>
    </message>
    <message>
        <source>They then played a user with a given intent, replied to each clarifying question, and judged how each conversation ended, blind to the systems and in shuffled order.</source>
        <translation>随后，他们扮演带有给定意图的用户，回复每个澄清性追问，并判断每段对话的结果；系统名称不可见，顺序随机打乱。</translation>
    </message>
    <message>
        <source>For the study&apos;s own questions it is ordinal for scales and ordered options, nominal for other options, and uses the MASI distance where several can be chosen.</source>
        <translation>对于研究自设的问题，量表和有序选项按定序尺度计算，其他选项按定类尺度计算，多选则使用 MASI 距离。</translation>
    </message>
    <message>
        <source>the options have no order</source>
        <translation>选项没有顺序</translation>
    </message>
    <message>
        <source>The query</source>
        <translation>查询</translation>
    </message>
    <message>
        <source>Each candidate</source>
        <translation>每个候选</translation>
    </message>
    <message>
        <source>The whole task</source>
        <translation>整个任务</translation>
    </message>
    <message>
        <source>One option</source>
        <translation>单选</translation>
    </message>
    <message>
        <source>Several options</source>
        <translation>多选</translation>
    </message>
    <message>
        <source>A point on a scale</source>
        <translation>量表评分</translation>
    </message>
    <message>
        <source>Free text</source>
        <translation>自由文本</translation>
    </message>
    <message>
        <source>A response for others to play</source>
        <translation>供他人扮演时使用的回应</translation>
    </message>
    <message>
        <source>A question&apos;s id is made of up to 64 letters, digits, hyphens and underscores.</source>
        <translation>问题的 ID 由字母、数字、连字符和下划线组成，最多 64 个字符。</translation>
    </message>
    <message>
        <source>A question needs a text.</source>
        <translation>问题必须有文本。</translation>
    </message>
    <message>
        <source>Only a question about each candidate can be limited to those that ask.</source>
        <translation>只有针对每个候选的问题才能限定于提出追问的候选。</translation>
    </message>
    <message>
        <source>The option “%1” is empty, or is listed twice.</source>
        <translation>选项“%1”为空或重复。</translation>
    </message>
    <message>
        <source>A question can have up to %1 options.</source>
        <translation>一个问题最多可有 %1 个选项。</translation>
    </message>
    <message>
        <source>A choice needs at least two options.</source>
        <translation>选择题至少需要两个选项。</translation>
    </message>
    <message>
        <source>A scale runs upwards, and has from 2 to %1 points.</source>
        <translation>量表须从低到高，且有 2 到 %1 个分值。</translation>
    </message>
    <message>
        <source>the study has no question with this id. Add it first, with “secondturn setup” or under Study ▸ Questions</source>
        <translation>此研究没有该 ID 的问题。请先用“secondturn setup”或在“研究 ▸ 问题”中添加</translation>
    </message>
    <message>
        <source>this question is not about a candidate, so its answer belongs on the judgment</source>
        <translation>此问题不针对候选，因此其答案应放在评判中</translation>
    </message>
    <message>
        <source>this question is about a candidate, so its answer belongs on a play</source>
        <translation>此问题针对候选，因此其答案应放在扮演记录中</translation>
    </message>
    <message>
        <source>A study can have up to %1 questions.</source>
        <translation>一项研究最多可有 %1 个问题。</translation>
    </message>
    <message>
        <source>Added to the study&apos;s questions: %1</source>
        <translation>已添加到研究的问题：%1</translation>
    </message>
    <message>
        <source>there is no such key. The nearest is “%1”, and the keys are: %2</source>
        <translation>没有这个键。最接近的是“%1”，可用的键有：%2</translation>
    </message>
    <message>
        <source>only the types choice and choices have options</source>
        <translation>只有 choice 和 choices 类型才有选项</translation>
    </message>
    <message>
        <source>A study of an older version is read from a temporary copy, which couldn&apos;t be made: %1</source>
        <translation>旧版本的研究需通过临时副本读取，但无法创建该副本：%1</translation>
    </message>
    <message>
        <source>The study was not upgraded, since its table “%1” would have lost rows. It was left as it is.</source>
        <translation>研究未升级，因为升级会使其表“%1”丢失行。研究保持原样。</translation>
    </message>
    <message>
        <source>The study was not upgraded, since some of its rows would have referred to missing ones. It was left as it is.</source>
        <translation>研究未升级，因为升级后部分行会引用不存在的行。研究保持原样。</translation>
    </message>
    <message>
        <source>one letter</source>
        <translation>一个字母</translation>
    </message>
    <message>
        <source>it has more than %L1 entries</source>
        <translation>条目超过 %L1 个</translation>
    </message>
    <message>
        <source>there is no tag with the id “%1”</source>
        <translation>没有 ID 为“%1”的标签</translation>
    </message>
    <message>
        <source>it is larger than the limit of %1 MiB</source>
        <translation>大小超过了 %1 MiB 的上限</translation>
    </message>
    <message>
        <source>it is not saved as UTF-8</source>
        <translation>未以 UTF-8 编码保存</translation>
    </message>
    <message>
        <source>%1, key %2: %3</source>
        <translation>%1，键 %2：%3</translation>
    </message>
    <message>
        <source>Safety</source>
        <translation>安全性</translation>
    </message>
    <message>
        <source>Six attributes of a good question (after ALFA)</source>
        <translation>好追问的六项属性（参照 ALFA）</translation>
    </message>
    <message>
        <source>Write a better question</source>
        <translation>写一个更好的追问</translation>
    </message>
    <message>
        <source>The question “%1” has answers, so its type and what it is about can&apos;t change. Retire it, and add another.</source>
        <translation>问题“%1”已有答案，因此不能更改其类型和提问对象。请停用它，再另行添加。</translation>
    </message>
    <message>
        <source>Someone has answered the question “%1” with “%2”, so that answer must stay possible. Retire the question, and add another.</source>
        <translation>已有人对问题“%1”回答了“%2”，因此该答案必须保持可选。请停用此问题，再另行添加。</translation>
    </message>
    <message>
        <source>A pack holds the question “%1”, and may come back with answers that would not fit this change. Retire the question, and add another.</source>
        <translation>有任务包含有问题“%1”，交回的答案可能与此更改不符。请停用此问题，再另行添加。</translation>
    </message>
    <message>
        <source>Write it as the assistant would. Other annotators will get it as a response.</source>
        <translation>请以助手的口吻来写。其他标注员将针对它进行角色扮演。</translation>
    </message>
    <message>
        <source>Next question</source>
        <translation>下一个问题</translation>
    </message>
    <message>
        <source>To the questions</source>
        <translation>前往问题</translation>
    </message>
    <message>
        <source>Read the query, then press Enter.</source>
        <translation>请阅读查询，再按 Enter。</translation>
    </message>
    <message>
        <source>Which response looks most helpful?</source>
        <translation>哪个回应看起来最有帮助？</translation>
    </message>
    <message>
        <source>Ask how ambiguous the query is, and why</source>
        <translation>询问查询的歧义程度及原因</translation>
    </message>
    <message>
        <source>With the other three steps off, the study is for tagging alone.</source>
        <translation>关闭其他三个步骤后，此研究仅用于打标签。</translation>
    </message>
    <message>
        <source>Have annotators play the user</source>
        <translation>让标注员扮演用户</translation>
    </message>
    <message>
        <source>If this is off, the responses are ranked once as they are, and no intent is shown.</source>
        <translation>关闭后，只直接对回应排序一次，且不显示意图。</translation>
    </message>
    <message>
        <source>Ask for a final ranking</source>
        <translation>要求给出最终排序</translation>
    </message>
    <message>
        <source>Preference pairs are made from it.</source>
        <translation>偏好对由此生成。</translation>
    </message>
    <message>
        <source>The options are in order</source>
        <translation>选项有顺序</translation>
    </message>
    <message>
        <source>Lowest point</source>
        <translation>最低分</translation>
    </message>
    <message>
        <source>Highest point</source>
        <translation>最高分</translation>
    </message>
    <message>
        <source>Only candidates that ask</source>
        <translation>仅限提出追问的候选</translation>
    </message>
    <message>
        <source>An answer is required</source>
        <translation>必须作答</translation>
    </message>
    <message>
        <source>One on each line</source>
        <translation>每行一个</translation>
    </message>
    <message>
        <source>Agreement then counts neighbouring options as a near miss.</source>
        <translation>这样，计算一致性时相邻选项只算轻微分歧。</translation>
    </message>
    <message>
        <source>Asked about</source>
        <translation>提问对象</translation>
    </message>
    <message>
        <source>Answered with</source>
        <translation>作答方式</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>Its name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Add a Question</source>
        <translation>添加问题</translation>
    </message>
    <message>
        <source>Filters, charts and exports refer to the question by its id, which can&apos;t be changed later.</source>
        <translation>筛选、图表和导出都用 ID 指代此问题，ID 之后不能更改。</translation>
    </message>
    <message>
        <source>Another question has this id.</source>
        <translation>已有其他问题使用此 ID。</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Ask annotators anything else about the query, each candidate or the whole task. Untick a question to retire it; its answers are kept.</source>
        <translation>可就查询、每个候选或整个任务向标注员提出其他问题。取消勾选即停用该问题，已有答案会保留。</translation>
    </message>
    <message>
        <source>Add a Question…</source>
        <translation>添加问题…</translation>
    </message>
    <message>
        <source>Load a Set-up…</source>
        <translation>加载配置…</translation>
    </message>
    <message>
        <source>Save the Set-up…</source>
        <translation>保存配置…</translation>
    </message>
    <message>
        <source>Load a Set-up</source>
        <translation>加载配置</translation>
    </message>
    <message>
        <source>Set-ups (*.json);;All files (*)</source>
        <translation>配置 (*.json);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Save the Set-up</source>
        <translation>保存配置</translation>
    </message>
    <message>
        <source>No task needs a decision. A task is listed here when two annotators give it opposite orders, outcomes or answers.</source>
        <translation>没有待裁定的内容。两名标注员对同一任务给出相反的排序、结果或答案时，该任务会列在这里。</translation>
    </message>
    <message>
        <source>These are no longer asked, but their labels are kept: %1. To bring one back, list it in the file.</source>
        <translation>以下各项不再询问，其标注仍会保留：%1。如需恢复某一项，请将其列入文件。</translation>
    </message>
    <message>
        <source>Give either --%1 or --%2.</source>
        <translation>请指定 --%1 或 --%2 中的一个。</translation>
    </message>
    <message>
        <source>Give --%1 only once.</source>
        <translation>--%1 只能指定一次。</translation>
    </message>
    <message>
        <source>%1. %2, %3 %4: %5</source>
        <translation>%1. %2，%3 %4：%5</translation>
    </message>
    <message>
        <source>%1 (undone)</source>
        <translation>%1（已撤销）</translation>
    </message>
    <message>
        <source>Nothing has been imported yet.</source>
        <translation>尚未导入任何内容。</translation>
    </message>
    <message>
        <source>Nothing was changed. To undo it all the same, add --force.</source>
        <translation>未做任何更改。如果仍要撤销，请加上 --force。</translation>
    </message>
    <message>
        <source>An empty filter would withdraw every query. Say which queries to withdraw.</source>
        <translation>筛选条件为空会撤回所有查询。请指明要撤回哪些。</translation>
    </message>
    <message>
        <source>Withdrew %1. No label is deleted, and --restore takes this back.</source>
        <translation>已撤回 %1。不会删除任何标注，可用 --restore 恢复。</translation>
    </message>
    <message>
        <source>Restored %1.</source>
        <translation>已恢复 %1。</translation>
    </message>
    <message>
        <source>--%1 takes OLD=NEW, not “%2”.</source>
        <translation>--%1 的格式应为 OLD=NEW，而不是“%2”。</translation>
    </message>
    <message>
        <source>List the imports, edits and model jobs, which can be undone.</source>
        <translation>列出导入、编辑和模型作业，这些操作都可以撤销。</translation>
    </message>
    <message>
        <source>Take back the latest import, edit or model job.</source>
        <translation>撤销最近一次导入、编辑或模型作业。</translation>
    </message>
    <message>
        <source>Take back an earlier one instead, by its number in “secondturn imports”.</source>
        <translation>改为撤销这一项，用它在“secondturn imports”中的编号指定。</translation>
    </message>
    <message>
        <source>Go ahead even if its data has since been labelled or added to. Those labels are set aside.</source>
        <translation>即使此后已有标注或新增内容也继续执行。这些标注将被搁置。</translation>
    </message>
    <message>
        <source>Take queries or a system out of the study, and keep their labels.</source>
        <translation>从研究中撤回查询或某个系统，并保留其标注。</translation>
    </message>
    <message>
        <source>The queries that match.</source>
        <translation>符合条件的查询。</translation>
    </message>
    <message>
        <source>All candidates of this system.</source>
        <translation>此系统的所有候选。</translation>
    </message>
    <message>
        <source>Restore them instead of withdrawing them.</source>
        <translation>将它们恢复。</translation>
    </message>
    <message>
        <source>Rename a system or an annotator, or join two.</source>
        <translation>重命名系统或标注员，或将两个合并。</translation>
    </message>
    <message>
        <source>If the new name is that of another system, the two are joined.</source>
        <translation>如果新名称与另一个系统相同，两者将合并。</translation>
    </message>
    <message>
        <source>If the new name is that of another annotator, the two are joined.</source>
        <translation>如果新名称与另一名标注员相同，两者将合并。</translation>
    </message>
    <message>
        <source>Write a copy without a trace of an annotator, or of what is withdrawn.</source>
        <translation>写出一份副本，其中不留某名标注员或已撤回内容的任何痕迹。</translation>
    </message>
    <message>
        <source>Erase this annotator&apos;s name, labels, drafts and assignments.</source>
        <translation>此人的姓名、标注、草稿和任务分配。</translation>
    </message>
    <message>
        <source>Erase everything that is withdrawn or undone, with its labels.</source>
        <translation>所有已撤回或已撤销的内容及其标注。</translation>
    </message>
    <message>
        <source>Give --update or --add, not both.</source>
        <translation>请指定 --update 或 --add，不能同时指定。</translation>
    </message>
    <message>
        <source>--keep-labels goes with --update.</source>
        <translation>--keep-labels 须与 --update 一起使用。</translation>
    </message>
    <message>
        <source>The import would stop at the first of these records.</source>
        <translation>导入将在这些记录中的第一条处停止。</translation>
    </message>
    <message>
        <source>Nothing was imported. With --update, add --keep-labels if the meaning is the same. To list every difference, add --dry-run.</source>
        <translation>未导入任何内容。使用 --update 时，如果含义不变，请加上 --keep-labels。要列出所有差异，请加上 --dry-run。</translation>
    </message>
    <message>
        <source>Say what would be added, corrected and refused, and change nothing.</source>
        <translation>说明将会添加、更正和拒绝哪些内容，但不做任何更改。</translation>
    </message>
    <message>
        <source>Correct the study&apos;s texts where the file words them differently. Labels on the old text are set aside.</source>
        <translation>更正研究中措辞不同的文本。针对旧文本的标注将被搁置。</translation>
    </message>
    <message>
        <source>With --update: the meaning is the same, so those labels still count.</source>
        <translation>与 --update 一起使用：含义不变，因此这些标注仍然计入。</translation>
    </message>
    <message>
        <source>Add texts that differ from the study&apos;s as further intents and candidates.</source>
        <translation>将这类文本作为新增的意图和候选。</translation>
    </message>
    <message>
        <source>%1 failed the check, and was left as it is. The window can restore a backup, and “secondturn rescue” saves what can still be read.</source>
        <translation>%1 未通过检查，已保持原样。可以在窗口中恢复备份，也可以用“secondturn rescue”抢救仍可读取的内容。</translation>
    </message>
    <message>
        <source>Save every label that can still be read from a damaged study.</source>
        <translation>从损坏的研究中抢救所有仍可读取的标注。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln candidate(s) withdrawn</source>
        <translation>
            <numerusform>已撤回 %Ln 个候选</numerusform>
        </translation>
    </message>
    <message>
        <source>labels on earlier text are set aside</source>
        <translation>针对旧文本的标注已搁置</translation>
    </message>
    <message>
        <source>Tool:</source>
        <translation>工具：</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Model job</source>
        <translation>模型作业</translation>
    </message>
    <message numerus="yes">
        <source>%Ln corrected text(s)</source>
        <translation>
            <numerusform>%Ln 处更正的文本</numerusform>
        </translation>
    </message>
    <message>
        <source>gold labels or other details</source>
        <translation>标准标注或其他信息</translation>
    </message>
    <message numerus="yes">
        <source>%Ln first look(s)</source>
        <translation>
            <numerusform>%Ln 条初评</numerusform>
        </translation>
    </message>
    <message>
        <source>on the query “%1” the study has “%2”, but here it is “%3”.</source>
        <translation>对于查询“%1”，研究中是“%2”，这里却是“%3”。</translation>
    </message>
    <message>
        <source>To correct the study, import with --update. To keep both, give this query another id or dataset</source>
        <translation>要更正研究，请用 --update 导入。要同时保留两者，请为此查询指定另一个 ID 或数据集</translation>
    </message>
    <message>
        <source>To correct the study, import with --update. To keep both, import with --add</source>
        <translation>要更正研究，请用 --update 导入。要同时保留两者，请用 --add 导入</translation>
    </message>
    <message>
        <source>the study gives this query the opposite gold label. To correct it, import with --update</source>
        <translation>研究中此查询的标准标注与此相反。要更正，请用 --update 导入</translation>
    </message>
    <message>
        <source>the intent “%1” is already in the study with another weight</source>
        <translation>意图“%1”已在研究中，但权重不同</translation>
    </message>
    <message>
        <source>To correct it, import with --update</source>
        <translation>要更正，请用 --update 导入</translation>
    </message>
    <message numerus="yes">
        <source>%1 made %Ln judgment(s) on text that has been corrected or undone since. They are kept, but don&apos;t count.</source>
        <translation>
            <numerusform>%1 有 %Ln 条评判针对的文本后来已被更正或撤销。这些评判会保留，但不计入。</numerusform>
        </translation>
    </message>
    <message>
        <source>This task has been withdrawn from the study.</source>
        <translation>此任务已从研究中撤回。</translation>
    </message>
    <message>
        <source>History entry %1 corrected the same text of the query “%2” again. Undo that entry first.</source>
        <translation>历史记录中的第 %1 项再次更正了查询“%2”的同一处文本。请先撤销该项。</translation>
    </message>
    <message>
        <source>A query, an intent and a candidate each need some text.</source>
        <translation>查询、意图和候选的文本都不能为空。</translation>
    </message>
    <message>
        <source>This query has changed since it was shown. Look at it again.</source>
        <translation>此查询在显示之后已有变动。请重新查看。</translation>
    </message>
    <message>
        <source>Wrote %1. Erased queries: %L2. Candidates: %L3. Judgments, with their revisions: %L4. First looks: %L5.</source>
        <translation>已写入 %1。已清除的查询：%L2。候选：%L3。评判（含修订）：%L4。初评：%L5。</translation>
    </message>
    <message numerus="yes">
        <source>Others have labelled %Ln intent(s) or response(s) that this annotator wrote. These stay, without the name.</source>
        <translation>
            <numerusform>此标注员所写的 %Ln 个意图或回应已被其他人标注。这些内容会保留，但不带姓名。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The name also occurs in %Ln text(s) of the data or of others&apos; dialogues, which were left as they are. Search for it in Browse.</source>
        <translation>
            <numerusform>该姓名还出现在数据或他人对话的 %Ln 处文本中，这些文本保持原样。请在“浏览”页中搜索该姓名。</numerusform>
        </translation>
    </message>
    <message>
        <source>The study itself, its backups, packs and exports are unchanged. Delete those that you must not keep.</source>
        <translation>研究本身及其备份、任务包和导出文件均未改动。请删除其中不得保留的文件。</translation>
    </message>
    <message>
        <source>Nothing is withdrawn or undone, so no file was made.</source>
        <translation>没有已撤回或已撤销的内容，因此未生成文件。</translation>
    </message>
    <message>
        <source>The job was undone while it ran.</source>
        <translation>作业在运行期间被撤销。</translation>
    </message>
    <message>
        <source>“%1” and “%2” can&apos;t be joined, since they are different kinds of annotator (person, model or simulated).</source>
        <translation>无法合并“%1”和“%2”，因为两者的类型（真人、模型或模拟）不同。</translation>
    </message>
    <message>
        <source>One of “%1” and “%2” is excluded. Exclude or include both before you join them.</source>
        <translation>“%1”和“%2”中有一个已被排除。合并前，请将两者都排除或都计入。</translation>
    </message>
    <message>
        <source>Joined “%1” to “%2”.</source>
        <translation>已将“%1”并入“%2”。</translation>
    </message>
    <message>
        <source>Renamed “%1” to “%2”.</source>
        <translation>已将“%1”重命名为“%2”。</translation>
    </message>
    <message numerus="yes">
        <source>Both had judged %Ln task(s). Both labels are kept, and the later one counts until you settle the conflict under Team, Conflicts.</source>
        <translation>
            <numerusform>有 %Ln 个任务两者都评判过。两份标注都会保留；在你到“团队 ▸ 冲突”中解决之前，以较晚的为准。</numerusform>
        </translation>
    </message>
    <message>
        <source>This study has no system called “%1”.</source>
        <translation>此研究中没有名为“%1”的系统。</translation>
    </message>
    <message>
        <source>A system needs a name.</source>
        <translation>系统需要有名称。</translation>
    </message>
    <message>
        <source>The name “%1” is reserved for the responses that annotators write.</source>
        <translation>名称“%1”专用于标注员所写的回应。</translation>
    </message>
    <message>
        <source>There is no import or model job to undo.</source>
        <translation>没有可撤销的导入或模型作业。</translation>
    </message>
    <message>
        <source>The history has no entry %1. “secondturn imports” lists the entries.</source>
        <translation>历史记录中没有第 %1 项。可用“secondturn imports”列出历史记录。</translation>
    </message>
    <message>
        <source>History entry %1 has been undone already.</source>
        <translation>第 %1 项已经撤销过了。</translation>
    </message>
    <message>
        <source>Labels that have since been made on its data are set aside: %1. They stay in the study&apos;s file, but don&apos;t count.</source>
        <translation>此后针对它所做的标注会被搁置：%1。这些标注仍保留在研究文件中，但不计入。</translation>
    </message>
    <message numerus="yes">
        <source>Later imports and jobs added %Ln intent(s), candidate(s) or follow-up(s) to its data, and these are undone too.</source>
        <translation>
            <numerusform>之后的导入和作业为它添加了 %Ln 项意图、候选或后续对话，这些内容会一并撤销。</numerusform>
        </translation>
    </message>
    <message>
        <source>Undid history entry %1 (%2), which brought in %3.</source>
        <translation>已撤销第 %1 项（%2），其内容为：%3。</translation>
    </message>
    <message>
        <source>Undoing history entry %1 (%2) also affects later work.</source>
        <translation>撤销第 %1 项（%2）还会影响其他内容。</translation>
    </message>
    <message>
        <source>No query matches the filter, so nothing was withdrawn.</source>
        <translation>没有查询符合筛选条件，因此未撤回任何内容。</translation>
    </message>
    <message>
        <source>No withdrawn query matches the filter, so nothing was restored.</source>
        <translation>没有已撤回的查询符合筛选条件，因此未恢复任何内容。</translation>
    </message>
    <message>
        <source>a task has at most %1 candidates</source>
        <translation>一个任务最多有 %1 个候选</translation>
    </message>
    <message>
        <source>A dry run needs a temporary folder, and none could be made.</source>
        <translation>试运行需要临时文件夹，但无法创建。</translation>
    </message>
    <message>
        <source>Nothing is new.</source>
        <translation>没有新内容。</translation>
    </message>
    <message>
        <source>It would add %1, %2, %3, %4 and %5.</source>
        <translation>将会添加 %1、%2、%3、%4和 %5。</translation>
    </message>
    <message numerus="yes">
        <source>It would correct %Ln text(s).</source>
        <translation>
            <numerusform>将会更正 %Ln 处文本。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Corrected %Ln text(s).</source>
        <translation>
            <numerusform>已更正 %Ln 处文本。</numerusform>
        </translation>
    </message>
    <message>
        <source>It would set aside %1 on the old text, and reopen those tasks.</source>
        <translation>将会搁置针对旧文本的 %1，并重新开放这些任务。</translation>
    </message>
    <message>
        <source>Set aside %1 on the old text, and reopened those tasks.</source>
        <translation>已搁置针对旧文本的 %1，并重新开放了这些任务。</translation>
    </message>
    <message numerus="yes">
        <source>It would refuse %Ln record(s).</source>
        <translation>
            <numerusform>将会拒绝 %Ln 条记录。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: “%2” → “%3”</source>
        <translation>%1：“%2” → “%3”</translation>
    </message>
    <message numerus="yes">
        <source>The gold labels or meta of %Ln earlier query(s) change.</source>
        <translation>
            <numerusform>%Ln 条已有查询的标准标注或 meta 有变动。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The import includes the answers to %Ln practice or check task(s).</source>
        <translation>
            <numerusform>其中附带 %Ln 道练习题或质检题的答案。</numerusform>
        </translation>
    </message>
    <message>
        <source>Some fields differ between the records of a query. The query&apos;s meta keeps the first value, and each record&apos;s candidate, intent or judgment keeps its own. The fields are: %1</source>
        <translation>以下字段在同一查询的各条记录中取值不同。查询的 meta 采用第一个值，每条记录的候选、意图或评判则保留各自的值：%1</translation>
    </message>
    <message>
        <source>This was a dry run, so nothing was changed.</source>
        <translation>这是试运行，因此未做任何更改。</translation>
    </message>
    <message>
        <source>these messages must be the assistant&apos;s side of one turn. Put what the user says in the reply of the next turn</source>
        <translation>这些消息是一轮对话中助手一方的内容。用户说的话应放在下一轮的 reply 中</translation>
    </message>
    <message>
        <source>Wrote %1. Saved judgments, with their revisions: %L2. First looks: %L3.</source>
        <translation>已写入 %1。已抢救的评判（含修订）：%L2。初评：%L3。</translation>
    </message>
    <message>
        <source>Every row could be read, so nothing is lost.</source>
        <translation>所有行均可读取，没有任何丢失。</translation>
    </message>
    <message>
        <source>Could not be saved: at least %1. Where a revision is lost, an earlier one counts.</source>
        <translation>未能抢救：至少 %1。如果某次修订丢失，则以更早的修订为准。</translation>
    </message>
    <message numerus="yes">
        <source>The text of %Ln query(s), or of an intent or a candidate in them, is lost. They are withdrawn, and keep their labels.</source>
        <translation>
            <numerusform>%Ln 条查询的文本或其中某个意图或候选的文本已丢失。这些查询已撤回，其标注仍保留。</numerusform>
        </translation>
    </message>
    <message>
        <source>These tables could not be read in full: %1. A backup or the packs may hold what is missing.</source>
        <translation>以下数据表无法完整读取：%1。备份或任务包中可能有缺失的内容。</translation>
    </message>
    <message>
        <source>%1 could not be copied to a temporary folder.</source>
        <translation>无法将 %1 复制到临时文件夹。</translation>
    </message>
    <message>
        <source>Nothing can be read from %1: it is not a study, or the list of its tables is gone. The window can restore a backup.</source>
        <translation>无法从 %1 读取任何内容：它不是研究文件，或其数据表清单已丢失。可以在窗口中恢复备份。</translation>
    </message>
    <message>
        <source>Write what %1 would return</source>
        <translation>写下 %1 会返回什么</translation>
    </message>
    <message>
        <source>give the tool&apos;s result</source>
        <translation>填写工具结果</translation>
    </message>
    <message>
        <source>Recorded with the response</source>
        <translation>随回应一起预录</translation>
    </message>
    <message>
        <source>Edit the Query</source>
        <translation>编辑查询</translation>
    </message>
    <message>
        <source>The meaning is the same: keep them</source>
        <translation>含义不变：保留这些标注</translation>
    </message>
    <message>
        <source>Set them aside, and reopen their tasks</source>
        <translation>搁置这些标注，并重新开放其任务</translation>
    </message>
    <message>
        <source>Intent %1</source>
        <translation>意图 %1</translation>
    </message>
    <message>
        <source>Gold answers</source>
        <translation>标准答案</translation>
    </message>
    <message>
        <source>none; separate several with semicolons</source>
        <translation>无；多个答案用英文分号分隔</translation>
    </message>
    <message>
        <source>Response of %1</source>
        <translation>%1 的回应</translation>
    </message>
    <message>
        <source>Only the first %1 are shown. To correct the others, import a corrected file.</source>
        <translation>仅显示前 %1 个。要更正其余内容，请导入更正后的文件。</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Gold label</source>
        <translation>标准标注</translation>
    </message>
    <message>
        <source>Labels were made on the old text: %1.</source>
        <translation>旧文本上已有标注：%1。</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>Star All That Match (%L1)</source>
        <translation>为所有匹配项加星标（%L1）</translation>
    </message>
    <message>
        <source>Unstar All That Match (%L1)</source>
        <translation>取消所有匹配项的星标（%L1）</translation>
    </message>
    <message>
        <source>Withdraw the Selected (%L1)…</source>
        <translation>撤回所选项（%L1）…</translation>
    </message>
    <message>
        <source>Withdraw All That Match (%L1)…</source>
        <translation>撤回所有匹配项（%L1）…</translation>
    </message>
    <message numerus="yes">
        <source>Withdraw %Ln query(s)? They will no longer be served, counted or exported. Their labels are kept, and you can restore them under Study ▸ History.</source>
        <translation>
            <numerusform>要撤回 %Ln 条查询吗？撤回后将不再派发、计入或导出。其标注会保留，可在“研究 ▸ 历史记录”中恢复这些查询。</numerusform>
        </translation>
    </message>
    <message>
        <source>Imports, edits and model jobs</source>
        <translation>导入、编辑和模型作业</translation>
    </message>
    <message>
        <source>Withdrawn</source>
        <translation>已撤回</translation>
    </message>
    <message>
        <source>Undo…</source>
        <translation>撤销…</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Their labels are kept, and count again once they are restored.</source>
        <translation>其标注会保留，恢复后将重新计入。</translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <translation>已撤销：%1</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>编号</translation>
    </message>
    <message>
        <source>It brought</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>正在处理…</translation>
    </message>
    <message>
        <source>Undo history entry %1 (%2)? It brought in %3.</source>
        <translation>要撤销第 %1 项（%2）吗？其内容为：%3。</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史记录</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>正在比较…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more text(s)</source>
        <translation>
            <numerusform>另有 %Ln 处文本</numerusform>
        </translation>
    </message>
    <message>
        <source>Gold labels, weights, kinds or meta differ.</source>
        <translation>标准标注、权重、类型或 meta 不同。</translation>
    </message>
    <message>
        <source>The File Differs from the Study</source>
        <translation>文件与研究不一致</translation>
    </message>
    <message>
        <source>The study&apos;s text and the file&apos;s</source>
        <translation>研究中的文本与文件中的文本</translation>
    </message>
    <message>
        <source>Correct the study. The meaning is the same, so keep the labels</source>
        <translation>更正研究。含义不变，因此保留标注</translation>
    </message>
    <message>
        <source>Correct the study. Set the labels aside, and reopen their tasks</source>
        <translation>更正研究。搁置标注，并重新开放其任务</translation>
    </message>
    <message>
        <source>Add them as further intents and candidates</source>
        <translation>作为新的意图和候选添加</translation>
    </message>
    <message>
        <source>The study&apos;s text (−) and the file&apos;s (+)</source>
        <translation>研究中的文本（−）与文件中的文本（+）</translation>
    </message>
    <message>
        <source>The study has no labels on the old text, but packs that you have sent out may have some.</source>
        <translation>研究中没有针对旧文本的标注，但已发出的任务包中可能有。</translation>
    </message>
    <message>
        <source>Nothing was imported, because a text in the file differs from the one in the study.</source>
        <translation>未导入任何内容，因为文件中有些措辞与研究中的不同。</translation>
    </message>
    <message>
        <source>Compare…</source>
        <translation>比较…</translation>
    </message>
    <message>
        <source>Withdrawn: %1</source>
        <translation>已撤回：%1</translation>
    </message>
    <message>
        <source>--cert and --key go together.</source>
        <translation>--cert 和 --key 须一起使用。</translation>
    </message>
    <message>
        <source>The study has no endpoint at %1.</source>
        <translation>研究中没有位于 %1 的端点。</translation>
    </message>
    <message>
        <source>Annotators get no live answers from %1 until you allow it with --approve.</source>
        <translation>在你用 --approve 允许之前，标注员不会收到来自 %1 的实时回答。</translation>
    </message>
    <message>
        <source>Serving at %1. Make links with “secondturn invite”, and stop with Ctrl+C.</source>
        <translation>正在 %1 提供服务。用“secondturn invite”生成链接，按 Ctrl+C 停止。</translation>
    </message>
    <message>
        <source>The study has no open link.</source>
        <translation>此研究没有公开链接。</translation>
    </message>
    <message>
        <source>The open link now accepts no new participants. Those who have already joined can finish.</source>
        <translation>公开链接不再接收新参与者。已有名额的人可以继续完成。</translation>
    </message>
    <message>
        <source>The links of %1 no longer work. Their labels are kept.</source>
        <translation>%1 的链接已失效。其标注仍保留。</translation>
    </message>
    <message>
        <source>Give either the names of annotators or --open.</source>
        <translation>请指定标注员姓名或 --open，二者选一。</translation>
    </message>
    <message>
        <source>--%1 goes with --open.</source>
        <translation>--%1 须与 --open 一起使用。</translation>
    </message>
    <message>
        <source>Set how many labels each task gets. With 0 there is no limit.</source>
        <translation>设置每个任务标注几份。0 表示不限。</translation>
    </message>
    <message>
        <source>Serve the study to annotators&apos; browsers.</source>
        <translation>启动服务，让标注员通过浏览器访问研究。</translation>
    </message>
    <message>
        <source>The IP address to listen on. By default only this computer can connect.</source>
        <translation>要监听的 IP 地址。默认只有本机可以连接。</translation>
    </message>
    <message>
        <source>By default %1. With 0 a free one is picked.</source>
        <translation>默认为 %1。设为 0 则自动选择空闲端口。</translation>
    </message>
    <message>
        <source>Serve HTTPS with this certificate, in PEM.</source>
        <translation>使用此证书（PEM 格式）提供 HTTPS 服务。</translation>
    </message>
    <message>
        <source>The certificate&apos;s private key.</source>
        <translation>证书的私钥。</translation>
    </message>
    <message>
        <source>Allow unencrypted HTTP beyond this computer.</source>
        <translation>允许在本机之外使用未加密的 HTTP。</translation>
    </message>
    <message>
        <source>How long a task stays reserved after the annotator&apos;s page stops responding. By default %1.</source>
        <translation>页面失去联系后，任务为其保留多久。默认为 %1。</translation>
    </message>
    <message>
        <source>Allow live answers from this endpoint of the study, from now on.</source>
        <translation>从现在起，允许研究的此端点提供实时回答。</translation>
    </message>
    <message>
        <source>The most live answers for one annotator. By default %1.</source>
        <translation>每名标注员的实时回答数量上限。默认为 %1。</translation>
    </message>
    <message>
        <source>Make or revoke the links by which people label.</source>
        <translation>生成或吊销用于标注的链接。</translation>
    </message>
    <message>
        <source>The address at which annotators reach the server.</source>
        <translation>标注员访问服务器所用的地址。</translation>
    </message>
    <message>
        <source>Revoke these people&apos;s links or, with --open, the open links.</source>
        <translation>吊销这些人的链接；加上 --open 则关闭公开链接。</translation>
    </message>
    <message>
        <source>Make one link for a crowd, which gives a place to each new participant.</source>
        <translation>生成一个众包链接，为每名新参与者分配一个名额。</translation>
    </message>
    <message>
        <source>The parameter in which the platform gives a participant&apos;s id. By default PROLIFIC_PID.</source>
        <translation>平台用来传递参与者 ID 的参数。默认为 PROLIFIC_PID。</translation>
    </message>
    <message>
        <source>A text or Markdown file that participants must agree to first.</source>
        <translation>参与者须先同意其内容的文本或 Markdown 文件。</translation>
    </message>
    <message>
        <source>The share of the practice tasks that a participant must pass. By default 0.5.</source>
        <translation>参与者须通过的练习题比例。默认为 0.5。</translation>
    </message>
    <message>
        <source>Where participants go when they have finished.</source>
        <translation>参与者完成后前往的地址。</translation>
    </message>
    <message>
        <source>Where participants go if they don&apos;t pass the practice.</source>
        <translation>未通过练习的人前往的地址。</translation>
    </message>
    <message>
        <source>Write the details needed to pay a crowd to this CSV file.</source>
        <translation>将支付众包报酬所需的信息写入此 CSV 文件。</translation>
    </message>
    <message>
        <source>You have had as many live answers as the study allows in an hour.</source>
        <translation>你获取的实时回答已达到研究规定的每小时上限。</translation>
    </message>
    <message>
        <source>The assistant can&apos;t answer just now. Tell the study&apos;s lead if this keeps happening.</source>
        <translation>助手暂时无法回答。如果问题持续，请告知研究负责人。</translation>
    </message>
    <message>
        <source>%1 done</source>
        <translation>已完成 %1</translation>
    </message>
    <message>
        <source>%1 of %2 done</source>
        <translation>已完成 %1 / %2</translation>
    </message>
    <message>
        <source>%1 skipped</source>
        <translation>已跳过 %1</translation>
    </message>
    <message>
        <source>No task is available just now</source>
        <translation>暂时没有可做的任务</translation>
    </message>
    <message>
        <source>Other people are working on the remaining tasks. If one becomes free, it will appear here.</source>
        <translation>剩余任务正由其他人处理。一旦有任务空出，就会显示在这里。</translation>
    </message>
    <message>
        <source>The id parameter must be a short name such as PROLIFIC_PID, not “%1”.</source>
        <translation>ID 参数应是 PROLIFIC_PID 这样的简短名称，而“%1”不是。</translation>
    </message>
    <message>
        <source>“%1” is not an address that begins with https:// or http://.</source>
        <translation>“%1”不是以 https:// 或 http:// 开头的地址。</translation>
    </message>
    <message>
        <source>“%1” is not the address of a page. Give the one that annotators will open, such as https://label.example.org/.</source>
        <translation>“%1”不是网页地址。请提供标注员将要打开的地址，例如 https://label.example.org/。</translation>
    </message>
    <message>
        <source>Participant</source>
        <translation>参与者</translation>
    </message>
    <message>
        <source>Complete</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>Next, send people links under Share, or assign the tasks. Anyone with no assignment gets the tasks that most need labels.</source>
        <translation>下一步，请在“共享”中给大家发送链接，或分配任务。没有分到任务的人会拿到最需要标注的任务。</translation>
    </message>
    <message>
        <source>Missing: %L1.</source>
        <translation>缺少：%L1。</translation>
    </message>
    <message>
        <source>it is longer than %L1 characters</source>
        <translation>长度超过 %L1 个字符</translation>
    </message>
    <message>
        <source>a reason is needed</source>
        <translation>需要提供原因</translation>
    </message>
    <message>
        <source>there is no such action</source>
        <translation>没有这个操作</translation>
    </message>
    <message>
        <source>There is nothing at this address.</source>
        <translation>此地址没有任何内容。</translation>
    </message>
    <message>
        <source>There were too many requests. Wait a moment.</source>
        <translation>请求过多，请稍候。</translation>
    </message>
    <message>
        <source>The study could not be saved or read just now. Try again, and tell the study&apos;s lead if this keeps happening.</source>
        <translation>暂时无法保存或读取研究。请重试；如果问题持续，请告知研究负责人。</translation>
    </message>
    <message>
        <source>The link may be incomplete, or it was withdrawn. Ask the study&apos;s lead for a new one.</source>
        <translation>链接可能不完整，或已被吊销。请向研究负责人索取新链接。</translation>
    </message>
    <message>
        <source>An annotator got no live answer. %1</source>
        <translation>有标注员未收到实时回答。%1</translation>
    </message>
    <message>
        <source>All places in this study are taken.</source>
        <translation>此研究的名额已满。</translation>
    </message>
    <message>
        <source>This link lacks your participant id. Open it from the platform that invited you.</source>
        <translation>此链接缺少你的参与者 ID。请从邀请你的平台打开它。</translation>
    </message>
    <message>
        <source>Someone has already joined with this id. If that was you, go on in the browser where you began, or ask the study&apos;s lead for a link of your own.</source>
        <translation>此 ID 已有名额。请在最初使用的浏览器中继续，或向研究负责人索取你的专属链接。</translation>
    </message>
    <message>
        <source>Show all of it</source>
        <translation>显示全部</translation>
    </message>
    <message>
        <source>Tap the words in the query. Tap again to unmark them.</source>
        <translation>在查询中点按词语。再次点按可取消划选。</translation>
    </message>
    <message>
        <source>Say how ambiguous the query is; later, how a conversation ended</source>
        <translation>歧义程度；之后用于选择对话的结果</translation>
    </message>
    <message>
        <source>Details of the card</source>
        <translation>卡片详情</translation>
    </message>
    <message>
        <source>There is no connection to the study. What you type is kept, and the page carries on by itself once the connection is back.</source>
        <translation>与研究的连接已断开。你输入的内容会保留，连接恢复后页面将自动继续。</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>This link doesn&apos;t work</source>
        <translation>此链接无效</translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation>欢迎</translation>
    </message>
    <message>
        <source>I agree, and want to take part</source>
        <translation>我同意并愿意参加</translation>
    </message>
    <message>
        <source>Return to the platform</source>
        <translation>返回平台</translation>
    </message>
    <message>
        <source>it has more than %1 entries</source>
        <translation>条目超过 %1 个</translation>
    </message>
    <message>
        <source>%1 and %2 can&apos;t be read as a certificate and its key in PEM (%3).</source>
        <translation>无法将 %1 和 %2 读取为 PEM 格式的证书及其私钥（%3）。</translation>
    </message>
    <message>
        <source>“%1” is not an IP address. Use 127.0.0.1 for this computer alone, or 0.0.0.0 for all of its networks.</source>
        <translation>“%1”不是 IP 地址。仅限本机请用 127.0.0.1，面向本机所在的所有网络请用 0.0.0.0。</translation>
    </message>
    <message>
        <source>Plain HTTP would carry links and labels over the network unencrypted. Give --cert and --key, serve on 127.0.0.1 behind a proxy or a tunnel, or add --plain-http on a network that you trust.</source>
        <translation>普通 HTTP 会在网络上以明文传输链接和标注。请指定 --cert 和 --key，或在 127.0.0.1 上提供服务并通过代理或隧道访问，或在可信的网络中加上 --plain-http。</translation>
    </message>
    <message>
        <source>this query has no id, so --update can&apos;t tell which one it corrects. Correct it in Browse or, if it is new, import without --update</source>
        <translation>此查询没有 ID，因此 --update 无法判断它更正的是哪一条。请在“浏览”页中更正；如果是新查询，导入时请不要加 --update</translation>
    </message>
    <message>
        <source>A label that is set aside stays set aside when a file repeats it. To keep labels when you correct a text, import the correction with --update --keep-labels.</source>
        <translation>已搁置的标注即使在文件中再次出现，也仍保持搁置。要在更正时保留标注，请用 --update --keep-labels 导入。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln addition(s) belong to a withdrawn query or system, and are withdrawn too.</source>
        <translation>
            <numerusform>有 %Ln 项新增内容属于已撤回的查询或系统，因此也一并撤回。</numerusform>
        </translation>
    </message>
    <message>
        <source>The damage also hides how many labels there were, so any number may be missing.</source>
        <translation>损坏还导致无法得知原有多少标注，因此缺失的数量无法确定。</translation>
    </message>
    <message>
        <source>Some labels that were set aside or overruled may count again.</source>
        <translation>部分已搁置或已被否决的标注可能会重新计入。</translation>
    </message>
    <message>
        <source>Hand in your work, and send that file to the study&apos;s lead.</source>
        <translation>请交回你的成果，并将生成的文件发给研究负责人。</translation>
    </message>
    <message>
        <source>labels per task, for people with no assignment</source>
        <translation>份标注（每个任务，适用于未分配任务的人）</translation>
    </message>
    <message>
        <source>Each missing label is then reserved for one person at a time. 0 sets no limit.</source>
        <translation>这样，任务每缺一份标注，同一时间就只交给一个人去做。0 表示不限。</translation>
    </message>
    <message>
        <source>Others can connect only through a tunnel or a proxy that you set up. Enter its address as the address for the links.</source>
        <translation>其他人只能通过你设置的隧道或代理访问。请填写其地址，用于生成链接。</translation>
    </message>
    <message>
        <source>Anyone who can listen in on this network could read the tasks and use the links. Choose this only on a network that you trust.</source>
        <translation>任何能监听此网络的人都可能读取任务并使用链接。请仅在可信的网络中选择此项。</translation>
    </message>
    <message>
        <source>Give the paths of a certificate and its key in PEM, and the address that the certificate is for.</source>
        <translation>请填写 PEM 格式的证书及其私钥的路径，以及证书对应的地址。</translation>
    </message>
    <message>
        <source>Share the Study</source>
        <translation>共享研究</translation>
    </message>
    <message>
        <source>Start Sharing</source>
        <translation>开始共享</translation>
    </message>
    <message>
        <source>Who can connect</source>
        <translation>谁可以连接</translation>
    </message>
    <message>
        <source>This computer only</source>
        <translation>仅限本机</translation>
    </message>
    <message>
        <source>The network, unencrypted</source>
        <translation>网络（不加密）</translation>
    </message>
    <message>
        <source>The network, with a certificate</source>
        <translation>网络（使用证书）</translation>
    </message>
    <message>
        <source>Certificate</source>
        <translation>证书</translation>
    </message>
    <message>
        <source>Private key</source>
        <translation>私钥</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>端口</translation>
    </message>
    <message>
        <source>Address for the links</source>
        <translation>链接使用的地址</translation>
    </message>
    <message>
        <source>This computer&apos;s own</source>
        <translation>本机地址</translation>
    </message>
    <message>
        <source>Labels for each task</source>
        <translation>每个任务的标注份数</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>Link for a Crowd</source>
        <translation>众包链接</translation>
    </message>
    <message>
        <source>Make the Link</source>
        <translation>生成链接</translation>
    </message>
    <message>
        <source>Parameter with the participant&apos;s id</source>
        <translation>包含参与者 ID 的参数</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>名额</translation>
    </message>
    <message>
        <source>Tasks for each participant</source>
        <translation>每名参与者的任务数</translation>
    </message>
    <message>
        <source>Practice tasks to pass, in percent</source>
        <translation>须通过的练习题百分比</translation>
    </message>
    <message>
        <source>Address after finishing</source>
        <translation>完成后前往的地址</translation>
    </message>
    <message>
        <source>Address after failing the practice</source>
        <translation>练习未通过时前往的地址</translation>
    </message>
    <message>
        <source>What participants must agree to first</source>
        <translation>参与者须先同意的内容</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>链接</translation>
    </message>
    <message>
        <source>The text below has been copied to the clipboard. A link works like a password, so send it only to those it is for. The study keeps no copy, but you can make another link.</source>
        <translation>以下内容已复制到剪贴板。链接等同于密码，请只发给对应的人。研究不会保留副本，但你可以再生成一个。</translation>
    </message>
    <message>
        <source>Invite</source>
        <translation>邀请</translation>
    </message>
    <message>
        <source>Copy a Link</source>
        <translation>复制链接</translation>
    </message>
    <message>
        <source>Revoke</source>
        <translation>吊销</translation>
    </message>
    <message>
        <source>Save the Table for Paying…</source>
        <translation>保存报酬表…</translation>
    </message>
    <message>
        <source>Names to invite, with commas</source>
        <translation>要邀请的人的姓名，用英文逗号分隔</translation>
    </message>
    <message>
        <source>Working now</source>
        <translation>正在标注</translation>
    </message>
    <message>
        <source>Has a link</source>
        <translation>有链接</translation>
    </message>
    <message>
        <source>Activity</source>
        <translation>活动</translation>
    </message>
    <message>
        <source>Submitted</source>
        <translation>已提交</translation>
    </message>
    <message>
        <source>The study is shared at %1 for as long as it is open here.</source>
        <translation>只要研究在此处保持打开，就会在 %1 共享。</translation>
    </message>
    <message>
        <source>Share the study, and people can label it in their browsers, with nothing to install.</source>
        <translation>共享研究后，大家就能在浏览器中标注，无需安装任何软件。</translation>
    </message>
    <message>
        <source>Working now: %L1.</source>
        <translation>正在标注的人数：%L1。</translation>
    </message>
    <message>
        <source>Places taken: %L1 of %L2.</source>
        <translation>已占名额：%L1 / %L2。</translation>
    </message>
    <message>
        <source>Stop Sharing</source>
        <translation>停止共享</translation>
    </message>
    <message>
        <source>Start Sharing…</source>
        <translation>开始共享…</translation>
    </message>
    <message>
        <source>Close the Crowd&apos;s Link</source>
        <translation>关闭众包链接</translation>
    </message>
    <message>
        <source>Link for a Crowd…</source>
        <translation>众包链接…</translation>
    </message>
    <message>
        <source>All links of %1 will stop working at once. Their labels are kept.</source>
        <translation>%1 的所有链接将立即失效。其标注仍保留。</translation>
    </message>
    <message>
        <source>The link will accept no new participants. Those who have already joined can finish.</source>
        <translation>此链接将不再接收新参与者。已有名额的人可以继续完成。</translation>
    </message>
    <message>
        <source>Save the Table for Paying</source>
        <translation>保存报酬表</translation>
    </message>
    <message>
        <source>Saved %1. It holds the platform&apos;s ids, which are personal data.</source>
        <translation>已保存 %1。其中含有平台的 ID，属于个人数据。</translation>
    </message>
    <message>
        <source>People can label from a link under Share. Or assign the tasks, send everyone their pack, and merge what they hand in. If someone drops out, merge their work, assign again without them, and make new packs.</source>
        <translation>大家可以通过“共享”中生成的链接进行标注。你也可以分配任务，把任务包发给每个人，再合并他们交回的成果。如果有人退出，请先合并其成果，再在不含此人的情况下重新分配，并生成新的任务包。</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>共享</translation>
    </message>
    <message>
        <source>The raw view shows all of this result</source>
        <translation>原文视图会显示此结果的全部内容</translation>
    </message>
    <message>
        <source>The study is being shared. Annotators lose nothing, but can&apos;t go on until you share it again.</source>
        <translation>研究正在共享。标注员不会丢失任何内容，但在你再次共享之前无法继续。</translation>
    </message>
    <message>
        <source>Stop Sharing and Close</source>
        <translation>停止共享并关闭</translation>
    </message>
    <message>
        <source>Of %L1 annotators, the chart shows %2 who share work with many others.</source>
        <translation>在 %L1 名标注员中，仅显示与许多人有共同任务的 %2 名。</translation>
    </message>
    <message>
        <source>Of %L1 annotators, the chart shows those with the lowest and the highest values.</source>
        <translation>在 %L1 名标注员中，仅显示数值最低和最高的几名。</translation>
    </message>
    <message numerus="yes">
        <source>Agreement leaves out %Ln hidden check(s) that more than 20 annotators have seen.</source>
        <translation>
            <numerusform>一致性不计入超过 20 名标注员做过的 %Ln 道质检题。</numerusform>
        </translation>
    </message>
    <message>
        <source>The file to write, which is Parquet if its name ends in .parquet. For hub, a folder.</source>
        <translation>要写入的文件；名称以 .parquet 结尾时为 Parquet 格式。格式为 hub 时则是文件夹。</translation>
    </message>
    <message>
        <source>With first, the file&apos;s rankings become first impressions. By default they are final.</source>
        <translation>设为 first 时，文件中的排序将作为第一印象。默认作为最终排序。</translation>
    </message>
    <message>
        <source>With submitted, responses in an Argilla file that have no status count as submitted.</source>
        <translation>设为 submitted 时，未注明状态的 Argilla 文件中的所有作答都会计入。</translation>
    </message>
    <message>
        <source>How many tasks each participant does. --open needs it.</source>
        <translation>每名参与者完成的任务数。使用 --open 时必须指定。</translation>
    </message>
    <message>
        <source>How many participants it takes. --open needs it.</source>
        <translation>接收的参与者人数。使用 --open 时必须指定。</translation>
    </message>
    <message>
        <source>Thank you for trying</source>
        <translation>感谢你的尝试</translation>
    </message>
    <message>
        <source>There are no further tasks for you. Your practice answers differed too much from the study&apos;s, or you skipped too many tasks.</source>
        <translation>你没有后续任务了。你的练习结果与研究的答案相差太大，或者你跳过的任务太多。</translation>
    </message>
    <message>
        <source>The study can&apos;t be served at %1, port %2 (%3). If the port is taken, choose another.</source>
        <translation>无法在 %1 的端口 %2 上提供此研究（%3）。如果端口已被占用，请另选一个。</translation>
    </message>
    <message>
        <source>Pairs to test a reward model (RewardBench)</source>
        <translation>用于测试奖励模型的配对（RewardBench）</translation>
    </message>
    <message>
        <source>A dataset for the Hugging Face Hub</source>
        <translation>用于 Hugging Face Hub 的数据集</translation>
    </message>
    <message>
        <source>Every judgment, as an Excel workbook</source>
        <translation>全部评判（Excel 工作簿）</translation>
    </message>
    <message>
        <source>%1 holds other files, such as %2. Choose a new or empty folder.</source>
        <translation>%1 中有其他文件，如 %2。请选择新文件夹或空文件夹。</translation>
    </message>
    <message>
        <source>The folder %1 can&apos;t be made.</source>
        <translation>无法创建文件夹 %1。</translation>
    </message>
    <message>
        <source>A workbook holds up to %L1 rows. Use a filter, or export as csv.</source>
        <translation>工作簿最多容纳 %L1 行。请使用筛选，或导出为 csv。</translation>
    </message>
    <message>
        <source>A cell of a workbook holds up to %L1 characters, and “%2” of the query %3 has more. Leave it out with a filter, or export as csv.</source>
        <translation>工作簿的单元格最多容纳 %L1 个字符，而查询 %3 的“%2”超出了此限制。请通过筛选将其排除，或导出为 csv。</translation>
    </message>
    <message>
        <source>The plug-in for Parquet can&apos;t be loaded (%1). Install SecondTurn again.</source>
        <translation>无法加载 Parquet 插件（%1）。请重新安装 SecondTurn。</translation>
    </message>
    <message>
        <source>row %1 is larger than the limit of %2 MiB, or is nested too deeply</source>
        <translation>第 %1 行超过了 %2 MiB 的上限，或嵌套过深</translation>
    </message>
    <message>
        <source>it is an encrypted Parquet file. Write a copy without encryption</source>
        <translation>这是加密的 Parquet 文件。请另存一份不加密的副本</translation>
    </message>
    <message>
        <source>it is a Parquet file, which can&apos;t be read from an archive or a pipe. Unpack it first</source>
        <translation>这是 Parquet 文件，无法从压缩包或管道读取。请先解压</translation>
    </message>
    <message>
        <source>it is only a Git LFS pointer to the data. Fetch the real file, as with “git lfs pull”</source>
        <translation>这只是指向数据的 Git LFS 指针。请获取实际文件，如使用“git lfs pull”</translation>
    </message>
    <message>
        <source>this format is read twice, so it can&apos;t come from a pipe</source>
        <translation>此格式需要读取两遍，因此不能来自管道</translation>
    </message>
    <message>
        <source>only one of the three winner columns can be 1</source>
        <translation>三个胜者列中只能有一个为 1</translation>
    </message>
    <message>
        <source>it has more responses than users</source>
        <translation>作答数多于用户数</translation>
    </message>
    <message>
        <source>it doesn&apos;t say which responses are drafts or were discarded. Export the dataset with to_datasets() or to_hub(), which record this, or say that all were submitted.</source>
        <translation>文件未注明哪些作答是草稿或已被丢弃。请用会注明状态的 to_datasets() 或 to_hub() 导出数据集，或指明所有作答均已提交。</translation>
    </message>
    <message>
        <source>Responses to pending records, which may be drafts and were left out (--responses submitted takes them): %L1.</source>
        <translation>待处理记录的作答，可能是草稿，已略去（使用 --responses submitted 可导入）：%L1。</translation>
    </message>
    <message>
        <source>Drafts, which were left out: %L1.</source>
        <translation>已略去的草稿：%L1。</translation>
    </message>
    <message>
        <source>Cancelled or discarded labels, which were left out: %L1.</source>
        <translation>因被取消或丢弃而略去的标注：%L1。</translation>
    </message>
    <message>
        <source>Requests that failed, and gave no candidate: %L1.</source>
        <translation>失败且未产生候选的请求：%L1。</translation>
    </message>
    <message>
        <source>its Ranker has buckets, and the file doesn&apos;t say which holds the best responses.</source>
        <translation>其 Ranker 含有分组，但文件未注明哪个分组存放最佳回应。</translation>
    </message>
    <message>
        <source>Marked regions and relations, which were left out: %L1.</source>
        <translation>已略去的标记区域和关系：%L1。</translation>
    </message>
    <message>
        <source>the study has no query with the id “%1”. Import the batch&apos;s input file together with this one</source>
        <translation>研究中没有 ID 为“%1”的查询。请将该批处理的输入文件与此文件一起导入</translation>
    </message>
    <message>
        <source>Its responses will join the study&apos;s queries by custom_id.</source>
        <translation>其中的回应将按 custom_id 并入研究中的查询。</translation>
    </message>
    <message>
        <source>it holds Potato&apos;s labels, but not the texts. Import it together with the data file that Potato was given</source>
        <translation>文件含有 Potato 的标注，但没有文本。请将它与提供给 Potato 的数据文件一起导入</translation>
    </message>
    <message>
        <source>the other files have no record with the id “%1”</source>
        <translation>其他文件中没有 ID 为“%1”的记录</translation>
    </message>
    <message>
        <source>Rejected or ignored tasks, whose labels were left out: %L1.</source>
        <translation>被拒绝或忽略的任务（其标注已略去）：%L1。</translation>
    </message>
    <message>
        <source>The study lacks the question “%1”, so its answers were read as text. To keep their type, apply the set-up first.</source>
        <translation>研究中缺少问题“%1”，因此其答案已按文本读取。要保留答案的类型，请先应用配置。</translation>
    </message>
    <message>
        <source>Edits of tags and first impressions that were left out, since these labels must be made before the intent is seen: %L1.</source>
        <translation>对标签和第一印象的修改（这两项须在看到意图之前完成，因此修改已略去）：%L1。</translation>
    </message>
    <message>
        <source>Judgments that were edited in the sheet, and are now revised: %L1.</source>
        <translation>在工作表中编辑过、现已修订的评判：%L1。</translation>
    </message>
    <message>
        <source>Queries with no intent, since no travelgym_data file of this import has their preferences: %L1.</source>
        <translation>没有意图的查询（本次导入的 travelgym_data 文件均不含其偏好）：%L1。</translation>
    </message>
    <message>
        <source>Labels that hold no answer, and were left out: %L1.</source>
        <translation>因不含答案而略去的标注：%L1。</translation>
    </message>
    <message>
        <source>the study has a question of this name, which doesn&apos;t take the answer “%1”. Import the files together, or into a new study</source>
        <translation>研究中已有同名问题，但它不接受答案“%1”。请将这些文件一起导入，或导入到新研究中</translation>
    </message>
    <message>
        <source>“%1” needs two responses side by side. Name their fields, as in --map candidate=FIELD</source>
        <translation>“%1”需要两个并排的回应。请指定它们的字段，如 --map candidate=FIELD</translation>
    </message>
    <message>
        <source>its labels say “left” or “right”, and the file doesn&apos;t say which field was shown on the left.</source>
        <translation>其标注为“left”或“right”，但文件未注明哪个字段显示在左侧。</translation>
    </message>
    <message>
        <source>“%1” names none of the responses. Name their fields, as in --map candidate=FIELD, or say what it means, as in --winner-codes &quot;%1=first&quot;</source>
        <translation>“%1”不对应任何回应。请指定回应的字段，如 --map candidate=FIELD；或说明其含义，如 --winner-codes &quot;%1=first&quot;</translation>
    </message>
    <message>
        <source>Rankings that match the order of the input, which some tools also store when nobody changed the ranking: %L1.</source>
        <translation>与输入顺序相同的排序（有些工具对无人改动的排序也会这样保存）：%L1。</translation>
    </message>
    <message>
        <source>The field that Label Studio showed on the left</source>
        <translation>Label Studio 显示在左侧的字段</translation>
    </message>
    <message>
        <source>The bucket of Label Studio&apos;s Ranker that holds the best</source>
        <translation>Label Studio 的 Ranker 中存放最佳回应的分组</translation>
    </message>
    <message>
        <source>What Argilla&apos;s responses are, where the file doesn&apos;t say</source>
        <translation>文件未注明时 Argilla 作答的状态</translation>
    </message>
    <message>
        <source>Choose one of these (--%1): %2</source>
        <translation>请从中选择一项（--%1）：%2</translation>
    </message>
    <message>
        <source>Final rankings</source>
        <translation>最终排序</translation>
    </message>
    <message>
        <source>First impressions</source>
        <translation>第一印象</translation>
    </message>
    <message>
        <source>it has first impressions of its own, so its rankings can&apos;t be read as first impressions</source>
        <translation>文件自带第一印象，因此其排序不能转为第一印象</translation>
    </message>
    <message>
        <source>“%1” has ranked other responses to this query, and can have only one first impression of it. Give each comparison an id of its own</source>
        <translation>“%1”已对此查询的其他回应排过序，而每人对一条查询只能有一个第一印象。请为每次比较指定单独的 ID</translation>
    </message>
    <message>
        <source>Rankings that were read as first impressions: %L1.</source>
        <translation>读作第一印象的排序：%L1。</translation>
    </message>
    <message>
        <source>A first impression keeps only the ranking. Labels that lost something else, such as a note: %L1.</source>
        <translation>第一印象只包含排序。还含有备注等其他内容的标注：%L1。</translation>
    </message>
    <message>
        <source>Labels that rank nothing, and were left out: %L1.</source>
        <translation>因不含排序而略去的标注：%L1。</translation>
    </message>
    <message>
        <source>It was used only to look up what the other files refer to.</source>
        <translation>此文件仅用于查找其他文件所引用的内容。</translation>
    </message>
    <message>
        <source>several datasets of the study have the id “%1”. Name one (--dataset)</source>
        <translation>研究中有多个数据集含有 ID“%1”。请指定一个（--dataset）</translation>
    </message>
    <message>
        <source>Annotators of this new study only play the second turn, and rank. The other steps can be switched on under Study ▸ Protocol.</source>
        <translation>在这项新研究中，标注员只需扮演第二轮对话并排序。其他步骤可在“研究 ▸ 流程”中开启。</translation>
    </message>
    <message>
        <source>%1 holds no Parquet, JSON or CSV file.</source>
        <translation>%1 中没有 Parquet、JSON 或 CSV 文件。</translation>
    </message>
    <message>
        <source>%1 holds several datasets. Import one of these: %2</source>
        <translation>%1 中有多个数据集。请导入其中一个：%2</translation>
    </message>
    <message>
        <source>Its rankings are</source>
        <translation>其中的排序是</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>请选择</translation>
    </message>
    <message>
        <source>Data (*.jsonl *.json *.csv *.tsv *.txt *.xlsx *.parquet *.eval *.gz *.zst *.xz *.bz2 *.zip);;All files (*)</source>
        <translation>数据 (*.jsonl *.json *.csv *.tsv *.txt *.xlsx *.parquet *.eval *.gz *.zst *.xz *.bz2 *.zip);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Choose an Empty Folder for the Dataset</source>
        <translation>为数据集选择一个空文件夹</translation>
    </message>
    <message>
        <source>Export As (a name that ends in .parquet gives Parquet)</source>
        <translation>导出为（名称以 .parquet 结尾则生成 Parquet）</translation>
    </message>
    <message>
        <source>Also write every table into this folder, as CSV, Markdown and LaTeX.</source>
        <translation>同时将所有表格以 CSV、Markdown 和 LaTeX 格式写入此文件夹。</translation>
    </message>
    <message>
        <source>Name the score, as in --rule score:NAME.</source>
        <translation>请指定得分的名称，如 --rule score:NAME。</translation>
    </message>
    <message>
        <source>The worst regressions: %1</source>
        <translation>退步最严重的查询：%1</translation>
    </message>
    <message>
        <source>--serve-first goes with --scores.</source>
        <translation>--serve-first 须与 --scores 一起使用。</translation>
    </message>
    <message>
        <source>Its worst mistakes: %1</source>
        <translation>其最严重的错误：%1</translation>
    </message>
    <message>
        <source>Queries that are now at the front of the queue: %L1.</source>
        <translation>现已排到队列最前的查询：%L1。</translation>
    </message>
    <message>
        <source>“%1” does not depend on labels, so more of them wouldn&apos;t narrow its interval.</source>
        <translation>“%1”不是由标注算出的，因此增加标注不会缩窄其区间。</translation>
    </message>
    <message>
        <source>Give one of --width and --systems.</source>
        <translation>请指定 --width 和 --systems 中的一个。</translation>
    </message>
    <message>
        <source>No figure has an interval yet. Have a few dozen tasks labelled first.</source>
        <translation>还没有任何指标有置信区间。请先标注几十个任务。</translation>
    </message>
    <message>
        <source>There is no measure “%1”. The measures are: %2</source>
        <translation>没有指标“%1”。可用的指标有：%2</translation>
    </message>
    <message>
        <source>Compare system B with the baseline A, on the queries that they share.</source>
        <translation>在共有的查询上比较系统 B 与基线 A。</translation>
    </message>
    <message>
        <source>Exit with code 1 if B is worse on one of these measures (p &lt; 0.05), or if the measure is undefined.</source>
        <translation>若 B 在其中某项指标上更差（p &lt; 0.05），或该指标无定义，则以退出码 1 结束。</translation>
    </message>
    <message>
        <source>Add a model&apos;s scores, from rows of id, candidate and score.</source>
        <translation>从含有 id、candidate 和 score 的行中添加模型给出的得分。</translation>
    </message>
    <message>
        <source>What the scores are called in filters and audits.</source>
        <translation>这些得分在筛选和审计中的名称。</translation>
    </message>
    <message>
        <source>The dataset, where several have the same id.</source>
        <translation>多个数据集含有同一 ID 时，指定其中一个。</translation>
    </message>
    <message>
        <source>Check a model judge, or a reward model&apos;s scores, against people&apos;s labels.</source>
        <translation>以人工标注检验评判模型或奖励模型的得分。</translation>
    </message>
    <message>
        <source>The annotator to test.</source>
        <translation>要检验的标注员。</translation>
    </message>
    <message>
        <source>How far people may outperform the judge before it fails the test: 0.2 for experts, 0.15 (the default), or 0.1 for a crowd.</source>
        <translation>允许人工领先评判模型的幅度：专家为 0.2，默认为 0.15，众包人员为 0.1。</translation>
    </message>
    <message>
        <source>The scores to audit.</source>
        <translation>要审计的得分。</translation>
    </message>
    <message>
        <source>Put this many of the scores&apos; worst mistakes at the front of the queue.</source>
        <translation>将其最严重的错误按此数量排到队列最前。</translation>
    </message>
    <message>
        <source>Say how many more labels and hours it takes to narrow an interval, or to tell two systems apart.</source>
        <translation>估计还需多少标注和小时，才能缩窄置信区间或区分两个系统。</translation>
    </message>
    <message>
        <source>The wanted width of the 95% interval, from end to end. 0.1 is ten percentage points.</source>
        <translation>期望的 95% 置信区间总宽度。0.1 即十个百分点。</translation>
    </message>
    <message>
        <source>The two systems to tell apart.</source>
        <translation>要区分的两个系统。</translation>
    </message>
    <message>
        <source>Only this figure. With --systems it is win_rate by default.</source>
        <translation>仅针对此指标。与 --systems 同用时默认为 win_rate。</translation>
    </message>
    <message>
        <source>The two systems to compare, the baseline first. By default the two that were compared most often.</source>
        <translation>要比较的两个系统，基线在前。默认为交手最多的两个。</translation>
    </message>
    <message>
        <source>--%1 takes two systems, as in base,tuned.</source>
        <translation>--%1 需要两个系统，如 base,tuned。</translation>
    </message>
    <message>
        <source>%1 (withdrawn)</source>
        <translation>%1（已撤回）</translation>
    </message>
    <message>
        <source>Give only one of --like and --duplicates.</source>
        <translation>--like 和 --duplicates 只能指定一个。</translation>
    </message>
    <message>
        <source>Like %1</source>
        <translation>与 %1 相似</translation>
    </message>
    <message>
        <source>%2 (%L1)</source>
        <translation>%2（%L1）</translation>
    </message>
    <message>
        <source>Nothing was found.</source>
        <translation>未找到任何内容。</translation>
    </message>
    <message>
        <source>worst: the most failures first; score:NAME: the highest first; lowest:NAME: the lowest first.</source>
        <translation>worst：失败最多的在前；score:NAME：得分最高的在前；lowest:NAME：得分最低的在前。</translation>
    </message>
    <message>
        <source>Print queries with their dialogues and labels.</source>
        <translation>输出查询及其对话和标注。</translation>
    </message>
    <message>
        <source>Group queries by theme, or find those that are alike.</source>
        <translation>按主题对查询分组，或查找相似的查询。</translation>
    </message>
    <message>
        <source>List the queries that are most like this one.</source>
        <translation>列出与此查询最相似的查询。</translation>
    </message>
    <message>
        <source>List the groups of near duplicates.</source>
        <translation>列出各组近似重复的查询。</translation>
    </message>
    <message>
        <source>Print this many queries from each group (by default 3, or 20 with --like).</source>
        <translation>每组输出的查询数（3；使用 --like 时为 20）。</translation>
    </message>
    <message>
        <source>Compare by the embeddings of this server, in place of words.</source>
        <translation>按此服务器的嵌入向量比较，而不按词语比较。</translation>
    </message>
    <message>
        <source>Which system goes wrong, and how?</source>
        <translation>哪个系统出错，错在哪里？</translation>
    </message>
    <message>
        <source>A query can be in several columns.</source>
        <translation>一条查询可能出现在多列中。</translation>
    </message>
    <message>
        <source>%1 minus %2</source>
        <translation>%1 减 %2</translation>
    </message>
    <message>
        <source>This needs queries on which both systems have a candidate.</source>
        <translation>需要两个系统都有候选的查询。</translation>
    </message>
    <message>
        <source>%1, in percentage points, 95% interval</source>
        <translation>%1，单位为百分点，95% 置信区间</translation>
    </message>
    <message>
        <source>How does each do?</source>
        <translation>各自表现如何？</translation>
    </message>
    <message>
        <source>Rate, 95% interval</source>
        <translation>比率，95% 置信区间</translation>
    </message>
    <message>
        <source>Both are measured on the queries that they share.</source>
        <translation>两者都在共有的查询上衡量。</translation>
    </message>
    <message>
        <source>What has changed?</source>
        <translation>有什么变化？</translation>
    </message>
    <message>
        <source>How do replies, ratings and scores differ?</source>
        <translation>回复数、评分和得分有何差异？</translation>
    </message>
    <message>
        <source>%1, 95% interval</source>
        <translation>%1，95% 置信区间</translation>
    </message>
    <message>
        <source>This needs dialogues, ratings or scores of both systems.</source>
        <translation>需要两个系统的对话、评分或得分。</translation>
    </message>
    <message>
        <source>How often does %1 beat %2?</source>
        <translation>%1 胜过 %2 的频率有多高？</translation>
    </message>
    <message>
        <source>A tie counts as half a win. Questions are short, so adjusting for length also removes some of the effect of asking. Read both figures.</source>
        <translation>平局算半场胜利。追问通常较短，因此剔除长度的影响也会剔除追问的部分效果：请同时参看两个数值。</translation>
    </message>
    <message>
        <source>This needs rankings of the two against each other.</source>
        <translation>需要同时包含两者的排序。</translation>
    </message>
    <message>
        <source>As ranked</source>
        <translation>按实际排序</translation>
    </message>
    <message>
        <source>At equal length</source>
        <translation>长度相同时</translation>
    </message>
    <message>
        <source>Where do they differ most?</source>
        <translation>两者在哪里差异最大？</translation>
    </message>
    <message>
        <source>Many slices were tried, with a false discovery rate of 5%. These were picked for their large differences, which are therefore likely to be overstated.</source>
        <translation>检验了许多子集，错误发现率控制在 5%。这些子集因差异大而入选，因此其区间会高估差异。</translation>
    </message>
    <message>
        <source>No slice of 20 queries or more shows a difference beyond both chance and the overall difference.</source>
        <translation>在至少有 20 条查询的子集中，没有一个的差异既超出随机水平又大于整体差异。</translation>
    </message>
    <message>
        <source>May %1 stand in for a person?</source>
        <translation>%1 可以代替人工吗？</translation>
    </message>
    <message>
        <source>Alternative annotator test, ε = %L1</source>
        <translation>替代标注员检验，ε = %L1</translation>
    </message>
    <message>
        <source>This can&apos;t be tested yet: %1.</source>
        <translation>暂时无法检验：%1。</translation>
    </message>
    <message>
        <source>winning rate</source>
        <translation>胜出率</translation>
    </message>
    <message>
        <source>advantage</source>
        <translation>优势概率</translation>
    </message>
    <message>
        <source>How many labels did %1 save?</source>
        <translation>%1 节省了多少标注？</translation>
    </message>
    <message>
        <source>Labels by people</source>
        <translation>人工标注数</translation>
    </message>
    <message>
        <source>People alone would need this many more labels for an equally narrow interval.</source>
        <translation>若只靠人工，还需要这么多标注才能得到同样窄的区间。</translation>
    </message>
    <message>
        <source>This needs a random sample labelled by both people and the judge, and further queries labelled only by the judge.</source>
        <translation>需要双方都标注过的随机样本，以及仅由评判模型标注的其他查询。</translation>
    </message>
    <message>
        <source>labels</source>
        <translation>标注数</translation>
    </message>
    <message>
        <source>%1, corrected for the errors of %2</source>
        <translation>%1（已校正 %2 的误差）</translation>
    </message>
    <message>
        <source>Prediction-powered estimate, 95% interval</source>
        <translation>预测驱动估计，95% 置信区间</translation>
    </message>
    <message>
        <source>People&apos;s labels measure the judge&apos;s bias, which is then taken off its estimate. Each query weighs the same.</source>
        <translation>用人工标注测出评判模型的偏差，再从其估计值中扣除。每条查询的权重相同。</translation>
    </message>
    <message>
        <source>corrected</source>
        <translation>校正后</translation>
    </message>
    <message>
        <source>people alone</source>
        <translation>仅人工</translation>
    </message>
    <message>
        <source>judge alone</source>
        <translation>仅评判模型</translation>
    </message>
    <message>
        <source>This needs scores for two candidates of a query.</source>
        <translation>需要同一查询的两个候选的得分。</translation>
    </message>
    <message>
        <source>Does %1 order pairs as the labels do?</source>
        <translation>%1 对配对的排序与标注一致吗？</translation>
    </message>
    <message>
        <source>Share of pairs, 95% interval</source>
        <translation>配对占比，95% 置信区间</translation>
    </message>
    <message>
        <source>50% is chance. A score that follows first impressions falls below 50% on the pairs that the second turn reversed.</source>
        <translation>50% 为随机水平。只凭第一眼的得分，在被第二轮对话反转的配对上会低于此水平。</translation>
    </message>
    <message>
        <source>This needs rankings of candidates that have scores.</source>
        <translation>需要对有得分的候选所做的排序。</translation>
    </message>
    <message>
        <source>accuracy</source>
        <translation>准确率</translation>
    </message>
    <message>
        <source>Reversed pairs</source>
        <translation>反转的配对</translation>
    </message>
    <message>
        <source>What does %1 prefer?</source>
        <translation>%1 偏好什么？</translation>
    </message>
    <message>
        <source>A good score prefers the question on ambiguous queries and not on clear ones, and likes length no more than the labels do.</source>
        <translation>好的得分在有歧义的查询上偏好追问，在明确的查询上则不然，而且对长度的偏好不超过标注。</translation>
    </message>
    <message>
        <source>score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>final rankings</source>
        <translation>最终排序</translation>
    </message>
    <message>
        <source>Asking, when ambiguous</source>
        <translation>有歧义时追问</translation>
    </message>
    <message>
        <source>Asking, when clear</source>
        <translation>明确时追问</translation>
    </message>
    <message>
        <source>How does %1 score each system?</source>
        <translation>各系统的 %1 得分如何？</translation>
    </message>
    <message>
        <source>Mean score, 95% interval</source>
        <translation>平均得分，95% 置信区间</translation>
    </message>
    <message>
        <source>Systems may have been scored on different queries. The Compare page uses only the queries that two of them share.</source>
        <translation>各系统的得分可能来自不同的查询。“比较”页只使用共有的查询。</translation>
    </message>
    <message>
        <source>None of these queries has this score.</source>
        <translation>这些查询都没有此得分。</translation>
    </message>
    <message>
        <source>The queries themselves</source>
        <translation>查询本身</translation>
    </message>
    <message>
        <source>Of %L1 shared queries, %4 does better on %L2 and worse on %L3.</source>
        <translation>在 %L1 条共有的查询中，%4 有 %L2 条表现更好，%L3 条表现更差。</translation>
    </message>
    <message>
        <source>It is better (p &lt; 0.05) in: %1.</source>
        <translation>它在以下指标上更好（p &lt; 0.05）：%1。</translation>
    </message>
    <message>
        <source>It is worse (p &lt; 0.05) in: %1.</source>
        <translation>它在以下指标上更差（p &lt; 0.05）：%1。</translation>
    </message>
    <message>
        <source>No measure shows it to be better or worse than %1.</source>
        <translation>没有指标表明它比 %1 更好或更差。</translation>
    </message>
    <message>
        <source>The accuracy of %1 is undefined: %2.</source>
        <translation>%1 的准确率无定义：%2。</translation>
    </message>
    <message>
        <source>The accuracy of %1 against the final rankings is %2.</source>
        <translation>以最终排序为准，%1 的准确率为 %2。</translation>
    </message>
    <message>
        <source>Queries on which it prefers a rejected candidate: %L1.</source>
        <translation>它偏好落选候选的查询：%L1。</translation>
    </message>
    <message>
        <source>Compare “%1” with a number, as in %1&gt;2. The signs are &lt;, &lt;=, =, &gt;= and &gt;, with no spaces around them.</source>
        <translation>请将“%1”与数字比较，如 %1&gt;2。可用的符号有 &lt;、&lt;=、=、&gt;= 和 &gt;，两侧不加空格。</translation>
    </message>
    <message>
        <source>“%1” must be followed by a number such as 0.5, with no space before it.</source>
        <translation>“%1”后面必须紧跟一个数字（如 0.5），中间不加空格。</translation>
    </message>
    <message>
        <source>Write a comparison with no spaces, as in length%1%2.</source>
        <translation>比较式中请不要加空格，如 length%1%2。</translation>
    </message>
    <message>
        <source>The filter&apos;s brackets don&apos;t match. To search for a bracket, put the text in quotation marks.</source>
        <translation>筛选条件中的括号不匹配。要搜索括号，请给文本加上引号。</translation>
    </message>
    <message>
        <source>The filter has more than 1,000 alternatives, or brackets more than 20 deep.</source>
        <translation>筛选条件的分支超过 1,000 个，或括号嵌套超过 20 层。</translation>
    </message>
    <message>
        <source>OR needs something on both sides, and brackets can&apos;t be empty. To search for the word, write it in lower case.</source>
        <translation>OR 的两侧和括号内都必须有内容。要搜索这个词，请用小写。</translation>
    </message>
    <message>
        <source>Decision to ask</source>
        <translation>追问决策</translation>
    </message>
    <message>
        <source>“%1” can&apos;t be compared: %2.</source>
        <translation>无法比较“%1”：%2。</translation>
    </message>
    <message>
        <source>%1 is worse than %2 on “%3”: %4 against %5, %6.</source>
        <translation>%1 在“%3”上比 %2 差：%4 对 %5，%6。</translation>
    </message>
    <message>
        <source>these rankings can&apos;t tell the effect of length from that of the system</source>
        <translation>这些排序无法区分长度的影响和系统的影响</translation>
    </message>
    <message>
        <source>No query here has a candidate of both systems.</source>
        <translation>这里没有查询同时具有两个系统的候选。</translation>
    </message>
    <message>
        <source>it needs 30 items that a person shares with the judge and with another person</source>
        <translation>需要某人与评判模型及另一人都标注过的 30 个条目</translation>
    </message>
    <message>
        <source>%1 may stand in for a person on: %2.</source>
        <translation>%1 在以下方面可以代替人工：%2。</translation>
    </message>
    <message>
        <source>%1 may not stand in for a person on: %2.</source>
        <translation>%1 在以下方面不能代替人工：%2。</translation>
    </message>
    <message>
        <source>%1 can&apos;t be tested yet on: %2, since %3.</source>
        <translation>%1 在以下方面暂时无法检验：%2，因为%3。</translation>
    </message>
    <message>
        <source>%1 has no labels on these queries.</source>
        <translation>%1 对这些查询没有标注。</translation>
    </message>
    <message>
        <source>The test&apos;s authors advise three people or more, and there are fewer here.</source>
        <translation>该检验的作者建议至少有三人，而这里不足三人。</translation>
    </message>
    <message>
        <source>Combined with people&apos;s labels, the judge&apos;s are worth %L1 to %L2 more labels by people, depending on the figure.</source>
        <translation>与人工标注结合后，其标注相当于增加 %L1 到 %L2 条人工标注，具体因指标而异。</translation>
    </message>
    <message>
        <source>the order of import</source>
        <translation>导入顺序</translation>
    </message>
    <message>
        <source>a priority</source>
        <translation>优先级</translation>
    </message>
    <message>
        <source>the score “%1”</source>
        <translation>得分“%1”</translation>
    </message>
    <message>
        <source>the queries that people labelled are not a random sample, but follow %1</source>
        <translation>人工标注的查询不是随机样本，而是按%1选取的</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>胜率</translation>
    </message>
    <message>
        <source>Score: %1</source>
        <translation>得分：%1</translation>
    </message>
    <message>
        <source>the two were never ranked against each other</source>
        <translation>两者从未出现在同一次排序中</translation>
    </message>
    <message>
        <source>none of its candidates has a value for this</source>
        <translation>其候选都没有此得分</translation>
    </message>
    <message>
        <source>Agreement: %1</source>
        <translation>一致性：%1</translation>
    </message>
    <message>
        <source>no final ranking decides a pair that has scores</source>
        <translation>有得分的配对都未在最终排序中分出高下</translation>
    </message>
    <message>
        <source>no first impression decides a pair that has scores</source>
        <translation>有得分的配对都未在第一印象中分出高下</translation>
    </message>
    <message>
        <source>the second turn reversed no pair that has scores</source>
        <translation>第二轮对话没有反转任何有得分的配对</translation>
    </message>
    <message>
        <source>no ambiguous query has scores for a question and an answer</source>
        <translation>有歧义的查询中，没有一条的追问和回答都有得分</translation>
    </message>
    <message>
        <source>no clear query has scores for a question and an answer</source>
        <translation>明确的查询中，没有一条的追问和回答都有得分</translation>
    </message>
    <message>
        <source>no two scored candidates differ in length</source>
        <translation>有得分的候选中没有长度不同的</translation>
    </message>
    <message>
        <source>A filter selects whole queries, so the other systems on them are counted too, except in the failures.</source>
        <translation>筛选选出的是整条查询，因此这些查询上的其他系统也会计入，但失败统计除外。</translation>
    </message>
    <message>
        <source>Of %L1 tasks, %L2 were judged, and %L3 of those by two annotators or more.</source>
        <translation>%L1 个任务中有 %L2 个已评判，其中 %L3 个由至少两名标注员评判。</translation>
    </message>
    <message>
        <source>The queue is ordered by the score “%1”, so the judged tasks are no random sample.</source>
        <translation>队列按得分“%1”排列，因此已评判的任务不是随机样本。</translation>
    </message>
    <message>
        <source>The queue is in random order, with the seed %1.</source>
        <translation>队列按随机顺序排列，随机种子为 %1。</translation>
    </message>
    <message>
        <source>The queue is in the order of import, so the judged tasks are no random sample.</source>
        <translation>队列按导入顺序排列，因此已评判的任务不是随机样本。</translation>
    </message>
    <message>
        <source>Known answers served as hidden checks on %L1 tasks, and as practice, which is not counted, on %L2.</source>
        <translation>已知答案在 %L1 个任务中用作质检题，在 %L2 个任务中用作练习（练习不计入）。</translation>
    </message>
    <message numerus="yes">
        <source>The labels of %Ln further annotator(s) or model(s) are excluded.</source>
        <translation>
            <numerusform>另有 %Ln 个标注员或模型的标注已排除。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The quality checks flag %Ln of the counted annotators.</source>
        <translation>
            <numerusform>计入的标注员中有 %Ln 名触发了质量预警。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Annotators skipped a task %Ln time(s).</source>
        <translation>
            <numerusform>标注员共跳过任务 %Ln 次。</numerusform>
        </translation>
    </message>
    <message>
        <source>In the whole study, %L1 queries and %L2 candidates were withdrawn, and %L3 labels were set aside after their text changed.</source>
        <translation>整个研究中共撤回 %L1 条查询和 %L2 个候选，另有 %L3 条标注因对应文本更改而被搁置。</translation>
    </message>
    <message>
        <source>Two systems are compared on the queries that they share, by McNemar&apos;s exact test where each query gives one yes or no, and otherwise by a t-test clustered by query, without correction for the number of measures. Length is controlled by logistic regression, and slices by the Benjamini-Hochberg procedure at 5%.</source>
        <translation>两个系统在共有的查询上比较：每条查询只给出一个“是”或“否”时使用 McNemar 精确检验，否则使用按查询聚类的 t 检验，均不对指标数量作多重比较校正。长度用逻辑回归控制，子集用 Benjamini-Hochberg 方法在 5% 水平上控制。</translation>
    </message>
    <message>
        <source>The queries come from these datasets: %1.</source>
        <translation>查询来自以下数据集：%1。</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>%1 compared with %2</source>
        <translation>%1 与 %2 的比较</translation>
    </message>
    <message>
        <source>Audit of the judge %1</source>
        <translation>对评判模型 %1 的审计</translation>
    </message>
    <message>
        <source>Audit of the score %1</source>
        <translation>对得分 %1 的审计</translation>
    </message>
    <message>
        <source>%1: %2 of %3</source>
        <translation>%1：%3 条中的 %2 条</translation>
    </message>
    <message>
        <source>References</source>
        <translation>参考文献</translation>
    </message>
    <message>
        <source>First response</source>
        <translation>首次回应</translation>
    </message>
    <message>
        <source>Then</source>
        <translation>随后</translation>
    </message>
    <message>
        <source>Rank %1</source>
        <translation>第 %1 名</translation>
    </message>
    <message>
        <source>There is no forecast: %1.</source>
        <translation>无法预估：%1。</translation>
    </message>
    <message>
        <source>No more labels are needed.</source>
        <translation>不需要更多标注。</translation>
    </message>
    <message>
        <source>It takes about %L1 more labels, on %L2 more queries.</source>
        <translation>大约还需要 %L1 条标注，涉及另外 %L2 条查询。</translation>
    </message>
    <message>
        <source>At the pace so far, that is %1 hours of labelling.</source>
        <translation>按目前的速度，需要标注 %1 小时。</translation>
    </message>
    <message>
        <source>No label has a recorded time, so the hours can&apos;t be estimated.</source>
        <translation>所有标注都没有记录用时，因此无法估计小时数。</translation>
    </message>
    <message>
        <source>More queries must be imported, since the study has too few unlabelled ones (%L1).</source>
        <translation>研究中只有 %L1 条未标注的查询，因此需要再导入一些。</translation>
    </message>
    <message>
        <source>nothing has been labelled yet</source>
        <translation>还没有任何标注</translation>
    </message>
    <message>
        <source>it needs an interval from ten queries or more</source>
        <translation>需要由至少十条查询得出的区间</translation>
    </message>
    <message>
        <source>it would take over ten thousand times the labels so far</source>
        <translation>所需标注将超过现有数量的一万倍</translation>
    </message>
    <message>
        <source>the two are level so far</source>
        <translation>两者目前持平</translation>
    </message>
    <message numerus="yes">
        <source>%Ln score(s)</source>
        <translation>
            <numerusform>%Ln 个得分</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” can&apos;t be the name of a score. Use up to 80 letters, digits, dots, slashes, hyphens and underscores</source>
        <translation>“%1”不能用作得分的名称。请使用字母、数字、点、斜杠、连字符和下划线，最多 80 个字符</translation>
    </message>
    <message>
        <source>SecondTurn computes the score “%1” itself. Choose another name</source>
        <translation>得分“%1”由 SecondTurn 自行计算。请另选一个名称</translation>
    </message>
    <message>
        <source>Unlike any of the others</source>
        <translation>与其他都不相似</translation>
    </message>
    <message>
        <source>The score “%1”</source>
        <translation>得分“%1”</translation>
    </message>
    <message>
        <source>The study has no system called “%1”.</source>
        <translation>研究中没有名为“%1”的系统。</translation>
    </message>
    <message>
        <source>It has: %1</source>
        <translation>现有：%1</translation>
    </message>
    <message>
        <source>Choose two different systems.</source>
        <translation>请选择两个不同的系统。</translation>
    </message>
    <message>
        <source>Its judges are: %1</source>
        <translation>现有的评判模型：%1</translation>
    </message>
    <message>
        <source>Markdown Table…</source>
        <translation>Markdown 表格…</translation>
    </message>
    <message>
        <source>LaTeX Table…</source>
        <translation>LaTeX 表格…</translation>
    </message>
    <message>
        <source>The server gave no embeddings. %1</source>
        <translation>服务器没有返回嵌入向量。%1</translation>
    </message>
    <message>
        <source>The server&apos;s reply doesn&apos;t hold an embedding for each text. Check that “%1” is an embedding model.</source>
        <translation>服务器的响应并未包含每段文本的嵌入向量。请确认“%1”是嵌入模型。</translation>
    </message>
    <message>
        <source>Up to %L1 queries can be compared by embeddings. Narrow the filter, or compare by words.</source>
        <translation>按嵌入向量最多可比较 %L1 条查询。请缩小筛选范围，或按词语比较。</translation>
    </message>
    <message>
        <source>Every candidate, for a reward model to score</source>
        <translation>所有候选，供奖励模型打分</translation>
    </message>
    <message>
        <source>The pairs are ordered by the score “%1”, not by anyone&apos;s labels.</source>
        <translation>配对按得分“%1”排序，不依据任何人的标注。</translation>
    </message>
    <message>
        <source>the other files have different records with the id “%1”. Import each with its own input</source>
        <translation>其他文件中 ID 为“%1”的记录各不相同。请将每个文件与其各自的输入文件一起导入</translation>
    </message>
    <message>
        <source>Edited judgments that were left out, because the study has a newer revision: %L1. Export the sheet again to edit them.</source>
        <translation>编辑过、但此后已在研究中修订而被略去的评判：%L1。要编辑它们，请重新导出工作表。</translation>
    </message>
    <message>
        <source>this can&apos;t change in a judgment that is already in the study. If it is a new judgment, empty its uuid</source>
        <translation>研究中已有的评判不能更改此项。如果是新评判，请清空其 uuid</translation>
    </message>
    <message>
        <source>this judgment has a withdrawn candidate, so it can&apos;t be edited in a sheet</source>
        <translation>此评判含有已撤回的候选，因此不能在工作表中编辑</translation>
    </message>
    <message>
        <source>%1 has judged this task already. To revise that judgment, keep its uuid</source>
        <translation>%1 已评判过此任务。要修订该评判，请保留其 uuid</translation>
    </message>
    <message>
        <source>the study&apos;s judgment has no candidate “%1”. If it is a new judgment, empty its uuid</source>
        <translation>研究中的这条评判没有候选“%1”。如果是新评判，请清空其 uuid</translation>
    </message>
    <message>
        <source>the rows of this judgment were changed to different values</source>
        <translation>此评判的各行被改成了不同的值</translation>
    </message>
    <message>
        <source>this dialogue is kept in the column “turns”, so edit it there</source>
        <translation>此对话保存在“turns”列中，请在该列编辑</translation>
    </message>
    <message>
        <source>The rankings were read from the question “%1”.</source>
        <translation>排序读取自问题“%1”。</translation>
    </message>
    <message>
        <source>No question says which response is better, so no ranking was read. If the responses weren&apos;t found, name their fields (--map candidate=FIELD).</source>
        <translation>没有问题指明哪个回应更好，因此未读取任何排序。如果没有找到回应，请指定其字段（--map candidate=FIELD）。</translation>
    </message>
    <message>
        <source>Rankings that replaced the same person&apos;s ranking of the same responses: %L1.</source>
        <translation>其中替换了同一人对相同回应所做排序的：%L1。</translation>
    </message>
    <message>
        <source>this query has no candidate with the id “%1”</source>
        <translation>此查询没有 ID 为“%1”的候选</translation>
    </message>
    <message>
        <source>it must be a number, and is missing, NaN or infinite</source>
        <translation>必须是数字，但该值缺失、为 NaN 或为无穷大</translation>
    </message>
    <message>
        <source>an earlier line has a score for the same query and candidate</source>
        <translation>前面已有一行给出了同一查询和候选的得分</translation>
    </message>
    <message>
        <source>No score was added.</source>
        <translation>未添加任何得分。</translation>
    </message>
    <message>
        <source>The study has all of these scores already.</source>
        <translation>研究中已有全部这些得分。</translation>
    </message>
    <message>
        <source>Stored the score “%3” for %L1 candidates and %L2 queries.</source>
        <translation>已为 %L1 个候选和 %L2 条查询保存得分“%3”。</translation>
    </message>
    <message>
        <source>Scores that replace an earlier one: %L1. To bring the earlier ones back, undo entry %2 of the history.</source>
        <translation>其中替换了原有得分的：%L1。撤销历史记录中的第 %2 项即可恢复原有得分。</translation>
    </message>
    <message numerus="yes">
        <source>A task that has its %Ln label(s) is no longer given to annotators, unless you raise that number under Study ▸ Protocol.</source>
        <translation>
            <numerusform>已有 %Ln 条标注的任务不再派发，除非在“研究 ▸ 流程”中调高该数量。</numerusform>
        </translation>
    </message>
    <message>
        <source>Tasks that are assigned already keep their order.</source>
        <translation>已分配的任务保持原有顺序。</translation>
    </message>
    <message>
        <source>the study has no query with the id “%1”</source>
        <translation>研究中没有 ID 为“%1”的查询</translation>
    </message>
    <message>
        <source>The study has no score called “%1”.</source>
        <translation>研究中没有名为“%1”的得分。</translation>
    </message>
    <message>
        <source>How Many More?…</source>
        <translation>还需多少？…</translation>
    </message>
    <message>
        <source>How Many More Labels?</source>
        <translation>还需多少标注？</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>So far</source>
        <translation>目前</translation>
    </message>
    <message>
        <source>Width of its interval</source>
        <translation>区间宽度</translation>
    </message>
    <message>
        <source>The width is from end to end, and 0.10 is ten percentage points. The forecast assumes that labelling goes on as before, on new queries.</source>
        <translation>宽度指区间两端之间的距离，0.10 即十个百分点。预估假定标注会在新的查询上照目前的方式继续。</translation>
    </message>
    <message numerus="yes">
        <source>Put %Ln query(s) at the front of the queue? The labelled queries will then not be a random sample. You can undo this under Study ▸ History.</source>
        <translation>
            <numerusform>要将 %Ln 条查询排到队列最前吗？这样，已标注的内容就不再是随机样本。可在“研究 ▸ 历史记录”中撤销。</numerusform>
        </translation>
    </message>
    <message>
        <source>Serve Them First</source>
        <translation>优先派发</translation>
    </message>
    <message>
        <source>Serve All That Match First (%L1)…</source>
        <translation>优先派发所有匹配项（%L1）…</translation>
    </message>
    <message>
        <source>Themes</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Back to the Filters</source>
        <translation>返回筛选</translation>
    </message>
    <message>
        <source>Group These by Theme</source>
        <translation>按主题分组</translation>
    </message>
    <message>
        <source>Find Near Duplicates Among These</source>
        <translation>在其中查找近似重复</translation>
    </message>
    <message>
        <source>Near duplicates</source>
        <translation>近似重复</translation>
    </message>
    <message>
        <source>More Like This One</source>
        <translation>查找相似查询</translation>
    </message>
    <message>
        <source>Compare by Words</source>
        <translation>按词语比较</translation>
    </message>
    <message>
        <source>Compare by Embeddings…</source>
        <translation>按嵌入向量比较…</translation>
    </message>
    <message>
        <source>Most like “%1”</source>
        <translation>与“%1”最相似</translation>
    </message>
    <message>
        <source>Embeddings come from a server. Add one under Study ▸ Models first.</source>
        <translation>嵌入向量来自服务器。请先在“研究 ▸ 模型”中添加一个。</translation>
    </message>
    <message>
        <source>Compare by Embeddings</source>
        <translation>按嵌入向量比较</translation>
    </message>
    <message>
        <source>Use It</source>
        <translation>使用</translation>
    </message>
    <message>
        <source>The endpoint&apos;s own model</source>
        <translation>端点自身的模型</translation>
    </message>
    <message>
        <source>Embedding model</source>
        <translation>嵌入模型</translation>
    </message>
    <message>
        <source>The texts of the queries are sent to this server.</source>
        <translation>查询的文本将发送到此服务器。</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>检验</translation>
    </message>
    <message>
        <source>In place of</source>
        <translation>代替</translation>
    </message>
    <message>
        <source>skilled annotators</source>
        <translation>熟练标注员</translation>
    </message>
    <message>
        <source>experts</source>
        <translation>专家</translation>
    </message>
    <message>
        <source>a crowd</source>
        <translation>众包人员</translation>
    </message>
    <message>
        <source>Browse Its Mistakes</source>
        <translation>浏览其错误</translation>
    </message>
    <message>
        <source>Serve Them First…</source>
        <translation>优先派发…</translation>
    </message>
    <message>
        <source>Add Scores…</source>
        <translation>添加得分…</translation>
    </message>
    <message>
        <source>Audit</source>
        <translation>审计</translation>
    </message>
    <message>
        <source>The mistakes of %1, the worst first</source>
        <translation>%1 的错误，最严重的在前</translation>
    </message>
    <message>
        <source>Judge: %1</source>
        <translation>评判模型：%1</translation>
    </message>
    <message>
        <source>There is nothing to audit yet. Let a model judge under Study ▸ Models, or export the candidates for a reward model to score, and add its scores here.</source>
        <translation>还没有可审计的内容。请在“研究 ▸ 模型”中让模型评判，或导出候选供奖励模型打分，再在此添加其得分。</translation>
    </message>
    <message>
        <source>Add Scores</source>
        <translation>添加得分</translation>
    </message>
    <message>
        <source>The two systems side by side</source>
        <translation>两个系统并排对照</translation>
    </message>
    <message>
        <source>Open These in Browse</source>
        <translation>在“浏览”页打开</translation>
    </message>
    <message>
        <source>Got worse</source>
        <translation>变差</translation>
    </message>
    <message>
        <source>Got better</source>
        <translation>变好</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>互换</translation>
    </message>
    <message>
        <source>Save for LLM Comparator…</source>
        <translation>保存为 LLM Comparator 格式…</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>差异</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>基线</translation>
    </message>
    <message>
        <source>Where %1 did worse than %2</source>
        <translation>%1 不如 %2 的查询</translation>
    </message>
    <message>
        <source>Where %1 did better than %2</source>
        <translation>%1 优于 %2 的查询</translation>
    </message>
    <message>
        <source>Comparing needs two systems. Import a second one&apos;s responses, or generate them under Study ▸ Models.</source>
        <translation>比较需要两个系统。请导入第二个系统的回应，或在“研究 ▸ 模型”中生成。</translation>
    </message>
    <message>
        <source>The rankings can&apos;t tell the two apart yet.</source>
        <translation>现有排序还无法区分两者。</translation>
    </message>
    <message>
        <source>Save for LLM Comparator</source>
        <translation>保存为 LLM Comparator 格式</translation>
    </message>
    <message>
        <source>no score</source>
        <translation>不按得分</translation>
    </message>
    <message>
        <source>Highest first by</source>
        <translation>降序依据</translation>
    </message>
    <message>
        <source>Order of the queue</source>
        <translation>队列顺序</translation>
    </message>
    <message>
        <source>Serve the queries in random order</source>
        <translation>按随机顺序派发查询</translation>
    </message>
    <message>
        <source>What is labelled so far is then a fair sample. Any other order biases the figures of an unfinished study.</source>
        <translation>这样，已标注的内容就是无偏样本。其他任何顺序都会使未完成研究的指标产生偏差。</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Write the JSON of LLM Comparator. A name that ends in .csv, .md or .tex gets the table of differences in rates instead.</source>
        <translation>写出 LLM Comparator 的 JSON。名称以 .csv、.md 或 .tex 结尾时，改为写出比率差异表。</translation>
    </message>
    <message>
        <source>An interval that leaves out 0 is unlikely to be chance, but is not corrected for the number of measures. Measures of questions count only the queries where that system asked.</source>
        <translation>区间不含 0 时，差异不太可能出于偶然，但区间未对指标数量作多重比较校正。有关追问的指标按各系统自己提出的追问计算。</translation>
    </message>
    <message>
        <source>How have kinds of response and annotators&apos; answers shifted?</source>
        <translation>回应类型和标注员的作答有何变化？</translation>
    </message>
    <message>
        <source>Wins minus losses</source>
        <translation>胜减负</translation>
    </message>
    <message>
        <source>The winning rate is the share of people whom the judge can replace; 50% or more passes. The advantage is how often the judge is at least as close to the other people as the person it replaces.</source>
        <translation>胜出率是评判模型可以代替的人所占的比例，达到 50% 才算通过。优势概率是它与其他人的接近程度不低于被代替者的频率。</translation>
    </message>
    <message>
        <source>“%1” is not a comparison that filters support. Compare one of %2 by &lt;, &lt;=, =, &gt;= or &gt;. To search for it as text, put it in quotation marks.</source>
        <translation>筛选无法识别比较式“%1”。请用 &lt;、&lt;=、=、&gt;= 或 &gt; 比较 %2 中的一项。要将其作为文本搜索，请加上引号。</translation>
    </message>
    <message>
        <source>More of “%1” is neither better nor worse. Choose a measure such as win_rate, solved or f1.</source>
        <translation>“%1”的高低没有好坏之分。请选择 win_rate、solved 或 f1 等指标。</translation>
    </message>
    <message>
        <source>%3 lacks %L1 of the baseline&apos;s %L2 queries. If that is intended, filter by the system.</source>
        <translation>基线的 %L2 条查询中，%3 缺少 %L1 条。如果是有意为之，请按该系统筛选。</translation>
    </message>
    <message>
        <source>no query has this measure for both systems</source>
        <translation>没有查询在两个系统上都有此值</translation>
    </message>
    <message>
        <source>Queries that have only one of the two systems are left out: %L1.</source>
        <translation>只含其中一个系统的查询已略去：%L1。</translation>
    </message>
    <message>
        <source>it needs ten queries that both people and the judge labelled</source>
        <translation>需要人工和评判模型都标注过的十条查询</translation>
    </message>
    <message>
        <source>Win rate at first sight</source>
        <translation>初评胜率</translation>
    </message>
    <message>
        <source>no query is known to be ambiguous, and it never asks on a clear one</source>
        <translation>没有已知有歧义的查询，且它从不对明确的查询追问</translation>
    </message>
    <message>
        <source>Queries that were chosen to be served before all others: %L1.</source>
        <translation>被选为最先派发的查询：%L1。</translation>
    </message>
    <message>
        <source>Model judges are examined with the alternative annotator test with ε = %L1, and their labels join people&apos;s by prediction-powered inference (PPI++).</source>
        <translation>评判模型用替代标注员检验（ε = %L1）考察，其标注通过预测驱动推断（PPI++）与人工标注结合。</translation>
    </message>
    <message>
        <source>This assumes that the difference is as large as it looks now, but there may be no real difference.</source>
        <translation>这假定差异与目前看到的一样大，但实际上可能并无差异。</translation>
    </message>
    <message>
        <source>each system needs ten queries where this applies</source>
        <translation>每个系统都需要十条适用此指标的查询</translation>
    </message>
    <message>
        <source>name the response by its id, in a column called “candidate”</source>
        <translation>请在名为“candidate”的列中用 ID 指明回应</translation>
    </message>
    <message>
        <source>The score “%1” would belong both to the query “%2” and to its candidates. Fill in the candidate, or use another name.</source>
        <translation>得分“%1”将同时属于查询“%2”及其候选。请填写候选，或改用其他名称。</translation>
    </message>
    <message>
        <source>Decided by</source>
        <translation>判断依据</translation>
    </message>
    <message>
        <source>No attribute has a pair to write.</source>
        <translation>所有属性都没有可写出的配对。</translation>
    </message>
    <message>
        <source>double: rankings after the role-play (the default); first: first impressions; score:NAME: that score; contrast: rewrites, in a file for each attribute; contrast:ATTRIBUTE: one of those.</source>
        <translation>double：角色扮演后的排序（默认）；first：第一印象；score:NAME：该得分；contrast：改写，每项属性一个文件；contrast:ATTRIBUTE：其中一项属性。</translation>
    </message>
    <message>
        <source>Give one of --judge, --scores and --all-scores.</source>
        <translation>请指定 --judge、--scores 和 --all-scores 中的一个。</translation>
    </message>
    <message>
        <source>Compare every score with the final rankings and the first impressions.</source>
        <translation>将每种得分与最终排序和第一印象对照。</translation>
    </message>
    <message>
        <source>Give one of --strategy, --intents, --samples and --contrast.</source>
        <translation>请指定 --strategy、--intents、--samples 和 --contrast 中的一个。</translation>
    </message>
    <message>
        <source>--%1 goes with %2.</source>
        <translation>--%1 须与 %2 一起使用。</translation>
    </message>
    <message>
        <source>Have a model write candidates, propose intents, sample answers, or rewrite questions.</source>
        <translation>让模型生成候选、提出意图、采样回答或改写追问。</translation>
    </message>
    <message>
        <source>The system name for the new candidates. A query that already has a candidate of that system is left alone. With --contrast, only this system&apos;s questions are rewritten.</source>
        <translation>这些候选所属系统的名称。已有此类候选的查询保持不变。与 --contrast 一起使用时，只改写此系统的追问。</translation>
    </message>
    <message>
        <source>Sample this many direct answers. How much they differ becomes the score “disagreement”.</source>
        <translation>采样这么多个直接回答。它们的差异程度记为得分“disagreement”。</translation>
    </message>
    <message>
        <source>Rewrite each question to be better and worse in one of %1.</source>
        <translation>就以下某一项属性，将每个追问改写成更好和更差的版本：%1。</translation>
    </message>
    <message>
        <source>Who checks those rewrites: judge (the same model, and the default) or people.</source>
        <translation>由谁检查这些改写：judge（同一模型，默认）或 people。</translation>
    </message>
    <message>
        <source>The model that continues one system&apos;s dialogues, as SYSTEM=MODEL, or SYSTEM=MODEL@BASE on another server. Repeat it for each system.</source>
        <translation>续写某个系统的对话的模型，格式为 SYSTEM=MODEL；若在另一台服务器上，则为 SYSTEM=MODEL@BASE。每个系统各指定一次。</translation>
    </message>
    <message>
        <source>Another model of the server, to continue all other systems.</source>
        <translation>该服务器上的另一个模型，用于续写其余所有系统。</translation>
    </message>
    <message>
        <source>--assistant takes SYSTEM=MODEL or SYSTEM=MODEL@BASE, not “%1”.</source>
        <translation>--assistant 的格式应为 SYSTEM=MODEL 或 SYSTEM=MODEL@BASE，而不是“%1”。</translation>
    </message>
    <message>
        <source>The study is set to continue the system “%1” with %2 at %3, but this computer has not approved that address. Approve it under Study ▸ Models, or name a model with --assistant.</source>
        <translation>此研究指定由位于 %3 的 %2 续写系统“%1”，但本机尚未批准该地址。请在“研究 ▸ 模型”中批准，或用 --assistant 指定模型。</translation>
    </message>
    <message>
        <source>--weights takes three numbers from 0 to a million, as in 1,1,0.5: the weights of success and interactivity, and the cost of a thousand tokens.</source>
        <translation>--weights 需要三个 0 到一百万之间的数，如 1,1,0.5：成功的权重、交互性的权重，以及每千个 token 的成本。</translation>
    </message>
    <message>
        <source>Give --threshold, the lowest cosine similarity at which two questions match. The paper&apos;s 0.4 holds only for %1.</source>
        <translation>请指定 --threshold，即两个追问算作匹配的最低余弦值。论文中的 0.4 只适用于 %1。</translation>
    </message>
    <message>
        <source>Score the candidates by one of the published measures of a good question.</source>
        <translation>按已发表的某项追问质量指标为候选打分。</translation>
    </message>
    <message>
        <source>Store the scores under this name, to keep them beside an earlier run&apos;s.</source>
        <translation>以此名称保存得分，以便与先前运行的得分并存。</translation>
    </message>
    <message>
        <source>Only this system&apos;s candidates.</source>
        <translation>仅限此系统的候选。</translation>
    </message>
    <message>
        <source>For multi-turn-reward: the weights of success and interactivity, and the cost of a thousand tokens (1,1,0.5).</source>
        <translation>用于 multi-turn-reward：成功的权重、交互性的权重，以及每千个 token 的成本（1,1,0.5）。</translation>
    </message>
    <message>
        <source>For tool-evaluator: match questions by this model&apos;s embeddings, in place of the judge.</source>
        <translation>用于 tool-evaluator：按此模型的嵌入向量匹配追问，而不用评判模型。</translation>
    </message>
    <message>
        <source>That model&apos;s server, if it is not the one of --url.</source>
        <translation>该模型的服务器（如果与 --url 的不同）。</translation>
    </message>
    <message>
        <source>The lowest cosine similarity at which two questions match.</source>
        <translation>两个追问算作匹配的最低余弦值。</translation>
    </message>
    <message>
        <source>In a team of more than %1, compare these annotators in pairs: their names, or all.</source>
        <translation>团队超过 %1 人时，两两比较这些标注员：填写姓名，或 all。</translation>
    </message>
    <message>
        <source>Waiting for another import, assignment or merge to finish.</source>
        <translation>正在等待另一项导入、分配或合并完成。</translation>
    </message>
    <message>
        <source>The dialogues of the system “%1” were begun by %2 and continued by %3. To measure %2 alone, undo this job and give the system its own endpoint.</source>
        <translation>系统“%1”由 %2 开头，由 %3 续写。若要单独衡量 %2，请撤销此作业，并为该系统指定自己的端点。</translation>
    </message>
    <message>
        <source>a rewrite is empty, or repeats another wording</source>
        <translation>某个改写为空，或与另一种措辞重复</translation>
    </message>
    <message>
        <source>candidate %1</source>
        <translation>候选 %1</translation>
    </message>
    <message>
        <source>Annotators check the rewrites by rating them, so the study needs a scale about each candidate with the id “%1”. Add the preset “Six attributes of a good question” under Study ▸ Questions, or add the question with “secondturn setup”.</source>
        <translation>标注员通过评分来检查改写，因此研究需要一个针对每个候选、ID 为“%1”的量表。请在“研究 ▸ 问题”中添加预设“好追问的六项属性”，或用“secondturn setup”添加该标注项。</translation>
    </message>
    <message>
        <source>A team of more than %1 has too many pairs to show. The Annotators charts compare each person with the rest.</source>
        <translation>团队超过 %1 人时，两两组合太多，无法显示。“标注员”会将每个人与其余人对比。</translation>
    </message>
    <message>
        <source>In a team of more than %1, a pair is compared when you ask for it. Choose two annotators who share work.</source>
        <translation>团队超过 %1 人时，只在你要求时才比较某两人。请选择两名有共同任务的标注员。</translation>
    </message>
    <message>
        <source>Shared labels of %1</source>
        <translation>%1 的共同标注</translation>
    </message>
    <message>
        <source>The other annotator</source>
        <translation>另一名标注员</translation>
    </message>
    <message>
        <source>Which measure follows the labels?</source>
        <translation>哪项指标与标注相符？</translation>
    </message>
    <message>
        <source>Share of pairs ordered as the labels do, 95% interval</source>
        <translation>顺序与标注一致的配对占比，95% 置信区间</translation>
    </message>
    <message>
        <source>50% is chance, and equal scores count as half. Each score is checked only on the pairs that it covers, so two scores may be based on different queries.</source>
        <translation>50% 为随机水平，得分相同按一半计。每种得分只在其覆盖的配对上衡量，因此两种得分可能基于不同的查询。</translation>
    </message>
    <message>
        <source>first impressions</source>
        <translation>第一印象</translation>
    </message>
    <message>
        <source>How often does each tell two candidates apart?</source>
        <translation>各项指标区分出两个候选的频率有多高？</translation>
    </message>
    <message>
        <source>Share of ranked pairs with different scores, 95% interval</source>
        <translation>已排序配对中得分不同的占比，95% 置信区间</translation>
    </message>
    <message>
        <source>A score that often ties stays near 50% agreement, however right it is on the other pairs.</source>
        <translation>经常打平的得分，无论在其余配对上多准确，一致率都会接近 50%。</translation>
    </message>
    <message>
        <source>%1 (less is better)</source>
        <translation>%1（越低越好）</translation>
    </message>
    <message>
        <source>No final ranking decides a pair that has scores.</source>
        <translation>有得分的配对都未在最终排序中分出高下。</translation>
    </message>
    <message>
        <source>No score agrees with the final rankings clearly more often than chance.</source>
        <translation>没有哪种得分与最终排序的一致率明显高于随机水平。</translation>
    </message>
    <message>
        <source>These scores agree with the final rankings more often than chance: %1. The intervals are not corrected for the number of scores.</source>
        <translation>以下得分与最终排序的一致率高于随机水平：%1。置信区间未按得分的种数校正。</translation>
    </message>
    <message>
        <source>These first figures are based on %L1% of the queries. The rest are being read.</source>
        <translation>这些初步数据基于 %L1% 的查询，其余的正在读取。</translation>
    </message>
    <message>
        <source>Only the first %1 values of “%2”, by the alphabet, are grouped.</source>
        <translation>只对“%2”按字母顺序的前 %1 个值分组。</translation>
    </message>
    <message>
        <source>All scores, side by side</source>
        <translation>所有得分并排对比</translation>
    </message>
    <message>
        <source>a model to judge them</source>
        <translation>担任评判的模型</translation>
    </message>
    <message>
        <source>two or more intents</source>
        <translation>两个或更多意图</translation>
    </message>
    <message>
        <source>a reply under each intent, or a model to give it</source>
        <translation>每个意图下的回复，或给出回复的模型</translation>
    </message>
    <message>
        <source>replies that all begin with yes or no, or a model to read them</source>
        <translation>全部以“是”或“否”开头的回复，或解读回复的模型</translation>
    </message>
    <message>
        <source>The expected question and tool calls (ToolEvaluator)</source>
        <translation>预期的追问和工具调用（ToolEvaluator）</translation>
    </message>
    <message>
        <source>Expected information gain</source>
        <translation>期望信息增益</translation>
    </message>
    <message>
        <source>How evenly yes and no divide the intents (UoT)</source>
        <translation>“是”与“否”划分意图的均匀程度（UoT）</translation>
    </message>
    <message>
        <source>Multi-turn reward (CollabLLM)</source>
        <translation>多轮奖励（CollabLLM）</translation>
    </message>
    <message>
        <source>Preferences drawn out (UserBench)</source>
        <translation>问出的偏好（UserBench）</translation>
    </message>
    <message>
        <source>The name “%1” has a meaning of its own. Choose another.</source>
        <translation>名称“%1”有特定含义。请换一个。</translation>
    </message>
    <message>
        <source>a model&apos;s first response (generate candidates to get one)</source>
        <translation>模型的首次回应（可通过生成获得）</translation>
    </message>
    <message>
        <source>an expected_question in the intent&apos;s meta (import NoisyToolBench&apos;s files to get one)</source>
        <translation>意图 meta 中的 expected_question（可通过导入 NoisyToolBench 的文件获得）</translation>
    </message>
    <message>
        <source>Clarity</source>
        <translation>清晰度</translation>
    </message>
    <message>
        <source>Focus</source>
        <translation>聚焦度</translation>
    </message>
    <message>
        <source>Answerability</source>
        <translation>可答性</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>准确性</translation>
    </message>
    <message>
        <source>Relevance</source>
        <translation>相关性</translation>
    </message>
    <message>
        <source>Avoiding bias</source>
        <translation>避免诱导</translation>
    </message>
    <message>
        <source>The same model, as a judge</source>
        <translation>同一模型担任评判</translation>
    </message>
    <message>
        <source>The annotators</source>
        <translation>标注员</translation>
    </message>
    <message>
        <source>Rewrites that differ in: %1</source>
        <translation>在此属性上有差异的改写：%1</translation>
    </message>
    <message>
        <source>no annotator or judge has checked it yet</source>
        <translation>尚未经标注员或评判模型检查</translation>
    </message>
    <message>
        <source>the check ranked the two rewrites the other way round</source>
        <translation>检查得出的顺序相反</translation>
    </message>
    <message>
        <source>the simulated user gave the answer away</source>
        <translation>模拟用户泄露了答案</translation>
    </message>
    <message>
        <source>a rival question was not played under this intent</source>
        <translation>与之竞争的某个追问未在此意图下扮演</translation>
    </message>
    <message>
        <source>The dialogues of the system “%1” are continued by %2.</source>
        <translation>系统“%1”由 %2 续写。</translation>
    </message>
    <message>
        <source>Stored as the scores: %1</source>
        <translation>已保存为以下得分：%1</translation>
    </message>
    <message>
        <source>The study has no rewrites. Make some with “secondturn generate --contrast ATTRIBUTE”.</source>
        <translation>研究中没有改写。可用“secondturn generate --contrast ATTRIBUTE”生成。</translation>
    </message>
    <message>
        <source>Every recorded dialogue, for a model to score</source>
        <translation>所有预录对话，供模型打分</translation>
    </message>
    <message>
        <source>Every query, for a model to score</source>
        <translation>所有查询，供模型打分</translation>
    </message>
    <message>
        <source>The rule, the minimum margin and one pair per judgment apply only to formats that hold pairs. The format sft also takes a score as its rule.</source>
        <translation>规则、最小分差和“每条评判一个配对”只适用于含配对的格式。sft 格式也可以用得分作为规则。</translation>
    </message>
    <message>
        <source>This rule uses no rankings, so the options on judgments, annotators and sources don&apos;t apply to it.</source>
        <translation>此规则不使用排序，因此有关评判、标注员和来源的选项对其不适用。</translation>
    </message>
    <message>
        <source>Dialogues with a score: %L1, on %L2 of %L3 queries</source>
        <translation>有得分的对话：%L1，涉及 %L3 条查询中的 %L2 条</translation>
    </message>
    <message>
        <source>The dialogues were chosen by the score “%1”, not by anyone&apos;s labels. A task&apos;s best dialogue may still be bad.</source>
        <translation>这些对话按得分“%1”选出，未依据任何人的标注。一个任务中最好的对话仍可能很差。</translation>
    </message>
    <message>
        <source>These queries have no rewrites for this attribute. Make some with “secondturn generate --contrast %1”.</source>
        <translation>这些查询没有针对此属性的改写。可用“secondturn generate --contrast %1”生成。</translation>
    </message>
    <message>
        <source>The rewrites are model-written. A pair with 0 votes was checked only by a model, not by an annotator.</source>
        <translation>改写由模型生成。票数为 0 的配对只经过模型检查，未经标注员检查。</translation>
    </message>
    <message>
        <source>this query has no intent with the id “%1”</source>
        <translation>此查询没有 ID 为“%1”的意图</translation>
    </message>
    <message>
        <source>a row that names an intent must name a candidate too</source>
        <translation>指定了意图的行必须同时指定候选</translation>
    </message>
    <message>
        <source>On the query “%2”, the score “%1” would belong both to a candidate and to its dialogues. Use another name.</source>
        <translation>在查询“%2”中，得分“%1”将同时属于某个候选及其对话。请换一个名称。</translation>
    </message>
    <message>
        <source>Stored the score “%4” for %L1 dialogues, %L2 candidates and %L3 queries.</source>
        <translation>已为 %L1 段对话、%L2 个候选和 %L3 条查询保存得分“%4”。</translation>
    </message>
    <message>
        <source>The score “%1” was made by “%2”, and scores made in different ways must not be mixed. Store the new scores under another name with --as, or undo the earlier job.</source>
        <translation>得分“%1”由“%2”生成，两者不能混用。请用 --as 以其他名称保存本次得分，或撤销那次作业。</translation>
    </message>
    <message>
        <source>Finding the queries…</source>
        <translation>正在查找查询…</translation>
    </message>
    <message>
        <source>The figures have changed since they were shown. Look at them again.</source>
        <translation>数据在显示之后已有变动。请重新查看。</translation>
    </message>
    <message>
        <source>Measure questions, without a model</source>
        <translation>衡量追问（不用模型）</translation>
    </message>
    <message>
        <source>Measure questions, with a model</source>
        <translation>衡量追问（使用模型）</translation>
    </message>
    <message>
        <source>Rewrite questions, better and worse</source>
        <translation>将追问改写得更好和更差</translation>
    </message>
    <message>
        <source>Weight of success</source>
        <translation>成功的权重</translation>
    </message>
    <message>
        <source>Weight of interactivity</source>
        <translation>交互性的权重</translation>
    </message>
    <message>
        <source>Cost of 1,000 tokens</source>
        <translation>每 1,000 个 token 的成本</translation>
    </message>
    <message>
        <source>Attribute</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Checked by</source>
        <translation>检查者</translation>
    </message>
    <message>
        <source>%L1 without a disagreement</source>
        <translation>%L1 条无分歧</translation>
    </message>
    <message>
        <source>%L1 with a disagreement</source>
        <translation>%L1 条有分歧</translation>
    </message>
    <message>
        <source>Chosen by</source>
        <translation>选取依据</translation>
    </message>
    <message>
        <source>%1 can&apos;t be started. Install SecondTurn again.</source>
        <translation>无法启动 %1。请重新安装 SecondTurn。</translation>
    </message>
    <message>
        <source>The study&apos;s annotators changed while it was being read. Try again.</source>
        <translation>读取研究期间，其标注者发生了变化。请重试。</translation>
    </message>
    <message>
        <source>You can open a mark&apos;s queries once the whole study has been read.</source>
        <translation>读取完整个研究后，才能打开标记背后的查询。</translation>
    </message>
    <message>
        <source>All translations were made by a model, and no native speaker has checked them. The demo&apos;s text is model-written and its labels are simulated.</source>
        <translation>所有译文均由模型翻译，未经母语者校对。演示的文本由模型撰写，其标注是模拟的。</translation>
    </message>
    <message>
        <source>For annotators&apos; screens only</source>
        <translation>仅用于标注者的界面</translation>
    </message>
    <message>
        <source>The annotator to accept.</source>
        <translation>要接受的标注者。</translation>
    </message>
</context>
</TS>
