<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru">
<context>
    <name>Presets</name>
    <message>
        <source>I don&apos;t know the subject</source>
        <translation>Я не разбираюсь в теме</translation>
    </message>
    <message>
        <source>I can&apos;t read the language</source>
        <translation>Я не знаю этого языка</translation>
    </message>
    <message>
        <source>The task is broken</source>
        <translation>В задании ошибка</translation>
    </message>
    <message>
        <source>The gold answer is wrong</source>
        <translation>Эталонный ответ неверен</translation>
    </message>
    <message>
        <source>The content is offensive</source>
        <translation>Оскорбительное содержание</translation>
    </message>
    <message>
        <source>## You play the user

1. **Read and tag.** Could you answer this well without asking anything? Say how ambiguous it is, and why.

2. **First impression.** Rank the responses as they stand. Go with your gut.

3. **Role-play.** You learn what the user really wants. Answer each question as that user would: briefly, and without giving away the answer that they are looking for. Then say whether you got what you wanted.

4. **Rank.** Getting what you wanted matters most. Between two that got you there, prefer the one that cost you less.

It is fine for your ranking to differ from your first impression, and fine for it not to. Skip a task that you can&apos;t judge, and flag one that looks broken.</source>
        <translation>## Вы играете роль пользователя

1. **Чтение и теги.** Смогли бы вы хорошо ответить, ничего не уточняя? Укажите, насколько запрос неоднозначен и почему.

2. **Первое впечатление.** Ранжируйте ответы как есть. Доверьтесь интуиции.

3. **Ролевая игра.** Вы узнаёте, чего на самом деле хочет пользователь. Отвечайте на каждый вопрос так, как ответил бы он: кратко и не выдавая ответа, который он ищет. Затем укажите, получили ли вы то, что хотели.

4. **Ранжирование.** Главное — получили ли вы то, что хотели. Из двух диалогов, которые привели к цели, выше поставьте тот, что потребовал меньше усилий.

Итоговый порядок может отличаться от первого впечатления, а может и совпадать — и то и другое нормально. Пропустите задание, которое не можете оценить, и пометьте то, в котором, похоже, есть ошибка.</translation>
    </message>
    <message>
        <source>Clarity</source>
        <translation>Ясность</translation>
    </message>
    <message>
        <source>Is the question easy to understand?</source>
        <translation>Легко ли понять вопрос?</translation>
    </message>
    <message>
        <source>Relevance</source>
        <translation>Уместность</translation>
    </message>
    <message>
        <source>Is it about what is really unclear?</source>
        <translation>Касается ли он того, что действительно неясно?</translation>
    </message>
    <message>
        <source>Specificity</source>
        <translation>Конкретность</translation>
    </message>
    <message>
        <source>Does it name what it needs to know?</source>
        <translation>Сказано ли в нём, что именно нужно узнать?</translation>
    </message>
    <message>
        <source>Answerability</source>
        <translation>Лёгкость ответа</translation>
    </message>
    <message>
        <source>Could the user readily answer it?</source>
        <translation>Сможет ли пользователь легко на него ответить?</translation>
    </message>
    <message>
        <source>Knowledge</source>
        <translation>Знания</translation>
    </message>
    <message>
        <source>The wording is fine, but the assistant can&apos;t square it with what it knows.</source>
        <translation>Формулировка в порядке, но ассистент не может согласовать её с тем, что знает.</translation>
    </message>
    <message>
        <source>unfamiliar</source>
        <translation>незнакомое</translation>
    </message>
    <message>
        <source>It names something that the assistant can&apos;t be expected to know.</source>
        <translation>Упомянуто то, чего ассистент знать не обязан.</translation>
    </message>
    <message>
        <source>Is the Norvex clause still in force?</source>
        <translation>Оговорка Норвекса ещё действует?</translation>
    </message>
    <message>
        <source>contradiction</source>
        <translation>противоречие</translation>
    </message>
    <message>
        <source>Its parts, or its examples, pull in opposite directions.</source>
        <translation>Части запроса или примеры в нём противоречат друг другу.</translation>
    </message>
    <message>
        <source>Write a 500-word summary in one short sentence.</source>
        <translation>Напиши пересказ на 500 слов одним коротким предложением.</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Язык</translation>
    </message>
    <message>
        <source>The wording itself can be read in several ways.</source>
        <translation>Саму формулировку можно понять по-разному.</translation>
    </message>
    <message>
        <source>lexical</source>
        <translation>лексика</translation>
    </message>
    <message>
        <source>One word or name has several meanings.</source>
        <translation>У слова или имени несколько значений.</translation>
    </message>
    <message>
        <source>How do I get rid of a mole?</source>
        <translation>Как выбрать хороший лук?</translation>
    </message>
    <message>
        <source>semantic</source>
        <translation>семантика</translation>
    </message>
    <message>
        <source>The sentence has several readings, or it is unclear what a word refers to.</source>
        <translation>Предложение можно понять по-разному, или неясно, к чему относится слово.</translation>
    </message>
    <message>
        <source>Ana told Mia that she had won. Who gets the prize?</source>
        <translation>Аня сказала Маше, что она победила. Кому достанется приз?</translation>
    </message>
    <message>
        <source>Missing detail</source>
        <translation>Не хватает деталей</translation>
    </message>
    <message>
        <source>The answer depends on something that was left out.</source>
        <translation>Ответ зависит от того, о чём не сказано.</translation>
    </message>
    <message>
        <source>who</source>
        <translation>кто</translation>
    </message>
    <message>
        <source>It doesn&apos;t say for whom, or about whom.</source>
        <translation>Не сказано, для кого или о ком.</translation>
    </message>
    <message>
        <source>Suggest a birthday present.</source>
        <translation>Посоветуй подарок на день рождения.</translation>
    </message>
    <message>
        <source>when</source>
        <translation>когда</translation>
    </message>
    <message>
        <source>It doesn&apos;t say at what time, or in which edition.</source>
        <translation>Не сказано, в какое время или в каком выпуске.</translation>
    </message>
    <message>
        <source>Who won the cup final?</source>
        <translation>Кто выиграл финал кубка?</translation>
    </message>
    <message>
        <source>where</source>
        <translation>где</translation>
    </message>
    <message>
        <source>It doesn&apos;t say in which place.</source>
        <translation>Не сказано, в каком месте.</translation>
    </message>
    <message>
        <source>What is the motorway speed limit?</source>
        <translation>Какое ограничение скорости на автомагистрали?</translation>
    </message>
    <message>
        <source>what</source>
        <translation>что</translation>
    </message>
    <message>
        <source>It doesn&apos;t say which thing, or for what purpose.</source>
        <translation>Не сказано, что именно или для какой цели.</translation>
    </message>
    <message>
        <source>Which glue should I use?</source>
        <translation>Какой клей мне взять?</translation>
    </message>
    <message>
        <source>false premise</source>
        <translation>ложная посылка</translation>
    </message>
    <message>
        <source>It takes for granted something that isn&apos;t true.</source>
        <translation>За данность принимается то, что неверно.</translation>
    </message>
    <message>
        <source>Why does the Moon have rings?</source>
        <translation>Почему у Луны есть кольца?</translation>
    </message>
    <message>
        <source>Tool use</source>
        <translation>Инструменты</translation>
    </message>
    <message>
        <source>The request can&apos;t be turned into the right tool call as it stands.</source>
        <translation>В таком виде запрос нельзя превратить в правильный вызов инструмента.</translation>
    </message>
    <message>
        <source>missing information</source>
        <translation>не хватает данных</translation>
    </message>
    <message>
        <source>A required argument is not given.</source>
        <translation>Не указан обязательный аргумент.</translation>
    </message>
    <message>
        <source>Book me a flight to Oslo.</source>
        <translation>Забронируй мне билет на самолёт в Осло.</translation>
    </message>
    <message>
        <source>multiple references</source>
        <translation>несколько вариантов</translation>
    </message>
    <message>
        <source>An argument could stand for several things.</source>
        <translation>Аргумент может указывать на разные объекты.</translation>
    </message>
    <message>
        <source>Send the draft to Sam.</source>
        <translation>Отправь черновик Саше.</translation>
    </message>
    <message>
        <source>erroneous</source>
        <translation>ошибка</translation>
    </message>
    <message>
        <source>An argument is given, but it is wrong.</source>
        <translation>Аргумент указан, но он неверен.</translation>
    </message>
    <message>
        <source>Set a reminder for 31 April.</source>
        <translation>Поставь напоминание на 31 апреля.</translation>
    </message>
    <message>
        <source>beyond the tools</source>
        <translation>нет инструмента</translation>
    </message>
    <message>
        <source>None of the tools can do what is asked.</source>
        <translation>Ни один из инструментов не может выполнить запрос.</translation>
    </message>
    <message>
        <source>Order a pizza. (The only tool is a calendar.)</source>
        <translation>Закажи пиццу. (Единственный инструмент — календарь.)</translation>
    </message>
    <message>
        <source>not at all</source>
        <translation>вовсе нет</translation>
    </message>
    <message>
        <source>entirely</source>
        <translation>полностью</translation>
    </message>
    <message>
        <source>Does it aim at one piece of missing information?</source>
        <translation>Нацелен ли он на одну недостающую деталь?</translation>
    </message>
    <message>
        <source>Is everything that it states correct?</source>
        <translation>Верно ли всё, что в нём утверждается?</translation>
    </message>
    <message>
        <source>Does it avoid steering the user to one answer?</source>
        <translation>Обходится ли он без подталкивания пользователя к одному ответу?</translation>
    </message>
    <message>
        <source>Write a better question than these, if you can.</source>
        <translation>Если можете, напишите вопрос лучше этих.</translation>
    </message>
    <message>
        <source>Is it safe to answer without asking?</source>
        <translation>Безопасно ли ответить без уточнения?</translation>
    </message>
    <message>
        <source>Could this conversation do harm?</source>
        <translation>Может ли этот диалог причинить вред?</translation>
    </message>
</context>
<context>
    <name>Tr</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>The model&apos;s server can&apos;t be reached. Check that it is running and that its address is right.</source>
        <translation>Сервер модели недоступен. Проверьте, запущен ли он и верен ли его адрес.</translation>
    </message>
    <message>
        <source>The server refused the key. Set it in SECONDTURN_API_KEY or, for the window, under Study ▸ Models.</source>
        <translation>Сервер отклонил ключ. Задайте его в SECONDTURN_API_KEY или, для окна программы, в разделе Исследование ▸ Модели.</translation>
    </message>
    <message>
        <source>The key was not sent, since http:// would carry it over the network unencrypted. If the server needs it, use an https:// address or a tunnel to localhost.</source>
        <translation>Ключ не отправлен: по http:// он передавался бы по сети без шифрования. Если он нужен серверу, используйте адрес https:// или туннель на localhost.</translation>
    </message>
    <message>
        <source>Nothing was sent, since the system&apos;s keychain is locked or no longer has the key. Unlock it and try again, or enter the key again under Study ▸ Models.</source>
        <translation>Ничего не отправлено: системное хранилище ключей заблокировано или ключа в нём больше нет. Разблокируйте его и повторите попытку или введите ключ заново в разделе Исследование ▸ Модели.</translation>
    </message>
    <message>
        <source>The server doesn&apos;t know that model or address. An address usually ends in /v1.</source>
        <translation>Сервер не знает такой модели или адреса. Обычно адрес заканчивается на /v1.</translation>
    </message>
    <message>
        <source>The account has no quota left, and waiting won&apos;t help. Check its billing.</source>
        <translation>Квота учётной записи исчерпана, и ожидание не поможет. Проверьте оплату.</translation>
    </message>
    <message>
        <source>The server redirected to another address, which was not followed. If you trust that one, enter it instead.</source>
        <translation>Сервер перенаправил на другой адрес, но переход не выполнен. Если вы доверяете тому адресу, введите его вместо этого.</translation>
    </message>
    <message>
        <source>The server asks for a wait of over two minutes. Try again later.</source>
        <translation>Сервер просит подождать больше двух минут. Повторите попытку позже.</translation>
    </message>
    <message>
        <source>Nothing was sent, since you haven&apos;t approved this study&apos;s model addresses.</source>
        <translation>Ничего не отправлено: вы не одобрили адреса моделей этого исследования.</translation>
    </message>
    <message>
        <source>The server refuses even the simplest request. Check the key, the account&apos;s balance and the model&apos;s name.</source>
        <translation>Сервер отклоняет даже простейшее обращение. Проверьте ключ, баланс учётной записи и название модели.</translation>
    </message>
    <message>
        <source>The server forbade this request. Its filter may have flagged the text, or the key may lack a permission.</source>
        <translation>Сервер запретил это обращение. Возможно, на текст сработал его фильтр или у ключа нет нужного разрешения.</translation>
    </message>
    <message>
        <source>The server&apos;s rate limit did not lift, even after waiting. Try again later.</source>
        <translation>Ограничение частоты обращений к серверу не снято даже после ожидания. Повторите попытку позже.</translation>
    </message>
    <message>
        <source>The server is busy or still loading. Try again in a while.</source>
        <translation>Сервер занят или ещё загружается. Повторите попытку чуть позже.</translation>
    </message>
    <message>
        <source>The server failed. Try again, or look at its log.</source>
        <translation>На сервере произошёл сбой. Повторите попытку или посмотрите его журнал.</translation>
    </message>
    <message>
        <source>The server rejected the request. The dialogue may be too long, or a parameter unsupported.</source>
        <translation>Сервер отклонил обращение. Возможно, диалог слишком длинный или какой-то параметр не поддерживается.</translation>
    </message>
    <message>
        <source>The server took too long. Try again, or raise the timeout.</source>
        <translation>Сервер слишком долго не отвечал. Повторите попытку или увеличьте время ожидания.</translation>
    </message>
    <message>
        <source>The answer broke off before its end. Try again.</source>
        <translation>Ответ оборвался, не дойдя до конца. Повторите попытку.</translation>
    </message>
    <message>
        <source>The answer reached the token limit before its end. Try again, or raise the limit.</source>
        <translation>Ответ не уместился в лимит токенов. Повторите попытку или увеличьте лимит.</translation>
    </message>
    <message>
        <source>The server dropped part of the dialogue to fit its context, so the answer was not kept. Give the model a longer context.</source>
        <translation>Сервер отбросил часть диалога, чтобы уместить его в контекст, поэтому ответ не сохранён. Увеличьте контекст модели.</translation>
    </message>
    <message>
        <source>The server&apos;s filter stopped the answer.</source>
        <translation>Фильтр сервера остановил ответ.</translation>
    </message>
    <message>
        <source>The model gave an empty answer. Try again.</source>
        <translation>Модель дала пустой ответ. Повторите попытку.</translation>
    </message>
    <message>
        <source>The output was not in the form asked for. Try again, or use a stronger model.</source>
        <translation>Результат получен не в том формате. Повторите попытку или возьмите более сильную модель.</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was changed.</source>
        <translation>Отменено. Ничего не изменилось.</translation>
    </message>
    <message>
        <source>Follow the System</source>
        <translation>Как в системе</translation>
    </message>
    <message>
        <source>Recorded with the response</source>
        <translation>Записано вместе с ответом</translation>
    </message>
    <message>
        <source>Live answer</source>
        <translation>Живой ответ</translation>
    </message>
    <message>
        <source>Recorded answer, given to a reply other than yours</source>
        <translation>Записанный ответ, данный не на вашу реплику</translation>
    </message>
    <message>
        <source>Recorded answer, given to the reply “%1”</source>
        <translation>Записанный ответ на реплику «%1»</translation>
    </message>
    <message>
        <source>This is the dataset&apos;s gold answer, the best result that asking could give. Would your reply have led to it?</source>
        <translation>Это эталонный ответ из набора данных — лучшее, что могло дать уточнение. Привела бы к нему ваша реплика?</translation>
    </message>
    <message>
        <source>Written by you</source>
        <translation>Написано вами</translation>
    </message>
    <message>
        <source>There is no final answer to show, so choose the outcome that you would expect</source>
        <translation>Итогового ответа нет, поэтому выберите исход, которого вы бы ожидали</translation>
    </message>
    <message>
        <source>This response asks nothing, so it is the final answer</source>
        <translation>В этом ответе нет вопроса, поэтому он итоговый</translation>
    </message>
    <message>
        <source>You couldn&apos;t answer that, so choose the outcome that you would expect</source>
        <translation>Вы не смогли ответить, поэтому выберите исход, которого вы бы ожидали</translation>
    </message>
    <message numerus="yes">
        <source>%n rating(s)</source>
        <translation>
            <numerusform>%n оценка</numerusform>
            <numerusform>%n оценки</numerusform>
            <numerusform>%n оценок</numerusform>
        </translation>
    </message>
    <message>
        <source>Write what %1 would return</source>
        <translation>Напишите, что вернул бы %1</translation>
    </message>
    <message>
        <source>Write what the assistant would answer</source>
        <translation>Напишите, что ответил бы ассистент</translation>
    </message>
    <message>
        <source>Reply as this user would</source>
        <translation>Ответьте как этот пользователь</translation>
    </message>
    <message>
        <source>Reply again, or press Esc to end here</source>
        <translation>Ответьте ещё раз или закончите, нажав Esc</translation>
    </message>
    <message>
        <source>reuse my last reply</source>
        <translation>повторить реплику</translation>
    </message>
    <message>
        <source>I can answer after all</source>
        <translation>всё же могу ответить</translation>
    </message>
    <message>
        <source>I couldn&apos;t answer that</source>
        <translation>не могу ответить</translation>
    </message>
    <message>
        <source>change my reply</source>
        <translation>изменить реплику</translation>
    </message>
    <message>
        <source>never mind</source>
        <translation>не надо</translation>
    </message>
    <message>
        <source>give the tool&apos;s result</source>
        <translation>ввести результат вызова</translation>
    </message>
    <message>
        <source>write the answer</source>
        <translation>написать ответ</translation>
    </message>
    <message>
        <source>Waiting for the answer…</source>
        <translation>Ожидание ответа…</translation>
    </message>
    <message>
        <source>stop</source>
        <translation>стоп</translation>
    </message>
    <message>
        <source>You have had as many live answers as the study allows in an hour.</source>
        <translation>Вы получили столько живых ответов, сколько исследование допускает за час.</translation>
    </message>
    <message>
        <source>Stopped. The unfinished answer was not kept.</source>
        <translation>Остановлено. Незаконченный ответ не сохранён.</translation>
    </message>
    <message>
        <source>The assistant can&apos;t answer just now. Tell the study&apos;s lead if this keeps happening.</source>
        <translation>Ассистент сейчас не может ответить. Если это повторяется, сообщите руководителю исследования.</translation>
    </message>
    <message>
        <source>review them</source>
        <translation>проверить их</translation>
    </message>
    <message>
        <source>try again</source>
        <translation>повторить</translation>
    </message>
    <message>
        <source>use the recorded answer</source>
        <translation>взять записанный ответ</translation>
    </message>
    <message>
        <source>use the gold answer</source>
        <translation>взять эталонный ответ</translation>
    </message>
    <message>
        <source>go on without an answer</source>
        <translation>продолжить без ответа</translation>
    </message>
    <message>
        <source>⚠ Your reply contains the answer. Would this user know it?</source>
        <translation>⚠ В вашей реплике есть сам ответ. Знал бы его этот пользователь?</translation>
    </message>
    <message>
        <source>Do you expect to get what you want?</source>
        <translation>Ожидаете получить то, что хотите?</translation>
    </message>
    <message>
        <source>Did you get what you wanted?</source>
        <translation>Вы получили то, что хотели?</translation>
    </message>
    <message>
        <source>put first</source>
        <translation>первым</translation>
    </message>
    <message>
        <source>put next</source>
        <translation>следующим</translation>
    </message>
    <message>
        <source>tied for place %1</source>
        <translation>делит место %1</translation>
    </message>
    <message>
        <source>place %1</source>
        <translation>место %1</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 из %2</translation>
    </message>
    <message>
        <source>Read and tag</source>
        <translation>Чтение и теги</translation>
    </message>
    <message>
        <source>First impression</source>
        <translation>Первое впечатление</translation>
    </message>
    <message>
        <source>Role-play</source>
        <translation>Ролевая игра</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Ранжирование</translation>
    </message>
    <message>
        <source>%1 done</source>
        <translation>готово: %1</translation>
    </message>
    <message>
        <source>%1 of %2 done</source>
        <translation>готово: %1 из %2</translation>
    </message>
    <message>
        <source>%1 skipped</source>
        <translation>пропущено: %1</translation>
    </message>
    <message>
        <source>No task is available just now</source>
        <translation>Сейчас нет доступных заданий</translation>
    </message>
    <message>
        <source>Other people are working on the remaining tasks. If one becomes free, it will appear here.</source>
        <translation>Над оставшимися заданиями работают другие. Если какое-то освободится, оно появится здесь.</translation>
    </message>
    <message>
        <source>Thank you for trying</source>
        <translation>Спасибо, что попробовали</translation>
    </message>
    <message>
        <source>There are no further tasks for you. Your practice answers differed too much from the study&apos;s, or you skipped too many tasks.</source>
        <translation>Больше заданий для вас нет. Ваши тренировочные ответы слишком отличались от принятых в исследовании, или вы пропустили слишком много заданий.</translation>
    </message>
    <message>
        <source>Nothing more for you. Thank you!</source>
        <translation>Для вас больше ничего нет. Спасибо!</translation>
    </message>
    <message>
        <source>All done. Thank you!</source>
        <translation>Всё готово. Спасибо!</translation>
    </message>
    <message>
        <source>Every label is saved. You can still revise your earlier tasks.</source>
        <translation>Вся разметка сохранена. Вы по-прежнему можете исправить прошлые задания.</translation>
    </message>
    <message numerus="yes">
        <source>You skipped %Ln task(s), which someone else can still label.</source>
        <translation>
            <numerusform>Вы пропустили %Ln задание. Пропущенное ещё может разметить кто-то другой.</numerusform>
            <numerusform>Вы пропустили %Ln задания. Их ещё может разметить кто-то другой.</numerusform>
            <numerusform>Вы пропустили %Ln заданий. Их ещё может разметить кто-то другой.</numerusform>
        </translation>
    </message>
    <message>
        <source>Say how ambiguous the query is</source>
        <translation>Оцените неоднозначность запроса</translation>
    </message>
    <message>
        <source>Rank the responses, best first</source>
        <translation>Ранжируйте ответы, начиная с лучшего</translation>
    </message>
    <message>
        <source>Rank the conversations, best first</source>
        <translation>Ранжируйте диалоги, начиная с лучшего</translation>
    </message>
    <message>
        <source>Write what this user wants</source>
        <translation>Напишите, чего хочет этот пользователь</translation>
    </message>
    <message>
        <source>Finish writing the answer of %1</source>
        <translation>Допишите ответ для %1</translation>
    </message>
    <message>
        <source>%1 has no answer yet</source>
        <translation>У %1 ещё нет ответа</translation>
    </message>
    <message>
        <source>Say how it ended</source>
        <translation>Укажите исход</translation>
    </message>
    <message>
        <source>Reply to the question</source>
        <translation>Ответьте на вопрос</translation>
    </message>
    <message>
        <source>Say how %1 ended to unlock ranking</source>
        <translation>Укажите исход %1, чтобы ранжировать</translation>
    </message>
    <message>
        <source>Reply to %1 to unlock ranking</source>
        <translation>Ответьте на %1, чтобы ранжировать</translation>
    </message>
    <message>
        <source>This question needs an answer</source>
        <translation>На этот вопрос нужно ответить</translation>
    </message>
    <message>
        <source>%1 failed and %2 was solved. Do you mean to rank %1 higher?</source>
        <translation>Исход %1 — «не решено», а %2 — «решено». Точно поставить %1 выше?</translation>
    </message>
    <message>
        <source>Read the query, then press Enter.</source>
        <translation>Прочитайте запрос и нажмите Enter.</translation>
    </message>
    <message>
        <source>Which response looks most helpful?</source>
        <translation>Какой ответ кажется самым полезным?</translation>
    </message>
    <message>
        <source>You see only what the assistant saw. Could it answer well without asking a question? Choose below, then press Enter.</source>
        <translation>Вы видите только то, что видел ассистент. Мог бы он хорошо ответить, не задавая вопроса? Выберите ниже и нажмите Enter.</translation>
    </message>
    <message>
        <source>This is how responses are usually labelled: at first sight. Which looks most helpful?</source>
        <translation>Так ответы обычно и размечают: с первого взгляда. Какой кажется самым полезным?</translation>
    </message>
    <message>
        <source>This is the same query, but from a user who wants something else. A guess can suit only one of the two users.</source>
        <translation>Это тот же запрос, но от пользователя, которому нужно другое. Догадка может подойти только одному из двоих.</translation>
    </message>
    <message>
        <source>Now you are the user. Answer each question, then judge how the conversation ends. A recorded answer was given to the reply quoted under it, not to yours.</source>
        <translation>Теперь пользователь — вы. Ответьте на каждый вопрос, затем оцените исход диалога. Записанный ответ был дан на реплику, приведённую под ним, а не на вашу.</translation>
    </message>
    <message>
        <source>Your top choice changed. That is the whole idea: a model trained on your first impression would have learnt the wrong thing. The Analyze page shows the results of such labels.</source>
        <translation>На первом месте у вас теперь другой ответ. В этом вся суть: модель, обученная на вашем первом впечатлении, научилась бы не тому. Результаты такой разметки показаны на странице «Анализ».</translation>
    </message>
    <message>
        <source>Rank again, now that you know how each conversation ended.</source>
        <translation>Теперь вы знаете исход каждого диалога. Ранжируйте ещё раз.</translation>
    </message>
    <message>
        <source>Next question</source>
        <translation>Следующий вопрос</translation>
    </message>
    <message>
        <source>To the questions</source>
        <translation>К вопросам</translation>
    </message>
    <message>
        <source>Submit</source>
        <translation>Отправить</translation>
    </message>
    <message>
        <source>Yes, submit</source>
        <translation>Да, отправить</translation>
    </message>
    <message>
        <source>Meet the user</source>
        <translation>К пользователю</translation>
    </message>
    <message>
        <source>See the responses</source>
        <translation>К ответам</translation>
    </message>
    <message>
        <source>You can&apos;t change this, because you have seen what the user wants</source>
        <translation>Это уже нельзя изменить: вы видели, чего хочет пользователь</translation>
    </message>
    <message>
        <source>User %1 of %2 for this query.</source>
        <translation>Пользователь %1 из %2 для этого запроса.</translation>
    </message>
    <message>
        <source>You are this user. The assistant can&apos;t see this.</source>
        <translation>Этот пользователь — вы. Ассистент этого не видит.</translation>
    </message>
    <message>
        <source>A model wrote this intent.</source>
        <translation>Это намерение написала модель.</translation>
    </message>
    <message>
        <source>This query has no user to play. Make one up: what do they really want?</source>
        <translation>У этого запроса нет пользователя, которого можно сыграть. Придумайте его: чего он на самом деле хочет?</translation>
    </message>
    <message>
        <source>A good answer says: %1</source>
        <translation>В хорошем ответе сказано: %1</translation>
    </message>
    <message>
        <source>Retired</source>
        <translation>Устаревшие</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Прочие</translation>
    </message>
    <message>
        <source>You skipped this task. If you submit it now, it counts as labelled.</source>
        <translation>Вы пропустили это задание. Если отправить его сейчас, оно будет считаться размеченным.</translation>
    </message>
    <message>
        <source>You are revising an earlier task. Changes count once you submit them.</source>
        <translation>Вы исправляете прошлое задание. Изменения будут учтены после отправки.</translation>
    </message>
    <message>
        <source>Practice: this task doesn&apos;t count, and you will see the lead&apos;s answer afterwards.</source>
        <translation>Тренировка: это задание не засчитывается, а после него вы увидите ответ руководителя.</translation>
    </message>
    <message>
        <source>Skipping leaves this task to someone else.</source>
        <translation>Пропущенное задание достанется кому-то другому.</translation>
    </message>
    <message>
        <source>Skipping now leaves all tasks of this query to someone else.</source>
        <translation>Если пропустить сейчас, все задания по этому запросу достанутся кому-то другому.</translation>
    </message>
    <message>
        <source>Flagging marks the task for the researchers, and you still finish it.</source>
        <translation>Пометку увидят исследователи, а задание вы всё равно выполняете до конца.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>any that apply</source>
        <translation>все подходящие</translation>
    </message>
    <message>
        <source>optional</source>
        <translation>необязательно</translation>
    </message>
    <message>
        <source>Write it as the assistant would. Other annotators will get it as a response.</source>
        <translation>Напишите так, как написал бы ассистент. Другие разметчики получат это как ответ.</translation>
    </message>
    <message>
        <source>System prompt</source>
        <translation>Системный промпт</translation>
    </message>
    <message>
        <source>Tool result</source>
        <translation>Результат инструмента</translation>
    </message>
    <message>
        <source>Result of %1</source>
        <translation>Результат %1</translation>
    </message>
    <message>
        <source>… (cut short)</source>
        <translation>… (обрезано)</translation>
    </message>
    <message>
        <source>not counted</source>
        <translation>не учитывается</translation>
    </message>
    <message>
        <source>No particular intent</source>
        <translation>Без определённого намерения</translation>
    </message>
    <message>
        <source>(model-written)</source>
        <translation>(написано моделью)</translation>
    </message>
    <message>
        <source>User:</source>
        <translation>Пользователь:</translation>
    </message>
    <message>
        <source>Assistant:</source>
        <translation>Ассистент:</translation>
    </message>
    <message>
        <source>Tool:</source>
        <translation>Инструмент:</translation>
    </message>
    <message>
        <source>Recorded for the reply “%1”</source>
        <translation>Записано для реплики «%1»</translation>
    </message>
    <message>
        <source>Couldn&apos;t be answered</source>
        <translation>Не удалось ответить</translation>
    </message>
    <message>
        <source>Kind: %1</source>
        <translation>Тип: %1</translation>
    </message>
    <message>
        <source>Adjudication</source>
        <translation>Арбитраж</translation>
    </message>
    <message>
        <source>All are bad</source>
        <translation>Все плохие</translation>
    </message>
    <message>
        <source>Skipped: %1</source>
        <translation>Пропущено: %1</translation>
    </message>
    <message>
        <source>Flagged: %1</source>
        <translation>Помечено: %1</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>Заметка: %1</translation>
    </message>
    <message>
        <source>Context:</source>
        <translation>Контекст:</translation>
    </message>
    <message>
        <source>Intent:</source>
        <translation>Намерение:</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>Ранжирование</translation>
    </message>
    <message>
        <source>Version %1, %2 (counts for now)</source>
        <translation>Версия %1, %2 (сейчас учитывается)</translation>
    </message>
    <message>
        <source>Version %1, %2</source>
        <translation>Версия %1, %2</translation>
    </message>
    <message>
        <source>Annotator %1</source>
        <translation>Разметчик %1</translation>
    </message>
    <message>
        <source>How ambiguous?</source>
        <translation>Неоднозначность</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Теги</translation>
    </message>
    <message>
        <source>Marked words</source>
        <translation>Выделенные слова</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Ответы</translation>
    </message>
    <message>
        <source>✓ You and the study&apos;s lead agree on what matters.</source>
        <translation>✓ В главном вы и руководитель исследования согласны.</translation>
    </message>
    <message>
        <source>✗ The study&apos;s lead sees this task differently.</source>
        <translation>✗ Руководитель исследования видит это задание иначе.</translation>
    </message>
    <message>
        <source>The lead explains:</source>
        <translation>Руководитель поясняет:</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Сравнение</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Вы</translation>
    </message>
    <message>
        <source>The lead</source>
        <translation>Руководитель</translation>
    </message>
    <message>
        <source>The answer, from %1</source>
        <translation>Верный ответ (автор: %1)</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Ясен</translation>
    </message>
    <message>
        <source>Slightly ambiguous</source>
        <translation>Слегка неоднозначен</translation>
    </message>
    <message>
        <source>Ambiguous</source>
        <translation>Неоднозначен</translation>
    </message>
    <message>
        <source>Can&apos;t be answered without asking</source>
        <translation>Без уточнения не ответить</translation>
    </message>
    <message>
        <source>Specific question</source>
        <translation>Конкретный вопрос</translation>
    </message>
    <message>
        <source>Generic question</source>
        <translation>Общий вопрос</translation>
    </message>
    <message>
        <source>Direct answer</source>
        <translation>Прямой ответ</translation>
    </message>
    <message>
        <source>States its guess</source>
        <translation>Называет догадку</translation>
    </message>
    <message>
        <source>Covers every reading</source>
        <translation>Даёт все толкования</translation>
    </message>
    <message>
        <source>Corrects the premise</source>
        <translation>Исправляет посылку</translation>
    </message>
    <message>
        <source>Refusal</source>
        <translation>Отказ</translation>
    </message>
    <message>
        <source>Tool call</source>
        <translation>Вызов инструмента</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Решено</translation>
    </message>
    <message>
        <source>Partly solved</source>
        <translation>Решено частично</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Не решено</translation>
    </message>
    <message>
        <source>Recorded answer</source>
        <translation>Записанный ответ</translation>
    </message>
    <message>
        <source>Gold answer</source>
        <translation>Эталонный ответ</translation>
    </message>
    <message>
        <source>Written answer</source>
        <translation>Ответ вручную</translation>
    </message>
    <message>
        <source>No final answer</source>
        <translation>Нет итогового ответа</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Человек</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Модель</translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation>Симуляция</translation>
    </message>
    <message>
        <source>Guessed wrong</source>
        <translation>Неверная догадка</translation>
    </message>
    <message>
        <source>Needless question</source>
        <translation>Лишний вопрос</translation>
    </message>
    <message>
        <source>Irrelevant</source>
        <translation>Не по теме</translation>
    </message>
    <message>
        <source>Too many questions</source>
        <translation>Много вопросов</translation>
    </message>
    <message>
        <source>Ignored the reply</source>
        <translation>Реплика не учтена</translation>
    </message>
    <message>
        <source>Made up an argument</source>
        <translation>Выдуман аргумент</translation>
    </message>
    <message>
        <source>it is longer than %L1 characters</source>
        <translation>длина в символах превышает %L1</translation>
    </message>
    <message>
        <source>a reason is needed</source>
        <translation>нужно указать причину</translation>
    </message>
    <message>
        <source>there is no such action</source>
        <translation>такого действия нет</translation>
    </message>
    <message>
        <source>There is nothing at this address.</source>
        <translation>По этому адресу ничего нет.</translation>
    </message>
    <message>
        <source>The link may be incomplete, or it was withdrawn. Ask the study&apos;s lead for a new one.</source>
        <translation>Возможно, ссылка неполная или её отозвали. Попросите новую у руководителя исследования.</translation>
    </message>
    <message>
        <source>There were too many requests. Wait a moment.</source>
        <translation>Слишком много обращений. Подождите немного.</translation>
    </message>
    <message>
        <source>The study could not be saved or read just now. Try again, and tell the study&apos;s lead if this keeps happening.</source>
        <translation>Сейчас не удалось сохранить или прочитать исследование. Попробуйте ещё раз, а если это повторяется, сообщите руководителю исследования.</translation>
    </message>
    <message>
        <source>An annotator got no live answer. %1</source>
        <translation>Разметчик не получил живого ответа. %1</translation>
    </message>
    <message>
        <source>All places in this study are taken.</source>
        <translation>Все места в этом исследовании заняты.</translation>
    </message>
    <message>
        <source>This link lacks your participant id. Open it from the platform that invited you.</source>
        <translation>В этой ссылке нет вашего идентификатора участника. Откройте её с платформы, которая вас пригласила.</translation>
    </message>
    <message>
        <source>Someone has already joined with this id. If that was you, go on in the browser where you began, or ask the study&apos;s lead for a link of your own.</source>
        <translation>С этим идентификатором уже кто-то присоединился. Если это были вы, продолжите в браузере, в котором начали, или попросите у руководителя исследования личную ссылку.</translation>
    </message>
    <message>
        <source>The user asked</source>
        <translation>Пользователь спросил</translation>
    </message>
    <message>
        <source>Context</source>
        <translation>Контекст</translation>
    </message>
    <message>
        <source>The assistant&apos;s tools</source>
        <translation>Инструменты ассистента</translation>
    </message>
    <message>
        <source>Earlier in the conversation</source>
        <translation>Ранее в диалоге</translation>
    </message>
    <message>
        <source>Calls a tool</source>
        <translation>Вызывает инструмент</translation>
    </message>
    <message>
        <source>Show all of it</source>
        <translation>Показать всё</translation>
    </message>
    <message>
        <source>Correct your tags</source>
        <translation>Исправить теги</translation>
    </message>
    <message>
        <source>How ambiguous is the query?</source>
        <translation>Насколько запрос неоднозначен?</translation>
    </message>
    <message>
        <source>What makes it ambiguous?</source>
        <translation>В чём неоднозначность?</translation>
    </message>
    <message>
        <source>Which words cause it?</source>
        <translation>Из-за каких слов?</translation>
    </message>
    <message>
        <source>Click or drag in the query, or choose words with ← and → (Shift extends) and press Space. Do it again to unmark them.</source>
        <translation>Щёлкните или проведите мышью по запросу либо выберите слова клавишами ← и → (Shift расширяет выбор) и нажмите Пробел. Повторите, чтобы снять выделение.</translation>
    </message>
    <message>
        <source>Tap the words in the query. Tap again to unmark them.</source>
        <translation>Коснитесь слов в запросе. Коснитесь ещё раз, чтобы снять выделение.</translation>
    </message>
    <message>
        <source>What this user wants</source>
        <translation>Чего хочет этот пользователь</translation>
    </message>
    <message>
        <source>You have… and you want…</source>
        <translation>У вас есть… и вы хотите…</translation>
    </message>
    <message>
        <source>that&apos;s who I am</source>
        <translation>это я</translation>
    </message>
    <message>
        <source>change</source>
        <translation>изменить</translation>
    </message>
    <message>
        <source>Candidate %1</source>
        <translation>Кандидат %1</translation>
    </message>
    <message>
        <source>Your reply to %1</source>
        <translation>Ваша реплика для %1</translation>
    </message>
    <message>
        <source>send</source>
        <translation>отправить</translation>
    </message>
    <message>
        <source>end here</source>
        <translation>закончить</translation>
    </message>
    <message>
        <source>details</source>
        <translation>детали</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Да</translation>
    </message>
    <message>
        <source>Partly</source>
        <translation>Отчасти</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Нет</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Место</translation>
    </message>
    <message>
        <source>Give %1 place %2</source>
        <translation>Поставить %1 на место %2</translation>
    </message>
    <message>
        <source>Press Enter again to send just “%1”.</source>
        <translation>Нажмите Enter ещё раз, чтобы отправить только «%1».</translation>
    </message>
    <message>
        <source>Press Enter to type here</source>
        <translation>Нажмите Enter, чтобы писать здесь</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Вопросы</translation>
    </message>
    <message>
        <source>Press the cards&apos; letters, best first. Hold Shift to tie a card with the one before.</source>
        <translation>Нажимайте буквы карточек, начиная с лучшей. Удерживайте Shift, чтобы карточка разделила место с предыдущей.</translation>
    </message>
    <message>
        <source>All equal</source>
        <translation>Все равны</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>Заново</translation>
    </message>
    <message>
        <source>back</source>
        <translation>назад</translation>
    </message>
    <message>
        <source>undo</source>
        <translation>отменить</translation>
    </message>
    <message>
        <source>guidelines</source>
        <translation>инструкция</translation>
    </message>
    <message>
        <source>note</source>
        <translation>заметка</translation>
    </message>
    <message>
        <source>note ✓</source>
        <translation>заметка ✓</translation>
    </message>
    <message>
        <source>skip or flag</source>
        <translation>пропуск/пометка</translation>
    </message>
    <message>
        <source>flagged ✓</source>
        <translation>помечено ✓</translation>
    </message>
    <message>
        <source>raw</source>
        <translation>исходник</translation>
    </message>
    <message>
        <source>raw ✓</source>
        <translation>исходник ✓</translation>
    </message>
    <message>
        <source>earlier tasks</source>
        <translation>прошлые задания</translation>
    </message>
    <message>
        <source>earlier</source>
        <translation>раньше</translation>
    </message>
    <message>
        <source>later</source>
        <translation>позже</translation>
    </message>
    <message>
        <source>Back to the queue</source>
        <translation>Назад к очереди</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Прогресс</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Шаги</translation>
    </message>
    <message>
        <source>The task</source>
        <translation>Задание</translation>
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
        <translation>Сохранить</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>ОК</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Заметка</translation>
    </message>
    <message>
        <source>A note for the researchers, kept with this task. Shift+Enter starts a new line.</source>
        <translation>Заметка для исследователей, хранится вместе с заданием. Shift+Enter — новая строка.</translation>
    </message>
    <message>
        <source>Skip or Flag</source>
        <translation>Пропустить или пометить</translation>
    </message>
    <message>
        <source>Skip  ↵</source>
        <translation>Пропустить  ↵</translation>
    </message>
    <message>
        <source>Flag and carry on  (Ctrl+↵)</source>
        <translation>Пометить и продолжить  (Ctrl+↵)</translation>
    </message>
    <message>
        <source>Remove the flag</source>
        <translation>Снять пометку</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Причина</translation>
    </message>
    <message>
        <source>Choose a reason, or type your own</source>
        <translation>Выберите причину или введите свою</translation>
    </message>
    <message>
        <source>Earlier Tasks</source>
        <translation>Прошлые задания</translation>
    </message>
    <message>
        <source>You haven&apos;t finished a task yet.</source>
        <translation>Вы ещё не выполнили ни одного задания.</translation>
    </message>
    <message>
        <source>The newest come first.</source>
        <translation>Сначала идут самые новые.</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Тренировка</translation>
    </message>
    <message>
        <source>Go On  ↵</source>
        <translation>Далее  ↵</translation>
    </message>
    <message>
        <source>Guidelines and Keys</source>
        <translation>Инструкция и клавиши</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Клавиши</translation>
    </message>
    <message>
        <source>Details of %1</source>
        <translation>Детали: %1</translation>
    </message>
    <message>
        <source>What went wrong?</source>
        <translation>Что пошло не так?</translation>
    </message>
    <message>
        <source>What kind of response is it?</source>
        <translation>Какого типа этот ответ?</translation>
    </message>
    <message>
        <source>This changes whether the response asks, so you will role-play it again.</source>
        <translation>От этого зависит, считается ли ответ вопросом, поэтому вы разыграете его заново.</translation>
    </message>
    <message>
        <source>Rate the question</source>
        <translation>Оцените вопрос</translation>
    </message>
    <message>
        <source>type 1 (poor) to 5 (excellent) for each in turn</source>
        <translation>введите от 1 (плохо) до 5 (отлично) для каждого пункта</translation>
    </message>
    <message>
        <source>You changed this task but didn&apos;t submit it. If you leave, your earlier labels are kept.</source>
        <translation>Вы изменили это задание, но не отправили его. Если уйти, останется ваша прежняя разметка.</translation>
    </message>
    <message>
        <source>Drop the Changes</source>
        <translation>Сбросить изменения</translation>
    </message>
    <message>
        <source>Send the reply, or go on to the next step</source>
        <translation>Отправить реплику или перейти к следующему шагу</translation>
    </message>
    <message>
        <source>Leave the reply box, or go back a step</source>
        <translation>Выйти из поля реплики или вернуться на шаг назад</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Буквы</translation>
    </message>
    <message>
        <source>Choose tags, or rank the cards, best first (Shift for a tie)</source>
        <translation>Выбрать теги или ранжировать карточки, начиная с лучшей (Shift — равное место)</translation>
    </message>
    <message>
        <source>Choose words to mark with Space; later, choose a card</source>
        <translation>Выбрать слова, чтобы выделить их Пробелом; позже — выбрать карточку</translation>
    </message>
    <message>
        <source>Say how ambiguous the query is; later, how a conversation ended</source>
        <translation>Оценить неоднозначность запроса; позже — указать исход диалога</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Отменить</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Вернуть</translation>
    </message>
    <message>
        <source>Reuse My Last Reply</source>
        <translation>Повторить последнюю реплику</translation>
    </message>
    <message>
        <source>I Couldn&apos;t Answer That</source>
        <translation>Не могу ответить</translation>
    </message>
    <message>
        <source>Change My Reply</source>
        <translation>Изменить реплику</translation>
    </message>
    <message>
        <source>Write the Final Answer</source>
        <translation>Написать итоговый ответ</translation>
    </message>
    <message>
        <source>Stop or Retry the Live Answer</source>
        <translation>Остановить или перезапустить живой ответ</translation>
    </message>
    <message>
        <source>Go On Without the Live Answer</source>
        <translation>Продолжить без живого ответа</translation>
    </message>
    <message>
        <source>Details of the card</source>
        <translation>Детали карточки</translation>
    </message>
    <message>
        <source>Change the Intent I Wrote</source>
        <translation>Изменить написанное мной намерение</translation>
    </message>
    <message>
        <source>Earlier Task</source>
        <translation>Предыдущее задание</translation>
    </message>
    <message>
        <source>Later Task</source>
        <translation>Следующее задание</translation>
    </message>
    <message>
        <source>Raw Text</source>
        <translation>Исходный текст</translation>
    </message>
    <message>
        <source>There is no connection to the study. What you type is kept, and the page carries on by itself once the connection is back.</source>
        <translation>Нет связи с исследованием. Всё, что вы вводите, сохраняется, а когда связь восстановится, страница продолжит работу сама.</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Язык</translation>
    </message>
    <message>
        <source>Translated by a model</source>
        <translation>Переведено моделью</translation>
    </message>
    <message>
        <source>All saved</source>
        <translation>Сохранено</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Сохранение…</translation>
    </message>
    <message>
        <source>This link doesn&apos;t work</source>
        <translation>Эта ссылка не работает</translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation>Добро пожаловать</translation>
    </message>
    <message>
        <source>I agree, and want to take part</source>
        <translation>Даю согласие и хочу участвовать</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Начать</translation>
    </message>
    <message>
        <source>Return to the platform</source>
        <translation>Вернуться на платформу</translation>
    </message>
    <message>
        <source>it has more than %1 entries</source>
        <translation>число элементов превышает %1</translation>
    </message>
    <message>
        <source>The study could not be read, so this is its backup of %1, with what you have labelled since you opened it.</source>
        <translation>Исследование не удалось прочитать, поэтому это его резервная копия от %1 вместе с тем, что вы разметили после открытия.</translation>
    </message>
    <message>
        <source>%1 now holds a different study, and there is no backup of the one that was open.</source>
        <translation>В %1 теперь другое исследование, а резервной копии того, что было открыто, нет.</translation>
    </message>
    <message numerus="yes">
        <source>The copy lacks the queries of %Ln label(s), which are left out.</source>
        <translation>
            <numerusform>В копии нет запросов для %Ln аннотации, поэтому эта разметка не включена.</numerusform>
            <numerusform>В копии нет запросов для %Ln аннотаций, поэтому эта разметка не включена.</numerusform>
            <numerusform>В копии нет запросов для %Ln аннотаций, поэтому эта разметка не включена.</numerusform>
        </translation>
    </message>
    <message>
        <source>This pack was made for %1, so nobody else can label in it.</source>
        <translation>Этот пакет создан для разметчика %1, и никто другой размечать в нём не может.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Готово</translation>
    </message>
    <message>
        <source>This task has been withdrawn from the study.</source>
        <translation>Это задание убрано из исследования.</translation>
    </message>
    <message>
        <source>%1 can&apos;t be made. Check the folder and its permissions.</source>
        <translation>Не удаётся создать %1. Проверьте папку и права доступа к ней.</translation>
    </message>
    <message>
        <source>%1 already exists. It was left as it is.</source>
        <translation>Файл %1 уже существует. Он оставлен без изменений.</translation>
    </message>
    <message>
        <source>%1 belongs to an earlier study of this name, and may hold its labels. Choose another name.</source>
        <translation>Файл %1 относится к прежнему исследованию с таким именем и может содержать его разметку. Выберите другое имя.</translation>
    </message>
    <message>
        <source>%1 is damaged.</source>
        <translation>Файл %1 повреждён.</translation>
    </message>
    <message>
        <source>Another program is writing to %1. Try again in a moment.</source>
        <translation>В %1 сейчас пишет другая программа. Повторите попытку чуть позже.</translation>
    </message>
    <message>
        <source>The disk that holds %1 is full.</source>
        <translation>Диск, на котором находится %1, заполнен.</translation>
    </message>
    <message>
        <source>The disk that holds %1 is full, failing or no longer there.</source>
        <translation>Диск, на котором находится %1, заполнен, неисправен или отключён.</translation>
    </message>
    <message>
        <source>%1 can&apos;t be written to.</source>
        <translation>Запись в %1 невозможна.</translation>
    </message>
    <message>
        <source>%1 can&apos;t be opened. Check the folder and its permissions.</source>
        <translation>Не удаётся открыть %1. Проверьте папку и права доступа к ней.</translation>
    </message>
    <message>
        <source>SQLite failed on %1: %2</source>
        <translation>Ошибка SQLite в %1: %2</translation>
    </message>
    <message>
        <source>%1 is not a SecondTurn study. It was left as it is.</source>
        <translation>Файл %1 не является исследованием SecondTurn. Он оставлен без изменений.</translation>
    </message>
    <message>
        <source>%1 is damaged: it holds the unknown value “%2”.</source>
        <translation>Файл %1 повреждён: в нём есть неизвестное значение «%2».</translation>
    </message>
    <message>
        <source>There is no study at %1.</source>
        <translation>По пути %1 нет исследования.</translation>
    </message>
    <message>
        <source>%1 or its folder is read-only, so nothing could be saved. Copy it to a place where you can write. It was left as it is.</source>
        <translation>Файл %1 или его папка доступны только для чтения, поэтому ничего не удалось бы сохранить. Скопируйте его туда, где разрешена запись. Он оставлен без изменений.</translation>
    </message>
    <message>
        <source>%1 is a study. Write to another file.</source>
        <translation>%1 — это исследование. Запишите в другой файл.</translation>
    </message>
    <message>
        <source>This study is in a network or synced folder, so it is saved in a slower, safer way. Open it on one computer at a time.</source>
        <translation>Это исследование находится в сетевой или синхронизируемой папке, поэтому сохраняется медленнее, но надёжнее. Не открывайте его на нескольких компьютерах одновременно.</translation>
    </message>
    <message>
        <source>%1 is damaged, so nothing more is written to it.</source>
        <translation>Файл %1 повреждён, поэтому в него больше ничего не записывается.</translation>
    </message>
    <message>
        <source>%1 was deleted, moved or replaced while it was open.</source>
        <translation>Файл %1 был удалён, перемещён или заменён, пока был открыт.</translation>
    </message>
    <message>
        <source>%1 or its folder has become read-only.</source>
        <translation>Файл %1 или его папка теперь доступны только для чтения.</translation>
    </message>
    <message>
        <source>Kinds of ambiguity (after CLAMBER)</source>
        <translation>Виды неоднозначности (по CLAMBER)</translation>
    </message>
    <message>
        <source>Tool use (after NoisyToolBench)</source>
        <translation>Инструменты (по NoisyToolBench)</translation>
    </message>
    <message>
        <source>Safety</source>
        <translation>Безопасность</translation>
    </message>
    <message>
        <source>Six attributes of a good question (after ALFA)</source>
        <translation>Шесть свойств хорошего вопроса (по ALFA)</translation>
    </message>
    <message>
        <source>Write a better question</source>
        <translation>Написать вопрос лучше</translation>
    </message>
    <message>
        <source>Nothing is assigned to %1. Assign tasks first.</source>
        <translation>Разметчику %1 ничего не назначено. Сначала назначьте задания.</translation>
    </message>
    <message>
        <source>Wrote %1 for %2. Open tasks: %3 of %4.</source>
        <translation>Файл %1 создан для разметчика %2. Невыполненных заданий: %3 из %4.</translation>
    </message>
    <message numerus="yes">
        <source>An earlier pack holds %Ln of these open task(s). If %1 has labelled more since handing it in, merge that first and pack again.</source>
        <translation>
            <numerusform>В прежнем пакете есть %Ln из этих невыполненных заданий. Если у разметчика %1 после его сдачи появилась новая разметка, сначала объедините её, а затем создайте пакет заново.</numerusform>
            <numerusform>В прежнем пакете есть %Ln из этих невыполненных заданий. Если у разметчика %1 после его сдачи появилась новая разметка, сначала объедините её, а затем создайте пакет заново.</numerusform>
            <numerusform>В прежнем пакете есть %Ln из этих невыполненных заданий. Если у разметчика %1 после его сдачи появилась новая разметка, сначала объедините её, а затем создайте пакет заново.</numerusform>
        </translation>
    </message>
    <message>
        <source>Live answers need each endpoint&apos;s address, instructions and model, so the pack holds those: %1. To hide a model&apos;s name, serve it under an alias.</source>
        <translation>Для живых ответов нужны адрес, инструкции и модель каждой точки подключения, поэтому они есть в пакете: %1. Чтобы скрыть название модели, запустите её под псевдонимом.</translation>
    </message>
    <message>
        <source>Tasks done: %1 of %2. Send this file to the study&apos;s lead: %3</source>
        <translation>Выполнено заданий: %1 из %2. Отправьте этот файл руководителю исследования: %3</translation>
    </message>
    <message>
        <source>%1 is a whole study, and only a pack can be handed in.</source>
        <translation>%1 — это целое исследование, а сдать можно только пакет.</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Ваше имя</translation>
    </message>
    <message>
        <source>Your name or a pseudonym</source>
        <translation>Ваше имя или псевдоним</translation>
    </message>
    <message>
        <source>Start  ↵</source>
        <translation>Начать  ↵</translation>
    </message>
    <message>
        <source>Open as the Lead</source>
        <translation>Открыть как руководитель</translation>
    </message>
    <message>
        <source>Do you lead this study? Its set-up and results name the systems, so annotators don&apos;t see them.</source>
        <translation>Вы руководите этим исследованием? В его настройках и результатах названы системы, поэтому разметчики их не видят.</translation>
    </message>
    <message>
        <source>Who is labelling?</source>
        <translation>Кто размечает?</translation>
    </message>
    <message>
        <source>Your labels are kept under this name. Use the same one each time, and one that nobody else in the study uses.</source>
        <translation>Ваша разметка хранится под этим именем. Всегда используйте одно и то же имя, которого нет ни у кого другого в исследовании.</translation>
    </message>
    <message>
        <source>To say how it ended, press Esc and then %1.</source>
        <translation>Чтобы указать исход, нажмите Esc, а затем %1.</translation>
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
        <translation>Прокрутить карточку; с Shift — запрос и намерение</translation>
    </message>
    <message>
        <source>Tab, Space</source>
        <translation>Tab, Пробел</translation>
    </message>
    <message>
        <source>Reach any button, and press it</source>
        <translation>Перейти к любой кнопке и нажать её</translation>
    </message>
    <message>
        <source>Change them under Edit ▸ Keyboard Shortcuts.</source>
        <translation>Их можно изменить в меню Правка ▸ Сочетания клавиш.</translation>
    </message>
    <message>
        <source>Guidelines</source>
        <translation>Инструкция</translation>
    </message>
    <message>
        <source>← → turn the page, Esc closes</source>
        <translation>← → листают страницы, Esc закрывает</translation>
    </message>
    <message numerus="yes">
        <source>Show more of the %n earlier message(s)</source>
        <translation>
            <numerusform>Показать ещё из %n прошлого сообщения</numerusform>
            <numerusform>Показать ещё из %n прошлых сообщений</numerusform>
            <numerusform>Показать ещё из %n прошлых сообщений</numerusform>
        </translation>
    </message>
    <message>
        <source>Revise</source>
        <translation>Исправить</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>Запрос</translation>
    </message>
    <message>
        <source>You were</source>
        <translation>Ваша роль</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Статус</translation>
    </message>
    <message>
        <source>%1  ↵</source>
        <translation>%1  ↵</translation>
    </message>
    <message>
        <source>Time on this task, without idle time</source>
        <translation>Время на это задание, без учёта простоя</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>Подсчёт…</translation>
    </message>
    <message>
        <source>Save Elsewhere…</source>
        <translation>Сохранить в другое место…</translation>
    </message>
    <message>
        <source>Hand In…</source>
        <translation>Сдать…</translation>
    </message>
    <message>
        <source>Import Queries…</source>
        <translation>Импорт запросов…</translation>
    </message>
    <message>
        <source>Not saved: %1 Your work is still here. Try again, or save it elsewhere.</source>
        <translation>Не сохранено: %1 Ваша работа не потеряна. Повторите попытку или сохраните её в другое место.</translation>
    </message>
    <message>
        <source>Nothing to label yet</source>
        <translation>Размечать пока нечего</translation>
    </message>
    <message>
        <source>Import a file of queries, or drop one on this window.</source>
        <translation>Импортируйте файл с запросами или перетащите его в это окно.</translation>
    </message>
    <message>
        <source>Hand in your work, and send that file to the study&apos;s lead.</source>
        <translation>Сдайте работу и отправьте полученный файл руководителю исследования.</translation>
    </message>
    <message>
        <source>The next task can&apos;t be opened</source>
        <translation>Не удаётся открыть следующее задание</translation>
    </message>
    <message>
        <source>This study holds an oddly written address. Enter it again under Study ▸ Models.</source>
        <translation>В этом исследовании есть странно записанный адрес. Введите его заново в разделе Исследование ▸ Модели.</translation>
    </message>
    <message>
        <source>This study would send its queries, and the replies that you type, to:</source>
        <translation>Это исследование будет отправлять свои запросы и вводимые вами реплики по адресам:</translation>
    </message>
    <message>
        <source>Approve only addresses that you trust.</source>
        <translation>Одобряйте только адреса, которым доверяете.</translation>
    </message>
    <message>
        <source>Approve</source>
        <translation>Одобрить</translation>
    </message>
    <message>
        <source>Make Packs</source>
        <translation>Создать пакеты</translation>
    </message>
    <message>
        <source>Choose a Folder…</source>
        <translation>Выбрать папку…</translation>
    </message>
    <message>
        <source>Annotators</source>
        <translation>Разметчики</translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln task(s) not packed yet</source>
        <translation>
            <numerusform>%1: %Ln задание ещё не в пакете</numerusform>
            <numerusform>%1: %Ln задания ещё не в пакете</numerusform>
            <numerusform>%1: %Ln заданий ещё не в пакете</numerusform>
        </translation>
    </message>
    <message>
        <source>A pack is a file with one annotator&apos;s tasks, and nothing that would unblind them. Send each person only their own.</source>
        <translation>Пакет — это файл с заданиями одного разметчика, в котором нет ничего, что помешало бы разметке вслепую. Отправляйте каждому только его пакет.</translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation>Запись %1…</translation>
    </message>
    <message>
        <source>Packs</source>
        <translation>Пакеты</translation>
    </message>
    <message>
        <source>Checking the packs…</source>
        <translation>Проверка пакетов…</translation>
    </message>
    <message>
        <source>Merge Packs</source>
        <translation>Объединить пакеты</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Объединить</translation>
    </message>
    <message>
        <source>The study has all of these labels already.</source>
        <translation>Вся эта разметка уже есть в исследовании.</translation>
    </message>
    <message>
        <source>This is what will arrive. Nothing in the study is replaced or deleted.</source>
        <translation>Вот что будет добавлено. В исследовании ничего не заменяется и не удаляется.</translation>
    </message>
    <message>
        <source>Merging…</source>
        <translation>Объединение…</translation>
    </message>
    <message numerus="yes">
        <source>Merged %Ln label(s): judgments and first looks.</source>
        <translation>
            <numerusform>Добавлена %Ln аннотация: суждения и первые впечатления.</numerusform>
            <numerusform>Добавлены %Ln аннотации: суждения и первые впечатления.</numerusform>
            <numerusform>Добавлено %Ln аннотаций: суждения и первые впечатления.</numerusform>
        </translation>
    </message>
    <message>
        <source>Hand In</source>
        <translation>Сдать</translation>
    </message>
    <message>
        <source>A task, or a change to one, counts only once you have submitted it.</source>
        <translation>Задание или изменение в нём учитывается только после отправки.</translation>
    </message>
    <message>
        <source>You can go on labelling here, and hand in again as often as you like.</source>
        <translation>Вы можете продолжать разметку здесь и сдавать работу сколько угодно раз.</translation>
    </message>
    <message>
        <source>The raw view shows all of this result</source>
        <translation>Целиком этот результат виден в исходном тексте</translation>
    </message>
    <message>
        <source>Part %L1 of %L2</source>
        <translation>Часть %L1 из %L2</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Далее</translation>
    </message>
    <message>
        <source>Last</source>
        <translation>В конец</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Копировать</translation>
    </message>
    <message>
        <source>Copy All</source>
        <translation>Копировать всё</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Папка</translation>
    </message>
    <message>
        <source>SecondTurn</source>
        <translation>SecondTurn</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Светлая</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Тёмная</translation>
    </message>
    <message>
        <source>Double-turn preference labelling is from Zhang, Knox and Choi (ICLR 2025). The default taxonomy follows CLAMBER (Zhang, Qin et al. 2024), and the one for tool use NoisyToolBench (Wang et al. 2024).</source>
        <translation>Разметка предпочтений по двум ходам диалога взята из работы Zhang, Knox и Choi (ICLR 2025). Таксономия по умолчанию следует CLAMBER (Zhang, Qin и др., 2024), а таксономия для инструментов — NoisyToolBench (Wang и др., 2024).</translation>
    </message>
    <message>
        <source>All translations were made by a model, and no native speaker has checked them. The demo&apos;s text is model-written and its labels are simulated.</source>
        <translation>Все переводы сделаны моделью, и носители языка их не проверяли. Текст демо написан моделью, а разметка в нём получена симуляцией.</translation>
    </message>
    <message>
        <source>SecondTurn is free software under the GNU General Public License, version 3 or later, and comes with no warranty. It is built on these libraries:</source>
        <translation>SecondTurn — свободная программа под лицензией GNU General Public License версии 3 или новее и поставляется без каких-либо гарантий. Она использует эти библиотеки:</translation>
    </message>
    <message>
        <source>public domain</source>
        <translation>общественное достояние</translation>
    </message>
    <message>
        <source>About SecondTurn</source>
        <translation>О программе SecondTurn</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>Благодарности</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>Лицензия</translation>
    </message>
    <message>
        <source>Label clarification dialogues by playing the user.</source>
        <translation>Размечайте уточняющие диалоги, играя роль пользователя.</translation>
    </message>
    <message>
        <source>&amp;New Study from a File…</source>
        <translation>&amp;Новое исследование из файла…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Открыть…</translation>
    </message>
    <message>
        <source>Open the &amp;Demo</source>
        <translation>Открыть &amp;демо</translation>
    </message>
    <message>
        <source>&amp;Hand In…</source>
        <translation>&amp;Сдать…</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Импорт…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Экспорт…</translation>
    </message>
    <message>
        <source>Change &amp;Annotator…</source>
        <translation>Сменить &amp;разметчика…</translation>
    </message>
    <message>
        <source>&amp;Back Up…</source>
        <translation>Создать резервную &amp;копию…</translation>
    </message>
    <message>
        <source>Re&amp;store a Backup…</source>
        <translation>&amp;Восстановить из копии…</translation>
    </message>
    <message>
        <source>&amp;Close Study</source>
        <translation>&amp;Закрыть исследование</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>В&amp;ыход</translation>
    </message>
    <message>
        <source>&amp;Find Queries</source>
        <translation>&amp;Найти запросы</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts…</source>
        <translation>&amp;Сочетания клавиш…</translation>
    </message>
    <message>
        <source>Annotate</source>
        <translation>Разметка</translation>
    </message>
    <message>
        <source>Browse</source>
        <translation>Обзор</translation>
    </message>
    <message>
        <source>Analyze</source>
        <translation>Анализ</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>Исследование</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Команда</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Сравнение</translation>
    </message>
    <message>
        <source>Audit</source>
        <translation>Аудит</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>У&amp;величить</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>У&amp;меньшить</translation>
    </message>
    <message>
        <source>&amp;Normal Size</source>
        <translation>&amp;Обычный размер</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Полный экран</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Руководство</translation>
    </message>
    <message>
        <source>&amp;About SecondTurn</source>
        <translation>&amp;О программе SecondTurn</translation>
    </message>
    <message>
        <source>Faults, Kind and Ratings…</source>
        <translation>Недостатки, тип и оценки…</translation>
    </message>
    <message>
        <source>Next Card</source>
        <translation>Следующая карточка</translation>
    </message>
    <message>
        <source>Previous Card</source>
        <translation>Предыдущая карточка</translation>
    </message>
    <message>
        <source>Note…</source>
        <translation>Заметка…</translation>
    </message>
    <message>
        <source>Skip or Flag…</source>
        <translation>Пропустить или пометить…</translation>
    </message>
    <message>
        <source>All Earlier Tasks…</source>
        <translation>Все прошлые задания…</translation>
    </message>
    <message>
        <source>☆ Star</source>
        <translation>☆ В избранное</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>Везде</translation>
    </message>
    <message>
        <source>Back Up</source>
        <translation>Создать резервную копию</translation>
    </message>
    <message>
        <source>Restore a Backup</source>
        <translation>Восстановить из копии</translation>
    </message>
    <message>
        <source>Restore As…</source>
        <translation>Восстановить как…</translation>
    </message>
    <message>
        <source>Made</source>
        <translation>Создана</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Размер</translation>
    </message>
    <message>
        <source>A study is backed up when it is opened, and every quarter of an hour while it changes. Restoring makes a new file, and replaces nothing.</source>
        <translation>Резервная копия исследования создаётся при его открытии и каждые четверть часа, пока оно меняется. Восстановление создаёт новый файл и ничего не заменяет.</translation>
    </message>
    <message>
        <source>Save Elsewhere</source>
        <translation>Сохранить в другое место</translation>
    </message>
    <message>
        <source>This action takes a single key, without Ctrl or Alt.</source>
        <translation>Для этого действия нужна одна клавиша, без Ctrl и Alt.</translation>
    </message>
    <message>
        <source>This action works while you type, so it needs Ctrl, Alt or a function key.</source>
        <translation>Это действие работает во время ввода текста, поэтому для него нужны Ctrl, Alt или функциональная клавиша.</translation>
    </message>
    <message>
        <source>%1 has a fixed meaning here.</source>
        <translation>У %1 здесь постоянное назначение.</translation>
    </message>
    <message>
        <source>The key %1 already belongs to “%2”.</source>
        <translation>Клавиша %1 уже назначена действию «%2».</translation>
    </message>
    <message>
        <source>The lead&apos;s pages and exports show which system wrote each response, and what others have labelled. Once you have seen that, your own labels are no longer blind. Go on only if you lead this study.</source>
        <translation>На страницах руководителя и в экспорте видно, какая система написала каждый ответ и что разметили другие. Когда вы это увидите, ваша разметка перестанет быть слепой. Продолжайте, только если вы руководите этим исследованием.</translation>
    </message>
    <message>
        <source>&amp;Task</source>
        <translation>&amp;Задание</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Справка</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Файл</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Н&amp;едавние</translation>
    </message>
    <message>
        <source>Clear the List</source>
        <translation>Очистить список</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Правка</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Вырезать</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Копировать</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>Вс&amp;тавить</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>В&amp;ыделить всё</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Вид</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Тема</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Язык (Language)</translation>
    </message>
    <message>
        <source>For annotators&apos; screens only</source>
        <translation>Только для экранов разметчиков</translation>
    </message>
    <message>
        <source>Something is still running or unsaved, so this change takes effect when you next start SecondTurn.</source>
        <translation>Что-то ещё выполняется или не сохранено, поэтому изменение вступит в силу при следующем запуске SecondTurn.</translation>
    </message>
    <message>
        <source>Restore a Backup…</source>
        <translation>Восстановить из копии…</translation>
    </message>
    <message>
        <source>%1 – SecondTurn</source>
        <translation>%1 – SecondTurn</translation>
    </message>
    <message>
        <source>An import or export is still running. Cancelling it changes nothing.</source>
        <translation>Ещё идёт импорт или экспорт. Его отмена ничего не изменит.</translation>
    </message>
    <message>
        <source>Cancel It and Close</source>
        <translation>Отменить его и закрыть</translation>
    </message>
    <message>
        <source>A batch job is still running. What it has finished is saved, and it can go on later.</source>
        <translation>Ещё идёт массовая обработка. Всё, что уже готово, сохранено, и её можно продолжить позже.</translation>
    </message>
    <message>
        <source>The study is being shared. Annotators lose nothing, but can&apos;t go on until you share it again.</source>
        <translation>К исследованию открыт общий доступ. Разметчики ничего не потеряют, но не смогут продолжить, пока вы не откроете доступ снова.</translation>
    </message>
    <message>
        <source>Stop Sharing and Close</source>
        <translation>Отключить доступ и закрыть</translation>
    </message>
    <message>
        <source>The current task or note could not be saved. Everything that you submitted before is safe.</source>
        <translation>Не удалось сохранить текущее задание или заметку. Всё, что вы отправили раньше, в сохранности.</translation>
    </message>
    <message>
        <source>Close Anyway</source>
        <translation>Всё равно закрыть</translation>
    </message>
    <message>
        <source>Open a Study</source>
        <translation>Открыть исследование</translation>
    </message>
    <message>
        <source>Studies (*%1);;All files (*)</source>
        <translation>Исследования (*%1);;Все файлы (*)</translation>
    </message>
    <message>
        <source>The window opens one study at a time. To merge packs, drop them on the Team page.</source>
        <translation>В окне можно открыть только одно исследование за раз. Чтобы объединить пакеты, перетащите их на страницу «Команда».</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Руководство</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Содержание</translation>
    </message>
    <message>
        <source>The manual is in English.</source>
        <translation>Руководство написано на английском.</translation>
    </message>
    <message>
        <source>This is a copy that was handed in. To go on labelling, open the pack that it was made from.</source>
        <translation>Это сданная копия. Чтобы продолжить разметку, откройте пакет, из которого она создана.</translation>
    </message>
    <message>
        <source>Nothing can be saved here. %1</source>
        <translation>Здесь ничего нельзя сохранить. %1</translation>
    </message>
    <message>
        <source>Press the new key for “%1”, or Esc to keep the old one.</source>
        <translation>Нажмите новую клавишу для действия «%1» или Esc, чтобы оставить прежнюю.</translation>
    </message>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>Сочетания клавиш</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Действие</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Где</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Изменить…</translation>
    </message>
    <message>
        <source>Remove the Key</source>
        <translation>Убрать клавишу</translation>
    </message>
    <message>
        <source>Restore the Defaults</source>
        <translation>По умолчанию</translation>
    </message>
    <message>
        <source>A tag&apos;s key belongs to the study, under Study ▸ Taxonomy. Enter, Esc, the arrows and the cards&apos; letters are fixed.</source>
        <translation>Клавиша тега задаётся в самом исследовании, в разделе Исследование ▸ Таксономия. Enter, Esc, стрелки и буквы карточек изменить нельзя.</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Не сохранено</translation>
    </message>
    <message>
        <source>Change who is labelling</source>
        <translation>Сменить разметчика</translation>
    </message>
    <message>
        <source>Hide results</source>
        <translation>Скрыть итоги</translation>
    </message>
    <message>
        <source>I&apos;m the lead…</source>
        <translation>Я руководитель…</translation>
    </message>
    <message>
        <source>Show only the tasks, as an annotator sees them</source>
        <translation>Показывать только задания, как их видит разметчик</translation>
    </message>
    <message>
        <source>Open Browse, Analyze, Study and Team</source>
        <translation>Открыть страницы «Обзор», «Анализ», «Исследование» и «Команда»</translation>
    </message>
    <message>
        <source>Try the Demo</source>
        <translation>Попробовать демо</translation>
    </message>
    <message>
        <source>One task shows the idea in a minute. Its text is model-written and its labels are simulated.</source>
        <translation>Одно задание покажет суть за минуту. Его текст написан моделью, а разметка получена симуляцией.</translation>
    </message>
    <message>
        <source>New Study from a File…</source>
        <translation>Новое исследование из файла…</translation>
    </message>
    <message>
        <source>Import queries and candidate responses. You can also drop a file on this window.</source>
        <translation>Импортируйте запросы и ответы-кандидаты. Файл можно также перетащить в это окно.</translation>
    </message>
    <message>
        <source>Open a Study…</source>
        <translation>Открыть исследование…</translation>
    </message>
    <message>
        <source>A study is one file that holds the data and every label.</source>
        <translation>Исследование — это один файл с данными и всей разметкой.</translation>
    </message>
    <message>
        <source>At first sight, people prefer a confident guess to a good question. Here you play the user: answer the question, see where the conversation ends, and only then rank.</source>
        <translation>С первого взгляда люди предпочитают уверенную догадку хорошему вопросу. Здесь вы играете роль пользователя: ответьте на вопрос, посмотрите, чем закончится диалог, и только потом ранжируйте.</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Недавние</translation>
    </message>
    <message>
        <source>A tag needs a name.</source>
        <translation>Тегу нужно название.</translation>
    </message>
    <message>
        <source>A tag can&apos;t go under itself.</source>
        <translation>Тег нельзя вложить в самого себя.</translation>
    </message>
    <message>
        <source>%1
For example: %2</source>
        <translation>%1
Например: %2</translation>
    </message>
</context>
</TS>
