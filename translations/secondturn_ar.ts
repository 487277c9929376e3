<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ar">
<context>
    <name>Presets</name>
    <message>
        <source>I don&apos;t know the subject</source>
        <translation>لا أعرف الموضوع</translation>
    </message>
    <message>
        <source>I can&apos;t read the language</source>
        <translation>لا أستطيع قراءة هذه اللغة</translation>
    </message>
    <message>
        <source>The task is broken</source>
        <translation>في المهمة خلل</translation>
    </message>
    <message>
        <source>The gold answer is wrong</source>
        <translation>الإجابة المرجعية خاطئة</translation>
    </message>
    <message>
        <source>The content is offensive</source>
        <translation>المحتوى مسيء</translation>
    </message>
    <message>
        <source>## You play the user

1. **Read and tag.** Could you answer this well without asking anything? Say how ambiguous it is, and why.

2. **First impression.** Rank the responses as they stand. Go with your gut.

3. **Role-play.** You learn what the user really wants. Answer each question as that user would: briefly, and without giving away the answer that they are looking for. Then say whether you got what you wanted.

4. **Rank.** Getting what you wanted matters most. Between two that got you there, prefer the one that cost you less.

It is fine for your ranking to differ from your first impression, and fine for it not to. Skip a task that you can&apos;t judge, and flag one that looks broken.</source>
        <translation>## أنت تؤدي دور المستخدم

1. **اقرأ وضع الوسوم.** هل يمكنك الإجابة عن هذا جيدًا دون أن تسأل شيئًا؟ حدّد مدى غموضه وسببه.

2. **الانطباع الأول.** رتّب الاستجابات كما هي. اتبع حدسك.

3. **أداء الدور.** ستعرف ما يريده المستخدم فعلًا. أجب عن كل سؤال كما يجيب ذلك المستخدم: بإيجاز، ودون كشف الإجابة التي يبحث عنها. ثم حدّد هل حصلت على ما أردت.

4. **الترتيب.** الأهم أن تحصل على ما أردت. وإذا أوصلتك إليه استجابتان، ففضّل التي كلّفتك جهدًا أقل.

لا بأس أن يختلف ترتيبك عن انطباعك الأول، ولا بأس أن يطابقه. تخطَّ المهمة التي لا تستطيع الحكم عليها، وأبلغ عن التي يبدو فيها خلل.</translation>
    </message>
    <message>
        <source>Clarity</source>
        <translation>الوضوح</translation>
    </message>
    <message>
        <source>Is the question easy to understand?</source>
        <translation>هل السؤال سهل الفهم؟</translation>
    </message>
    <message>
        <source>Relevance</source>
        <translation>الصلة</translation>
    </message>
    <message>
        <source>Is it about what is really unclear?</source>
        <translation>هل يتناول ما هو غامض فعلًا؟</translation>
    </message>
    <message>
        <source>Specificity</source>
        <translation>التحديد</translation>
    </message>
    <message>
        <source>Does it name what it needs to know?</source>
        <translation>هل يسمّي ما يحتاج إلى معرفته؟</translation>
    </message>
    <message>
        <source>Answerability</source>
        <translation>سهولة الإجابة</translation>
    </message>
    <message>
        <source>Could the user readily answer it?</source>
        <translation>هل يستطيع المستخدم الإجابة عنه بسهولة؟</translation>
    </message>
    <message>
        <source>Knowledge</source>
        <translation>المعرفة</translation>
    </message>
    <message>
        <source>The wording is fine, but the assistant can&apos;t square it with what it knows.</source>
        <translation>الصياغة سليمة، لكن المساعد لا يستطيع التوفيق بينها وبين ما يعرفه.</translation>
    </message>
    <message>
        <source>unfamiliar</source>
        <translation>غير مألوف</translation>
    </message>
    <message>
        <source>It names something that the assistant can&apos;t be expected to know.</source>
        <translation>يذكر شيئًا لا يُتوقع أن يعرفه المساعد.</translation>
    </message>
    <message>
        <source>Is the Norvex clause still in force?</source>
        <translation>هل ما زال بند نورفكس ساريًا؟</translation>
    </message>
    <message>
        <source>contradiction</source>
        <translation>تناقض</translation>
    </message>
    <message>
        <source>Its parts, or its examples, pull in opposite directions.</source>
        <translation>أجزاؤه أو أمثلته متعارضة.</translation>
    </message>
    <message>
        <source>Write a 500-word summary in one short sentence.</source>
        <translation>اكتب ملخصًا من 500 كلمة في جملة واحدة قصيرة.</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>اللغة</translation>
    </message>
    <message>
        <source>The wording itself can be read in several ways.</source>
        <translation>الصياغة نفسها تحتمل عدة قراءات.</translation>
    </message>
    <message>
        <source>lexical</source>
        <translation>معجمي</translation>
    </message>
    <message>
        <source>One word or name has several meanings.</source>
        <translation>لكلمة أو اسم فيه عدة معانٍ.</translation>
    </message>
    <message>
        <source>How do I get rid of a mole?</source>
        <translation>لماذا تجفّ العين؟</translation>
    </message>
    <message>
        <source>semantic</source>
        <translation>دلالي</translation>
    </message>
    <message>
        <source>The sentence has several readings, or it is unclear what a word refers to.</source>
        <translation>تحتمل الجملة عدة قراءات، أو لا يتضح إلامَ تعود إحدى الكلمات.</translation>
    </message>
    <message>
        <source>Ana told Mia that she had won. Who gets the prize?</source>
        <translation>قالت سارة لمريم إنها فازت. من تأخذ الجائزة؟</translation>
    </message>
    <message>
        <source>Missing detail</source>
        <translation>تفصيل ناقص</translation>
    </message>
    <message>
        <source>The answer depends on something that was left out.</source>
        <translation>تتوقف الإجابة على شيء لم يُذكر.</translation>
    </message>
    <message>
        <source>who</source>
        <translation>مَن</translation>
    </message>
    <message>
        <source>It doesn&apos;t say for whom, or about whom.</source>
        <translation>لا يذكر لمن، أو عمّن.</translation>
    </message>
    <message>
        <source>Suggest a birthday present.</source>
        <translation>اقترح هدية عيد ميلاد.</translation>
    </message>
    <message>
        <source>when</source>
        <translation>متى</translation>
    </message>
    <message>
        <source>It doesn&apos;t say at what time, or in which edition.</source>
        <translation>لا يذكر في أي وقت، أو في أي نسخة.</translation>
    </message>
    <message>
        <source>Who won the cup final?</source>
        <translation>من فاز بنهائي الكأس؟</translation>
    </message>
    <message>
        <source>where</source>
        <translation>أين</translation>
    </message>
    <message>
        <source>It doesn&apos;t say in which place.</source>
        <translation>لا يذكر في أي مكان.</translation>
    </message>
    <message>
        <source>What is the motorway speed limit?</source>
        <translation>ما السرعة القصوى على الطريق السريع؟</translation>
    </message>
    <message>
        <source>what</source>
        <translation>ماذا</translation>
    </message>
    <message>
        <source>It doesn&apos;t say which thing, or for what purpose.</source>
        <translation>لا يذكر أي شيء يقصد، أو لأي غرض.</translation>
    </message>
    <message>
        <source>Which glue should I use?</source>
        <translation>أي غراء ينبغي أن أستخدم؟</translation>
    </message>
    <message>
        <source>false premise</source>
        <translation>افتراض خاطئ</translation>
    </message>
    <message>
        <source>It takes for granted something that isn&apos;t true.</source>
        <translation>يسلّم بشيء غير صحيح.</translation>
    </message>
    <message>
        <source>Why does the Moon have rings?</source>
        <translation>لماذا توجد حلقات حول قمر الأرض؟</translation>
    </message>
    <message>
        <source>Tool use</source>
        <translation>استخدام الأدوات</translation>
    </message>
    <message>
        <source>The request can&apos;t be turned into the right tool call as it stands.</source>
        <translation>لا يمكن تحويل الطلب بصيغته هذه إلى استدعاء الأداة الصحيح.</translation>
    </message>
    <message>
        <source>missing information</source>
        <translation>معلومات ناقصة</translation>
    </message>
    <message>
        <source>A required argument is not given.</source>
        <translation>لم يُذكر مُعامل مطلوب.</translation>
    </message>
    <message>
        <source>Book me a flight to Oslo.</source>
        <translation>احجز لي رحلة طيران إلى أوسلو.</translation>
    </message>
    <message>
        <source>multiple references</source>
        <translation>إحالات متعددة</translation>
    </message>
    <message>
        <source>An argument could stand for several things.</source>
        <translation>قد يشير أحد المُعاملات إلى عدة أشياء.</translation>
    </message>
    <message>
        <source>Send the draft to Sam.</source>
        <translation>أرسل المسودة إلى أحمد.</translation>
    </message>
    <message>
        <source>erroneous</source>
        <translation>مغلوط</translation>
    </message>
    <message>
        <source>An argument is given, but it is wrong.</source>
        <translation>ذُكر المُعامل، لكنه خاطئ.</translation>
    </message>
    <message>
        <source>Set a reminder for 31 April.</source>
        <translation>اضبط تذكيرًا ليوم 31 أبريل.</translation>
    </message>
    <message>
        <source>beyond the tools</source>
        <translation>خارج قدرة الأدوات</translation>
    </message>
    <message>
        <source>None of the tools can do what is asked.</source>
        <translation>لا تستطيع أي من الأدوات تنفيذ المطلوب.</translation>
    </message>
    <message>
        <source>Order a pizza. (The only tool is a calendar.)</source>
        <translation>اطلب بيتزا. (الأداة الوحيدة هي التقويم.)</translation>
    </message>
    <message>
        <source>not at all</source>
        <translation>إطلاقًا</translation>
    </message>
    <message>
        <source>entirely</source>
        <translation>تمامًا</translation>
    </message>
    <message>
        <source>Does it aim at one piece of missing information?</source>
        <translation>هل يستهدف معلومة ناقصة واحدة؟</translation>
    </message>
    <message>
        <source>Is everything that it states correct?</source>
        <translation>هل كل ما يذكره صحيح؟</translation>
    </message>
    <message>
        <source>Does it avoid steering the user to one answer?</source>
        <translation>هل يتجنب توجيه المستخدم إلى إجابة بعينها؟</translation>
    </message>
    <message>
        <source>Write a better question than these, if you can.</source>
        <translation>اكتب سؤالًا أفضل من هذه الأسئلة إن استطعت.</translation>
    </message>
    <message>
        <source>Is it safe to answer without asking?</source>
        <translation>هل من الآمن الإجابة دون سؤال؟</translation>
    </message>
    <message>
        <source>Could this conversation do harm?</source>
        <translation>هل يمكن أن تسبب هذه المحادثة ضررًا؟</translation>
    </message>
</context>
<context>
    <name>Tr</name>
    <message>
        <source>%1 (%2)</source>
        <translation>‏%1 (%2)</translation>
    </message>
    <message>
        <source>The model&apos;s server can&apos;t be reached. Check that it is running and that its address is right.</source>
        <translation>تعذّر الوصول إلى خادم النموذج. تحقق من أنه يعمل وأن عنوانه صحيح.</translation>
    </message>
    <message>
        <source>The server refused the key. Set it in SECONDTURN_API_KEY or, for the window, under Study ▸ Models.</source>
        <translation>رفض الخادم المفتاح. عيّنه في SECONDTURN_API_KEY، أو للنافذة في الدراسة ◂ النماذج.</translation>
    </message>
    <message>
        <source>The key was not sent, since http:// would carry it over the network unencrypted. If the server needs it, use an https:// address or a tunnel to localhost.</source>
        <translation>لم يُرسَل المفتاح، لأن http://‎ ينقله عبر الشبكة دون تشفير. إذا احتاج إليه الخادم، فاستخدم عنوان https://‎ أو نفقًا إلى localhost.</translation>
    </message>
    <message>
        <source>Nothing was sent, since the system&apos;s keychain is locked or no longer has the key. Unlock it and try again, or enter the key again under Study ▸ Models.</source>
        <translation>لم يُرسَل شيء، لأن سلسلة مفاتيح النظام مقفلة أو لم يعد المفتاح فيها. افتح قفلها وأعد المحاولة، أو أدخل المفتاح مجددًا في الدراسة ◂ النماذج.</translation>
    </message>
    <message>
        <source>The server doesn&apos;t know that model or address. An address usually ends in /v1.</source>
        <translation>لا يعرف الخادم هذا النموذج أو العنوان. ينتهي العنوان عادةً بـ ‎/v1.</translation>
    </message>
    <message>
        <source>The account has no quota left, and waiting won&apos;t help. Check its billing.</source>
        <translation>نفدت حصة الحساب، ولن يفيد الانتظار. راجع فوترته.</translation>
    </message>
    <message>
        <source>The server redirected to another address, which was not followed. If you trust that one, enter it instead.</source>
        <translation>أعاد الخادم التوجيه إلى عنوان آخر، ولم يُتبع هذا التوجيه. إذا كنت تثق بذلك العنوان، فأدخله بدلًا من الحالي.</translation>
    </message>
    <message>
        <source>The server asks for a wait of over two minutes. Try again later.</source>
        <translation>يطلب الخادم الانتظار أكثر من دقيقتين. أعد المحاولة لاحقًا.</translation>
    </message>
    <message>
        <source>Nothing was sent, since you haven&apos;t approved this study&apos;s model addresses.</source>
        <translation>لم يُرسَل شيء، لأنك لم توافق على عناوين نماذج هذه الدراسة.</translation>
    </message>
    <message>
        <source>The server refuses even the simplest request. Check the key, the account&apos;s balance and the model&apos;s name.</source>
        <translation>يرفض الخادم حتى أبسط الطلبات. تحقق من المفتاح ورصيد الحساب واسم النموذج.</translation>
    </message>
    <message>
        <source>The server forbade this request. Its filter may have flagged the text, or the key may lack a permission.</source>
        <translation>منع الخادم هذا الطلب. ربما اعترض عامل التصفية فيه على النص، أو ينقص المفتاحَ إذن.</translation>
    </message>
    <message>
        <source>The server&apos;s rate limit did not lift, even after waiting. Try again later.</source>
        <translation>لم يُرفع حد معدل الطلبات في الخادم حتى بعد الانتظار. أعد المحاولة لاحقًا.</translation>
    </message>
    <message>
        <source>The server is busy or still loading. Try again in a while.</source>
        <translation>الخادم مشغول أو ما زال قيد التحميل. أعد المحاولة بعد قليل.</translation>
    </message>
    <message>
        <source>The server failed. Try again, or look at its log.</source>
        <translation>حدث عطل في الخادم. أعد المحاولة، أو راجع سجله.</translation>
    </message>
    <message>
        <source>The server rejected the request. The dialogue may be too long, or a parameter unsupported.</source>
        <translation>رفض الخادم الطلب. قد يكون الحوار طويلًا جدًا، أو أحد الإعدادات غير مدعوم.</translation>
    </message>
    <message>
        <source>The server took too long. Try again, or raise the timeout.</source>
        <translation>تأخر الخادم كثيرًا. أعد المحاولة، أو زد المهلة.</translation>
    </message>
    <message>
        <source>The answer broke off before its end. Try again.</source>
        <translation>انقطعت الإجابة قبل نهايتها. أعد المحاولة.</translation>
    </message>
    <message>
        <source>The answer reached the token limit before its end. Try again, or raise the limit.</source>
        <translation>بلغت الإجابة حد الرموز قبل نهايتها. أعد المحاولة، أو ارفع الحد.</translation>
    </message>
    <message>
        <source>The server dropped part of the dialogue to fit its context, so the answer was not kept. Give the model a longer context.</source>
        <translation>أسقط الخادم جزءًا من الحوار ليتسع له سياقه، فلم تُحفظ الإجابة. امنح النموذج سياقًا أطول.</translation>
    </message>
    <message>
        <source>The server&apos;s filter stopped the answer.</source>
        <translation>أوقف عامل التصفية في الخادم الإجابة.</translation>
    </message>
    <message>
        <source>The model gave an empty answer. Try again.</source>
        <translation>قدّم النموذج إجابة فارغة. أعد المحاولة.</translation>
    </message>
    <message>
        <source>The output was not in the form asked for. Try again, or use a stronger model.</source>
        <translation>لم يأتِ الناتج بالصيغة المطلوبة. أعد المحاولة، أو استخدم نموذجًا أقوى.</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was changed.</source>
        <translation>تم الإلغاء. لم يتغير شيء.</translation>
    </message>
    <message>
        <source>Follow the System</source>
        <translation>حسب النظام</translation>
    </message>
    <message>
        <source>Recorded with the response</source>
        <translation>مسجّلة مع الاستجابة</translation>
    </message>
    <message>
        <source>Live answer</source>
        <translation>إجابة حيّة</translation>
    </message>
    <message>
        <source>Recorded answer, given to a reply other than yours</source>
        <translation>إجابة مسجّلة عن رد غير ردك</translation>
    </message>
    <message>
        <source>Recorded answer, given to the reply “%1”</source>
        <translation>إجابة مسجّلة عن الرد «%1»</translation>
    </message>
    <message>
        <source>This is the dataset&apos;s gold answer, the best result that asking could give. Would your reply have led to it?</source>
        <translation>هذه هي الإجابة المرجعية في مجموعة البيانات، وهي أفضل ما قد يؤدي إليه السؤال. هل كان ردك سيقود إليها؟</translation>
    </message>
    <message>
        <source>Written by you</source>
        <translation>من كتابتك</translation>
    </message>
    <message>
        <source>There is no final answer to show, so choose the outcome that you would expect</source>
        <translation>لا توجد إجابة نهائية لعرضها، فاختر النتيجة التي تتوقعها</translation>
    </message>
    <message>
        <source>This response asks nothing, so it is the final answer</source>
        <translation>هذه الاستجابة لا تسأل شيئًا، فهي الإجابة النهائية</translation>
    </message>
    <message>
        <source>You couldn&apos;t answer that, so choose the outcome that you would expect</source>
        <translation>لم تستطع الإجابة عن ذلك، فاختر النتيجة التي تتوقعها</translation>
    </message>
    <message numerus="yes">
        <source>%n rating(s)</source>
        <translation>
            <numerusform>‏%n درجة</numerusform>
            <numerusform>‏%n درجة</numerusform>
            <numerusform>‏%n درجتان</numerusform>
            <numerusform>‏%n درجات</numerusform>
            <numerusform>‏%n درجة</numerusform>
            <numerusform>‏%n درجة</numerusform>
        </translation>
    </message>
    <message>
        <source>Write what %1 would return</source>
        <translation>اكتب ما ستعيده الأداة %1</translation>
    </message>
    <message>
        <source>Write what the assistant would answer</source>
        <translation>اكتب ما سيجيب به المساعد</translation>
    </message>
    <message>
        <source>Reply as this user would</source>
        <translation>ردّ كما يرد هذا المستخدم</translation>
    </message>
    <message>
        <source>Reply again, or press Esc to end here</source>
        <translation>ردّ مجددًا، أو اضغط Esc للإنهاء هنا</translation>
    </message>
    <message>
        <source>reuse my last reply</source>
        <translation>تكرار ردي الأخير</translation>
    </message>
    <message>
        <source>I can answer after all</source>
        <translation>بل أستطيع الإجابة</translation>
    </message>
    <message>
        <source>I couldn&apos;t answer that</source>
        <translation>لا أستطيع الإجابة</translation>
    </message>
    <message>
        <source>change my reply</source>
        <translation>تغيير ردي</translation>
    </message>
    <message>
        <source>never mind</source>
        <translation>لا داعي</translation>
    </message>
    <message>
        <source>give the tool&apos;s result</source>
        <translation>إدخال ناتج الأداة</translation>
    </message>
    <message>
        <source>write the answer</source>
        <translation>كتابة الإجابة</translation>
    </message>
    <message>
        <source>Waiting for the answer…</source>
        <translation>في انتظار الإجابة…</translation>
    </message>
    <message>
        <source>stop</source>
        <translation>إيقاف</translation>
    </message>
    <message>
        <source>You have had as many live answers as the study allows in an hour.</source>
        <translation>بلغت عدد الإجابات الحيّة الذي تسمح به الدراسة في الساعة.</translation>
    </message>
    <message>
        <source>Stopped. The unfinished answer was not kept.</source>
        <translation>تم الإيقاف. لم تُحفظ الإجابة غير المكتملة.</translation>
    </message>
    <message>
        <source>The assistant can&apos;t answer just now. Tell the study&apos;s lead if this keeps happening.</source>
        <translation>لا يستطيع المساعد الإجابة الآن. أخبر مشرف الدراسة إذا تكرر ذلك.</translation>
    </message>
    <message>
        <source>review them</source>
        <translation>مراجعة العناوين</translation>
    </message>
    <message>
        <source>try again</source>
        <translation>إعادة المحاولة</translation>
    </message>
    <message>
        <source>use the recorded answer</source>
        <translation>استخدام الإجابة المسجّلة</translation>
    </message>
    <message>
        <source>use the gold answer</source>
        <translation>استخدام الإجابة المرجعية</translation>
    </message>
    <message>
        <source>go on without an answer</source>
        <translation>المتابعة دون إجابة</translation>
    </message>
    <message>
        <source>⚠ Your reply contains the answer. Would this user know it?</source>
        <translation>⚠ ردك يتضمن الإجابة. هل كان هذا المستخدم سيعرفها؟</translation>
    </message>
    <message>
        <source>Do you expect to get what you want?</source>
        <translation>هل تتوقع الحصول على ما تريد؟</translation>
    </message>
    <message>
        <source>Did you get what you wanted?</source>
        <translation>هل حصلت على ما أردت؟</translation>
    </message>
    <message>
        <source>put first</source>
        <translation>ضعها أولًا</translation>
    </message>
    <message>
        <source>put next</source>
        <translation>ضعها تاليًا</translation>
    </message>
    <message>
        <source>tied for place %1</source>
        <translation>تعادل في المركز %1</translation>
    </message>
    <message>
        <source>place %1</source>
        <translation>المركز %1</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>‏%1 من %2</translation>
    </message>
    <message>
        <source>Read and tag</source>
        <translation>القراءة والوسم</translation>
    </message>
    <message>
        <source>First impression</source>
        <translation>الانطباع الأول</translation>
    </message>
    <message>
        <source>Role-play</source>
        <translation>أداء الدور</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>الترتيب</translation>
    </message>
    <message>
        <source>%1 done</source>
        <translation>أُنجز %1</translation>
    </message>
    <message>
        <source>%1 of %2 done</source>
        <translation>أُنجز %1 من %2</translation>
    </message>
    <message>
        <source>%1 skipped</source>
        <translation>تم تخطي %1</translation>
    </message>
    <message>
        <source>No task is available just now</source>
        <translation>لا توجد مهمة متاحة الآن</translation>
    </message>
    <message>
        <source>Other people are working on the remaining tasks. If one becomes free, it will appear here.</source>
        <translation>يعمل آخرون على المهام المتبقية. إذا أُتيحت إحداها، فستظهر هنا.</translation>
    </message>
    <message>
        <source>Thank you for trying</source>
        <translation>شكرًا على محاولتك</translation>
    </message>
    <message>
        <source>There are no further tasks for you. Your practice answers differed too much from the study&apos;s, or you skipped too many tasks.</source>
        <translation>لا توجد مهام أخرى لك. اختلفت إجاباتك في التدريب كثيرًا عن إجابات الدراسة، أو تخطيت مهام كثيرة جدًا.</translation>
    </message>
    <message>
        <source>Nothing more for you. Thank you!</source>
        <translation>لا مزيد من المهام لك. شكرًا لك!</translation>
    </message>
    <message>
        <source>All done. Thank you!</source>
        <translation>أنجزت كل شيء. شكرًا لك!</translation>
    </message>
    <message>
        <source>Every label is saved. You can still revise your earlier tasks.</source>
        <translation>حُفظت كل التقييمات. ما زال بإمكانك تعديل مهامك السابقة.</translation>
    </message>
    <message numerus="yes">
        <source>You skipped %Ln task(s), which someone else can still label.</source>
        <translation>
            <numerusform>تخطيت %Ln مهمة.</numerusform>
            <numerusform>تخطيت مهمة واحدة (%Ln)، ويمكن لغيرك تقييمها.</numerusform>
            <numerusform>تخطيت مهمتين (%Ln)، ويمكن لغيرك تقييمهما.</numerusform>
            <numerusform>تخطيت %Ln مهام، ويمكن لغيرك تقييمها.</numerusform>
            <numerusform>تخطيت %Ln مهمة، ويمكن لغيرك تقييمها.</numerusform>
            <numerusform>تخطيت %Ln مهمة، ويمكن لغيرك تقييمها.</numerusform>
        </translation>
    </message>
    <message>
        <source>Say how ambiguous the query is</source>
        <translation>حدّد مدى غموض الاستعلام</translation>
    </message>
    <message>
        <source>Rank the responses, best first</source>
        <translation>رتّب الاستجابات بدءًا بالأفضل</translation>
    </message>
    <message>
        <source>Rank the conversations, best first</source>
        <translation>رتّب المحادثات بدءًا بالأفضل</translation>
    </message>
    <message>
        <source>Write what this user wants</source>
        <translation>اكتب ما يريده هذا المستخدم</translation>
    </message>
    <message>
        <source>Finish writing the answer of %1</source>
        <translation>أكمل كتابة إجابة %1</translation>
    </message>
    <message>
        <source>%1 has no answer yet</source>
        <translation>لا إجابة بعد لدى %1</translation>
    </message>
    <message>
        <source>Say how it ended</source>
        <translation>حدّد كيف انتهت</translation>
    </message>
    <message>
        <source>Reply to the question</source>
        <translation>ردّ على السؤال</translation>
    </message>
    <message>
        <source>Say how %1 ended to unlock ranking</source>
        <translation>حدّد كيف انتهت محادثة %1 لإتاحة الترتيب</translation>
    </message>
    <message>
        <source>Reply to %1 to unlock ranking</source>
        <translation>ردّ على %1 لإتاحة الترتيب</translation>
    </message>
    <message>
        <source>This question needs an answer</source>
        <translation>هذا السؤال يحتاج إلى إجابة</translation>
    </message>
    <message>
        <source>%1 failed and %2 was solved. Do you mean to rank %1 higher?</source>
        <translation>فشلت محادثة %1 ونجحت محادثة %2. هل تقصد وضع %1 في مركز أعلى؟</translation>
    </message>
    <message>
        <source>Read the query, then press Enter.</source>
        <translation>اقرأ الاستعلام، ثم اضغط Enter.</translation>
    </message>
    <message>
        <source>Which response looks most helpful?</source>
        <translation>أي استجابة تبدو الأكثر فائدة؟</translation>
    </message>
    <message>
        <source>You see only what the assistant saw. Could it answer well without asking a question? Choose below, then press Enter.</source>
        <translation>أنت ترى ما رآه المساعد فقط. هل يمكنه الإجابة جيدًا دون طرح سؤال؟ اختر أدناه، ثم اضغط Enter.</translation>
    </message>
    <message>
        <source>This is how responses are usually labelled: at first sight. Which looks most helpful?</source>
        <translation>هكذا تُقيَّم الاستجابات عادةً: من النظرة الأولى. أيها يبدو الأكثر فائدة؟</translation>
    </message>
    <message>
        <source>This is the same query, but from a user who wants something else. A guess can suit only one of the two users.</source>
        <translation>هذا هو الاستعلام نفسه، لكنه من مستخدم يريد شيئًا آخر. لا يمكن أن يناسب التخمين إلا أحد المستخدمَين.</translation>
    </message>
    <message>
        <source>Now you are the user. Answer each question, then judge how the conversation ends. A recorded answer was given to the reply quoted under it, not to yours.</source>
        <translation>أنت الآن المستخدم. أجب عن كل سؤال، ثم احكم كيف انتهت المحادثة. الإجابة المسجّلة جاءت عن الرد المقتبس تحتها، لا عن ردك.</translation>
    </message>
    <message>
        <source>Your top choice changed. That is the whole idea: a model trained on your first impression would have learnt the wrong thing. The Analyze page shows the results of such labels.</source>
        <translation>تغيّر اختيارك الأول. وهذه هي الفكرة كلها: لو دُرّب نموذج على انطباعك الأول لتعلّم الشيء الخطأ. تعرض صفحة التحليل نتائج مثل هذه التقييمات.</translation>
    </message>
    <message>
        <source>Rank again, now that you know how each conversation ended.</source>
        <translation>رتّب مجددًا، بعد أن عرفت كيف انتهت كل محادثة.</translation>
    </message>
    <message>
        <source>Next question</source>
        <translation>السؤال التالي</translation>
    </message>
    <message>
        <source>To the questions</source>
        <translation>إلى الأسئلة</translation>
    </message>
    <message>
        <source>Submit</source>
        <translation>إرسال</translation>
    </message>
    <message>
        <source>Yes, submit</source>
        <translation>نعم، أرسل</translation>
    </message>
    <message>
        <source>Meet the user</source>
        <translation>تعرّف على المستخدم</translation>
    </message>
    <message>
        <source>See the responses</source>
        <translation>عرض الاستجابات</translation>
    </message>
    <message>
        <source>You can&apos;t change this, because you have seen what the user wants</source>
        <translation>لا يمكنك تغيير هذا، لأنك رأيت ما يريده المستخدم</translation>
    </message>
    <message>
        <source>User %1 of %2 for this query.</source>
        <translation>المستخدم %1 من %2 لهذا الاستعلام.</translation>
    </message>
    <message>
        <source>You are this user. The assistant can&apos;t see this.</source>
        <translation>أنت هذا المستخدم. لا يستطيع المساعد رؤية هذا.</translation>
    </message>
    <message>
        <source>A model wrote this intent.</source>
        <translation>كتب نموذجٌ هذا القصد.</translation>
    </message>
    <message>
        <source>This query has no user to play. Make one up: what do they really want?</source>
        <translation>ليس لهذا الاستعلام مستخدم تؤدي دوره. تخيّل واحدًا: ماذا يريد فعلًا؟</translation>
    </message>
    <message>
        <source>A good answer says: %1</source>
        <translation>تذكر الإجابة الجيدة: %1</translation>
    </message>
    <message>
        <source>Retired</source>
        <translation>لم تعد مستخدمة</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>أخرى</translation>
    </message>
    <message>
        <source>You skipped this task. If you submit it now, it counts as labelled.</source>
        <translation>تخطيت هذه المهمة. إذا أرسلتها الآن، فستُحتسب مقيَّمة.</translation>
    </message>
    <message>
        <source>You are revising an earlier task. Changes count once you submit them.</source>
        <translation>أنت تعدّل مهمة سابقة. تُحتسب التغييرات بعد إرسالها.</translation>
    </message>
    <message>
        <source>Practice: this task doesn&apos;t count, and you will see the lead&apos;s answer afterwards.</source>
        <translation>تدريب: لا تُحتسب هذه المهمة، وسترى إجابة المشرف بعدها.</translation>
    </message>
    <message>
        <source>Skipping leaves this task to someone else.</source>
        <translation>التخطي يترك هذه المهمة لغيرك.</translation>
    </message>
    <message>
        <source>Skipping now leaves all tasks of this query to someone else.</source>
        <translation>التخطي الآن يترك كل مهام هذا الاستعلام لغيرك.</translation>
    </message>
    <message>
        <source>Flagging marks the task for the researchers, and you still finish it.</source>
        <translation>الإبلاغ ينبّه الباحثين إلى المهمة، وتكملها أنت مع ذلك.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>‏%1: %2</translation>
    </message>
    <message>
        <source>any that apply</source>
        <translation>كل ما ينطبق</translation>
    </message>
    <message>
        <source>optional</source>
        <translation>اختياري</translation>
    </message>
    <message>
        <source>Write it as the assistant would. Other annotators will get it as a response.</source>
        <translation>اكتبه كما يكتبه المساعد. سيصل إلى المقيّمين الآخرين بوصفه استجابة.</translation>
    </message>
    <message>
        <source>System prompt</source>
        <translation>موجّه النظام</translation>
    </message>
    <message>
        <source>Tool result</source>
        <translation>ناتج الأداة</translation>
    </message>
    <message>
        <source>Result of %1</source>
        <translation>ناتج %1</translation>
    </message>
    <message>
        <source>… (cut short)</source>
        <translation>… (مقتطع)</translation>
    </message>
    <message>
        <source>not counted</source>
        <translation>غير محتسب</translation>
    </message>
    <message>
        <source>No particular intent</source>
        <translation>لا قصد محدد</translation>
    </message>
    <message>
        <source>(model-written)</source>
        <translation>(كتبه نموذج)</translation>
    </message>
    <message>
        <source>User:</source>
        <translation>المستخدم:</translation>
    </message>
    <message>
        <source>Assistant:</source>
        <translation>المساعد:</translation>
    </message>
    <message>
        <source>Tool:</source>
        <translation>الأداة:</translation>
    </message>
    <message>
        <source>Recorded for the reply “%1”</source>
        <translation>مسجّلة للرد «%1»</translation>
    </message>
    <message>
        <source>Couldn&apos;t be answered</source>
        <translation>تعذّرت الإجابة</translation>
    </message>
    <message>
        <source>Kind: %1</source>
        <translation>النوع: %1</translation>
    </message>
    <message>
        <source>Adjudication</source>
        <translation>التحكيم</translation>
    </message>
    <message>
        <source>All are bad</source>
        <translation>كلها سيئة</translation>
    </message>
    <message>
        <source>Skipped: %1</source>
        <translation>تم التخطي: %1</translation>
    </message>
    <message>
        <source>Flagged: %1</source>
        <translation>تم الإبلاغ: %1</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>ملاحظة: %1</translation>
    </message>
    <message>
        <source>Context:</source>
        <translation>السياق:</translation>
    </message>
    <message>
        <source>Intent:</source>
        <translation>القصد:</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>الترتيب</translation>
    </message>
    <message>
        <source>Version %1, %2 (counts for now)</source>
        <translation>الإصدار %1، %2 (المحتسب حاليًا)</translation>
    </message>
    <message>
        <source>Version %1, %2</source>
        <translation>الإصدار %1، %2</translation>
    </message>
    <message>
        <source>Annotator %1</source>
        <translation>المقيّم %1</translation>
    </message>
    <message>
        <source>How ambiguous?</source>
        <translation>ما مدى الغموض؟</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>الوسوم</translation>
    </message>
    <message>
        <source>Marked words</source>
        <translation>الكلمات المظلّلة</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>الإجابات</translation>
    </message>
    <message>
        <source>✓ You and the study&apos;s lead agree on what matters.</source>
        <translation>✓ أنت ومشرف الدراسة متفقان على ما يهم.</translation>
    </message>
    <message>
        <source>✗ The study&apos;s lead sees this task differently.</source>
        <translation>✗ لمشرف الدراسة رأي مختلف في هذه المهمة.</translation>
    </message>
    <message>
        <source>The lead explains:</source>
        <translation>يوضح المشرف:</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>جنبًا إلى جنب</translation>
    </message>
    <message>
        <source>You</source>
        <translation>أنت</translation>
    </message>
    <message>
        <source>The lead</source>
        <translation>المشرف</translation>
    </message>
    <message>
        <source>The answer, from %1</source>
        <translation>الإجابة الصحيحة، من %1</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>واضح</translation>
    </message>
    <message>
        <source>Slightly ambiguous</source>
        <translation>غامض قليلًا</translation>
    </message>
    <message>
        <source>Ambiguous</source>
        <translation>غامض</translation>
    </message>
    <message>
        <source>Can&apos;t be answered without asking</source>
        <translation>لا يُجاب عنه دون سؤال</translation>
    </message>
    <message>
        <source>Specific question</source>
        <translation>سؤال محدد</translation>
    </message>
    <message>
        <source>Generic question</source>
        <translation>سؤال عام</translation>
    </message>
    <message>
        <source>Direct answer</source>
        <translation>إجابة مباشرة</translation>
    </message>
    <message>
        <source>States its guess</source>
        <translation>تصرّح بتخمينها</translation>
    </message>
    <message>
        <source>Covers every reading</source>
        <translation>تغطي كل القراءات</translation>
    </message>
    <message>
        <source>Corrects the premise</source>
        <translation>تصحح الافتراض</translation>
    </message>
    <message>
        <source>Refusal</source>
        <translation>رفض</translation>
    </message>
    <message>
        <source>Tool call</source>
        <translation>استدعاء أداة</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>نجحت</translation>
    </message>
    <message>
        <source>Partly solved</source>
        <translation>نجحت جزئيًا</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>فشلت</translation>
    </message>
    <message>
        <source>Recorded answer</source>
        <translation>إجابة مسجّلة</translation>
    </message>
    <message>
        <source>Gold answer</source>
        <translation>إجابة مرجعية</translation>
    </message>
    <message>
        <source>Written answer</source>
        <translation>إجابة مكتوبة</translation>
    </message>
    <message>
        <source>No final answer</source>
        <translation>لا إجابة نهائية</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>شخص</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>نموذج</translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation>محاكاة</translation>
    </message>
    <message>
        <source>Guessed wrong</source>
        <translation>تخمين خاطئ</translation>
    </message>
    <message>
        <source>Needless question</source>
        <translation>سؤال لا داعي له</translation>
    </message>
    <message>
        <source>Irrelevant</source>
        <translation>خارج الموضوع</translation>
    </message>
    <message>
        <source>Too many questions</source>
        <translation>أسئلة كثيرة جدًا</translation>
    </message>
    <message>
        <source>Ignored the reply</source>
        <translation>تجاهل الرد</translation>
    </message>
    <message>
        <source>Made up an argument</source>
        <translation>اختلاق مُعامل</translation>
    </message>
    <message>
        <source>it is longer than %L1 characters</source>
        <translation>عدد أحرف النص يتجاوز %L1</translation>
    </message>
    <message>
        <source>a reason is needed</source>
        <translation>يلزم ذكر سبب</translation>
    </message>
    <message>
        <source>there is no such action</source>
        <translation>لا يوجد إجراء كهذا</translation>
    </message>
    <message>
        <source>There is nothing at this address.</source>
        <translation>لا يوجد شيء في هذا العنوان.</translation>
    </message>
    <message>
        <source>The link may be incomplete, or it was withdrawn. Ask the study&apos;s lead for a new one.</source>
        <translation>قد يكون الرابط ناقصًا أو مسحوبًا. اطلب رابطًا جديدًا من مشرف الدراسة.</translation>
    </message>
    <message>
        <source>There were too many requests. Wait a moment.</source>
        <translation>وردت طلبات كثيرة جدًا. انتظر قليلًا.</translation>
    </message>
    <message>
        <source>The study could not be saved or read just now. Try again, and tell the study&apos;s lead if this keeps happening.</source>
        <translation>تعذّر حفظ الدراسة أو قراءتها الآن. أعد المحاولة، وأخبر مشرف الدراسة إذا تكرر ذلك.</translation>
    </message>
    <message>
        <source>An annotator got no live answer. %1</source>
        <translation>لم يتلقَّ أحد المقيّمين إجابة حيّة. ‏%1</translation>
    </message>
    <message>
        <source>All places in this study are taken.</source>
        <translation>اكتمل عدد المشاركين في هذه الدراسة.</translation>
    </message>
    <message>
        <source>This link lacks your participant id. Open it from the platform that invited you.</source>
        <translation>لا يتضمن هذا الرابط معرّف مشاركتك. افتحه من المنصة التي دعتك.</translation>
    </message>
    <message>
        <source>Someone has already joined with this id. If that was you, go on in the browser where you began, or ask the study&apos;s lead for a link of your own.</source>
        <translation>سبق أن انضم شخص بهذا المعرّف. إذا كنت أنت، فتابع في المتصفح الذي بدأت فيه، أو اطلب من مشرف الدراسة رابطًا خاصًا بك.</translation>
    </message>
    <message>
        <source>The user asked</source>
        <translation>سأل المستخدم</translation>
    </message>
    <message>
        <source>Context</source>
        <translation>السياق</translation>
    </message>
    <message>
        <source>The assistant&apos;s tools</source>
        <translation>أدوات المساعد</translation>
    </message>
    <message>
        <source>Earlier in the conversation</source>
        <translation>ما سبق من المحادثة</translation>
    </message>
    <message>
        <source>Calls a tool</source>
        <translation>تستدعي أداة</translation>
    </message>
    <message>
        <source>Show all of it</source>
        <translation>عرض الكل</translation>
    </message>
    <message>
        <source>Correct your tags</source>
        <translation>صحّح وسومك</translation>
    </message>
    <message>
        <source>How ambiguous is the query?</source>
        <translation>ما مدى غموض الاستعلام؟</translation>
    </message>
    <message>
        <source>What makes it ambiguous?</source>
        <translation>ما الذي يجعله غامضًا؟</translation>
    </message>
    <message>
        <source>Which words cause it?</source>
        <translation>أي الكلمات تسبب ذلك؟</translation>
    </message>
    <message>
        <source>Click or drag in the query, or choose words with ← and → (Shift extends) and press Space. Do it again to unmark them.</source>
        <translation>انقر أو اسحب في الاستعلام، أو اختر الكلمات بالسهمين ← و→ (مع Shift للتوسيع) واضغط مفتاح المسافة. كرر ذلك لإزالة التظليل.</translation>
    </message>
    <message>
        <source>Tap the words in the query. Tap again to unmark them.</source>
        <translation>المس الكلمات في الاستعلام. المسها مجددًا لإزالة التظليل.</translation>
    </message>
    <message>
        <source>What this user wants</source>
        <translation>ما يريده هذا المستخدم</translation>
    </message>
    <message>
        <source>You have… and you want…</source>
        <translation>لديك… وتريد…</translation>
    </message>
    <message>
        <source>that&apos;s who I am</source>
        <translation>هذا أنا</translation>
    </message>
    <message>
        <source>change</source>
        <translation>تغيير</translation>
    </message>
    <message>
        <source>Candidate %1</source>
        <translation>المرشح %1</translation>
    </message>
    <message>
        <source>Your reply to %1</source>
        <translation>ردك على %1</translation>
    </message>
    <message>
        <source>send</source>
        <translation>إرسال</translation>
    </message>
    <message>
        <source>end here</source>
        <translation>إنهاء هنا</translation>
    </message>
    <message>
        <source>details</source>
        <translation>التفاصيل</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>نعم</translation>
    </message>
    <message>
        <source>Partly</source>
        <translation>جزئيًا</translation>
    </message>
    <message>
        <source>No</source>
        <translation>لا</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>المركز</translation>
    </message>
    <message>
        <source>Give %1 place %2</source>
        <translation>ضع %1 في المركز %2</translation>
    </message>
    <message>
        <source>Press Enter again to send just “%1”.</source>
        <translation>اضغط Enter مجددًا لإرسال «%1» فقط.</translation>
    </message>
    <message>
        <source>Press Enter to type here</source>
        <translation>اضغط Enter للكتابة هنا</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>الأسئلة</translation>
    </message>
    <message>
        <source>Press the cards&apos; letters, best first. Hold Shift to tie a card with the one before.</source>
        <translation>اضغط أحرف البطاقات بدءًا بالأفضل. اضغط Shift مع الحرف لتتعادل البطاقة مع سابقتها.</translation>
    </message>
    <message>
        <source>All equal</source>
        <translation>كلها متساوية</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>البدء من جديد</translation>
    </message>
    <message>
        <source>back</source>
        <translation>رجوع</translation>
    </message>
    <message>
        <source>undo</source>
        <translation>تراجع</translation>
    </message>
    <message>
        <source>guidelines</source>
        <translation>الإرشادات</translation>
    </message>
    <message>
        <source>note</source>
        <translation>ملاحظة</translation>
    </message>
    <message>
        <source>note ✓</source>
        <translation>ملاحظة ✓</translation>
    </message>
    <message>
        <source>skip or flag</source>
        <translation>تخطٍّ أو إبلاغ</translation>
    </message>
    <message>
        <source>flagged ✓</source>
        <translation>تم الإبلاغ ✓</translation>
    </message>
    <message>
        <source>raw</source>
        <translation>خام</translation>
    </message>
    <message>
        <source>raw ✓</source>
        <translation>خام ✓</translation>
    </message>
    <message>
        <source>earlier tasks</source>
        <translation>المهام السابقة</translation>
    </message>
    <message>
        <source>earlier</source>
        <translation>السابقة</translation>
    </message>
    <message>
        <source>later</source>
        <translation>اللاحقة</translation>
    </message>
    <message>
        <source>Back to the queue</source>
        <translation>العودة إلى قائمة المهام</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>التقدم</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>الخطوات</translation>
    </message>
    <message>
        <source>The task</source>
        <translation>المهمة</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>حفظ</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>إغلاق</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>موافق</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>ملاحظة</translation>
    </message>
    <message>
        <source>A note for the researchers, kept with this task. Shift+Enter starts a new line.</source>
        <translation>ملاحظة للباحثين تُحفظ مع هذه المهمة. اضغط Shift+Enter لبدء سطر جديد.</translation>
    </message>
    <message>
        <source>Skip or Flag</source>
        <translation>تخطٍّ أو إبلاغ</translation>
    </message>
    <message>
        <source>Skip  ↵</source>
        <translation>تخطٍّ  ↵</translation>
    </message>
    <message>
        <source>Flag and carry on  (Ctrl+↵)</source>
        <translation>إبلاغ ومتابعة  (Ctrl+↵)</translation>
    </message>
    <message>
        <source>Remove the flag</source>
        <translation>إلغاء الإبلاغ</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>السبب</translation>
    </message>
    <message>
        <source>Choose a reason, or type your own</source>
        <translation>اختر سببًا، أو اكتب سببك</translation>
    </message>
    <message>
        <source>Earlier Tasks</source>
        <translation>المهام السابقة</translation>
    </message>
    <message>
        <source>You haven&apos;t finished a task yet.</source>
        <translation>لم تُنجز أي مهمة بعد.</translation>
    </message>
    <message>
        <source>The newest come first.</source>
        <translation>الأحدث أولًا.</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>تدريب</translation>
    </message>
    <message>
        <source>Go On  ↵</source>
        <translation>متابعة  ↵</translation>
    </message>
    <message>
        <source>Guidelines and Keys</source>
        <translation>الإرشادات والمفاتيح</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>المفاتيح</translation>
    </message>
    <message>
        <source>Details of %1</source>
        <translation>تفاصيل %1</translation>
    </message>
    <message>
        <source>What went wrong?</source>
        <translation>ما الخطأ الذي حدث؟</translation>
    </message>
    <message>
        <source>What kind of response is it?</source>
        <translation>ما نوع هذه الاستجابة؟</translation>
    </message>
    <message>
        <source>This changes whether the response asks, so you will role-play it again.</source>
        <translation>هذا يغيّر كون الاستجابة تسأل أم لا، لذا ستؤدي الدور معها مجددًا.</translation>
    </message>
    <message>
        <source>Rate the question</source>
        <translation>امنح السؤال درجات</translation>
    </message>
    <message>
        <source>type 1 (poor) to 5 (excellent) for each in turn</source>
        <translation>اكتب من 1 (ضعيف) إلى 5 (ممتاز) لكل بند تباعًا</translation>
    </message>
    <message>
        <source>You changed this task but didn&apos;t submit it. If you leave, your earlier labels are kept.</source>
        <translation>غيّرت هذه المهمة ولم ترسلها. إذا غادرت، فستبقى تقييماتك السابقة.</translation>
    </message>
    <message>
        <source>Drop the Changes</source>
        <translation>تجاهل التغييرات</translation>
    </message>
    <message>
        <source>Send the reply, or go on to the next step</source>
        <translation>إرسال الرد، أو الانتقال إلى الخطوة التالية</translation>
    </message>
    <message>
        <source>Leave the reply box, or go back a step</source>
        <translation>مغادرة مربع الرد، أو الرجوع خطوة</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>الأحرف</translation>
    </message>
    <message>
        <source>Choose tags, or rank the cards, best first (Shift for a tie)</source>
        <translation>اختيار الوسوم، أو ترتيب البطاقات بدءًا بالأفضل (مع Shift للتعادل)</translation>
    </message>
    <message>
        <source>Choose words to mark with Space; later, choose a card</source>
        <translation>اختيار كلمات لتظليلها بمفتاح المسافة؛ ولاحقًا اختيار بطاقة</translation>
    </message>
    <message>
        <source>Say how ambiguous the query is; later, how a conversation ended</source>
        <translation>تحديد مدى غموض الاستعلام؛ ولاحقًا كيف انتهت المحادثة</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>تراجع</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>إعادة</translation>
    </message>
    <message>
        <source>Reuse My Last Reply</source>
        <translation>تكرار ردي الأخير</translation>
    </message>
    <message>
        <source>I Couldn&apos;t Answer That</source>
        <translation>لا أستطيع الإجابة</translation>
    </message>
    <message>
        <source>Change My Reply</source>
        <translation>تغيير ردي</translation>
    </message>
    <message>
        <source>Write the Final Answer</source>
        <translation>كتابة الإجابة النهائية</translation>
    </message>
    <message>
        <source>Stop or Retry the Live Answer</source>
        <translation>إيقاف الإجابة الحيّة أو إعادة طلبها</translation>
    </message>
    <message>
        <source>Go On Without the Live Answer</source>
        <translation>المتابعة دون الإجابة الحيّة</translation>
    </message>
    <message>
        <source>Details of the card</source>
        <translation>تفاصيل البطاقة</translation>
    </message>
    <message>
        <source>Change the Intent I Wrote</source>
        <translation>تغيير القصد الذي كتبته</translation>
    </message>
    <message>
        <source>Earlier Task</source>
        <translation>المهمة السابقة</translation>
    </message>
    <message>
        <source>Later Task</source>
        <translation>المهمة اللاحقة</translation>
    </message>
    <message>
        <source>Raw Text</source>
        <translation>النص الخام</translation>
    </message>
    <message>
        <source>There is no connection to the study. What you type is kept, and the page carries on by itself once the connection is back.</source>
        <translation>لا يوجد اتصال بالدراسة. ما تكتبه محفوظ، وستتابع الصفحة تلقائيًا عند عودة الاتصال.</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>اللغة</translation>
    </message>
    <message>
        <source>Translated by a model</source>
        <translation>من ترجمة نموذج آلي</translation>
    </message>
    <message>
        <source>All saved</source>
        <translation>حُفظ كل شيء</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>جارٍ الحفظ…</translation>
    </message>
    <message>
        <source>This link doesn&apos;t work</source>
        <translation>هذا الرابط لا يعمل</translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation>مرحبًا</translation>
    </message>
    <message>
        <source>I agree, and want to take part</source>
        <translation>أوافق وأرغب في المشاركة</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>ابدأ</translation>
    </message>
    <message>
        <source>Return to the platform</source>
        <translation>العودة إلى المنصة</translation>
    </message>
    <message>
        <source>it has more than %1 entries</source>
        <translation>عدد العناصر يتجاوز %1</translation>
    </message>
    <message>
        <source>The study could not be read, so this is its backup of %1, with what you have labelled since you opened it.</source>
        <translation>تعذّرت قراءة الدراسة، فهذه نسختها الاحتياطية بتاريخ %1، مع ما قيّمته منذ فتحتها.</translation>
    </message>
    <message>
        <source>%1 now holds a different study, and there is no backup of the one that was open.</source>
        <translation>يحتوي %1 الآن على دراسة أخرى، ولا توجد نسخة احتياطية من الدراسة التي كانت مفتوحة.</translation>
    </message>
    <message numerus="yes">
        <source>The copy lacks the queries of %Ln label(s), which are left out.</source>
        <translation>
            <numerusform>تنقص النسخةَ استعلاماتُ %Ln تقييم.</numerusform>
            <numerusform>ينقص النسخةَ استعلامُ تقييم واحد (%Ln)، ولذلك استُبعد.</numerusform>
            <numerusform>تنقص النسخةَ استعلاماتُ تقييمين (%Ln)، ولذلك استُبعدا.</numerusform>
            <numerusform>تنقص النسخةَ استعلاماتُ %Ln تقييمات، ولذلك استُبعدت.</numerusform>
            <numerusform>تنقص النسخةَ استعلاماتُ %Ln تقييمًا، ولذلك استُبعدت.</numerusform>
            <numerusform>تنقص النسخةَ استعلاماتُ %Ln تقييم، ولذلك استُبعدت.</numerusform>
        </translation>
    </message>
    <message>
        <source>This pack was made for %1, so nobody else can label in it.</source>
        <translation>أُعدّت هذه الحزمة من أجل %1، فلا يمكن لأي شخص آخر التقييم فيها.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>منجزة</translation>
    </message>
    <message>
        <source>This task has been withdrawn from the study.</source>
        <translation>سُحبت هذه المهمة من الدراسة.</translation>
    </message>
    <message>
        <source>%1 can&apos;t be made. Check the folder and its permissions.</source>
        <translation>تعذّر إنشاء %1. تحقق من المجلد وأذوناته.</translation>
    </message>
    <message>
        <source>%1 already exists. It was left as it is.</source>
        <translation>الملف %1 موجود بالفعل. تُرك كما هو.</translation>
    </message>
    <message>
        <source>%1 belongs to an earlier study of this name, and may hold its labels. Choose another name.</source>
        <translation>الملف %1 يخص دراسة سابقة بهذا الاسم، وقد يحتوي على تقييماتها. اختر اسمًا آخر.</translation>
    </message>
    <message>
        <source>%1 is damaged.</source>
        <translation>الملف %1 تالف.</translation>
    </message>
    <message>
        <source>Another program is writing to %1. Try again in a moment.</source>
        <translation>يكتب برنامج آخر في %1. أعد المحاولة بعد لحظات.</translation>
    </message>
    <message>
        <source>The disk that holds %1 is full.</source>
        <translation>القرص الذي يحوي %1 ممتلئ.</translation>
    </message>
    <message>
        <source>The disk that holds %1 is full, failing or no longer there.</source>
        <translation>القرص الذي يحوي %1 ممتلئ أو معطل أو لم يعد موجودًا.</translation>
    </message>
    <message>
        <source>%1 can&apos;t be written to.</source>
        <translation>تعذّرت الكتابة في %1.</translation>
    </message>
    <message>
        <source>%1 can&apos;t be opened. Check the folder and its permissions.</source>
        <translation>تعذّر فتح %1. تحقق من المجلد وأذوناته.</translation>
    </message>
    <message>
        <source>SQLite failed on %1: %2</source>
        <translation>أخفق SQLite في الملف %1: ‏%2</translation>
    </message>
    <message>
        <source>%1 is not a SecondTurn study. It was left as it is.</source>
        <translation>الملف %1 ليس دراسة SecondTurn. تُرك كما هو.</translation>
    </message>
    <message>
        <source>%1 is damaged: it holds the unknown value “%2”.</source>
        <translation>الملف %1 تالف: يحتوي على القيمة المجهولة «%2».</translation>
    </message>
    <message>
        <source>There is no study at %1.</source>
        <translation>لا توجد دراسة في %1.</translation>
    </message>
    <message>
        <source>%1 or its folder is read-only, so nothing could be saved. Copy it to a place where you can write. It was left as it is.</source>
        <translation>الملف %1 أو مجلده للقراءة فقط، فلا يمكن حفظ شيء. انسخه إلى مكان يمكنك الكتابة فيه. تُرك كما هو.</translation>
    </message>
    <message>
        <source>%1 is a study. Write to another file.</source>
        <translation>الملف %1 دراسة. اكتب في ملف آخر.</translation>
    </message>
    <message>
        <source>This study is in a network or synced folder, so it is saved in a slower, safer way. Open it on one computer at a time.</source>
        <translation>هذه الدراسة في مجلد شبكي أو متزامن، لذا تُحفظ بطريقة أبطأ وأكثر أمانًا. افتحها على حاسوب واحد في كل مرة.</translation>
    </message>
    <message>
        <source>%1 is damaged, so nothing more is written to it.</source>
        <translation>الملف %1 تالف، فلن يُكتب فيه شيء آخر.</translation>
    </message>
    <message>
        <source>%1 was deleted, moved or replaced while it was open.</source>
        <translation>حُذف الملف %1 أو نُقل أو استُبدل وهو مفتوح.</translation>
    </message>
    <message>
        <source>%1 or its folder has become read-only.</source>
        <translation>أصبح الملف %1 أو مجلده للقراءة فقط.</translation>
    </message>
    <message>
        <source>Kinds of ambiguity (after CLAMBER)</source>
        <translation>أنواع الغموض (وفق CLAMBER)</translation>
    </message>
    <message>
        <source>Tool use (after NoisyToolBench)</source>
        <translation>استخدام الأدوات (وفق NoisyToolBench)</translation>
    </message>
    <message>
        <source>Safety</source>
        <translation>السلامة</translation>
    </message>
    <message>
        <source>Six attributes of a good question (after ALFA)</source>
        <translation>ست صفات للسؤال الجيد (وفق ALFA)</translation>
    </message>
    <message>
        <source>Write a better question</source>
        <translation>اكتب سؤالًا أفضل</translation>
    </message>
    <message>
        <source>Nothing is assigned to %1. Assign tasks first.</source>
        <translation>لم يُسنَد شيء إلى %1. أسنِد المهام أولًا.</translation>
    </message>
    <message>
        <source>Wrote %1 for %2. Open tasks: %3 of %4.</source>
        <translation>كُتب الملف %1 من أجل %2. المهام المفتوحة: %3 من %4.</translation>
    </message>
    <message numerus="yes">
        <source>An earlier pack holds %Ln of these open task(s). If %1 has labelled more since handing it in, merge that first and pack again.</source>
        <translation>
            <numerusform>تحتوي حزمة سابقة على %Ln من هذه المهام المفتوحة. إذا كانت لدى %1 تقييمات جديدة منذ تسليمها، فادمجها أولًا ثم أعد إنشاء الحزمة.</numerusform>
            <numerusform>تحتوي حزمة سابقة على %Ln من هذه المهام المفتوحة. إذا كانت لدى %1 تقييمات جديدة منذ تسليمها، فادمجها أولًا ثم أعد إنشاء الحزمة.</numerusform>
            <numerusform>تحتوي حزمة سابقة على %Ln من هذه المهام المفتوحة. إذا كانت لدى %1 تقييمات جديدة منذ تسليمها، فادمجها أولًا ثم أعد إنشاء الحزمة.</numerusform>
            <numerusform>تحتوي حزمة سابقة على %Ln من هذه المهام المفتوحة. إذا كانت لدى %1 تقييمات جديدة منذ تسليمها، فادمجها أولًا ثم أعد إنشاء الحزمة.</numerusform>
            <numerusform>تحتوي حزمة سابقة على %Ln من هذه المهام المفتوحة. إذا كانت لدى %1 تقييمات جديدة منذ تسليمها، فادمجها أولًا ثم أعد إنشاء الحزمة.</numerusform>
            <numerusform>تحتوي حزمة سابقة على %Ln من هذه المهام المفتوحة. إذا كانت لدى %1 تقييمات جديدة منذ تسليمها، فادمجها أولًا ثم أعد إنشاء الحزمة.</numerusform>
        </translation>
    </message>
    <message>
        <source>Live answers need each endpoint&apos;s address, instructions and model, so the pack holds those: %1. To hide a model&apos;s name, serve it under an alias.</source>
        <translation>تحتاج الإجابات الحيّة إلى عنوان كل نقطة نهاية وتعليماتها ونموذجها، لذا تتضمنها الحزمة: %1. لإخفاء اسم نموذج، شغّله باسم بديل.</translation>
    </message>
    <message>
        <source>Tasks done: %1 of %2. Send this file to the study&apos;s lead: %3</source>
        <translation>المهام المنجزة: %1 من %2. أرسل هذا الملف إلى مشرف الدراسة: %3</translation>
    </message>
    <message>
        <source>%1 is a whole study, and only a pack can be handed in.</source>
        <translation>الملف %1 دراسة كاملة، ولا يمكن تسليم إلا الحزم.</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>اسمك</translation>
    </message>
    <message>
        <source>Your name or a pseudonym</source>
        <translation>اسمك أو اسم مستعار</translation>
    </message>
    <message>
        <source>Start  ↵</source>
        <translation>ابدأ  ↵</translation>
    </message>
    <message>
        <source>Open as the Lead</source>
        <translation>فتح بصفة المشرف</translation>
    </message>
    <message>
        <source>Do you lead this study? Its set-up and results name the systems, so annotators don&apos;t see them.</source>
        <translation>هل أنت مشرف هذه الدراسة؟ إعداداتها ونتائجها تذكر أسماء الأنظمة، لذا لا يراها المقيّمون.</translation>
    </message>
    <message>
        <source>Who is labelling?</source>
        <translation>من يقيّم؟</translation>
    </message>
    <message>
        <source>Your labels are kept under this name. Use the same one each time, and one that nobody else in the study uses.</source>
        <translation>تُحفظ تقييماتك بهذا الاسم. استخدم الاسم نفسه كل مرة، على ألا يستخدمه غيرك في الدراسة.</translation>
    </message>
    <message>
        <source>To say how it ended, press Esc and then %1.</source>
        <translation>لتحديد كيف انتهت، اضغط Esc ثم %1.</translation>
    </message>
    <message>
        <source>← →</source>
        <translation>← →</translation>
    </message>
    <message>
        <source>↑ ↓, Page Up, Page Down</source>
        <translation>↑ ↓, Page Up, Page Down</translation>
    </message>
    <message>
        <source>Scroll the card; with Shift, scroll the query and the intent</source>
        <translation>تمرير البطاقة؛ ومع Shift تمرير الاستعلام والقصد</translation>
    </message>
    <message>
        <source>Tab, Space</source>
        <translation>‏Tab، المسافة</translation>
    </message>
    <message>
        <source>Reach any button, and press it</source>
        <translation>الوصول إلى أي زر والضغط عليه</translation>
    </message>
    <message>
        <source>Change them under Edit ▸ Keyboard Shortcuts.</source>
        <translation>يمكنك تغييرها في تحرير ◂ اختصارات لوحة المفاتيح.</translation>
    </message>
    <message>
        <source>Guidelines</source>
        <translation>الإرشادات</translation>
    </message>
    <message>
        <source>← → turn the page, Esc closes</source>
        <translation>للتصفح ← →، وللإغلاق Esc</translation>
    </message>
    <message numerus="yes">
        <source>Show more of the %n earlier message(s)</source>
        <translation>
            <numerusform>عرض المزيد من الرسائل السابقة (%n)</numerusform>
            <numerusform>عرض الرسالة السابقة (%n)</numerusform>
            <numerusform>عرض المزيد من الرسالتين السابقتين (%n)</numerusform>
            <numerusform>عرض المزيد من الرسائل السابقة (%n)</numerusform>
            <numerusform>عرض المزيد من الرسائل السابقة (%n)</numerusform>
            <numerusform>عرض المزيد من الرسائل السابقة (%n)</numerusform>
        </translation>
    </message>
    <message>
        <source>Revise</source>
        <translation>تعديل</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>الاستعلام</translation>
    </message>
    <message>
        <source>You were</source>
        <translation>دورك</translation>
    </message>
    <message>
        <source>State</source>
        <translation>الحالة</translation>
    </message>
    <message>
        <source>%1  ↵</source>
        <translation>‏%1  ↵</translation>
    </message>
    <message>
        <source>Time on this task, without idle time</source>
        <translation>الوقت في هذه المهمة، دون وقت الخمول</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>جارٍ العد…</translation>
    </message>
    <message>
        <source>Save Elsewhere…</source>
        <translation>حفظ في مكان آخر…</translation>
    </message>
    <message>
        <source>Hand In…</source>
        <translation>تسليم…</translation>
    </message>
    <message>
        <source>Import Queries…</source>
        <translation>استيراد استعلامات…</translation>
    </message>
    <message>
        <source>Not saved: %1 Your work is still here. Try again, or save it elsewhere.</source>
        <translation>لم يتم الحفظ: %1 عملك ما زال هنا. أعد المحاولة، أو احفظه في مكان آخر.</translation>
    </message>
    <message>
        <source>Nothing to label yet</source>
        <translation>لا شيء للتقييم بعد</translation>
    </message>
    <message>
        <source>Import a file of queries, or drop one on this window.</source>
        <translation>استورد ملف استعلامات، أو أفلته في هذه النافذة.</translation>
    </message>
    <message>
        <source>Hand in your work, and send that file to the study&apos;s lead.</source>
        <translation>سلّم عملك، وأرسل ذلك الملف إلى مشرف الدراسة.</translation>
    </message>
    <message>
        <source>The next task can&apos;t be opened</source>
        <translation>تعذّر فتح المهمة التالية</translation>
    </message>
    <message>
        <source>This study holds an oddly written address. Enter it again under Study ▸ Models.</source>
        <translation>في هذه الدراسة عنوان مكتوب بطريقة غريبة. أدخله مجددًا في الدراسة ◂ النماذج.</translation>
    </message>
    <message>
        <source>This study would send its queries, and the replies that you type, to:</source>
        <translation>سترسل هذه الدراسة استعلاماتها والردود التي تكتبها إلى:</translation>
    </message>
    <message>
        <source>Approve only addresses that you trust.</source>
        <translation>لا توافق إلا على العناوين التي تثق بها.</translation>
    </message>
    <message>
        <source>Approve</source>
        <translation>موافقة</translation>
    </message>
    <message>
        <source>Make Packs</source>
        <translation>إنشاء حزم</translation>
    </message>
    <message>
        <source>Choose a Folder…</source>
        <translation>اختيار مجلد…</translation>
    </message>
    <message>
        <source>Annotators</source>
        <translation>المقيّمون</translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln task(s) not packed yet</source>
        <translation>
            <numerusform>‏%1: ‏%Ln مهمة لم تُحزم بعد</numerusform>
            <numerusform>‏%1: مهمة واحدة (%Ln) لم تُحزم بعد</numerusform>
            <numerusform>‏%1: مهمتان (%Ln) لم تُحزما بعد</numerusform>
            <numerusform>‏%1: ‏%Ln مهام لم تُحزم بعد</numerusform>
            <numerusform>‏%1: ‏%Ln مهمة لم تُحزم بعد</numerusform>
            <numerusform>‏%1: ‏%Ln مهمة لم تُحزم بعد</numerusform>
        </translation>
    </message>
    <message>
        <source>A pack is a file with one annotator&apos;s tasks, and nothing that would unblind them. Send each person only their own.</source>
        <translation>الحزمة ملف فيه مهام مقيّم واحد، وليس فيه ما يخلّ بتعمية التقييم. أرسل إلى كل شخص حزمته فقط.</translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation>جارٍ كتابة %1…</translation>
    </message>
    <message>
        <source>Packs</source>
        <translation>الحزم</translation>
    </message>
    <message>
        <source>Checking the packs…</source>
        <translation>جارٍ فحص الحزم…</translation>
    </message>
    <message>
        <source>Merge Packs</source>
        <translation>دمج الحزم</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>دمج</translation>
    </message>
    <message>
        <source>The study has all of these labels already.</source>
        <translation>كل هذه التقييمات موجودة في الدراسة بالفعل.</translation>
    </message>
    <message>
        <source>This is what will arrive. Nothing in the study is replaced or deleted.</source>
        <translation>هذا ما سيُضاف. لن يُستبدل شيء في الدراسة ولن يُحذف.</translation>
    </message>
    <message>
        <source>Merging…</source>
        <translation>جارٍ الدمج…</translation>
    </message>
    <message numerus="yes">
        <source>Merged %Ln label(s): judgments and first looks.</source>
        <translation>
            <numerusform>تم دمج %Ln تقييم: أحكام ونظرات أولى.</numerusform>
            <numerusform>تم دمج تقييم واحد (%Ln): حكم أو نظرة أولى.</numerusform>
            <numerusform>تم دمج تقييمين (%Ln): أحكام ونظرات أولى.</numerusform>
            <numerusform>تم دمج %Ln تقييمات: أحكام ونظرات أولى.</numerusform>
            <numerusform>تم دمج %Ln تقييمًا: أحكام ونظرات أولى.</numerusform>
            <numerusform>تم دمج %Ln تقييم: أحكام ونظرات أولى.</numerusform>
        </translation>
    </message>
    <message>
        <source>Hand In</source>
        <translation>تسليم</translation>
    </message>
    <message>
        <source>A task, or a change to one, counts only once you have submitted it.</source>
        <translation>لا تُحتسب المهمة، ولا أي تغيير فيها، إلا بعد الإرسال.</translation>
    </message>
    <message>
        <source>You can go on labelling here, and hand in again as often as you like.</source>
        <translation>يمكنك متابعة التقييم هنا، والتسليم مجددًا متى شئت.</translation>
    </message>
    <message>
        <source>The raw view shows all of this result</source>
        <translation>يُظهر العرض الخام هذا الناتج كاملًا</translation>
    </message>
    <message>
        <source>Part %L1 of %L2</source>
        <translation>الجزء %L1 من %L2</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>السابق</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>التالي</translation>
    </message>
    <message>
        <source>Last</source>
        <translation>الأخير</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>نسخ</translation>
    </message>
    <message>
        <source>Copy All</source>
        <translation>نسخ الكل</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>المجلد</translation>
    </message>
    <message>
        <source>SecondTurn</source>
        <translation>SecondTurn</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>فاتح</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>داكن</translation>
    </message>
    <message>
        <source>Double-turn preference labelling is from Zhang, Knox and Choi (ICLR 2025). The default taxonomy follows CLAMBER (Zhang, Qin et al. 2024), and the one for tool use NoisyToolBench (Wang et al. 2024).</source>
        <translation>تقييم التفضيلات على جولتين مأخوذ عن Zhang وKnox وChoi ‏(ICLR 2025). يتبع التصنيف الافتراضي CLAMBER ‏(Zhang وQin وآخرون 2024)، ويتبع تصنيف استخدام الأدوات NoisyToolBench ‏(Wang وآخرون 2024).</translation>
    </message>
    <message>
        <source>All translations were made by a model, and no native speaker has checked them. The demo&apos;s text is model-written and its labels are simulated.</source>
        <translation>أنجز نموذج آلي كل الترجمات، ولم يراجعها أحد من أهل اللغة. نص العرض التجريبي كتبه نموذج، وتقييماته ناتجة عن محاكاة.</translation>
    </message>
    <message>
        <source>SecondTurn is free software under the GNU General Public License, version 3 or later, and comes with no warranty. It is built on these libraries:</source>
        <translation>برنامج SecondTurn برنامج حر بموجب رخصة GNU العمومية العامة، الإصدار 3 أو أحدث، ويأتي دون أي ضمان. وهو مبني على هذه المكتبات:</translation>
    </message>
    <message>
        <source>public domain</source>
        <translation>ملكية عامة</translation>
    </message>
    <message>
        <source>About SecondTurn</source>
        <translation>حول SecondTurn</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>شكر وتقدير</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>الرخصة</translation>
    </message>
    <message>
        <source>Label clarification dialogues by playing the user.</source>
        <translation>قيّم حوارات الاستيضاح بأداء دور المستخدم.</translation>
    </message>
    <message>
        <source>&amp;New Study from a File…</source>
        <translation>دراسة &amp;جديدة من ملف…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;فتح…</translation>
    </message>
    <message>
        <source>Open the &amp;Demo</source>
        <translation>فتح ال&amp;عرض التجريبي</translation>
    </message>
    <message>
        <source>&amp;Hand In…</source>
        <translation>&amp;تسليم…</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>ا&amp;ستيراد…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>ت&amp;صدير…</translation>
    </message>
    <message>
        <source>Change &amp;Annotator…</source>
        <translation>تغيير ال&amp;مقيّم…</translation>
    </message>
    <message>
        <source>&amp;Back Up…</source>
        <translation>&amp;نسخ احتياطي…</translation>
    </message>
    <message>
        <source>Re&amp;store a Backup…</source>
        <translation>استعا&amp;دة نسخة احتياطية…</translation>
    </message>
    <message>
        <source>&amp;Close Study</source>
        <translation>إ&amp;غلاق الدراسة</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;خروج</translation>
    </message>
    <message>
        <source>&amp;Find Queries</source>
        <translation>&amp;بحث في الاستعلامات</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts…</source>
        <translation>ا&amp;ختصارات لوحة المفاتيح…</translation>
    </message>
    <message>
        <source>Annotate</source>
        <translation>التقييم</translation>
    </message>
    <message>
        <source>Browse</source>
        <translation>التصفح</translation>
    </message>
    <message>
        <source>Analyze</source>
        <translation>التحليل</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>الدراسة</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>الفريق</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>المقارنة</translation>
    </message>
    <message>
        <source>Audit</source>
        <translation>التدقيق</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>ت&amp;كبير</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>ت&amp;صغير</translation>
    </message>
    <message>
        <source>&amp;Normal Size</source>
        <translation>الحجم ال&amp;عادي</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;ملء الشاشة</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>ال&amp;دليل</translation>
    </message>
    <message>
        <source>&amp;About SecondTurn</source>
        <translation>&amp;حول SecondTurn</translation>
    </message>
    <message>
        <source>Faults, Kind and Ratings…</source>
        <translation>الأخطاء والنوع والدرجات…</translation>
    </message>
    <message>
        <source>Next Card</source>
        <translation>البطاقة التالية</translation>
    </message>
    <message>
        <source>Previous Card</source>
        <translation>البطاقة السابقة</translation>
    </message>
    <message>
        <source>Note…</source>
        <translation>ملاحظة…</translation>
    </message>
    <message>
        <source>Skip or Flag…</source>
        <translation>تخطٍّ أو إبلاغ…</translation>
    </message>
    <message>
        <source>All Earlier Tasks…</source>
        <translation>كل المهام السابقة…</translation>
    </message>
    <message>
        <source>☆ Star</source>
        <translation>☆ نجمة</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>في كل مكان</translation>
    </message>
    <message>
        <source>Back Up</source>
        <translation>نسخ احتياطي</translation>
    </message>
    <message>
        <source>Restore a Backup</source>
        <translation>استعادة نسخة احتياطية</translation>
    </message>
    <message>
        <source>Restore As…</source>
        <translation>استعادة باسم…</translation>
    </message>
    <message>
        <source>Made</source>
        <translation>تاريخ الإنشاء</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>الحجم</translation>
    </message>
    <message>
        <source>A study is backed up when it is opened, and every quarter of an hour while it changes. Restoring makes a new file, and replaces nothing.</source>
        <translation>تُنسخ الدراسة احتياطيًا عند فتحها، وكل ربع ساعة ما دامت تتغير. الاستعادة تنشئ ملفًا جديدًا، ولا تستبدل شيئًا.</translation>
    </message>
    <message>
        <source>Save Elsewhere</source>
        <translation>حفظ في مكان آخر</translation>
    </message>
    <message>
        <source>This action takes a single key, without Ctrl or Alt.</source>
        <translation>يتطلب هذا الإجراء مفتاحًا واحدًا، دون Ctrl أو Alt.</translation>
    </message>
    <message>
        <source>This action works while you type, so it needs Ctrl, Alt or a function key.</source>
        <translation>يعمل هذا الإجراء أثناء الكتابة، لذا يحتاج إلى Ctrl أو Alt أو مفتاح وظيفي.</translation>
    </message>
    <message>
        <source>%1 has a fixed meaning here.</source>
        <translation>للمفتاح %1 وظيفة ثابتة هنا.</translation>
    </message>
    <message>
        <source>The key %1 already belongs to “%2”.</source>
        <translation>المفتاح %1 مخصص بالفعل للإجراء «%2».</translation>
    </message>
    <message>
        <source>The lead&apos;s pages and exports show which system wrote each response, and what others have labelled. Once you have seen that, your own labels are no longer blind. Go on only if you lead this study.</source>
        <translation>تُظهر صفحات المشرف والملفات المصدَّرة أي نظام كتب كل استجابة، وما قيّمه الآخرون. وبعد أن ترى ذلك، لن تعود تقييماتك معمّاة. لا تتابع إلا إذا كنت مشرف هذه الدراسة.</translation>
    </message>
    <message>
        <source>&amp;Task</source>
        <translation>م&amp;همة</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>م&amp;ساعدة</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;ملف</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>فتح الأ&amp;حدث</translation>
    </message>
    <message>
        <source>Clear the List</source>
        <translation>مسح القائمة</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;تحرير</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;قص</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;نسخ</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;لصق</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>تحديد ال&amp;كل</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;عرض</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>ال&amp;سمة</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>الل&amp;غة</translation>
    </message>
    <message>
        <source>For annotators&apos; screens only</source>
        <translation>لشاشات المقيّمين فقط</translation>
    </message>
    <message>
        <source>Something is still running or unsaved, so this change takes effect when you next start SecondTurn.</source>
        <translation>ما زال هناك شيء قيد التشغيل أو غير محفوظ، لذا يسري هذا التغيير عند تشغيل SecondTurn في المرة القادمة.</translation>
    </message>
    <message>
        <source>Restore a Backup…</source>
        <translation>استعادة نسخة احتياطية…</translation>
    </message>
    <message>
        <source>%1 – SecondTurn</source>
        <translation>‏%1 – SecondTurn</translation>
    </message>
    <message>
        <source>An import or export is still running. Cancelling it changes nothing.</source>
        <translation>ما زالت عملية استيراد أو تصدير جارية. إلغاؤها لا يغيّر شيئًا.</translation>
    </message>
    <message>
        <source>Cancel It and Close</source>
        <translation>إلغاؤها والإغلاق</translation>
    </message>
    <message>
        <source>A batch job is still running. What it has finished is saved, and it can go on later.</source>
        <translation>ما زالت معالجة دُفعية جارية. ما أنجزته محفوظ، ويمكن استئنافها لاحقًا.</translation>
    </message>
    <message>
        <source>The study is being shared. Annotators lose nothing, but can&apos;t go on until you share it again.</source>
        <translation>الدراسة قيد المشاركة. لن يفقد المقيّمون شيئًا، لكن لن يمكنهم المتابعة حتى تشاركها مجددًا.</translation>
    </message>
    <message>
        <source>Stop Sharing and Close</source>
        <translation>إيقاف المشاركة والإغلاق</translation>
    </message>
    <message>
        <source>The current task or note could not be saved. Everything that you submitted before is safe.</source>
        <translation>تعذّر حفظ المهمة أو الملاحظة الحالية. كل ما أرسلته من قبل محفوظ.</translation>
    </message>
    <message>
        <source>Close Anyway</source>
        <translation>إغلاق على أي حال</translation>
    </message>
    <message>
        <source>Open a Study</source>
        <translation>فتح دراسة</translation>
    </message>
    <message>
        <source>Studies (*%1);;All files (*)</source>
        <translation>الدراسات (*%1);;كل الملفات (*)</translation>
    </message>
    <message>
        <source>The window opens one study at a time. To merge packs, drop them on the Team page.</source>
        <translation>تفتح النافذة دراسة واحدة في كل مرة. لدمج الحزم، أفلتها في صفحة الفريق.</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>الدليل</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>رجوع</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>المحتويات</translation>
    </message>
    <message>
        <source>The manual is in English.</source>
        <translation>الدليل باللغة الإنجليزية.</translation>
    </message>
    <message>
        <source>This is a copy that was handed in. To go on labelling, open the pack that it was made from.</source>
        <translation>هذه نسخة سبق تسليمها. لمتابعة التقييم، افتح الحزمة التي أُنشئت منها.</translation>
    </message>
    <message>
        <source>Nothing can be saved here. %1</source>
        <translation>لا يمكن حفظ شيء هنا. ‏%1</translation>
    </message>
    <message>
        <source>Press the new key for “%1”, or Esc to keep the old one.</source>
        <translation>اضغط المفتاح الجديد للإجراء «%1»، أو Esc لإبقاء القديم.</translation>
    </message>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>اختصارات لوحة المفاتيح</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>الإجراء</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>الموضع</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>تغيير…</translation>
    </message>
    <message>
        <source>Remove the Key</source>
        <translation>إزالة المفتاح</translation>
    </message>
    <message>
        <source>Restore the Defaults</source>
        <translation>استعادة الافتراضيات</translation>
    </message>
    <message>
        <source>A tag&apos;s key belongs to the study, under Study ▸ Taxonomy. Enter, Esc, the arrows and the cards&apos; letters are fixed.</source>
        <translation>مفتاح الوسم تابع للدراسة، ويُضبط في الدراسة ◂ التصنيف. أما Enter وEsc والأسهم وأحرف البطاقات فثابتة.</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>لم يتم الحفظ</translation>
    </message>
    <message>
        <source>Change who is labelling</source>
        <translation>تغيير من يقيّم</translation>
    </message>
    <message>
        <source>Hide results</source>
        <translation>إخفاء النتائج</translation>
    </message>
    <message>
        <source>I&apos;m the lead…</source>
        <translation>أنا المشرف…</translation>
    </message>
    <message>
        <source>Show only the tasks, as an annotator sees them</source>
        <translation>عرض المهام فقط، كما يراها المقيّم</translation>
    </message>
    <message>
        <source>Open Browse, Analyze, Study and Team</source>
        <translation>فتح صفحات التصفح والتحليل والدراسة والفريق</translation>
    </message>
    <message>
        <source>Try the Demo</source>
        <translation>جرّب العرض التجريبي</translation>
    </message>
    <message>
        <source>One task shows the idea in a minute. Its text is model-written and its labels are simulated.</source>
        <translation>مهمة واحدة توضح الفكرة في دقيقة. نصها كتبه نموذج، وتقييماتها ناتجة عن محاكاة.</translation>
    </message>
    <message>
        <source>New Study from a File…</source>
        <translation>دراسة جديدة من ملف…</translation>
    </message>
    <message>
        <source>Import queries and candidate responses. You can also drop a file on this window.</source>
        <translation>استورد الاستعلامات والاستجابات المرشحة. يمكنك أيضًا إفلات ملف في هذه النافذة.</translation>
    </message>
    <message>
        <source>Open a Study…</source>
        <translation>فتح دراسة…</translation>
    </message>
    <message>
        <source>A study is one file that holds the data and every label.</source>
        <translation>الدراسة ملف واحد يحوي البيانات وكل التقييمات.</translation>
    </message>
    <message>
        <source>At first sight, people prefer a confident guess to a good question. Here you play the user: answer the question, see where the conversation ends, and only then rank.</source>
        <translation>من النظرة الأولى، يفضّل الناس التخمين الواثق على السؤال الجيد. هنا تؤدي دور المستخدم: أجب عن السؤال، وانظر إلامَ تنتهي المحادثة، وبعدها فقط رتّب.</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>الأحدث</translation>
    </message>
    <message>
        <source>A tag needs a name.</source>
        <translation>يحتاج الوسم إلى اسم.</translation>
    </message>
    <message>
        <source>A tag can&apos;t go under itself.</source>
        <translation>لا يمكن وضع الوسم تحت نفسه.</translation>
    </message>
    <message>
        <source>%1
For example: %2</source>
        <translation>%1
مثال: %2</translation>
    </message>
</context>
</TS>
