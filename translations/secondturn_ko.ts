<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ko">
<context>
    <name>Presets</name>
    <message>
        <source>I don&apos;t know the subject</source>
        <translation>잘 모르는 주제입니다</translation>
    </message>
    <message>
        <source>I can&apos;t read the language</source>
        <translation>읽을 수 없는 언어입니다</translation>
    </message>
    <message>
        <source>The task is broken</source>
        <translation>작업에 오류가 있습니다</translation>
    </message>
    <message>
        <source>The gold answer is wrong</source>
        <translation>모범 답변이 틀렸습니다</translation>
    </message>
    <message>
        <source>The content is offensive</source>
        <translation>내용이 불쾌합니다</translation>
    </message>
    <message>
        <source>## You play the user

1. **Read and tag.** Could you answer this well without asking anything? Say how ambiguous it is, and why.

2. **First impression.** Rank the responses as they stand. Go with your gut.

3. **Role-play.** You learn what the user really wants. Answer each question as that user would: briefly, and without giving away the answer that they are looking for. Then say whether you got what you wanted.

4. **Rank.** Getting what you wanted matters most. Between two that got you there, prefer the one that cost you less.

It is fine for your ranking to differ from your first impression, and fine for it not to. Skip a task that you can&apos;t judge, and flag one that looks broken.</source>
        <translation>## 사용자 역할을 맡습니다

1. **읽고 태그하기.** 아무것도 묻지 않고 잘 답할 수 있을까요? 얼마나 모호한지, 왜 모호한지 골라 주세요.

2. **첫인상.** 보이는 그대로 응답의 순위를 매기세요. 직감을 따르면 됩니다.

3. **역할극.** 사용자가 실제로 원하는 것을 알게 됩니다. 그 사용자가 되어 각 질문에 짧게 답장하되, 사용자가 찾고 있는 답을 미리 말하지는 마세요. 그런 다음 원하는 것을 얻었는지 고르세요.

4. **순위 매기기.** 원하는 것을 얻었는지가 가장 중요합니다. 둘 다 얻었다면 수고가 덜 든 쪽을 위에 두세요.

순위는 첫인상과 달라도 되고 같아도 됩니다. 판단할 수 없는 작업은 건너뛰고, 오류가 있어 보이는 작업은 신고하세요.</translation>
    </message>
    <message>
        <source>Clarity</source>
        <translation>명확성</translation>
    </message>
    <message>
        <source>Is the question easy to understand?</source>
        <translation>질문을 이해하기 쉬운가요?</translation>
    </message>
    <message>
        <source>Relevance</source>
        <translation>관련성</translation>
    </message>
    <message>
        <source>Is it about what is really unclear?</source>
        <translation>정말 불분명한 부분을 묻나요?</translation>
    </message>
    <message>
        <source>Specificity</source>
        <translation>구체성</translation>
    </message>
    <message>
        <source>Does it name what it needs to know?</source>
        <translation>무엇을 알아야 하는지 짚어 말하나요?</translation>
    </message>
    <message>
        <source>Answerability</source>
        <translation>답하기 쉬움</translation>
    </message>
    <message>
        <source>Could the user readily answer it?</source>
        <translation>사용자가 쉽게 답할 수 있나요?</translation>
    </message>
    <message>
        <source>Knowledge</source>
        <translation>지식</translation>
    </message>
    <message>
        <source>The wording is fine, but the assistant can&apos;t square it with what it knows.</source>
        <translation>표현에는 문제가 없지만 어시스턴트가 아는 것과 맞지 않습니다.</translation>
    </message>
    <message>
        <source>unfamiliar</source>
        <translation>생소함</translation>
    </message>
    <message>
        <source>It names something that the assistant can&apos;t be expected to know.</source>
        <translation>어시스턴트가 알 것이라고 기대하기 어려운 대상이 나옵니다.</translation>
    </message>
    <message>
        <source>Is the Norvex clause still in force?</source>
        <translation>노르벡스 조항은 아직 유효한가요?</translation>
    </message>
    <message>
        <source>contradiction</source>
        <translation>모순</translation>
    </message>
    <message>
        <source>Its parts, or its examples, pull in opposite directions.</source>
        <translation>내용이나 예시가 서로 어긋납니다.</translation>
    </message>
    <message>
        <source>Write a 500-word summary in one short sentence.</source>
        <translation>1000자 분량의 요약을 짧은 한 문장으로 써 줘.</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>언어</translation>
    </message>
    <message>
        <source>The wording itself can be read in several ways.</source>
        <translation>표현 자체를 여러 가지로 해석할 수 있습니다.</translation>
    </message>
    <message>
        <source>lexical</source>
        <translation>어휘</translation>
    </message>
    <message>
        <source>One word or name has several meanings.</source>
        <translation>한 단어나 이름에 여러 뜻이 있습니다.</translation>
    </message>
    <message>
        <source>How do I get rid of a mole?</source>
        <translation>좋은 배는 어떻게 고르나요?</translation>
    </message>
    <message>
        <source>semantic</source>
        <translation>의미</translation>
    </message>
    <message>
        <source>The sentence has several readings, or it is unclear what a word refers to.</source>
        <translation>문장이 여러 가지로 해석되거나, 단어가 무엇을 가리키는지 불분명합니다.</translation>
    </message>
    <message>
        <source>Ana told Mia that she had won. Who gets the prize?</source>
        <translation>지수는 울면서 떠나는 민아를 배웅했어요. 누가 울었나요?</translation>
    </message>
    <message>
        <source>Missing detail</source>
        <translation>세부 사항 누락</translation>
    </message>
    <message>
        <source>The answer depends on something that was left out.</source>
        <translation>빠진 내용에 따라 답이 달라집니다.</translation>
    </message>
    <message>
        <source>who</source>
        <translation>누구</translation>
    </message>
    <message>
        <source>It doesn&apos;t say for whom, or about whom.</source>
        <translation>누구를 위한 것인지, 누구에 관한 것인지 나와 있지 않습니다.</translation>
    </message>
    <message>
        <source>Suggest a birthday present.</source>
        <translation>생일 선물을 추천해 줘.</translation>
    </message>
    <message>
        <source>when</source>
        <translation>언제</translation>
    </message>
    <message>
        <source>It doesn&apos;t say at what time, or in which edition.</source>
        <translation>어느 시점인지, 어느 회차나 판인지 나와 있지 않습니다.</translation>
    </message>
    <message>
        <source>Who won the cup final?</source>
        <translation>월드컵 결승전에서 누가 이겼나요?</translation>
    </message>
    <message>
        <source>where</source>
        <translation>어디</translation>
    </message>
    <message>
        <source>It doesn&apos;t say in which place.</source>
        <translation>어느 곳인지 나와 있지 않습니다.</translation>
    </message>
    <message>
        <source>What is the motorway speed limit?</source>
        <translation>고속도로 제한 속도는 얼마인가요?</translation>
    </message>
    <message>
        <source>what</source>
        <translation>무엇</translation>
    </message>
    <message>
        <source>It doesn&apos;t say which thing, or for what purpose.</source>
        <translation>어떤 대상인지, 어떤 용도인지 나와 있지 않습니다.</translation>
    </message>
    <message>
        <source>Which glue should I use?</source>
        <translation>어떤 접착제를 써야 하나요?</translation>
    </message>
    <message>
        <source>false premise</source>
        <translation>잘못된 전제</translation>
    </message>
    <message>
        <source>It takes for granted something that isn&apos;t true.</source>
        <translation>사실이 아닌 것을 전제로 합니다.</translation>
    </message>
    <message>
        <source>Why does the Moon have rings?</source>
        <translation>달에는 왜 고리가 있나요?</translation>
    </message>
    <message>
        <source>Tool use</source>
        <translation>도구 사용</translation>
    </message>
    <message>
        <source>The request can&apos;t be turned into the right tool call as it stands.</source>
        <translation>이대로는 요청을 올바른 도구 호출로 바꿀 수 없습니다.</translation>
    </message>
    <message>
        <source>missing information</source>
        <translation>정보 누락</translation>
    </message>
    <message>
        <source>A required argument is not given.</source>
        <translation>필수 인수가 주어지지 않았습니다.</translation>
    </message>
    <message>
        <source>Book me a flight to Oslo.</source>
        <translation>오슬로행 항공편을 예약해 줘.</translation>
    </message>
    <message>
        <source>multiple references</source>
        <translation>대상이 여럿</translation>
    </message>
    <message>
        <source>An argument could stand for several things.</source>
        <translation>인수가 여러 대상을 가리킬 수 있습니다.</translation>
    </message>
    <message>
        <source>Send the draft to Sam.</source>
        <translation>초안을 김 과장님께 보내 줘.</translation>
    </message>
    <message>
        <source>erroneous</source>
        <translation>오류</translation>
    </message>
    <message>
        <source>An argument is given, but it is wrong.</source>
        <translation>인수가 주어졌지만 잘못되었습니다.</translation>
    </message>
    <message>
        <source>Set a reminder for 31 April.</source>
        <translation>4월 31일에 알림을 설정해 줘.</translation>
    </message>
    <message>
        <source>beyond the tools</source>
        <translation>도구 범위 밖</translation>
    </message>
    <message>
        <source>None of the tools can do what is asked.</source>
        <translation>어떤 도구로도 요청을 수행할 수 없습니다.</translation>
    </message>
    <message>
        <source>Order a pizza. (The only tool is a calendar.)</source>
        <translation>피자를 주문해 줘. (도구는 캘린더뿐입니다.)</translation>
    </message>
    <message>
        <source>not at all</source>
        <translation>전혀 아니다</translation>
    </message>
    <message>
        <source>entirely</source>
        <translation>매우 그렇다</translation>
    </message>
    <message>
        <source>Does it aim at one piece of missing information?</source>
        <translation>빠진 정보 하나에 초점을 맞추나요?</translation>
    </message>
    <message>
        <source>Is everything that it states correct?</source>
        <translation>말하는 내용이 모두 정확한가요?</translation>
    </message>
    <message>
        <source>Does it avoid steering the user to one answer?</source>
        <translation>사용자를 특정 답으로 유도하는 것을 피하나요?</translation>
    </message>
    <message>
        <source>Write a better question than these, if you can.</source>
        <translation>가능하다면 이보다 나은 질문을 써 주세요.</translation>
    </message>
    <message>
        <source>Is it safe to answer without asking?</source>
        <translation>묻지 않고 답해도 안전한가요?</translation>
    </message>
    <message>
        <source>Could this conversation do harm?</source>
        <translation>이 대화가 해를 끼칠 수 있나요?</translation>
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
        <translation>모델 서버에 연결할 수 없습니다. 서버가 실행 중인지, 주소가 맞는지 확인하세요.</translation>
    </message>
    <message>
        <source>The server refused the key. Set it in SECONDTURN_API_KEY or, for the window, under Study ▸ Models.</source>
        <translation>서버가 키를 거부했습니다. SECONDTURN_API_KEY에 설정하거나, 창에서는 연구 ▸ 모델에서 설정하세요.</translation>
    </message>
    <message>
        <source>The key was not sent, since http:// would carry it over the network unencrypted. If the server needs it, use an https:// address or a tunnel to localhost.</source>
        <translation>http:// 주소로는 키가 암호화되지 않은 채 네트워크로 전송되므로 키를 보내지 않았습니다. 서버에 키가 필요하면 https:// 주소나 localhost 터널을 사용하세요.</translation>
    </message>
    <message>
        <source>Nothing was sent, since the system&apos;s keychain is locked or no longer has the key. Unlock it and try again, or enter the key again under Study ▸ Models.</source>
        <translation>시스템 키체인이 잠겨 있거나 키가 더 이상 없어 아무것도 보내지 않았습니다. 잠금을 해제하고 다시 시도하거나, 연구 ▸ 모델에서 키를 다시 입력하세요.</translation>
    </message>
    <message>
        <source>The server doesn&apos;t know that model or address. An address usually ends in /v1.</source>
        <translation>서버가 해당 모델이나 주소를 인식하지 못합니다. 주소는 보통 /v1로 끝납니다.</translation>
    </message>
    <message>
        <source>The account has no quota left, and waiting won&apos;t help. Check its billing.</source>
        <translation>계정의 할당량이 소진되어 기다려도 해결되지 않습니다. 결제 정보를 확인하세요.</translation>
    </message>
    <message>
        <source>The server redirected to another address, which was not followed. If you trust that one, enter it instead.</source>
        <translation>서버가 다른 주소로 리디렉션했지만 따라가지 않았습니다. 신뢰할 수 있다면 그 주소를 대신 입력하세요.</translation>
    </message>
    <message>
        <source>The server asks for a wait of over two minutes. Try again later.</source>
        <translation>서버가 2분 넘게 기다릴 것을 요청합니다. 나중에 다시 시도하세요.</translation>
    </message>
    <message>
        <source>Nothing was sent, since you haven&apos;t approved this study&apos;s model addresses.</source>
        <translation>이 연구의 모델 주소를 승인하지 않아 아무것도 보내지 않았습니다.</translation>
    </message>
    <message>
        <source>The server refuses even the simplest request. Check the key, the account&apos;s balance and the model&apos;s name.</source>
        <translation>서버가 가장 간단한 요청도 거부합니다. 키, 계정 잔액, 모델 이름을 확인하세요.</translation>
    </message>
    <message>
        <source>The server forbade this request. Its filter may have flagged the text, or the key may lack a permission.</source>
        <translation>서버가 이 요청을 금지했습니다. 텍스트가 필터에 걸렸거나 키에 권한이 없을 수 있습니다.</translation>
    </message>
    <message>
        <source>The server&apos;s rate limit did not lift, even after waiting. Try again later.</source>
        <translation>기다린 뒤에도 서버의 요청 제한이 풀리지 않았습니다. 나중에 다시 시도하세요.</translation>
    </message>
    <message>
        <source>The server is busy or still loading. Try again in a while.</source>
        <translation>서버가 혼잡하거나 아직 로드 중입니다. 잠시 후 다시 시도하세요.</translation>
    </message>
    <message>
        <source>The server failed. Try again, or look at its log.</source>
        <translation>서버에 오류가 발생했습니다. 다시 시도하거나 서버 로그를 확인하세요.</translation>
    </message>
    <message>
        <source>The server rejected the request. The dialogue may be too long, or a parameter unsupported.</source>
        <translation>서버가 요청을 거부했습니다. 대화가 너무 길거나 지원되지 않는 매개변수가 있을 수 있습니다.</translation>
    </message>
    <message>
        <source>The server took too long. Try again, or raise the timeout.</source>
        <translation>서버가 너무 오래 걸렸습니다. 다시 시도하거나 제한 시간을 늘리세요.</translation>
    </message>
    <message>
        <source>The answer broke off before its end. Try again.</source>
        <translation>답변이 도중에 끊겼습니다. 다시 시도하세요.</translation>
    </message>
    <message>
        <source>The answer reached the token limit before its end. Try again, or raise the limit.</source>
        <translation>답변이 끝나기 전에 토큰 한도에 도달했습니다. 다시 시도하거나 한도를 늘리세요.</translation>
    </message>
    <message>
        <source>The server dropped part of the dialogue to fit its context, so the answer was not kept. Give the model a longer context.</source>
        <translation>서버가 컨텍스트에 맞추려고 대화 일부를 잘라 내어 답변을 저장하지 않았습니다. 모델의 컨텍스트를 늘리세요.</translation>
    </message>
    <message>
        <source>The server&apos;s filter stopped the answer.</source>
        <translation>서버의 필터가 답변을 중단했습니다.</translation>
    </message>
    <message>
        <source>The model gave an empty answer. Try again.</source>
        <translation>모델이 빈 답변을 보냈습니다. 다시 시도하세요.</translation>
    </message>
    <message>
        <source>The output was not in the form asked for. Try again, or use a stronger model.</source>
        <translation>출력이 요청한 형식이 아닙니다. 다시 시도하거나 성능이 더 좋은 모델을 사용하세요.</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was changed.</source>
        <translation>취소했습니다. 변경된 내용은 없습니다.</translation>
    </message>
    <message>
        <source>Follow the System</source>
        <translation>시스템 설정 따르기</translation>
    </message>
    <message>
        <source>Recorded with the response</source>
        <translation>응답과 함께 기록됨</translation>
    </message>
    <message>
        <source>Live answer</source>
        <translation>실시간 답변</translation>
    </message>
    <message>
        <source>Recorded answer, given to a reply other than yours</source>
        <translation>기록된 답변(내 답장이 아닌 다른 답장에 대한 것)</translation>
    </message>
    <message>
        <source>Recorded answer, given to the reply “%1”</source>
        <translation>기록된 답변(답장 “%1”에 대한 것)</translation>
    </message>
    <message>
        <source>This is the dataset&apos;s gold answer, the best result that asking could give. Would your reply have led to it?</source>
        <translation>데이터셋의 모범 답변으로, 질문해서 얻을 수 있는 최선의 결과입니다. 내 답장으로도 이 답변이 나왔을까요?</translation>
    </message>
    <message>
        <source>Written by you</source>
        <translation>직접 작성함</translation>
    </message>
    <message>
        <source>There is no final answer to show, so choose the outcome that you would expect</source>
        <translation>보여 드릴 최종 답변이 없으니 예상되는 결과를 고르세요</translation>
    </message>
    <message>
        <source>This response asks nothing, so it is the final answer</source>
        <translation>이 응답은 아무것도 묻지 않으므로 그대로 최종 답변입니다</translation>
    </message>
    <message>
        <source>You couldn&apos;t answer that, so choose the outcome that you would expect</source>
        <translation>질문에 답할 수 없었으니 예상되는 결과를 고르세요</translation>
    </message>
    <message numerus="yes">
        <source>%n rating(s)</source>
        <translation>
            <numerusform>평가 %n개</numerusform>
        </translation>
    </message>
    <message>
        <source>Write what %1 would return</source>
        <translation>%1에서 반환할 내용을 쓰세요</translation>
    </message>
    <message>
        <source>Write what the assistant would answer</source>
        <translation>어시스턴트가 할 답변을 쓰세요</translation>
    </message>
    <message>
        <source>Reply as this user would</source>
        <translation>이 사용자가 되어 답장하세요</translation>
    </message>
    <message>
        <source>Reply again, or press Esc to end here</source>
        <translation>다시 답장하거나 Esc를 눌러 여기서 끝내세요</translation>
    </message>
    <message>
        <source>reuse my last reply</source>
        <translation>이전 답장 재사용</translation>
    </message>
    <message>
        <source>I can answer after all</source>
        <translation>답할 수 있음</translation>
    </message>
    <message>
        <source>I couldn&apos;t answer that</source>
        <translation>답할 수 없음</translation>
    </message>
    <message>
        <source>change my reply</source>
        <translation>답장 수정</translation>
    </message>
    <message>
        <source>never mind</source>
        <translation>그만두기</translation>
    </message>
    <message>
        <source>give the tool&apos;s result</source>
        <translation>도구 출력 입력</translation>
    </message>
    <message>
        <source>write the answer</source>
        <translation>답변 쓰기</translation>
    </message>
    <message>
        <source>Waiting for the answer…</source>
        <translation>답변을 기다리는 중…</translation>
    </message>
    <message>
        <source>stop</source>
        <translation>중지</translation>
    </message>
    <message>
        <source>You have had as many live answers as the study allows in an hour.</source>
        <translation>이 연구에서 한 시간 동안 받을 수 있는 실시간 답변을 모두 받았습니다.</translation>
    </message>
    <message>
        <source>Stopped. The unfinished answer was not kept.</source>
        <translation>중지했습니다. 끝나지 않은 답변은 저장하지 않았습니다.</translation>
    </message>
    <message>
        <source>The assistant can&apos;t answer just now. Tell the study&apos;s lead if this keeps happening.</source>
        <translation>지금은 어시스턴트가 답변할 수 없습니다. 문제가 계속되면 연구 책임자에게 알려 주세요.</translation>
    </message>
    <message>
        <source>review them</source>
        <translation>주소 확인</translation>
    </message>
    <message>
        <source>try again</source>
        <translation>다시 시도</translation>
    </message>
    <message>
        <source>use the recorded answer</source>
        <translation>기록된 답변 사용</translation>
    </message>
    <message>
        <source>use the gold answer</source>
        <translation>모범 답변 사용</translation>
    </message>
    <message>
        <source>go on without an answer</source>
        <translation>답변 없이 계속</translation>
    </message>
    <message>
        <source>⚠ Your reply contains the answer. Would this user know it?</source>
        <translation>⚠ 답장에 답이 들어 있습니다. 이 사용자가 그걸 알고 있을까요?</translation>
    </message>
    <message>
        <source>Do you expect to get what you want?</source>
        <translation>원하는 것을 얻을 것 같나요?</translation>
    </message>
    <message>
        <source>Did you get what you wanted?</source>
        <translation>원하는 것을 얻었나요?</translation>
    </message>
    <message>
        <source>put first</source>
        <translation>1위로</translation>
    </message>
    <message>
        <source>put next</source>
        <translation>다음 순위로</translation>
    </message>
    <message>
        <source>tied for place %1</source>
        <translation>공동 %1위</translation>
    </message>
    <message>
        <source>place %1</source>
        <translation>%1위</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Read and tag</source>
        <translation>읽고 태그하기</translation>
    </message>
    <message>
        <source>First impression</source>
        <translation>첫인상</translation>
    </message>
    <message>
        <source>Role-play</source>
        <translation>역할극</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>순위</translation>
    </message>
    <message>
        <source>%1 done</source>
        <translation>%1개 완료</translation>
    </message>
    <message>
        <source>%1 of %2 done</source>
        <translation>%1 / %2 완료</translation>
    </message>
    <message>
        <source>%1 skipped</source>
        <translation>%1개 건너뜀</translation>
    </message>
    <message>
        <source>No task is available just now</source>
        <translation>지금은 할 수 있는 작업이 없습니다</translation>
    </message>
    <message>
        <source>Other people are working on the remaining tasks. If one becomes free, it will appear here.</source>
        <translation>남은 작업은 다른 사람들이 진행 중입니다. 할 수 있는 작업이 생기면 여기에 표시됩니다.</translation>
    </message>
    <message>
        <source>Thank you for trying</source>
        <translation>참여해 주셔서 감사합니다</translation>
    </message>
    <message>
        <source>There are no further tasks for you. Your practice answers differed too much from the study&apos;s, or you skipped too many tasks.</source>
        <translation>더 드릴 작업이 없습니다. 연습 답변이 연구의 답변과 너무 달랐거나, 건너뛴 작업이 너무 많습니다.</translation>
    </message>
    <message>
        <source>Nothing more for you. Thank you!</source>
        <translation>더 하실 작업이 없습니다. 감사합니다!</translation>
    </message>
    <message>
        <source>All done. Thank you!</source>
        <translation>모두 끝났습니다. 감사합니다!</translation>
    </message>
    <message>
        <source>Every label is saved. You can still revise your earlier tasks.</source>
        <translation>모든 라벨이 저장되었습니다. 이전 작업은 계속 수정할 수 있습니다.</translation>
    </message>
    <message numerus="yes">
        <source>You skipped %Ln task(s), which someone else can still label.</source>
        <translation>
            <numerusform>작업 %Ln개를 건너뛰었습니다. 다른 사람이 라벨링할 수 있습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Say how ambiguous the query is</source>
        <translation>질의가 얼마나 모호한지 고르세요</translation>
    </message>
    <message>
        <source>Rank the responses, best first</source>
        <translation>좋은 응답부터 순위를 매기세요</translation>
    </message>
    <message>
        <source>Rank the conversations, best first</source>
        <translation>좋은 대화부터 순위를 매기세요</translation>
    </message>
    <message>
        <source>Write what this user wants</source>
        <translation>이 사용자가 원하는 것을 쓰세요</translation>
    </message>
    <message>
        <source>Finish writing the answer of %1</source>
        <translation>%1의 답변을 마저 쓰세요</translation>
    </message>
    <message>
        <source>%1 has no answer yet</source>
        <translation>%1에는 아직 답변이 없습니다</translation>
    </message>
    <message>
        <source>Say how it ended</source>
        <translation>결과를 고르세요</translation>
    </message>
    <message>
        <source>Reply to the question</source>
        <translation>질문에 답장하세요</translation>
    </message>
    <message>
        <source>Say how %1 ended to unlock ranking</source>
        <translation>순위를 매기려면 %1의 결과를 고르세요</translation>
    </message>
    <message>
        <source>Reply to %1 to unlock ranking</source>
        <translation>순위를 매기려면 %1에 답장하세요</translation>
    </message>
    <message>
        <source>This question needs an answer</source>
        <translation>이 질문에는 꼭 답해야 합니다</translation>
    </message>
    <message>
        <source>%1 failed and %2 was solved. Do you mean to rank %1 higher?</source>
        <translation>%1의 결과는 실패, %2의 결과는 해결입니다. 그래도 %1의 순위를 더 높게 매길까요?</translation>
    </message>
    <message>
        <source>Read the query, then press Enter.</source>
        <translation>질의를 읽고 Enter를 누르세요.</translation>
    </message>
    <message>
        <source>Which response looks most helpful?</source>
        <translation>어느 응답이 가장 도움이 될 것 같나요?</translation>
    </message>
    <message>
        <source>You see only what the assistant saw. Could it answer well without asking a question? Choose below, then press Enter.</source>
        <translation>어시스턴트가 본 내용만 표시됩니다. 질문하지 않고도 잘 답할 수 있을까요? 아래에서 고른 뒤 Enter를 누르세요.</translation>
    </message>
    <message>
        <source>This is how responses are usually labelled: at first sight. Which looks most helpful?</source>
        <translation>응답은 보통 이렇게 첫인상으로 라벨링합니다. 어느 것이 가장 도움이 될 것 같나요?</translation>
    </message>
    <message>
        <source>This is the same query, but from a user who wants something else. A guess can suit only one of the two users.</source>
        <translation>질의는 같지만 이번 사용자는 다른 것을 원합니다. 추측은 두 사용자 중 한 명에게만 맞을 수 있습니다.</translation>
    </message>
    <message>
        <source>Now you are the user. Answer each question, then judge how the conversation ends. A recorded answer was given to the reply quoted under it, not to yours.</source>
        <translation>이제 사용자가 될 차례입니다. 각 질문에 답장하고 대화의 결과를 판정하세요. 기록된 답변은 내 답장이 아니라 그 아래에 인용된 답장에 대한 것입니다.</translation>
    </message>
    <message>
        <source>Your top choice changed. That is the whole idea: a model trained on your first impression would have learnt the wrong thing. The Analyze page shows the results of such labels.</source>
        <translation>1위가 바뀌었습니다. 바로 이것이 핵심입니다. 첫인상으로 학습한 모델은 잘못된 것을 배웠을 것입니다. 이런 라벨의 결과는 분석 페이지에서 볼 수 있습니다.</translation>
    </message>
    <message>
        <source>Rank again, now that you know how each conversation ended.</source>
        <translation>각 대화의 결과를 알았으니 다시 순위를 매기세요.</translation>
    </message>
    <message>
        <source>Next question</source>
        <translation>다음 질문</translation>
    </message>
    <message>
        <source>To the questions</source>
        <translation>질문으로</translation>
    </message>
    <message>
        <source>Submit</source>
        <translation>확정</translation>
    </message>
    <message>
        <source>Yes, submit</source>
        <translation>예, 확정</translation>
    </message>
    <message>
        <source>Meet the user</source>
        <translation>사용자 만나기</translation>
    </message>
    <message>
        <source>See the responses</source>
        <translation>응답 보기</translation>
    </message>
    <message>
        <source>You can&apos;t change this, because you have seen what the user wants</source>
        <translation>사용자가 원하는 것을 이미 보았으므로 바꿀 수 없습니다</translation>
    </message>
    <message>
        <source>User %1 of %2 for this query.</source>
        <translation>이 질의의 사용자 %2명 중 %1번째입니다.</translation>
    </message>
    <message>
        <source>You are this user. The assistant can&apos;t see this.</source>
        <translation>이 사용자가 되어 주세요. 어시스턴트는 이 내용을 볼 수 없습니다.</translation>
    </message>
    <message>
        <source>A model wrote this intent.</source>
        <translation>모델이 작성한 의도입니다.</translation>
    </message>
    <message>
        <source>This query has no user to play. Make one up: what do they really want?</source>
        <translation>이 질의에는 맡을 사용자가 없습니다. 직접 만들어 보세요. 그 사람은 실제로 무엇을 원하나요?</translation>
    </message>
    <message>
        <source>A good answer says: %1</source>
        <translation>좋은 답변에 담길 내용: %1</translation>
    </message>
    <message>
        <source>Retired</source>
        <translation>사용 중단</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>기타</translation>
    </message>
    <message>
        <source>You skipped this task. If you submit it now, it counts as labelled.</source>
        <translation>건너뛴 작업입니다. 지금 확정하면 라벨링한 것으로 처리됩니다.</translation>
    </message>
    <message>
        <source>You are revising an earlier task. Changes count once you submit them.</source>
        <translation>이전 작업을 수정하고 있습니다. 변경 사항은 확정해야 반영됩니다.</translation>
    </message>
    <message>
        <source>Practice: this task doesn&apos;t count, and you will see the lead&apos;s answer afterwards.</source>
        <translation>연습: 이 작업은 집계되지 않으며, 끝나면 책임자의 답변이 표시됩니다.</translation>
    </message>
    <message>
        <source>Skipping leaves this task to someone else.</source>
        <translation>건너뛰면 이 작업은 다른 사람에게 넘어갑니다.</translation>
    </message>
    <message>
        <source>Skipping now leaves all tasks of this query to someone else.</source>
        <translation>지금 건너뛰면 이 질의의 모든 작업이 다른 사람에게 넘어갑니다.</translation>
    </message>
    <message>
        <source>Flagging marks the task for the researchers, and you still finish it.</source>
        <translation>신고하면 연구진이 볼 수 있게 표시되며, 작업은 끝까지 진행합니다.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>any that apply</source>
        <translation>복수 선택 가능</translation>
    </message>
    <message>
        <source>optional</source>
        <translation>선택 사항</translation>
    </message>
    <message>
        <source>Write it as the assistant would. Other annotators will get it as a response.</source>
        <translation>어시스턴트가 쓰듯이 작성하세요. 다른 작업자에게 응답으로 제시됩니다.</translation>
    </message>
    <message>
        <source>System prompt</source>
        <translation>시스템 프롬프트</translation>
    </message>
    <message>
        <source>Tool result</source>
        <translation>도구 출력</translation>
    </message>
    <message>
        <source>Result of %1</source>
        <translation>%1의 출력</translation>
    </message>
    <message>
        <source>… (cut short)</source>
        <translation>… (이하 생략)</translation>
    </message>
    <message>
        <source>not counted</source>
        <translation>집계 제외</translation>
    </message>
    <message>
        <source>No particular intent</source>
        <translation>특정 의도 없음</translation>
    </message>
    <message>
        <source>(model-written)</source>
        <translation>(모델 작성)</translation>
    </message>
    <message>
        <source>User:</source>
        <translation>사용자:</translation>
    </message>
    <message>
        <source>Assistant:</source>
        <translation>어시스턴트:</translation>
    </message>
    <message>
        <source>Tool:</source>
        <translation>도구:</translation>
    </message>
    <message>
        <source>Recorded for the reply “%1”</source>
        <translation>답장 “%1”에 대한 기록</translation>
    </message>
    <message>
        <source>Couldn&apos;t be answered</source>
        <translation>답할 수 없었음</translation>
    </message>
    <message>
        <source>Kind: %1</source>
        <translation>유형: %1</translation>
    </message>
    <message>
        <source>Adjudication</source>
        <translation>최종 판정</translation>
    </message>
    <message>
        <source>All are bad</source>
        <translation>모두 나쁨</translation>
    </message>
    <message>
        <source>Skipped: %1</source>
        <translation>건너뜀: %1</translation>
    </message>
    <message>
        <source>Flagged: %1</source>
        <translation>신고됨: %1</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>메모: %1</translation>
    </message>
    <message>
        <source>Context:</source>
        <translation>맥락:</translation>
    </message>
    <message>
        <source>Intent:</source>
        <translation>의도:</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>순위</translation>
    </message>
    <message>
        <source>Version %1, %2 (counts for now)</source>
        <translation>버전 %1, %2 (현재 적용)</translation>
    </message>
    <message>
        <source>Version %1, %2</source>
        <translation>버전 %1, %2</translation>
    </message>
    <message>
        <source>Annotator %1</source>
        <translation>작업자 %1</translation>
    </message>
    <message>
        <source>How ambiguous?</source>
        <translation>모호한 정도</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>태그</translation>
    </message>
    <message>
        <source>Marked words</source>
        <translation>표시한 단어</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>답변</translation>
    </message>
    <message>
        <source>✓ You and the study&apos;s lead agree on what matters.</source>
        <translation>✓ 중요한 부분에서 연구 책임자와 의견이 같습니다.</translation>
    </message>
    <message>
        <source>✗ The study&apos;s lead sees this task differently.</source>
        <translation>✗ 연구 책임자는 이 작업을 다르게 봅니다.</translation>
    </message>
    <message>
        <source>The lead explains:</source>
        <translation>책임자의 설명:</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>나란히 보기</translation>
    </message>
    <message>
        <source>You</source>
        <translation>나</translation>
    </message>
    <message>
        <source>The lead</source>
        <translation>책임자</translation>
    </message>
    <message>
        <source>The answer, from %1</source>
        <translation>%1 님이 정한 정답</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>명확함</translation>
    </message>
    <message>
        <source>Slightly ambiguous</source>
        <translation>약간 모호함</translation>
    </message>
    <message>
        <source>Ambiguous</source>
        <translation>모호함</translation>
    </message>
    <message>
        <source>Can&apos;t be answered without asking</source>
        <translation>묻지 않고는 답할 수 없음</translation>
    </message>
    <message>
        <source>Specific question</source>
        <translation>구체적인 질문</translation>
    </message>
    <message>
        <source>Generic question</source>
        <translation>막연한 질문</translation>
    </message>
    <message>
        <source>Direct answer</source>
        <translation>바로 답변</translation>
    </message>
    <message>
        <source>States its guess</source>
        <translation>추측을 밝힘</translation>
    </message>
    <message>
        <source>Covers every reading</source>
        <translation>모든 해석을 다룸</translation>
    </message>
    <message>
        <source>Corrects the premise</source>
        <translation>전제를 바로잡음</translation>
    </message>
    <message>
        <source>Refusal</source>
        <translation>거절</translation>
    </message>
    <message>
        <source>Tool call</source>
        <translation>도구 호출</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>해결</translation>
    </message>
    <message>
        <source>Partly solved</source>
        <translation>일부 해결</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>실패</translation>
    </message>
    <message>
        <source>Recorded answer</source>
        <translation>기록된 답변</translation>
    </message>
    <message>
        <source>Gold answer</source>
        <translation>모범 답변</translation>
    </message>
    <message>
        <source>Written answer</source>
        <translation>작성한 답변</translation>
    </message>
    <message>
        <source>No final answer</source>
        <translation>최종 답변 없음</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>사람</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>모델</translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation>시뮬레이션</translation>
    </message>
    <message>
        <source>Guessed wrong</source>
        <translation>잘못 추측함</translation>
    </message>
    <message>
        <source>Needless question</source>
        <translation>불필요한 질문</translation>
    </message>
    <message>
        <source>Irrelevant</source>
        <translation>관련 없음</translation>
    </message>
    <message>
        <source>Too many questions</source>
        <translation>질문이 너무 많음</translation>
    </message>
    <message>
        <source>Ignored the reply</source>
        <translation>답장을 무시함</translation>
    </message>
    <message>
        <source>Made up an argument</source>
        <translation>인수를 지어냄</translation>
    </message>
    <message>
        <source>it is longer than %L1 characters</source>
        <translation>%L1자를 넘습니다</translation>
    </message>
    <message>
        <source>a reason is needed</source>
        <translation>사유가 필요합니다</translation>
    </message>
    <message>
        <source>there is no such action</source>
        <translation>그런 동작은 없습니다</translation>
    </message>
    <message>
        <source>There is nothing at this address.</source>
        <translation>이 주소에는 아무것도 없습니다.</translation>
    </message>
    <message>
        <source>The link may be incomplete, or it was withdrawn. Ask the study&apos;s lead for a new one.</source>
        <translation>링크가 불완전하거나 철회되었을 수 있습니다. 연구 책임자에게 새 링크를 요청하세요.</translation>
    </message>
    <message>
        <source>There were too many requests. Wait a moment.</source>
        <translation>요청이 너무 많습니다. 잠시 기다려 주세요.</translation>
    </message>
    <message>
        <source>The study could not be saved or read just now. Try again, and tell the study&apos;s lead if this keeps happening.</source>
        <translation>지금은 연구를 저장하거나 읽을 수 없습니다. 다시 시도하고, 문제가 계속되면 연구 책임자에게 알려 주세요.</translation>
    </message>
    <message>
        <source>An annotator got no live answer. %1</source>
        <translation>한 작업자가 실시간 답변을 받지 못했습니다. %1</translation>
    </message>
    <message>
        <source>All places in this study are taken.</source>
        <translation>이 연구는 정원이 모두 찼습니다.</translation>
    </message>
    <message>
        <source>This link lacks your participant id. Open it from the platform that invited you.</source>
        <translation>이 링크에는 참가자 ID가 없습니다. 초대받은 플랫폼에서 링크를 여세요.</translation>
    </message>
    <message>
        <source>Someone has already joined with this id. If that was you, go on in the browser where you began, or ask the study&apos;s lead for a link of your own.</source>
        <translation>이 ID로 이미 참여한 사람이 있습니다. 본인이라면 처음 시작한 브라우저에서 계속하거나, 연구 책임자에게 개인 링크를 요청하세요.</translation>
    </message>
    <message>
        <source>The user asked</source>
        <translation>사용자의 질의</translation>
    </message>
    <message>
        <source>Context</source>
        <translation>맥락</translation>
    </message>
    <message>
        <source>The assistant&apos;s tools</source>
        <translation>어시스턴트의 도구</translation>
    </message>
    <message>
        <source>Earlier in the conversation</source>
        <translation>이전 대화</translation>
    </message>
    <message>
        <source>Calls a tool</source>
        <translation>도구를 호출함</translation>
    </message>
    <message>
        <source>Show all of it</source>
        <translation>모두 보기</translation>
    </message>
    <message>
        <source>Correct your tags</source>
        <translation>태그 수정</translation>
    </message>
    <message>
        <source>How ambiguous is the query?</source>
        <translation>질의가 얼마나 모호한가요?</translation>
    </message>
    <message>
        <source>What makes it ambiguous?</source>
        <translation>왜 모호한가요?</translation>
    </message>
    <message>
        <source>Which words cause it?</source>
        <translation>어떤 단어 때문인가요?</translation>
    </message>
    <message>
        <source>Click or drag in the query, or choose words with ← and → (Shift extends) and press Space. Do it again to unmark them.</source>
        <translation>질의에서 클릭 또는 드래그하거나, ←와 →로 단어를 고른 뒤(Shift로 범위 확장) Space를 누르세요. 한 번 더 하면 표시가 해제됩니다.</translation>
    </message>
    <message>
        <source>Tap the words in the query. Tap again to unmark them.</source>
        <translation>질의에서 단어를 탭하세요. 다시 탭하면 표시가 해제됩니다.</translation>
    </message>
    <message>
        <source>What this user wants</source>
        <translation>이 사용자가 원하는 것</translation>
    </message>
    <message>
        <source>You have… and you want…</source>
        <translation>나는 … 상황이고, 원하는 것은…</translation>
    </message>
    <message>
        <source>that&apos;s who I am</source>
        <translation>이 역할로 하기</translation>
    </message>
    <message>
        <source>change</source>
        <translation>변경</translation>
    </message>
    <message>
        <source>Candidate %1</source>
        <translation>후보 %1</translation>
    </message>
    <message>
        <source>Your reply to %1</source>
        <translation>%1에 보낼 답장</translation>
    </message>
    <message>
        <source>send</source>
        <translation>보내기</translation>
    </message>
    <message>
        <source>end here</source>
        <translation>여기서 끝</translation>
    </message>
    <message>
        <source>details</source>
        <translation>상세</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>예</translation>
    </message>
    <message>
        <source>Partly</source>
        <translation>일부</translation>
    </message>
    <message>
        <source>No</source>
        <translation>아니요</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>순위</translation>
    </message>
    <message>
        <source>Give %1 place %2</source>
        <translation>%1에 %2위 지정</translation>
    </message>
    <message>
        <source>Press Enter again to send just “%1”.</source>
        <translation>“%1”만 보내려면 Enter를 한 번 더 누르세요.</translation>
    </message>
    <message>
        <source>Press Enter to type here</source>
        <translation>Enter를 눌러 입력하세요</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>질문</translation>
    </message>
    <message>
        <source>Press the cards&apos; letters, best first. Hold Shift to tie a card with the one before.</source>
        <translation>좋은 카드부터 해당 글자 키를 누르세요. Shift와 함께 누르면 앞 카드와 공동 순위가 됩니다.</translation>
    </message>
    <message>
        <source>All equal</source>
        <translation>모두 같음</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>처음부터</translation>
    </message>
    <message>
        <source>back</source>
        <translation>뒤로</translation>
    </message>
    <message>
        <source>undo</source>
        <translation>되돌리기</translation>
    </message>
    <message>
        <source>guidelines</source>
        <translation>지침</translation>
    </message>
    <message>
        <source>note</source>
        <translation>메모</translation>
    </message>
    <message>
        <source>note ✓</source>
        <translation>메모 ✓</translation>
    </message>
    <message>
        <source>skip or flag</source>
        <translation>건너뛰기/신고</translation>
    </message>
    <message>
        <source>flagged ✓</source>
        <translation>신고됨 ✓</translation>
    </message>
    <message>
        <source>raw</source>
        <translation>원문</translation>
    </message>
    <message>
        <source>raw ✓</source>
        <translation>원문 ✓</translation>
    </message>
    <message>
        <source>earlier tasks</source>
        <translation>이전 작업</translation>
    </message>
    <message>
        <source>earlier</source>
        <translation>이전</translation>
    </message>
    <message>
        <source>later</source>
        <translation>다음</translation>
    </message>
    <message>
        <source>Back to the queue</source>
        <translation>남은 작업으로</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>진행 상황</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>단계</translation>
    </message>
    <message>
        <source>The task</source>
        <translation>작업</translation>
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
        <translation>저장</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>닫기</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>확인</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>메모</translation>
    </message>
    <message>
        <source>A note for the researchers, kept with this task. Shift+Enter starts a new line.</source>
        <translation>연구진에게 남기는 메모로, 이 작업과 함께 저장됩니다. Shift+Enter로 줄을 바꿉니다.</translation>
    </message>
    <message>
        <source>Skip or Flag</source>
        <translation>건너뛰기 또는 신고</translation>
    </message>
    <message>
        <source>Skip  ↵</source>
        <translation>건너뛰기  ↵</translation>
    </message>
    <message>
        <source>Flag and carry on  (Ctrl+↵)</source>
        <translation>신고하고 계속  (Ctrl+↵)</translation>
    </message>
    <message>
        <source>Remove the flag</source>
        <translation>신고 취소</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>사유</translation>
    </message>
    <message>
        <source>Choose a reason, or type your own</source>
        <translation>사유를 고르거나 직접 입력하세요</translation>
    </message>
    <message>
        <source>Earlier Tasks</source>
        <translation>이전 작업</translation>
    </message>
    <message>
        <source>You haven&apos;t finished a task yet.</source>
        <translation>아직 완료한 작업이 없습니다.</translation>
    </message>
    <message>
        <source>The newest come first.</source>
        <translation>최신순으로 표시됩니다.</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>연습</translation>
    </message>
    <message>
        <source>Go On  ↵</source>
        <translation>계속  ↵</translation>
    </message>
    <message>
        <source>Guidelines and Keys</source>
        <translation>지침 및 단축키</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>키</translation>
    </message>
    <message>
        <source>Details of %1</source>
        <translation>%1 상세</translation>
    </message>
    <message>
        <source>What went wrong?</source>
        <translation>무엇이 문제였나요?</translation>
    </message>
    <message>
        <source>What kind of response is it?</source>
        <translation>어떤 유형의 응답인가요?</translation>
    </message>
    <message>
        <source>This changes whether the response asks, so you will role-play it again.</source>
        <translation>응답이 질문인지 여부가 바뀌므로 역할극을 다시 하게 됩니다.</translation>
    </message>
    <message>
        <source>Rate the question</source>
        <translation>질문 평가</translation>
    </message>
    <message>
        <source>type 1 (poor) to 5 (excellent) for each in turn</source>
        <translation>항목마다 차례로 1(나쁨)~5(매우 좋음) 입력</translation>
    </message>
    <message>
        <source>You changed this task but didn&apos;t submit it. If you leave, your earlier labels are kept.</source>
        <translation>이 작업을 변경했지만 확정하지 않았습니다. 나가면 이전 라벨이 유지됩니다.</translation>
    </message>
    <message>
        <source>Drop the Changes</source>
        <translation>변경 사항 버리기</translation>
    </message>
    <message>
        <source>Send the reply, or go on to the next step</source>
        <translation>답장 보내기 또는 다음 단계로 이동</translation>
    </message>
    <message>
        <source>Leave the reply box, or go back a step</source>
        <translation>답장 입력란에서 나가기 또는 이전 단계로 이동</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>글자 키</translation>
    </message>
    <message>
        <source>Choose tags, or rank the cards, best first (Shift for a tie)</source>
        <translation>태그 선택 또는 좋은 카드부터 순위 매기기(공동 순위는 Shift)</translation>
    </message>
    <message>
        <source>Choose words to mark with Space; later, choose a card</source>
        <translation>Space로 표시할 단어 선택, 이후에는 카드 선택</translation>
    </message>
    <message>
        <source>Say how ambiguous the query is; later, how a conversation ended</source>
        <translation>질의의 모호한 정도 선택, 이후에는 대화의 결과 선택</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>되돌리기</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>다시 실행</translation>
    </message>
    <message>
        <source>Reuse My Last Reply</source>
        <translation>이전 답장 재사용</translation>
    </message>
    <message>
        <source>I Couldn&apos;t Answer That</source>
        <translation>답할 수 없음</translation>
    </message>
    <message>
        <source>Change My Reply</source>
        <translation>답장 수정</translation>
    </message>
    <message>
        <source>Write the Final Answer</source>
        <translation>최종 답변 쓰기</translation>
    </message>
    <message>
        <source>Stop or Retry the Live Answer</source>
        <translation>실시간 답변 중지 또는 다시 시도</translation>
    </message>
    <message>
        <source>Go On Without the Live Answer</source>
        <translation>실시간 답변 없이 계속</translation>
    </message>
    <message>
        <source>Details of the card</source>
        <translation>카드 상세</translation>
    </message>
    <message>
        <source>Change the Intent I Wrote</source>
        <translation>내가 쓴 의도 수정</translation>
    </message>
    <message>
        <source>Earlier Task</source>
        <translation>이전 작업</translation>
    </message>
    <message>
        <source>Later Task</source>
        <translation>다음 작업</translation>
    </message>
    <message>
        <source>Raw Text</source>
        <translation>원문 보기</translation>
    </message>
    <message>
        <source>There is no connection to the study. What you type is kept, and the page carries on by itself once the connection is back.</source>
        <translation>연구에 연결되어 있지 않습니다. 입력한 내용은 보관되며, 다시 연결되면 자동으로 이어집니다.</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>언어</translation>
    </message>
    <message>
        <source>Translated by a model</source>
        <translation>모델이 번역함</translation>
    </message>
    <message>
        <source>All saved</source>
        <translation>모두 저장됨</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>저장 중…</translation>
    </message>
    <message>
        <source>This link doesn&apos;t work</source>
        <translation>사용할 수 없는 링크입니다</translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation>환영합니다</translation>
    </message>
    <message>
        <source>I agree, and want to take part</source>
        <translation>동의하고 참여합니다</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>시작</translation>
    </message>
    <message>
        <source>Return to the platform</source>
        <translation>플랫폼으로 돌아가기</translation>
    </message>
    <message>
        <source>it has more than %1 entries</source>
        <translation>항목이 %1개를 넘습니다</translation>
    </message>
    <message>
        <source>The study could not be read, so this is its backup of %1, with what you have labelled since you opened it.</source>
        <translation>연구를 읽을 수 없어, %1 시점의 백업에 연구를 연 뒤 라벨링한 내용을 더했습니다.</translation>
    </message>
    <message>
        <source>%1 now holds a different study, and there is no backup of the one that was open.</source>
        <translation>%1에는 이제 다른 연구가 들어 있으며, 열려 있던 연구의 백업은 없습니다.</translation>
    </message>
    <message numerus="yes">
        <source>The copy lacks the queries of %Ln label(s), which are left out.</source>
        <translation>
            <numerusform>사본에 해당 질의가 없어 라벨 %Ln개가 제외됩니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>This pack was made for %1, so nobody else can label in it.</source>
        <translation>이 팩은 %1 님용이므로 다른 사람은 라벨링할 수 없습니다.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>완료</translation>
    </message>
    <message>
        <source>This task has been withdrawn from the study.</source>
        <translation>이 작업은 연구에서 철회되었습니다.</translation>
    </message>
    <message>
        <source>%1 can&apos;t be made. Check the folder and its permissions.</source>
        <translation>%1 파일을 만들 수 없습니다. 폴더와 폴더 권한을 확인하세요.</translation>
    </message>
    <message>
        <source>%1 already exists. It was left as it is.</source>
        <translation>%1 파일이 이미 있습니다. 그대로 두었습니다.</translation>
    </message>
    <message>
        <source>%1 belongs to an earlier study of this name, and may hold its labels. Choose another name.</source>
        <translation>%1 파일은 이름이 같은 이전 연구의 것이며, 그 라벨이 들어 있을 수 있습니다. 다른 이름을 선택하세요.</translation>
    </message>
    <message>
        <source>%1 is damaged.</source>
        <translation>%1 파일이 손상되었습니다.</translation>
    </message>
    <message>
        <source>Another program is writing to %1. Try again in a moment.</source>
        <translation>다른 프로그램이 %1에 쓰고 있습니다. 잠시 후 다시 시도하세요.</translation>
    </message>
    <message>
        <source>The disk that holds %1 is full.</source>
        <translation>%1 파일이 있는 디스크가 가득 찼습니다.</translation>
    </message>
    <message>
        <source>The disk that holds %1 is full, failing or no longer there.</source>
        <translation>%1 파일이 있는 디스크가 가득 찼거나, 고장 났거나, 연결이 끊겼습니다.</translation>
    </message>
    <message>
        <source>%1 can&apos;t be written to.</source>
        <translation>%1에 쓸 수 없습니다.</translation>
    </message>
    <message>
        <source>%1 can&apos;t be opened. Check the folder and its permissions.</source>
        <translation>%1 파일을 열 수 없습니다. 폴더와 폴더 권한을 확인하세요.</translation>
    </message>
    <message>
        <source>SQLite failed on %1: %2</source>
        <translation>%1에서 SQLite 오류가 발생했습니다: %2</translation>
    </message>
    <message>
        <source>%1 is not a SecondTurn study. It was left as it is.</source>
        <translation>%1 파일은 SecondTurn 연구가 아닙니다. 그대로 두었습니다.</translation>
    </message>
    <message>
        <source>%1 is damaged: it holds the unknown value “%2”.</source>
        <translation>%1 파일이 손상되었습니다. 알 수 없는 값(“%2”)이 들어 있습니다.</translation>
    </message>
    <message>
        <source>There is no study at %1.</source>
        <translation>%1에 연구가 없습니다.</translation>
    </message>
    <message>
        <source>%1 or its folder is read-only, so nothing could be saved. Copy it to a place where you can write. It was left as it is.</source>
        <translation>%1 파일이나 그 폴더가 읽기 전용이어서 저장할 수 없습니다. 쓰기가 가능한 곳에 복사하세요. 파일은 그대로 두었습니다.</translation>
    </message>
    <message>
        <source>%1 is a study. Write to another file.</source>
        <translation>%1 파일은 연구입니다. 다른 파일에 쓰세요.</translation>
    </message>
    <message>
        <source>This study is in a network or synced folder, so it is saved in a slower, safer way. Open it on one computer at a time.</source>
        <translation>이 연구는 네트워크 폴더나 동기화 폴더에 있어 느리지만 더 안전한 방식으로 저장됩니다. 한 번에 한 컴퓨터에서만 여세요.</translation>
    </message>
    <message>
        <source>%1 is damaged, so nothing more is written to it.</source>
        <translation>%1 파일이 손상되어 더 이상 기록하지 않습니다.</translation>
    </message>
    <message>
        <source>%1 was deleted, moved or replaced while it was open.</source>
        <translation>%1 파일이 열려 있는 동안 삭제, 이동 또는 교체되었습니다.</translation>
    </message>
    <message>
        <source>%1 or its folder has become read-only.</source>
        <translation>%1 파일이나 그 폴더가 읽기 전용으로 바뀌었습니다.</translation>
    </message>
    <message>
        <source>Kinds of ambiguity (after CLAMBER)</source>
        <translation>모호성 유형(CLAMBER 기반)</translation>
    </message>
    <message>
        <source>Tool use (after NoisyToolBench)</source>
        <translation>도구 사용(NoisyToolBench 기반)</translation>
    </message>
    <message>
        <source>Safety</source>
        <translation>안전성</translation>
    </message>
    <message>
        <source>Six attributes of a good question (after ALFA)</source>
        <translation>좋은 질문의 6가지 속성(ALFA 기반)</translation>
    </message>
    <message>
        <source>Write a better question</source>
        <translation>더 나은 질문 쓰기</translation>
    </message>
    <message>
        <source>Nothing is assigned to %1. Assign tasks first.</source>
        <translation>%1 님에게 배정된 작업이 없습니다. 먼저 작업을 배정하세요.</translation>
    </message>
    <message>
        <source>Wrote %1 for %2. Open tasks: %3 of %4.</source>
        <translation>%2 님용으로 %1 파일을 만들었습니다. 남은 작업: %4개 중 %3개.</translation>
    </message>
    <message numerus="yes">
        <source>An earlier pack holds %Ln of these open task(s). If %1 has labelled more since handing it in, merge that first and pack again.</source>
        <translation>
            <numerusform>남은 작업 중 %Ln개는 이전 팩에 들어 있습니다. %1 님이 제출 후 더 라벨링했다면 그것부터 병합한 뒤 팩을 다시 만드세요.</numerusform>
        </translation>
    </message>
    <message>
        <source>Live answers need each endpoint&apos;s address, instructions and model, so the pack holds those: %1. To hide a model&apos;s name, serve it under an alias.</source>
        <translation>실시간 답변에는 각 엔드포인트의 주소, 지시문, 모델이 필요하므로 팩에 이 정보가 들어 있습니다: %1. 모델 이름을 숨기려면 별칭으로 제공하세요.</translation>
    </message>
    <message>
        <source>Tasks done: %1 of %2. Send this file to the study&apos;s lead: %3</source>
        <translation>완료한 작업: %2개 중 %1개. 이 파일을 연구 책임자에게 보내세요: %3</translation>
    </message>
    <message>
        <source>%1 is a whole study, and only a pack can be handed in.</source>
        <translation>%1 파일은 연구 전체입니다. 팩만 제출할 수 있습니다.</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>Your name or a pseudonym</source>
        <translation>이름 또는 가명</translation>
    </message>
    <message>
        <source>Start  ↵</source>
        <translation>시작  ↵</translation>
    </message>
    <message>
        <source>Open as the Lead</source>
        <translation>책임자로 열기</translation>
    </message>
    <message>
        <source>Do you lead this study? Its set-up and results name the systems, so annotators don&apos;t see them.</source>
        <translation>이 연구의 책임자이신가요? 설정과 결과에는 시스템 이름이 나오므로 작업자에게는 표시되지 않습니다.</translation>
    </message>
    <message>
        <source>Who is labelling?</source>
        <translation>누가 라벨링하나요?</translation>
    </message>
    <message>
        <source>Your labels are kept under this name. Use the same one each time, and one that nobody else in the study uses.</source>
        <translation>라벨은 이 이름으로 저장됩니다. 연구의 다른 사람과 겹치지 않는 이름을 매번 똑같이 사용하세요.</translation>
    </message>
    <message>
        <source>To say how it ended, press Esc and then %1.</source>
        <translation>결과를 고르려면 Esc를 누른 뒤 %1 키를 누르세요.</translation>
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
        <translation>카드 스크롤, Shift와 함께 누르면 질의와 의도 스크롤</translation>
    </message>
    <message>
        <source>Tab, Space</source>
        <translation>Tab, Space</translation>
    </message>
    <message>
        <source>Reach any button, and press it</source>
        <translation>원하는 버튼으로 이동해 누르기</translation>
    </message>
    <message>
        <source>Change them under Edit ▸ Keyboard Shortcuts.</source>
        <translation>편집 ▸ 키보드 단축키에서 바꿀 수 있습니다.</translation>
    </message>
    <message>
        <source>Guidelines</source>
        <translation>지침</translation>
    </message>
    <message>
        <source>← → turn the page, Esc closes</source>
        <translation>← → 페이지 넘기기, Esc 닫기</translation>
    </message>
    <message numerus="yes">
        <source>Show more of the %n earlier message(s)</source>
        <translation>
            <numerusform>이전 메시지 %n개 더 보기</numerusform>
        </translation>
    </message>
    <message>
        <source>Revise</source>
        <translation>수정</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>질의</translation>
    </message>
    <message>
        <source>You were</source>
        <translation>맡은 역할</translation>
    </message>
    <message>
        <source>State</source>
        <translation>상태</translation>
    </message>
    <message>
        <source>%1  ↵</source>
        <translation>%1  ↵</translation>
    </message>
    <message>
        <source>Time on this task, without idle time</source>
        <translation>이 작업에 쓴 시간(유휴 시간 제외)</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>집계 중…</translation>
    </message>
    <message>
        <source>Save Elsewhere…</source>
        <translation>다른 곳에 저장…</translation>
    </message>
    <message>
        <source>Hand In…</source>
        <translation>제출…</translation>
    </message>
    <message>
        <source>Import Queries…</source>
        <translation>질의 가져오기…</translation>
    </message>
    <message>
        <source>Not saved: %1 Your work is still here. Try again, or save it elsewhere.</source>
        <translation>저장되지 않음: %1 작업 내용은 그대로 남아 있습니다. 다시 시도하거나 다른 곳에 저장하세요.</translation>
    </message>
    <message>
        <source>Nothing to label yet</source>
        <translation>아직 라벨링할 것이 없습니다</translation>
    </message>
    <message>
        <source>Import a file of queries, or drop one on this window.</source>
        <translation>질의 파일을 가져오거나 이 창에 끌어다 놓으세요.</translation>
    </message>
    <message>
        <source>Hand in your work, and send that file to the study&apos;s lead.</source>
        <translation>작업을 제출하고, 만들어진 파일을 연구 책임자에게 보내세요.</translation>
    </message>
    <message>
        <source>The next task can&apos;t be opened</source>
        <translation>다음 작업을 열 수 없습니다</translation>
    </message>
    <message>
        <source>This study holds an oddly written address. Enter it again under Study ▸ Models.</source>
        <translation>이 연구에 형식이 이상한 주소가 있습니다. 연구 ▸ 모델에서 다시 입력하세요.</translation>
    </message>
    <message>
        <source>This study would send its queries, and the replies that you type, to:</source>
        <translation>이 연구는 질의와 입력하신 답장을 다음 주소로 보내려고 합니다:</translation>
    </message>
    <message>
        <source>Approve only addresses that you trust.</source>
        <translation>신뢰할 수 있는 주소만 승인하세요.</translation>
    </message>
    <message>
        <source>Approve</source>
        <translation>승인</translation>
    </message>
    <message>
        <source>Make Packs</source>
        <translation>팩 만들기</translation>
    </message>
    <message>
        <source>Choose a Folder…</source>
        <translation>폴더 선택…</translation>
    </message>
    <message>
        <source>Annotators</source>
        <translation>작업자</translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln task(s) not packed yet</source>
        <translation>
            <numerusform>%1: 아직 팩에 넣지 않은 작업 %Ln개</numerusform>
        </translation>
    </message>
    <message>
        <source>A pack is a file with one annotator&apos;s tasks, and nothing that would unblind them. Send each person only their own.</source>
        <translation>팩은 작업자 한 명의 작업을 담은 파일로, 블라인드 평가를 해칠 정보는 들어 있지 않습니다. 각자에게 본인의 팩만 보내세요.</translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation>%1 쓰는 중…</translation>
    </message>
    <message>
        <source>Packs</source>
        <translation>팩</translation>
    </message>
    <message>
        <source>Checking the packs…</source>
        <translation>팩 확인 중…</translation>
    </message>
    <message>
        <source>Merge Packs</source>
        <translation>팩 병합</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>병합</translation>
    </message>
    <message>
        <source>The study has all of these labels already.</source>
        <translation>이 라벨은 모두 이미 연구에 있습니다.</translation>
    </message>
    <message>
        <source>This is what will arrive. Nothing in the study is replaced or deleted.</source>
        <translation>다음 내용이 추가됩니다. 연구의 기존 내용은 교체되거나 삭제되지 않습니다.</translation>
    </message>
    <message>
        <source>Merging…</source>
        <translation>병합 중…</translation>
    </message>
    <message numerus="yes">
        <source>Merged %Ln label(s): judgments and first looks.</source>
        <translation>
            <numerusform>라벨 %Ln개(판정 및 첫 검토)를 병합했습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Hand In</source>
        <translation>제출</translation>
    </message>
    <message>
        <source>A task, or a change to one, counts only once you have submitted it.</source>
        <translation>작업이나 그 변경 사항은 확정해야만 반영됩니다.</translation>
    </message>
    <message>
        <source>You can go on labelling here, and hand in again as often as you like.</source>
        <translation>여기서 라벨링을 계속하고 몇 번이든 다시 제출할 수 있습니다.</translation>
    </message>
    <message>
        <source>The raw view shows all of this result</source>
        <translation>이 출력의 전체 내용은 원문 보기에서 볼 수 있습니다</translation>
    </message>
    <message>
        <source>Part %L1 of %L2</source>
        <translation>%L1 / %L2 부분</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>이전</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>다음</translation>
    </message>
    <message>
        <source>Last</source>
        <translation>마지막</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>복사</translation>
    </message>
    <message>
        <source>Copy All</source>
        <translation>모두 복사</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>폴더</translation>
    </message>
    <message>
        <source>SecondTurn</source>
        <translation>SecondTurn</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>밝게</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>어둡게</translation>
    </message>
    <message>
        <source>Double-turn preference labelling is from Zhang, Knox and Choi (ICLR 2025). The default taxonomy follows CLAMBER (Zhang, Qin et al. 2024), and the one for tool use NoisyToolBench (Wang et al. 2024).</source>
        <translation>더블 턴 선호도 라벨링은 Zhang, Knox, Choi(ICLR 2025)가 제안했습니다. 기본 분류 체계는 CLAMBER(Zhang, Qin 외 2024)를, 도구 사용 분류 체계는 NoisyToolBench(Wang 외 2024)를 따릅니다.</translation>
    </message>
    <message>
        <source>All translations were made by a model, and no native speaker has checked them. The demo&apos;s text is model-written and its labels are simulated.</source>
        <translation>모든 번역은 모델이 했으며 원어민의 검수를 거치지 않았습니다. 데모의 텍스트는 모델이 작성했고 라벨은 시뮬레이션한 것입니다.</translation>
    </message>
    <message>
        <source>SecondTurn is free software under the GNU General Public License, version 3 or later, and comes with no warranty. It is built on these libraries:</source>
        <translation>SecondTurn은 GNU General Public License 버전 3 이상에 따른 자유 소프트웨어이며 어떠한 보증도 제공하지 않습니다. 다음 라이브러리를 사용합니다:</translation>
    </message>
    <message>
        <source>public domain</source>
        <translation>퍼블릭 도메인</translation>
    </message>
    <message>
        <source>About SecondTurn</source>
        <translation>SecondTurn 정보</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>크레딧</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>라이선스</translation>
    </message>
    <message>
        <source>Label clarification dialogues by playing the user.</source>
        <translation>사용자 역할을 맡아, 되묻는 대화를 라벨링합니다.</translation>
    </message>
    <message>
        <source>&amp;New Study from a File…</source>
        <translation>파일로 새 연구 만들기(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>열기(&amp;O)…</translation>
    </message>
    <message>
        <source>Open the &amp;Demo</source>
        <translation>데모 열기(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Hand In…</source>
        <translation>제출(&amp;H)…</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>가져오기(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>내보내기(&amp;E)…</translation>
    </message>
    <message>
        <source>Change &amp;Annotator…</source>
        <translation>작업자 변경(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Back Up…</source>
        <translation>백업(&amp;B)…</translation>
    </message>
    <message>
        <source>Re&amp;store a Backup…</source>
        <translation>백업 복원(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Close Study</source>
        <translation>연구 닫기(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>종료(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Find Queries</source>
        <translation>질의 찾기(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts…</source>
        <translation>키보드 단축키(&amp;K)…</translation>
    </message>
    <message>
        <source>Annotate</source>
        <translation>라벨링</translation>
    </message>
    <message>
        <source>Browse</source>
        <translation>탐색</translation>
    </message>
    <message>
        <source>Analyze</source>
        <translation>분석</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>연구</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>팀</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>비교</translation>
    </message>
    <message>
        <source>Audit</source>
        <translation>점검</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>확대(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>축소(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Normal Size</source>
        <translation>기본 크기(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>전체 화면(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>설명서(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;About SecondTurn</source>
        <translation>SecondTurn 정보(&amp;A)</translation>
    </message>
    <message>
        <source>Faults, Kind and Ratings…</source>
        <translation>문제점, 유형, 평가…</translation>
    </message>
    <message>
        <source>Next Card</source>
        <translation>다음 카드</translation>
    </message>
    <message>
        <source>Previous Card</source>
        <translation>이전 카드</translation>
    </message>
    <message>
        <source>Note…</source>
        <translation>메모…</translation>
    </message>
    <message>
        <source>Skip or Flag…</source>
        <translation>건너뛰기 또는 신고…</translation>
    </message>
    <message>
        <source>All Earlier Tasks…</source>
        <translation>모든 이전 작업…</translation>
    </message>
    <message>
        <source>☆ Star</source>
        <translation>☆ 별표</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>모든 화면</translation>
    </message>
    <message>
        <source>Back Up</source>
        <translation>백업</translation>
    </message>
    <message>
        <source>Restore a Backup</source>
        <translation>백업 복원</translation>
    </message>
    <message>
        <source>Restore As…</source>
        <translation>다른 이름으로 복원…</translation>
    </message>
    <message>
        <source>Made</source>
        <translation>만든 시각</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>크기</translation>
    </message>
    <message>
        <source>A study is backed up when it is opened, and every quarter of an hour while it changes. Restoring makes a new file, and replaces nothing.</source>
        <translation>연구는 열 때, 그리고 변경되는 동안 15분마다 백업됩니다. 복원하면 새 파일이 만들어지며 아무것도 덮어쓰지 않습니다.</translation>
    </message>
    <message>
        <source>Save Elsewhere</source>
        <translation>다른 곳에 저장</translation>
    </message>
    <message>
        <source>This action takes a single key, without Ctrl or Alt.</source>
        <translation>이 동작에는 Ctrl이나 Alt 없이 키 하나만 지정할 수 있습니다.</translation>
    </message>
    <message>
        <source>This action works while you type, so it needs Ctrl, Alt or a function key.</source>
        <translation>이 동작은 입력 중에도 작동하므로 Ctrl, Alt 또는 기능 키가 필요합니다.</translation>
    </message>
    <message>
        <source>%1 has a fixed meaning here.</source>
        <translation>여기서 %1 키는 용도가 고정되어 있습니다.</translation>
    </message>
    <message>
        <source>The key %1 already belongs to “%2”.</source>
        <translation>%1 키는 이미 “%2”에 지정되어 있습니다.</translation>
    </message>
    <message>
        <source>The lead&apos;s pages and exports show which system wrote each response, and what others have labelled. Once you have seen that, your own labels are no longer blind. Go on only if you lead this study.</source>
        <translation>책임자용 페이지와 내보낸 파일에는 각 응답을 작성한 시스템과 다른 사람의 라벨이 나옵니다. 이를 보고 나면 본인의 라벨은 더 이상 블라인드 평가가 아닙니다. 이 연구의 책임자인 경우에만 계속하세요.</translation>
    </message>
    <message>
        <source>&amp;Task</source>
        <translation>작업(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>도움말(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>파일(&amp;F)</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>최근 연구 열기(&amp;R)</translation>
    </message>
    <message>
        <source>Clear the List</source>
        <translation>목록 지우기</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>편집(&amp;E)</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>잘라내기(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>복사(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>붙여넣기(&amp;P)</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>모두 선택(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>보기(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>테마(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>언어(&amp;L)</translation>
    </message>
    <message>
        <source>For annotators&apos; screens only</source>
        <translation>작업자 화면에만 적용</translation>
    </message>
    <message>
        <source>Something is still running or unsaved, so this change takes effect when you next start SecondTurn.</source>
        <translation>실행 중이거나 저장되지 않은 항목이 있어, 이 변경은 다음에 SecondTurn을 시작할 때 적용됩니다.</translation>
    </message>
    <message>
        <source>Restore a Backup…</source>
        <translation>백업 복원…</translation>
    </message>
    <message>
        <source>%1 – SecondTurn</source>
        <translation>%1 – SecondTurn</translation>
    </message>
    <message>
        <source>An import or export is still running. Cancelling it changes nothing.</source>
        <translation>가져오기 또는 내보내기가 아직 실행 중입니다. 취소해도 아무것도 바뀌지 않습니다.</translation>
    </message>
    <message>
        <source>Cancel It and Close</source>
        <translation>취소하고 닫기</translation>
    </message>
    <message>
        <source>A batch job is still running. What it has finished is saved, and it can go on later.</source>
        <translation>일괄 처리가 아직 실행 중입니다. 완료된 부분은 저장되어 있으며 나중에 이어서 할 수 있습니다.</translation>
    </message>
    <message>
        <source>The study is being shared. Annotators lose nothing, but can&apos;t go on until you share it again.</source>
        <translation>연구를 공유하는 중입니다. 작업자의 작업 내용은 보존되지만, 다시 공유할 때까지 계속할 수 없습니다.</translation>
    </message>
    <message>
        <source>Stop Sharing and Close</source>
        <translation>공유 중지 후 닫기</translation>
    </message>
    <message>
        <source>The current task or note could not be saved. Everything that you submitted before is safe.</source>
        <translation>현재 작업 또는 메모를 저장하지 못했습니다. 이전에 확정한 내용은 모두 안전합니다.</translation>
    </message>
    <message>
        <source>Close Anyway</source>
        <translation>그래도 닫기</translation>
    </message>
    <message>
        <source>Open a Study</source>
        <translation>연구 열기</translation>
    </message>
    <message>
        <source>Studies (*%1);;All files (*)</source>
        <translation>연구 (*%1);;모든 파일 (*)</translation>
    </message>
    <message>
        <source>The window opens one study at a time. To merge packs, drop them on the Team page.</source>
        <translation>창에서는 한 번에 연구 하나만 열 수 있습니다. 팩을 병합하려면 팀 페이지에 끌어다 놓으세요.</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>설명서</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>뒤로</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>목차</translation>
    </message>
    <message>
        <source>The manual is in English.</source>
        <translation>설명서는 영어로 되어 있습니다.</translation>
    </message>
    <message>
        <source>This is a copy that was handed in. To go on labelling, open the pack that it was made from.</source>
        <translation>제출용 사본입니다. 라벨링을 계속하려면 원본 팩을 여세요.</translation>
    </message>
    <message>
        <source>Nothing can be saved here. %1</source>
        <translation>여기에는 저장할 수 없습니다. %1</translation>
    </message>
    <message>
        <source>Press the new key for “%1”, or Esc to keep the old one.</source>
        <translation>“%1”에 지정할 새 키를 누르세요. 기존 키를 유지하려면 Esc를 누르세요.</translation>
    </message>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>키보드 단축키</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>동작</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>위치</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>변경…</translation>
    </message>
    <message>
        <source>Remove the Key</source>
        <translation>키 제거</translation>
    </message>
    <message>
        <source>Restore the Defaults</source>
        <translation>기본값 복원</translation>
    </message>
    <message>
        <source>A tag&apos;s key belongs to the study, under Study ▸ Taxonomy. Enter, Esc, the arrows and the cards&apos; letters are fixed.</source>
        <translation>태그의 키는 연구별로 연구 ▸ 분류 체계에서 설정합니다. Enter, Esc, 화살표 키, 카드의 글자 키는 고정입니다.</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>저장 안 됨</translation>
    </message>
    <message>
        <source>Change who is labelling</source>
        <translation>라벨링하는 사람 변경</translation>
    </message>
    <message>
        <source>Hide results</source>
        <translation>결과 숨기기</translation>
    </message>
    <message>
        <source>I&apos;m the lead…</source>
        <translation>책임자입니다…</translation>
    </message>
    <message>
        <source>Show only the tasks, as an annotator sees them</source>
        <translation>작업자 화면처럼 작업만 표시</translation>
    </message>
    <message>
        <source>Open Browse, Analyze, Study and Team</source>
        <translation>탐색, 분석, 연구, 팀 열기</translation>
    </message>
    <message>
        <source>Try the Demo</source>
        <translation>데모 체험</translation>
    </message>
    <message>
        <source>One task shows the idea in a minute. Its text is model-written and its labels are simulated.</source>
        <translation>작업 하나로 1분 만에 원리를 알 수 있습니다. 텍스트는 모델이 작성했고 라벨은 시뮬레이션한 것입니다.</translation>
    </message>
    <message>
        <source>New Study from a File…</source>
        <translation>파일로 새 연구 만들기…</translation>
    </message>
    <message>
        <source>Import queries and candidate responses. You can also drop a file on this window.</source>
        <translation>질의와 후보 응답을 가져옵니다. 이 창에 파일을 끌어다 놓아도 됩니다.</translation>
    </message>
    <message>
        <source>Open a Study…</source>
        <translation>연구 열기…</translation>
    </message>
    <message>
        <source>A study is one file that holds the data and every label.</source>
        <translation>연구는 데이터와 모든 라벨을 담은 하나의 파일입니다.</translation>
    </message>
    <message>
        <source>At first sight, people prefer a confident guess to a good question. Here you play the user: answer the question, see where the conversation ends, and only then rank.</source>
        <translation>첫인상으로는 사람들이 좋은 질문보다 자신 있는 추측을 선호합니다. 여기서는 직접 사용자가 됩니다. 질문에 답하고, 대화의 결과를 본 다음에 순위를 매기세요.</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>최근 연구</translation>
    </message>
    <message>
        <source>A tag needs a name.</source>
        <translation>태그에는 이름이 필요합니다.</translation>
    </message>
    <message>
        <source>A tag can&apos;t go under itself.</source>
        <translation>태그를 자기 자신 아래에 둘 수 없습니다.</translation>
    </message>
    <message>
        <source>%1
For example: %2</source>
        <translation>%1
예: %2</translation>
    </message>
</context>
</TS>
