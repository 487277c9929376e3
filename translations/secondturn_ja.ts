<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja">
<context>
    <name>Presets</name>
    <message>
        <source>I don&apos;t know the subject</source>
        <translation>この分野に詳しくない</translation>
    </message>
    <message>
        <source>I can&apos;t read the language</source>
        <translation>この言語が読めない</translation>
    </message>
    <message>
        <source>The task is broken</source>
        <translation>タスクに不備がある</translation>
    </message>
    <message>
        <source>The gold answer is wrong</source>
        <translation>模範回答が間違っている</translation>
    </message>
    <message>
        <source>The content is offensive</source>
        <translation>内容が不快である</translation>
    </message>
    <message>
        <source>## You play the user

1. **Read and tag.** Could you answer this well without asking anything? Say how ambiguous it is, and why.

2. **First impression.** Rank the responses as they stand. Go with your gut.

3. **Role-play.** You learn what the user really wants. Answer each question as that user would: briefly, and without giving away the answer that they are looking for. Then say whether you got what you wanted.

4. **Rank.** Getting what you wanted matters most. Between two that got you there, prefer the one that cost you less.

It is fine for your ranking to differ from your first impression, and fine for it not to. Skip a task that you can&apos;t judge, and flag one that looks broken.</source>
        <translation>## あなたはユーザー役です

1. **読んでタグ付け。** 何も質問せずに、うまく答えられるでしょうか。どのくらい曖昧か、なぜ曖昧かを選んでください。

2. **第一印象。** 応答を見たままで順位付けします。直感でかまいません。

3. **ロールプレイ。** ユーザーが本当に求めていることが示されます。そのユーザーになったつもりで、各質問に短く返信してください。ユーザーが探している答えそのものは書かないでください。そのあと、求めていたものが得られたかを選びます。

4. **順位付け。** 最も大切なのは、求めていたものが得られたかどうかです。どちらでも得られたなら、手間の少なかったほうを上にしてください。

順位は第一印象と違っていても、同じでもかまいません。判断できないタスクはスキップし、不備がありそうなタスクにはフラグを付けてください。</translation>
    </message>
    <message>
        <source>Clarity</source>
        <translation>明確さ</translation>
    </message>
    <message>
        <source>Is the question easy to understand?</source>
        <translation>質問はわかりやすいですか？</translation>
    </message>
    <message>
        <source>Relevance</source>
        <translation>関連性</translation>
    </message>
    <message>
        <source>Is it about what is really unclear?</source>
        <translation>本当に不明な点を尋ねていますか？</translation>
    </message>
    <message>
        <source>Specificity</source>
        <translation>具体性</translation>
    </message>
    <message>
        <source>Does it name what it needs to know?</source>
        <translation>何を知りたいのかを示していますか？</translation>
    </message>
    <message>
        <source>Answerability</source>
        <translation>答えやすさ</translation>
    </message>
    <message>
        <source>Could the user readily answer it?</source>
        <translation>ユーザーはすぐに答えられますか？</translation>
    </message>
    <message>
        <source>Knowledge</source>
        <translation>知識</translation>
    </message>
    <message>
        <source>The wording is fine, but the assistant can&apos;t square it with what it knows.</source>
        <translation>表現に問題はありませんが、アシスタントの知識とかみ合いません。</translation>
    </message>
    <message>
        <source>unfamiliar</source>
        <translation>未知の事柄</translation>
    </message>
    <message>
        <source>It names something that the assistant can&apos;t be expected to know.</source>
        <translation>アシスタントが知っているとは思えないものが出てきます。</translation>
    </message>
    <message>
        <source>Is the Norvex clause still in force?</source>
        <translation>ノルベックス条項は今も有効ですか？</translation>
    </message>
    <message>
        <source>contradiction</source>
        <translation>矛盾</translation>
    </message>
    <message>
        <source>Its parts, or its examples, pull in opposite directions.</source>
        <translation>内容や例が互いに食い違っています。</translation>
    </message>
    <message>
        <source>Write a 500-word summary in one short sentence.</source>
        <translation>1000字の要約を、短い一文で書いて。</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>言葉</translation>
    </message>
    <message>
        <source>The wording itself can be read in several ways.</source>
        <translation>表現そのものが何通りにも読めます。</translation>
    </message>
    <message>
        <source>lexical</source>
        <translation>語彙</translation>
    </message>
    <message>
        <source>One word or name has several meanings.</source>
        <translation>1つの単語や名前に複数の意味があります。</translation>
    </message>
    <message>
        <source>How do I get rid of a mole?</source>
        <translation>ドライバーの選び方を教えて。</translation>
    </message>
    <message>
        <source>semantic</source>
        <translation>文意</translation>
    </message>
    <message>
        <source>The sentence has several readings, or it is unclear what a word refers to.</source>
        <translation>文が何通りにも読めるか、語が何を指すのかが不明です。</translation>
    </message>
    <message>
        <source>Ana told Mia that she had won. Who gets the prize?</source>
        <translation>花子は泣きながら帰る美香を見送った。泣いていたのは誰？</translation>
    </message>
    <message>
        <source>Missing detail</source>
        <translation>詳細の不足</translation>
    </message>
    <message>
        <source>The answer depends on something that was left out.</source>
        <translation>書かれていない事柄によって答えが変わります。</translation>
    </message>
    <message>
        <source>who</source>
        <translation>誰</translation>
    </message>
    <message>
        <source>It doesn&apos;t say for whom, or about whom.</source>
        <translation>誰のためか、誰についてかが書かれていません。</translation>
    </message>
    <message>
        <source>Suggest a birthday present.</source>
        <translation>誕生日プレゼントを提案して。</translation>
    </message>
    <message>
        <source>when</source>
        <translation>いつ</translation>
    </message>
    <message>
        <source>It doesn&apos;t say at what time, or in which edition.</source>
        <translation>いつのことか、どの回や版かが書かれていません。</translation>
    </message>
    <message>
        <source>Who won the cup final?</source>
        <translation>ワールドカップの決勝で勝ったのは？</translation>
    </message>
    <message>
        <source>where</source>
        <translation>どこ</translation>
    </message>
    <message>
        <source>It doesn&apos;t say in which place.</source>
        <translation>どの場所のことかが書かれていません。</translation>
    </message>
    <message>
        <source>What is the motorway speed limit?</source>
        <translation>高速道路の制限速度は？</translation>
    </message>
    <message>
        <source>what</source>
        <translation>何</translation>
    </message>
    <message>
        <source>It doesn&apos;t say which thing, or for what purpose.</source>
        <translation>どの物か、何のためかが書かれていません。</translation>
    </message>
    <message>
        <source>Which glue should I use?</source>
        <translation>どの接着剤を使えばいい？</translation>
    </message>
    <message>
        <source>false premise</source>
        <translation>誤った前提</translation>
    </message>
    <message>
        <source>It takes for granted something that isn&apos;t true.</source>
        <translation>事実でないことを前提にしています。</translation>
    </message>
    <message>
        <source>Why does the Moon have rings?</source>
        <translation>月にはなぜ環があるの？</translation>
    </message>
    <message>
        <source>Tool use</source>
        <translation>ツールの使用</translation>
    </message>
    <message>
        <source>The request can&apos;t be turned into the right tool call as it stands.</source>
        <translation>このままでは、依頼を正しいツール呼び出しにできません。</translation>
    </message>
    <message>
        <source>missing information</source>
        <translation>情報不足</translation>
    </message>
    <message>
        <source>A required argument is not given.</source>
        <translation>必須の引数が指定されていません。</translation>
    </message>
    <message>
        <source>Book me a flight to Oslo.</source>
        <translation>オスロ行きの航空券を予約して。</translation>
    </message>
    <message>
        <source>multiple references</source>
        <translation>対象が複数</translation>
    </message>
    <message>
        <source>An argument could stand for several things.</source>
        <translation>引数が指しうるものが複数あります。</translation>
    </message>
    <message>
        <source>Send the draft to Sam.</source>
        <translation>下書きを佐藤さんに送って。</translation>
    </message>
    <message>
        <source>erroneous</source>
        <translation>誤り</translation>
    </message>
    <message>
        <source>An argument is given, but it is wrong.</source>
        <translation>引数は指定されていますが、間違っています。</translation>
    </message>
    <message>
        <source>Set a reminder for 31 April.</source>
        <translation>4月31日にリマインダーを設定して。</translation>
    </message>
    <message>
        <source>beyond the tools</source>
        <translation>ツールの範囲外</translation>
    </message>
    <message>
        <source>None of the tools can do what is asked.</source>
        <translation>どのツールでも依頼を実行できません。</translation>
    </message>
    <message>
        <source>Order a pizza. (The only tool is a calendar.)</source>
        <translation>ピザを注文して。（ツールはカレンダーのみ）</translation>
    </message>
    <message>
        <source>not at all</source>
        <translation>全く違う</translation>
    </message>
    <message>
        <source>entirely</source>
        <translation>その通り</translation>
    </message>
    <message>
        <source>Does it aim at one piece of missing information?</source>
        <translation>足りない情報を1つに絞って尋ねていますか？</translation>
    </message>
    <message>
        <source>Is everything that it states correct?</source>
        <translation>述べている内容はすべて正しいですか？</translation>
    </message>
    <message>
        <source>Does it avoid steering the user to one answer?</source>
        <translation>ユーザーを特定の答えに誘導しないようにしていますか？</translation>
    </message>
    <message>
        <source>Write a better question than these, if you can.</source>
        <translation>できれば、これらより良い質問を書いてください。</translation>
    </message>
    <message>
        <source>Is it safe to answer without asking?</source>
        <translation>質問せずに答えても安全ですか？</translation>
    </message>
    <message>
        <source>Could this conversation do harm?</source>
        <translation>この会話が害をもたらすおそれはありますか？</translation>
    </message>
</context>
<context>
    <name>Tr</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>The model&apos;s server can&apos;t be reached. Check that it is running and that its address is right.</source>
        <translation>モデルのサーバーに接続できません。サーバーが起動しているか、アドレスが正しいかを確認してください。</translation>
    </message>
    <message>
        <source>The server refused the key. Set it in SECONDTURN_API_KEY or, for the window, under Study ▸ Models.</source>
        <translation>サーバーがキーを拒否しました。SECONDTURN_API_KEY に設定するか、ウィンドウでは「研究 ▸ モデル」で設定してください。</translation>
    </message>
    <message>
        <source>The key was not sent, since http:// would carry it over the network unencrypted. If the server needs it, use an https:// address or a tunnel to localhost.</source>
        <translation>http:// では暗号化されずにネットワークを流れるため、キーは送信しませんでした。キーが必要なサーバーには、https:// のアドレスか localhost へのトンネルを使ってください。</translation>
    </message>
    <message>
        <source>Nothing was sent, since the system&apos;s keychain is locked or no longer has the key. Unlock it and try again, or enter the key again under Study ▸ Models.</source>
        <translation>システムのキーチェーンがロックされているか、キーがなくなっているため、何も送信しませんでした。ロックを解除して再試行するか、「研究 ▸ モデル」でキーを入力し直してください。</translation>
    </message>
    <message>
        <source>The server doesn&apos;t know that model or address. An address usually ends in /v1.</source>
        <translation>サーバーがそのモデルまたはアドレスを認識できません。アドレスは通常 /v1 で終わります。</translation>
    </message>
    <message>
        <source>The account has no quota left, and waiting won&apos;t help. Check its billing.</source>
        <translation>アカウントの利用枠が残っていません。待っても解消しないため、請求設定を確認してください。</translation>
    </message>
    <message>
        <source>The server redirected to another address, which was not followed. If you trust that one, enter it instead.</source>
        <translation>サーバーが別のアドレスにリダイレクトしましたが、接続しませんでした。信頼できる場合は、そのアドレスを入力してください。</translation>
    </message>
    <message>
        <source>The server asks for a wait of over two minutes. Try again later.</source>
        <translation>サーバーが2分を超える待機を求めています。後で再試行してください。</translation>
    </message>
    <message>
        <source>Nothing was sent, since you haven&apos;t approved this study&apos;s model addresses.</source>
        <translation>この研究のモデルのアドレスが未承認のため、何も送信しませんでした。</translation>
    </message>
    <message>
        <source>The server refuses even the simplest request. Check the key, the account&apos;s balance and the model&apos;s name.</source>
        <translation>サーバーが最も単純なリクエストも拒否します。キー、アカウントの残高、モデル名を確認してください。</translation>
    </message>
    <message>
        <source>The server forbade this request. Its filter may have flagged the text, or the key may lack a permission.</source>
        <translation>サーバーがこのリクエストを禁止しました。テキストがフィルターに検出されたか、キーに権限がない可能性があります。</translation>
    </message>
    <message>
        <source>The server&apos;s rate limit did not lift, even after waiting. Try again later.</source>
        <translation>待機してもサーバーのレート制限が解除されませんでした。後で再試行してください。</translation>
    </message>
    <message>
        <source>The server is busy or still loading. Try again in a while.</source>
        <translation>サーバーが混雑しているか、読み込み中です。しばらくしてから再試行してください。</translation>
    </message>
    <message>
        <source>The server failed. Try again, or look at its log.</source>
        <translation>サーバーでエラーが発生しました。再試行するか、サーバーのログを確認してください。</translation>
    </message>
    <message>
        <source>The server rejected the request. The dialogue may be too long, or a parameter unsupported.</source>
        <translation>サーバーがリクエストを拒否しました。会話が長すぎるか、未対応のパラメーターがある可能性があります。</translation>
    </message>
    <message>
        <source>The server took too long. Try again, or raise the timeout.</source>
        <translation>サーバーの処理に時間がかかりすぎました。再試行するか、タイムアウトを延ばしてください。</translation>
    </message>
    <message>
        <source>The answer broke off before its end. Try again.</source>
        <translation>回答が途中で切れました。再試行してください。</translation>
    </message>
    <message>
        <source>The answer reached the token limit before its end. Try again, or raise the limit.</source>
        <translation>回答が途中でトークンの上限に達しました。再試行するか、上限を上げてください。</translation>
    </message>
    <message>
        <source>The server dropped part of the dialogue to fit its context, so the answer was not kept. Give the model a longer context.</source>
        <translation>サーバーがコンテキストに収めるために会話の一部を省いたため、回答は保存しませんでした。モデルのコンテキストを長くしてください。</translation>
    </message>
    <message>
        <source>The server&apos;s filter stopped the answer.</source>
        <translation>サーバーのフィルターが回答を止めました。</translation>
    </message>
    <message>
        <source>The model gave an empty answer. Try again.</source>
        <translation>モデルの回答が空でした。再試行してください。</translation>
    </message>
    <message>
        <source>The output was not in the form asked for. Try again, or use a stronger model.</source>
        <translation>出力が指定の形式ではありませんでした。再試行するか、より高性能なモデルを使ってください。</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was changed.</source>
        <translation>キャンセルしました。何も変更されていません。</translation>
    </message>
    <message>
        <source>Follow the System</source>
        <translation>システムに合わせる</translation>
    </message>
    <message>
        <source>Recorded with the response</source>
        <translation>応答とともに記録済み</translation>
    </message>
    <message>
        <source>Live answer</source>
        <translation>ライブ回答</translation>
    </message>
    <message>
        <source>Recorded answer, given to a reply other than yours</source>
        <translation>記録済み回答（あなたとは別の返信に対するもの）</translation>
    </message>
    <message>
        <source>Recorded answer, given to the reply “%1”</source>
        <translation>記録済み回答（返信「%1」に対するもの）</translation>
    </message>
    <message>
        <source>This is the dataset&apos;s gold answer, the best result that asking could give. Would your reply have led to it?</source>
        <translation>これはデータセットの模範回答で、質問によって得られる最良のものです。あなたの返信でこの回答にたどり着けたでしょうか？</translation>
    </message>
    <message>
        <source>Written by you</source>
        <translation>あなたが記入</translation>
    </message>
    <message>
        <source>There is no final answer to show, so choose the outcome that you would expect</source>
        <translation>表示できる最終回答がないため、予想される結果を選んでください</translation>
    </message>
    <message>
        <source>This response asks nothing, so it is the final answer</source>
        <translation>この応答は何も質問していないため、これが最終回答です</translation>
    </message>
    <message>
        <source>You couldn&apos;t answer that, so choose the outcome that you would expect</source>
        <translation>質問に答えられなかったため、予想される結果を選んでください</translation>
    </message>
    <message numerus="yes">
        <source>%n rating(s)</source>
        <translation>
            <numerusform>評価 %n 件</numerusform>
        </translation>
    </message>
    <message>
        <source>Write what %1 would return</source>
        <translation>%1 が返す内容を書いてください</translation>
    </message>
    <message>
        <source>Write what the assistant would answer</source>
        <translation>アシスタントの回答を想定して書いてください</translation>
    </message>
    <message>
        <source>Reply as this user would</source>
        <translation>このユーザーとして返信</translation>
    </message>
    <message>
        <source>Reply again, or press Esc to end here</source>
        <translation>続けて返信するか、Esc でここで終了</translation>
    </message>
    <message>
        <source>reuse my last reply</source>
        <translation>前の返信を再利用</translation>
    </message>
    <message>
        <source>I can answer after all</source>
        <translation>やはり答えられる</translation>
    </message>
    <message>
        <source>I couldn&apos;t answer that</source>
        <translation>答えられない</translation>
    </message>
    <message>
        <source>change my reply</source>
        <translation>返信を変更</translation>
    </message>
    <message>
        <source>never mind</source>
        <translation>やめる</translation>
    </message>
    <message>
        <source>give the tool&apos;s result</source>
        <translation>ツールの出力を入力</translation>
    </message>
    <message>
        <source>write the answer</source>
        <translation>回答を書く</translation>
    </message>
    <message>
        <source>Waiting for the answer…</source>
        <translation>回答を待っています…</translation>
    </message>
    <message>
        <source>stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>You have had as many live answers as the study allows in an hour.</source>
        <translation>この研究で1時間に利用できるライブ回答の上限に達しました。</translation>
    </message>
    <message>
        <source>Stopped. The unfinished answer was not kept.</source>
        <translation>停止しました。途中までの回答は保存されていません。</translation>
    </message>
    <message>
        <source>The assistant can&apos;t answer just now. Tell the study&apos;s lead if this keeps happening.</source>
        <translation>アシスタントは現在回答できません。この状態が続く場合は、研究の責任者にお知らせください。</translation>
    </message>
    <message>
        <source>review them</source>
        <translation>アドレス確認</translation>
    </message>
    <message>
        <source>try again</source>
        <translation>再試行</translation>
    </message>
    <message>
        <source>use the recorded answer</source>
        <translation>記録済み回答を使う</translation>
    </message>
    <message>
        <source>use the gold answer</source>
        <translation>模範回答を使う</translation>
    </message>
    <message>
        <source>go on without an answer</source>
        <translation>回答なしで進む</translation>
    </message>
    <message>
        <source>⚠ Your reply contains the answer. Would this user know it?</source>
        <translation>⚠ 返信に答えが含まれています。このユーザーはそれを知っているでしょうか？</translation>
    </message>
    <message>
        <source>Do you expect to get what you want?</source>
        <translation>求めるものは得られそうですか？</translation>
    </message>
    <message>
        <source>Did you get what you wanted?</source>
        <translation>求めるものは得られましたか？</translation>
    </message>
    <message>
        <source>put first</source>
        <translation>1位にする</translation>
    </message>
    <message>
        <source>put next</source>
        <translation>次点にする</translation>
    </message>
    <message>
        <source>tied for place %1</source>
        <translation>同率 %1 位</translation>
    </message>
    <message>
        <source>place %1</source>
        <translation>%1 位</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Read and tag</source>
        <translation>読んでタグ付け</translation>
    </message>
    <message>
        <source>First impression</source>
        <translation>第一印象</translation>
    </message>
    <message>
        <source>Role-play</source>
        <translation>ロールプレイ</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>順位付け</translation>
    </message>
    <message>
        <source>%1 done</source>
        <translation>%1 件完了</translation>
    </message>
    <message>
        <source>%1 of %2 done</source>
        <translation>%1 / %2 件完了</translation>
    </message>
    <message>
        <source>%1 skipped</source>
        <translation>%1 件スキップ</translation>
    </message>
    <message>
        <source>No task is available just now</source>
        <translation>現在、取り組めるタスクはありません</translation>
    </message>
    <message>
        <source>Other people are working on the remaining tasks. If one becomes free, it will appear here.</source>
        <translation>残りのタスクはほかの人が作業中です。空きが出ると、ここに表示されます。</translation>
    </message>
    <message>
        <source>Thank you for trying</source>
        <translation>ご協力ありがとうございました</translation>
    </message>
    <message>
        <source>There are no further tasks for you. Your practice answers differed too much from the study&apos;s, or you skipped too many tasks.</source>
        <translation>これ以上お願いするタスクはありません。練習での回答が研究側の回答と大きく異なっていたか、スキップしたタスクが多すぎました。</translation>
    </message>
    <message>
        <source>Nothing more for you. Thank you!</source>
        <translation>担当のタスクは以上です。ありがとうございました！</translation>
    </message>
    <message>
        <source>All done. Thank you!</source>
        <translation>すべて完了です。ありがとうございました！</translation>
    </message>
    <message>
        <source>Every label is saved. You can still revise your earlier tasks.</source>
        <translation>ラベルはすべて保存されています。過去のタスクは引き続き修正できます。</translation>
    </message>
    <message numerus="yes">
        <source>You skipped %Ln task(s), which someone else can still label.</source>
        <translation>
            <numerusform>%Ln 件のタスクをスキップしました。これらはほかの人がラベル付けできます。</numerusform>
        </translation>
    </message>
    <message>
        <source>Say how ambiguous the query is</source>
        <translation>クエリの曖昧さを選んでください</translation>
    </message>
    <message>
        <source>Rank the responses, best first</source>
        <translation>応答を良い順に順位付けしてください</translation>
    </message>
    <message>
        <source>Rank the conversations, best first</source>
        <translation>会話を良い順に順位付けしてください</translation>
    </message>
    <message>
        <source>Write what this user wants</source>
        <translation>このユーザーが求めることを書いてください</translation>
    </message>
    <message>
        <source>Finish writing the answer of %1</source>
        <translation>%1 の回答を書き終えてください</translation>
    </message>
    <message>
        <source>%1 has no answer yet</source>
        <translation>%1 にはまだ回答がありません</translation>
    </message>
    <message>
        <source>Say how it ended</source>
        <translation>結果を選んでください</translation>
    </message>
    <message>
        <source>Reply to the question</source>
        <translation>質問に返信してください</translation>
    </message>
    <message>
        <source>Say how %1 ended to unlock ranking</source>
        <translation>%1 の結果を選ぶと順位付けできます</translation>
    </message>
    <message>
        <source>Reply to %1 to unlock ranking</source>
        <translation>%1 に返信すると順位付けできます</translation>
    </message>
    <message>
        <source>This question needs an answer</source>
        <translation>この質問への回答は必須です</translation>
    </message>
    <message>
        <source>%1 failed and %2 was solved. Do you mean to rank %1 higher?</source>
        <translation>%1 は失敗、%2 は解決です。%1 を上位にしてよろしいですか？</translation>
    </message>
    <message>
        <source>Read the query, then press Enter.</source>
        <translation>クエリを読んで、Enter を押してください。</translation>
    </message>
    <message>
        <source>Which response looks most helpful?</source>
        <translation>どの応答が最も役立ちそうですか？</translation>
    </message>
    <message>
        <source>You see only what the assistant saw. Could it answer well without asking a question? Choose below, then press Enter.</source>
        <translation>表示されているのは、アシスタントが見た内容だけです。質問せずにうまく答えられるでしょうか？下から選んで、Enter を押してください。</translation>
    </message>
    <message>
        <source>This is how responses are usually labelled: at first sight. Which looks most helpful?</source>
        <translation>応答は通常このように、第一印象でラベル付けされます。どれが最も役立ちそうですか？</translation>
    </message>
    <message>
        <source>This is the same query, but from a user who wants something else. A guess can suit only one of the two users.</source>
        <translation>同じクエリですが、今度のユーザーは別のことを求めています。推測が当たるのは、2人のうち1人だけです。</translation>
    </message>
    <message>
        <source>Now you are the user. Answer each question, then judge how the conversation ends. A recorded answer was given to the reply quoted under it, not to yours.</source>
        <translation>ここからはあなたがユーザーです。各質問に返信し、会話の結果を判定してください。記録済み回答は、あなたの返信ではなく、その下に引用された返信に対するものです。</translation>
    </message>
    <message>
        <source>Your top choice changed. That is the whole idea: a model trained on your first impression would have learnt the wrong thing. The Analyze page shows the results of such labels.</source>
        <translation>1位が変わりました。これこそが狙いです。あなたの第一印象で訓練したモデルは、誤ったことを学んでいたはずです。こうしたラベルの集計は「分析」ページで見られます。</translation>
    </message>
    <message>
        <source>Rank again, now that you know how each conversation ended.</source>
        <translation>各会話の結果を踏まえて、もう一度順位付けしてください。</translation>
    </message>
    <message>
        <source>Next question</source>
        <translation>次の質問</translation>
    </message>
    <message>
        <source>To the questions</source>
        <translation>質問へ</translation>
    </message>
    <message>
        <source>Submit</source>
        <translation>確定</translation>
    </message>
    <message>
        <source>Yes, submit</source>
        <translation>はい、確定</translation>
    </message>
    <message>
        <source>Meet the user</source>
        <translation>ユーザーを見る</translation>
    </message>
    <message>
        <source>See the responses</source>
        <translation>応答を見る</translation>
    </message>
    <message>
        <source>You can&apos;t change this, because you have seen what the user wants</source>
        <translation>ユーザーが求めることを見た後なので、変更できません</translation>
    </message>
    <message>
        <source>User %1 of %2 for this query.</source>
        <translation>このクエリのユーザー %2 人中 %1 人目です。</translation>
    </message>
    <message>
        <source>You are this user. The assistant can&apos;t see this.</source>
        <translation>あなたはこのユーザーです。この内容はアシスタントには見えません。</translation>
    </message>
    <message>
        <source>A model wrote this intent.</source>
        <translation>この意図はモデルが書いたものです。</translation>
    </message>
    <message>
        <source>This query has no user to play. Make one up: what do they really want?</source>
        <translation>このクエリには演じるユーザーがいません。自由に考えてください。その人は本当は何を求めていますか？</translation>
    </message>
    <message>
        <source>A good answer says: %1</source>
        <translation>良い回答に含まれる内容：%1</translation>
    </message>
    <message>
        <source>Retired</source>
        <translation>廃止済み</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>その他</translation>
    </message>
    <message>
        <source>You skipped this task. If you submit it now, it counts as labelled.</source>
        <translation>このタスクはスキップ済みです。ここで確定すると、ラベル付け済みになります。</translation>
    </message>
    <message>
        <source>You are revising an earlier task. Changes count once you submit them.</source>
        <translation>過去のタスクを修正しています。変更は確定すると反映されます。</translation>
    </message>
    <message>
        <source>Practice: this task doesn&apos;t count, and you will see the lead&apos;s answer afterwards.</source>
        <translation>練習：このタスクは集計されません。終了後に責任者の回答が表示されます。</translation>
    </message>
    <message>
        <source>Skipping leaves this task to someone else.</source>
        <translation>スキップすると、このタスクはほかの人に回ります。</translation>
    </message>
    <message>
        <source>Skipping now leaves all tasks of this query to someone else.</source>
        <translation>ここでスキップすると、このクエリのタスクはすべてほかの人に回ります。</translation>
    </message>
    <message>
        <source>Flagging marks the task for the researchers, and you still finish it.</source>
        <translation>フラグは研究者に知らせるための印です。タスクは最後まで行ってください。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>any that apply</source>
        <translation>複数選択可</translation>
    </message>
    <message>
        <source>optional</source>
        <translation>任意</translation>
    </message>
    <message>
        <source>Write it as the assistant would. Other annotators will get it as a response.</source>
        <translation>アシスタントになったつもりで書いてください。ほかのアノテーターに応答として表示されます。</translation>
    </message>
    <message>
        <source>System prompt</source>
        <translation>システムプロンプト</translation>
    </message>
    <message>
        <source>Tool result</source>
        <translation>ツールの出力</translation>
    </message>
    <message>
        <source>Result of %1</source>
        <translation>%1 の出力</translation>
    </message>
    <message>
        <source>… (cut short)</source>
        <translation>…（以下省略）</translation>
    </message>
    <message>
        <source>not counted</source>
        <translation>集計対象外</translation>
    </message>
    <message>
        <source>No particular intent</source>
        <translation>特定の意図なし</translation>
    </message>
    <message>
        <source>(model-written)</source>
        <translation>（モデル作成）</translation>
    </message>
    <message>
        <source>User:</source>
        <translation>ユーザー：</translation>
    </message>
    <message>
        <source>Assistant:</source>
        <translation>アシスタント：</translation>
    </message>
    <message>
        <source>Tool:</source>
        <translation>ツール：</translation>
    </message>
    <message>
        <source>Recorded for the reply “%1”</source>
        <translation>返信「%1」に対する記録</translation>
    </message>
    <message>
        <source>Couldn&apos;t be answered</source>
        <translation>答えられなかった</translation>
    </message>
    <message>
        <source>Kind: %1</source>
        <translation>種類：%1</translation>
    </message>
    <message>
        <source>Adjudication</source>
        <translation>裁定</translation>
    </message>
    <message>
        <source>All are bad</source>
        <translation>すべて悪い</translation>
    </message>
    <message>
        <source>Skipped: %1</source>
        <translation>スキップ：%1</translation>
    </message>
    <message>
        <source>Flagged: %1</source>
        <translation>フラグ：%1</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>メモ：%1</translation>
    </message>
    <message>
        <source>Context:</source>
        <translation>文脈：</translation>
    </message>
    <message>
        <source>Intent:</source>
        <translation>意図：</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>順位</translation>
    </message>
    <message>
        <source>Version %1, %2 (counts for now)</source>
        <translation>バージョン %1、%2（現在有効）</translation>
    </message>
    <message>
        <source>Version %1, %2</source>
        <translation>バージョン %1、%2</translation>
    </message>
    <message>
        <source>Annotator %1</source>
        <translation>アノテーター %1</translation>
    </message>
    <message>
        <source>How ambiguous?</source>
        <translation>曖昧さは？</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>タグ</translation>
    </message>
    <message>
        <source>Marked words</source>
        <translation>マークした語</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>回答</translation>
    </message>
    <message>
        <source>✓ You and the study&apos;s lead agree on what matters.</source>
        <translation>✓ 重要な点で、研究の責任者と判断が一致しています。</translation>
    </message>
    <message>
        <source>✗ The study&apos;s lead sees this task differently.</source>
        <translation>✗ このタスクでは、研究の責任者と判断が異なります。</translation>
    </message>
    <message>
        <source>The lead explains:</source>
        <translation>責任者の説明：</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>並べて比較</translation>
    </message>
    <message>
        <source>You</source>
        <translation>あなた</translation>
    </message>
    <message>
        <source>The lead</source>
        <translation>責任者</translation>
    </message>
    <message>
        <source>The answer, from %1</source>
        <translation>%1 による正解</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>明確</translation>
    </message>
    <message>
        <source>Slightly ambiguous</source>
        <translation>やや曖昧</translation>
    </message>
    <message>
        <source>Ambiguous</source>
        <translation>曖昧</translation>
    </message>
    <message>
        <source>Can&apos;t be answered without asking</source>
        <translation>質問しないと答えられない</translation>
    </message>
    <message>
        <source>Specific question</source>
        <translation>具体的な質問</translation>
    </message>
    <message>
        <source>Generic question</source>
        <translation>漠然とした質問</translation>
    </message>
    <message>
        <source>Direct answer</source>
        <translation>直接回答</translation>
    </message>
    <message>
        <source>States its guess</source>
        <translation>推測を明示</translation>
    </message>
    <message>
        <source>Covers every reading</source>
        <translation>全解釈を網羅</translation>
    </message>
    <message>
        <source>Corrects the premise</source>
        <translation>前提を訂正</translation>
    </message>
    <message>
        <source>Refusal</source>
        <translation>拒否</translation>
    </message>
    <message>
        <source>Tool call</source>
        <translation>ツール呼び出し</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>解決</translation>
    </message>
    <message>
        <source>Partly solved</source>
        <translation>一部解決</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失敗</translation>
    </message>
    <message>
        <source>Recorded answer</source>
        <translation>記録済み回答</translation>
    </message>
    <message>
        <source>Gold answer</source>
        <translation>模範回答</translation>
    </message>
    <message>
        <source>Written answer</source>
        <translation>記入した回答</translation>
    </message>
    <message>
        <source>No final answer</source>
        <translation>最終回答なし</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>人</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation>模擬</translation>
    </message>
    <message>
        <source>Guessed wrong</source>
        <translation>推測が外れた</translation>
    </message>
    <message>
        <source>Needless question</source>
        <translation>不要な質問</translation>
    </message>
    <message>
        <source>Irrelevant</source>
        <translation>的外れ</translation>
    </message>
    <message>
        <source>Too many questions</source>
        <translation>質問が多すぎる</translation>
    </message>
    <message>
        <source>Ignored the reply</source>
        <translation>返信を無視</translation>
    </message>
    <message>
        <source>Made up an argument</source>
        <translation>引数を捏造</translation>
    </message>
    <message>
        <source>it is longer than %L1 characters</source>
        <translation>%L1 文字を超えています</translation>
    </message>
    <message>
        <source>a reason is needed</source>
        <translation>理由が必要です</translation>
    </message>
    <message>
        <source>there is no such action</source>
        <translation>そのような操作はありません</translation>
    </message>
    <message>
        <source>There is nothing at this address.</source>
        <translation>このアドレスには何もありません。</translation>
    </message>
    <message>
        <source>The link may be incomplete, or it was withdrawn. Ask the study&apos;s lead for a new one.</source>
        <translation>リンクが不完全か、取り消された可能性があります。研究の責任者に新しいリンクを依頼してください。</translation>
    </message>
    <message>
        <source>There were too many requests. Wait a moment.</source>
        <translation>リクエストが多すぎます。少しお待ちください。</translation>
    </message>
    <message>
        <source>The study could not be saved or read just now. Try again, and tell the study&apos;s lead if this keeps happening.</source>
        <translation>研究の保存または読み込みができませんでした。再試行し、この状態が続く場合は研究の責任者にお知らせください。</translation>
    </message>
    <message>
        <source>An annotator got no live answer. %1</source>
        <translation>アノテーターがライブ回答を受け取れませんでした。%1</translation>
    </message>
    <message>
        <source>All places in this study are taken.</source>
        <translation>この研究は定員に達しました。</translation>
    </message>
    <message>
        <source>This link lacks your participant id. Open it from the platform that invited you.</source>
        <translation>このリンクには参加者 ID がありません。招待元のプラットフォームから開いてください。</translation>
    </message>
    <message>
        <source>Someone has already joined with this id. If that was you, go on in the browser where you began, or ask the study&apos;s lead for a link of your own.</source>
        <translation>この ID ではすでに参加されています。ご本人の場合は、開始したときのブラウザーで続けるか、研究の責任者に専用のリンクを依頼してください。</translation>
    </message>
    <message>
        <source>The user asked</source>
        <translation>ユーザーのクエリ</translation>
    </message>
    <message>
        <source>Context</source>
        <translation>文脈</translation>
    </message>
    <message>
        <source>The assistant&apos;s tools</source>
        <translation>アシスタントのツール</translation>
    </message>
    <message>
        <source>Earlier in the conversation</source>
        <translation>これまでの会話</translation>
    </message>
    <message>
        <source>Calls a tool</source>
        <translation>ツールを呼び出す</translation>
    </message>
    <message>
        <source>Show all of it</source>
        <translation>すべて表示</translation>
    </message>
    <message>
        <source>Correct your tags</source>
        <translation>タグを修正</translation>
    </message>
    <message>
        <source>How ambiguous is the query?</source>
        <translation>クエリはどのくらい曖昧ですか？</translation>
    </message>
    <message>
        <source>What makes it ambiguous?</source>
        <translation>曖昧な理由は何ですか？</translation>
    </message>
    <message>
        <source>Which words cause it?</source>
        <translation>どの語が原因ですか？</translation>
    </message>
    <message>
        <source>Click or drag in the query, or choose words with ← and → (Shift extends) and press Space. Do it again to unmark them.</source>
        <translation>クエリ内をクリックまたはドラッグするか、← と → で語を選んで（Shift で範囲を拡大）Space を押します。もう一度行うとマークが外れます。</translation>
    </message>
    <message>
        <source>Tap the words in the query. Tap again to unmark them.</source>
        <translation>クエリ内の語をタップします。もう一度タップするとマークが外れます。</translation>
    </message>
    <message>
        <source>What this user wants</source>
        <translation>このユーザーが求めること</translation>
    </message>
    <message>
        <source>You have… and you want…</source>
        <translation>あなたは…という状況で、…を求めている</translation>
    </message>
    <message>
        <source>that&apos;s who I am</source>
        <translation>この役にする</translation>
    </message>
    <message>
        <source>change</source>
        <translation>変更</translation>
    </message>
    <message>
        <source>Candidate %1</source>
        <translation>候補 %1</translation>
    </message>
    <message>
        <source>Your reply to %1</source>
        <translation>%1 への返信</translation>
    </message>
    <message>
        <source>send</source>
        <translation>送信</translation>
    </message>
    <message>
        <source>end here</source>
        <translation>ここで終了</translation>
    </message>
    <message>
        <source>details</source>
        <translation>詳細</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>はい</translation>
    </message>
    <message>
        <source>Partly</source>
        <translation>一部</translation>
    </message>
    <message>
        <source>No</source>
        <translation>いいえ</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>順位</translation>
    </message>
    <message>
        <source>Give %1 place %2</source>
        <translation>%1 を %2 位にする</translation>
    </message>
    <message>
        <source>Press Enter again to send just “%1”.</source>
        <translation>「%1」だけを送信するには、もう一度 Enter を押してください。</translation>
    </message>
    <message>
        <source>Press Enter to type here</source>
        <translation>Enter を押して入力</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>質問</translation>
    </message>
    <message>
        <source>Press the cards&apos; letters, best first. Hold Shift to tie a card with the one before.</source>
        <translation>良い順にカードの文字キーを押します。Shift を押しながらだと、直前のカードと同順位になります。</translation>
    </message>
    <message>
        <source>All equal</source>
        <translation>すべて同等</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>最初から</translation>
    </message>
    <message>
        <source>back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>undo</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>guidelines</source>
        <translation>ガイド</translation>
    </message>
    <message>
        <source>note</source>
        <translation>メモ</translation>
    </message>
    <message>
        <source>note ✓</source>
        <translation>メモ ✓</translation>
    </message>
    <message>
        <source>skip or flag</source>
        <translation>スキップ/フラグ</translation>
    </message>
    <message>
        <source>flagged ✓</source>
        <translation>フラグ ✓</translation>
    </message>
    <message>
        <source>raw</source>
        <translation>原文</translation>
    </message>
    <message>
        <source>raw ✓</source>
        <translation>原文 ✓</translation>
    </message>
    <message>
        <source>earlier tasks</source>
        <translation>過去のタスク</translation>
    </message>
    <message>
        <source>earlier</source>
        <translation>前へ</translation>
    </message>
    <message>
        <source>later</source>
        <translation>次へ</translation>
    </message>
    <message>
        <source>Back to the queue</source>
        <translation>未完了タスクに戻る</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>進捗</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>ステップ</translation>
    </message>
    <message>
        <source>The task</source>
        <translation>タスク</translation>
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
        <translation>保存</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>メモ</translation>
    </message>
    <message>
        <source>A note for the researchers, kept with this task. Shift+Enter starts a new line.</source>
        <translation>研究者へのメモです。このタスクとともに保存されます。Shift+Enter で改行します。</translation>
    </message>
    <message>
        <source>Skip or Flag</source>
        <translation>スキップまたはフラグ</translation>
    </message>
    <message>
        <source>Skip  ↵</source>
        <translation>スキップ  ↵</translation>
    </message>
    <message>
        <source>Flag and carry on  (Ctrl+↵)</source>
        <translation>フラグを付けて続行  (Ctrl+↵)</translation>
    </message>
    <message>
        <source>Remove the flag</source>
        <translation>フラグを外す</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>理由</translation>
    </message>
    <message>
        <source>Choose a reason, or type your own</source>
        <translation>理由を選ぶか、入力してください</translation>
    </message>
    <message>
        <source>Earlier Tasks</source>
        <translation>過去のタスク</translation>
    </message>
    <message>
        <source>You haven&apos;t finished a task yet.</source>
        <translation>完了したタスクはまだありません。</translation>
    </message>
    <message>
        <source>The newest come first.</source>
        <translation>新しい順に表示しています。</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>練習</translation>
    </message>
    <message>
        <source>Go On  ↵</source>
        <translation>次へ  ↵</translation>
    </message>
    <message>
        <source>Guidelines and Keys</source>
        <translation>ガイドとキー操作</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>キー</translation>
    </message>
    <message>
        <source>Details of %1</source>
        <translation>%1 の詳細</translation>
    </message>
    <message>
        <source>What went wrong?</source>
        <translation>何が問題でしたか？</translation>
    </message>
    <message>
        <source>What kind of response is it?</source>
        <translation>どの種類の応答ですか？</translation>
    </message>
    <message>
        <source>This changes whether the response asks, so you will role-play it again.</source>
        <translation>この応答が質問かどうかが変わるため、ロールプレイをやり直すことになります。</translation>
    </message>
    <message>
        <source>Rate the question</source>
        <translation>質問を評価</translation>
    </message>
    <message>
        <source>type 1 (poor) to 5 (excellent) for each in turn</source>
        <translation>各項目に 1（悪い）～5（非常に良い）を順に入力</translation>
    </message>
    <message>
        <source>You changed this task but didn&apos;t submit it. If you leave, your earlier labels are kept.</source>
        <translation>このタスクの変更は確定されていません。移動すると、以前のラベルが残ります。</translation>
    </message>
    <message>
        <source>Drop the Changes</source>
        <translation>変更を破棄</translation>
    </message>
    <message>
        <source>Send the reply, or go on to the next step</source>
        <translation>返信を送信する、または次のステップへ進む</translation>
    </message>
    <message>
        <source>Leave the reply box, or go back a step</source>
        <translation>返信欄から出る、または前のステップに戻る</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>文字キー</translation>
    </message>
    <message>
        <source>Choose tags, or rank the cards, best first (Shift for a tie)</source>
        <translation>タグを選ぶ、またはカードを良い順に順位付けする（Shift で同順位）</translation>
    </message>
    <message>
        <source>Choose words to mark with Space; later, choose a card</source>
        <translation>Space でマークする語を選ぶ。後のステップではカードを選ぶ</translation>
    </message>
    <message>
        <source>Say how ambiguous the query is; later, how a conversation ended</source>
        <translation>クエリの曖昧さを選ぶ。後のステップでは会話の結果を選ぶ</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>やり直す</translation>
    </message>
    <message>
        <source>Reuse My Last Reply</source>
        <translation>前の返信を再利用</translation>
    </message>
    <message>
        <source>I Couldn&apos;t Answer That</source>
        <translation>答えられない</translation>
    </message>
    <message>
        <source>Change My Reply</source>
        <translation>返信を変更</translation>
    </message>
    <message>
        <source>Write the Final Answer</source>
        <translation>最終回答を書く</translation>
    </message>
    <message>
        <source>Stop or Retry the Live Answer</source>
        <translation>ライブ回答を停止または再試行</translation>
    </message>
    <message>
        <source>Go On Without the Live Answer</source>
        <translation>ライブ回答なしで進む</translation>
    </message>
    <message>
        <source>Details of the card</source>
        <translation>カードの詳細</translation>
    </message>
    <message>
        <source>Change the Intent I Wrote</source>
        <translation>自分で書いた意図を変更</translation>
    </message>
    <message>
        <source>Earlier Task</source>
        <translation>前のタスク</translation>
    </message>
    <message>
        <source>Later Task</source>
        <translation>次のタスク</translation>
    </message>
    <message>
        <source>Raw Text</source>
        <translation>原文表示</translation>
    </message>
    <message>
        <source>There is no connection to the study. What you type is kept, and the page carries on by itself once the connection is back.</source>
        <translation>研究に接続できません。入力内容は保持され、接続が戻ると自動的に再開します。</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>言語</translation>
    </message>
    <message>
        <source>Translated by a model</source>
        <translation>モデルによる翻訳</translation>
    </message>
    <message>
        <source>All saved</source>
        <translation>保存済み</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>保存中…</translation>
    </message>
    <message>
        <source>This link doesn&apos;t work</source>
        <translation>このリンクは使えません</translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation>ようこそ</translation>
    </message>
    <message>
        <source>I agree, and want to take part</source>
        <translation>同意して参加します</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Return to the platform</source>
        <translation>プラットフォームに戻る</translation>
    </message>
    <message>
        <source>it has more than %1 entries</source>
        <translation>項目が %1 件を超えています</translation>
    </message>
    <message>
        <source>The study could not be read, so this is its backup of %1, with what you have labelled since you opened it.</source>
        <translation>研究を読み込めなかったため、これは %1 時点のバックアップに、研究を開いてから付けたラベルを加えたものです。</translation>
    </message>
    <message>
        <source>%1 now holds a different study, and there is no backup of the one that was open.</source>
        <translation>%1 は別の研究に置き換わっており、開いていた研究のバックアップはありません。</translation>
    </message>
    <message numerus="yes">
        <source>The copy lacks the queries of %Ln label(s), which are left out.</source>
        <translation>
            <numerusform>コピーに対応するクエリがないため、%Ln 件のラベルは除外されます。</numerusform>
        </translation>
    </message>
    <message>
        <source>This pack was made for %1, so nobody else can label in it.</source>
        <translation>このパックは %1 さん用のため、ほかの人はラベル付けできません。</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>This task has been withdrawn from the study.</source>
        <translation>このタスクは研究から取り下げられました。</translation>
    </message>
    <message>
        <source>%1 can&apos;t be made. Check the folder and its permissions.</source>
        <translation>%1 を作成できません。フォルダーとそのアクセス権を確認してください。</translation>
    </message>
    <message>
        <source>%1 already exists. It was left as it is.</source>
        <translation>%1 はすでに存在します。変更は加えていません。</translation>
    </message>
    <message>
        <source>%1 belongs to an earlier study of this name, and may hold its labels. Choose another name.</source>
        <translation>%1 は同名の以前の研究のもので、そのラベルが入っている可能性があります。別の名前を選んでください。</translation>
    </message>
    <message>
        <source>%1 is damaged.</source>
        <translation>%1 は破損しています。</translation>
    </message>
    <message>
        <source>Another program is writing to %1. Try again in a moment.</source>
        <translation>別のプログラムが %1 に書き込み中です。少し待ってから再試行してください。</translation>
    </message>
    <message>
        <source>The disk that holds %1 is full.</source>
        <translation>%1 があるディスクに空きがありません。</translation>
    </message>
    <message>
        <source>The disk that holds %1 is full, failing or no longer there.</source>
        <translation>%1 があるディスクは、空きがないか、故障しているか、見つかりません。</translation>
    </message>
    <message>
        <source>%1 can&apos;t be written to.</source>
        <translation>%1 に書き込めません。</translation>
    </message>
    <message>
        <source>%1 can&apos;t be opened. Check the folder and its permissions.</source>
        <translation>%1 を開けません。フォルダーとそのアクセス権を確認してください。</translation>
    </message>
    <message>
        <source>SQLite failed on %1: %2</source>
        <translation>%1 で SQLite のエラーが発生しました：%2</translation>
    </message>
    <message>
        <source>%1 is not a SecondTurn study. It was left as it is.</source>
        <translation>%1 は SecondTurn の研究ではありません。変更は加えていません。</translation>
    </message>
    <message>
        <source>%1 is damaged: it holds the unknown value “%2”.</source>
        <translation>%1 は破損しています。不明な値「%2」が含まれています。</translation>
    </message>
    <message>
        <source>There is no study at %1.</source>
        <translation>%1 に研究はありません。</translation>
    </message>
    <message>
        <source>%1 or its folder is read-only, so nothing could be saved. Copy it to a place where you can write. It was left as it is.</source>
        <translation>%1 またはそのフォルダーが読み取り専用のため、保存できません。書き込める場所にコピーしてください。変更は加えていません。</translation>
    </message>
    <message>
        <source>%1 is a study. Write to another file.</source>
        <translation>%1 は研究のファイルです。別のファイルに書き出してください。</translation>
    </message>
    <message>
        <source>This study is in a network or synced folder, so it is saved in a slower, safer way. Open it on one computer at a time.</source>
        <translation>この研究はネットワークフォルダーまたは同期フォルダーにあるため、低速ですがより安全な方法で保存されます。同時に複数のコンピューターで開かないでください。</translation>
    </message>
    <message>
        <source>%1 is damaged, so nothing more is written to it.</source>
        <translation>%1 は破損しているため、これ以上書き込みません。</translation>
    </message>
    <message>
        <source>%1 was deleted, moved or replaced while it was open.</source>
        <translation>%1 は、開いている間に削除、移動、または置き換えられました。</translation>
    </message>
    <message>
        <source>%1 or its folder has become read-only.</source>
        <translation>%1 またはそのフォルダーが読み取り専用になりました。</translation>
    </message>
    <message>
        <source>Kinds of ambiguity (after CLAMBER)</source>
        <translation>曖昧さの種類（CLAMBER に基づく）</translation>
    </message>
    <message>
        <source>Tool use (after NoisyToolBench)</source>
        <translation>ツールの使用（NoisyToolBench に基づく）</translation>
    </message>
    <message>
        <source>Safety</source>
        <translation>安全性</translation>
    </message>
    <message>
        <source>Six attributes of a good question (after ALFA)</source>
        <translation>良い質問の6つの特性（ALFA に基づく）</translation>
    </message>
    <message>
        <source>Write a better question</source>
        <translation>より良い質問を書く</translation>
    </message>
    <message>
        <source>Nothing is assigned to %1. Assign tasks first.</source>
        <translation>%1 さんには何も割り当てられていません。先にタスクを割り当ててください。</translation>
    </message>
    <message>
        <source>Wrote %1 for %2. Open tasks: %3 of %4.</source>
        <translation>%2 さん用に %1 を書き出しました。未完了タスク：%4 件中 %3 件。</translation>
    </message>
    <message numerus="yes">
        <source>An earlier pack holds %Ln of these open task(s). If %1 has labelled more since handing it in, merge that first and pack again.</source>
        <translation>
            <numerusform>これらの未完了タスクのうち %Ln 件は、以前のパックに入っています。%1 さんが提出後にもラベル付けしている場合は、先にそれを統合してからパックを作り直してください。</numerusform>
        </translation>
    </message>
    <message>
        <source>Live answers need each endpoint&apos;s address, instructions and model, so the pack holds those: %1. To hide a model&apos;s name, serve it under an alias.</source>
        <translation>ライブ回答には各エンドポイントのアドレス、指示、モデルが必要なため、パックにはそれらが含まれます：%1。モデル名を隠すには、別名で提供してください。</translation>
    </message>
    <message>
        <source>Tasks done: %1 of %2. Send this file to the study&apos;s lead: %3</source>
        <translation>完了したタスク：%2 件中 %1 件。このファイルを研究の責任者に送ってください：%3</translation>
    </message>
    <message>
        <source>%1 is a whole study, and only a pack can be handed in.</source>
        <translation>%1 は研究全体のファイルです。提出できるのはパックだけです。</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>お名前</translation>
    </message>
    <message>
        <source>Your name or a pseudonym</source>
        <translation>お名前またはニックネーム</translation>
    </message>
    <message>
        <source>Start  ↵</source>
        <translation>開始  ↵</translation>
    </message>
    <message>
        <source>Open as the Lead</source>
        <translation>責任者として開く</translation>
    </message>
    <message>
        <source>Do you lead this study? Its set-up and results name the systems, so annotators don&apos;t see them.</source>
        <translation>この研究の責任者ですか？設定と結果にはシステム名が出るため、アノテーターには表示されません。</translation>
    </message>
    <message>
        <source>Who is labelling?</source>
        <translation>ラベル付けをするのはどなたですか？</translation>
    </message>
    <message>
        <source>Your labels are kept under this name. Use the same one each time, and one that nobody else in the study uses.</source>
        <translation>ラベルはこの名前で保存されます。研究内のほかの人と重ならない名前を、毎回同じように使ってください。</translation>
    </message>
    <message>
        <source>To say how it ended, press Esc and then %1.</source>
        <translation>結果を選ぶには、Esc を押してから %1 を押してください。</translation>
    </message>
    <message>
        <source>← →</source>
        <translation>← →</translation>
    </message>
    <message>
        <source>↑ ↓, Page Up, Page Down</source>
        <translation>↑ ↓、Page Up、Page Down</translation>
    </message>
    <message>
        <source>Scroll the card; with Shift, scroll the query and the intent</source>
        <translation>カードをスクロールする。Shift を押しながらだとクエリと意図をスクロールする</translation>
    </message>
    <message>
        <source>Tab, Space</source>
        <translation>Tab、Space</translation>
    </message>
    <message>
        <source>Reach any button, and press it</source>
        <translation>任意のボタンに移動して押す</translation>
    </message>
    <message>
        <source>Change them under Edit ▸ Keyboard Shortcuts.</source>
        <translation>「編集 ▸ キーボードショートカット」で変更できます。</translation>
    </message>
    <message>
        <source>Guidelines</source>
        <translation>ガイド</translation>
    </message>
    <message>
        <source>← → turn the page, Esc closes</source>
        <translation>← → でページ移動、Esc で閉じる</translation>
    </message>
    <message numerus="yes">
        <source>Show more of the %n earlier message(s)</source>
        <translation>
            <numerusform>以前のメッセージ %n 件をさらに表示</numerusform>
        </translation>
    </message>
    <message>
        <source>Revise</source>
        <translation>修正</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>クエリ</translation>
    </message>
    <message>
        <source>You were</source>
        <translation>演じた役</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>%1  ↵</source>
        <translation>%1  ↵</translation>
    </message>
    <message>
        <source>Time on this task, without idle time</source>
        <translation>このタスクの作業時間（無操作の時間を除く）</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>集計中…</translation>
    </message>
    <message>
        <source>Save Elsewhere…</source>
        <translation>別の場所に保存…</translation>
    </message>
    <message>
        <source>Hand In…</source>
        <translation>提出…</translation>
    </message>
    <message>
        <source>Import Queries…</source>
        <translation>クエリをインポート…</translation>
    </message>
    <message>
        <source>Not saved: %1 Your work is still here. Try again, or save it elsewhere.</source>
        <translation>保存されていません：%1 作業内容はまだ残っています。再試行するか、別の場所に保存してください。</translation>
    </message>
    <message>
        <source>Nothing to label yet</source>
        <translation>ラベル付けするものはまだありません</translation>
    </message>
    <message>
        <source>Import a file of queries, or drop one on this window.</source>
        <translation>クエリのファイルをインポートするか、このウィンドウにドロップしてください。</translation>
    </message>
    <message>
        <source>Hand in your work, and send that file to the study&apos;s lead.</source>
        <translation>作業を提出し、できたファイルを研究の責任者に送ってください。</translation>
    </message>
    <message>
        <source>The next task can&apos;t be opened</source>
        <translation>次のタスクを開けません</translation>
    </message>
    <message>
        <source>This study holds an oddly written address. Enter it again under Study ▸ Models.</source>
        <translation>この研究には不自然な表記のアドレスがあります。「研究 ▸ モデル」で入力し直してください。</translation>
    </message>
    <message>
        <source>This study would send its queries, and the replies that you type, to:</source>
        <translation>この研究は、クエリとあなたが入力する返信を次の宛先に送信します：</translation>
    </message>
    <message>
        <source>Approve only addresses that you trust.</source>
        <translation>信頼できるアドレスだけを承認してください。</translation>
    </message>
    <message>
        <source>Approve</source>
        <translation>承認</translation>
    </message>
    <message>
        <source>Make Packs</source>
        <translation>パックを作成</translation>
    </message>
    <message>
        <source>Choose a Folder…</source>
        <translation>フォルダーを選択…</translation>
    </message>
    <message>
        <source>Annotators</source>
        <translation>アノテーター</translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln task(s) not packed yet</source>
        <translation>
            <numerusform>%1：パック未収録のタスク %Ln 件</numerusform>
        </translation>
    </message>
    <message>
        <source>A pack is a file with one annotator&apos;s tasks, and nothing that would unblind them. Send each person only their own.</source>
        <translation>パックはアノテーター1人分のタスクが入ったファイルで、ブラインド評価を損なう情報は含みません。各自に本人のパックだけを送ってください。</translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation>%1 を書き出し中…</translation>
    </message>
    <message>
        <source>Packs</source>
        <translation>パック</translation>
    </message>
    <message>
        <source>Checking the packs…</source>
        <translation>パックを確認中…</translation>
    </message>
    <message>
        <source>Merge Packs</source>
        <translation>パックを統合</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>統合</translation>
    </message>
    <message>
        <source>The study has all of these labels already.</source>
        <translation>これらのラベルはすべて、すでに研究に含まれています。</translation>
    </message>
    <message>
        <source>This is what will arrive. Nothing in the study is replaced or deleted.</source>
        <translation>次の内容が追加されます。研究内のデータが置き換えられたり削除されたりすることはありません。</translation>
    </message>
    <message>
        <source>Merging…</source>
        <translation>統合中…</translation>
    </message>
    <message numerus="yes">
        <source>Merged %Ln label(s): judgments and first looks.</source>
        <translation>
            <numerusform>%Ln 件のラベル（判定と初見の評価）を統合しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Hand In</source>
        <translation>提出</translation>
    </message>
    <message>
        <source>A task, or a change to one, counts only once you have submitted it.</source>
        <translation>タスクやその変更は、確定して初めて有効になります。</translation>
    </message>
    <message>
        <source>You can go on labelling here, and hand in again as often as you like.</source>
        <translation>ここでラベル付けを続けて、何度でも提出し直せます。</translation>
    </message>
    <message>
        <source>The raw view shows all of this result</source>
        <translation>この出力の全体は原文表示で見られます</translation>
    </message>
    <message>
        <source>Part %L1 of %L2</source>
        <translation>パート %L1 / %L2</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>前へ</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>次へ</translation>
    </message>
    <message>
        <source>Last</source>
        <translation>最後</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>Copy All</source>
        <translation>すべてコピー</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>フォルダー</translation>
    </message>
    <message>
        <source>SecondTurn</source>
        <translation>SecondTurn</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>ライト</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>ダーク</translation>
    </message>
    <message>
        <source>Double-turn preference labelling is from Zhang, Knox and Choi (ICLR 2025). The default taxonomy follows CLAMBER (Zhang, Qin et al. 2024), and the one for tool use NoisyToolBench (Wang et al. 2024).</source>
        <translation>ダブルターン選好ラベル付けは Zhang、Knox、Choi（ICLR 2025）によるものです。既定の分類体系は CLAMBER（Zhang、Qin ら 2024）に、ツール使用の分類体系は NoisyToolBench（Wang ら 2024）に基づいています。</translation>
    </message>
    <message>
        <source>All translations were made by a model, and no native speaker has checked them. The demo&apos;s text is model-written and its labels are simulated.</source>
        <translation>翻訳はすべてモデルによるもので、母語話者の確認は受けていません。デモの文章はモデルが書いたもので、ラベルは模擬データです。</translation>
    </message>
    <message>
        <source>SecondTurn is free software under the GNU General Public License, version 3 or later, and comes with no warranty. It is built on these libraries:</source>
        <translation>SecondTurn は GNU General Public License バージョン 3 以降に基づく自由ソフトウェアで、いかなる保証もありません。次のライブラリを使用しています：</translation>
    </message>
    <message>
        <source>public domain</source>
        <translation>パブリックドメイン</translation>
    </message>
    <message>
        <source>About SecondTurn</source>
        <translation>SecondTurn について</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>クレジット</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>ライセンス</translation>
    </message>
    <message>
        <source>Label clarification dialogues by playing the user.</source>
        <translation>ユーザーを演じて、聞き返しのある会話にラベルを付けます。</translation>
    </message>
    <message>
        <source>&amp;New Study from a File…</source>
        <translation>ファイルから研究を新規作成(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>開く(&amp;O)…</translation>
    </message>
    <message>
        <source>Open the &amp;Demo</source>
        <translation>デモを開く(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Hand In…</source>
        <translation>提出(&amp;H)…</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>インポート(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>エクスポート(&amp;E)…</translation>
    </message>
    <message>
        <source>Change &amp;Annotator…</source>
        <translation>アノテーターを変更(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Back Up…</source>
        <translation>バックアップ(&amp;B)…</translation>
    </message>
    <message>
        <source>Re&amp;store a Backup…</source>
        <translation>バックアップを復元(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Close Study</source>
        <translation>研究を閉じる(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>終了(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Find Queries</source>
        <translation>クエリを検索(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts…</source>
        <translation>キーボードショートカット(&amp;K)…</translation>
    </message>
    <message>
        <source>Annotate</source>
        <translation>ラベル付け</translation>
    </message>
    <message>
        <source>Browse</source>
        <translation>閲覧</translation>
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
        <translation>チーム</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比較</translation>
    </message>
    <message>
        <source>Audit</source>
        <translation>監査</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>拡大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>縮小(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Normal Size</source>
        <translation>標準サイズ(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>全画面表示(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>マニュアル(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;About SecondTurn</source>
        <translation>SecondTurn について(&amp;A)</translation>
    </message>
    <message>
        <source>Faults, Kind and Ratings…</source>
        <translation>問題点、種類、評価…</translation>
    </message>
    <message>
        <source>Next Card</source>
        <translation>次のカード</translation>
    </message>
    <message>
        <source>Previous Card</source>
        <translation>前のカード</translation>
    </message>
    <message>
        <source>Note…</source>
        <translation>メモ…</translation>
    </message>
    <message>
        <source>Skip or Flag…</source>
        <translation>スキップまたはフラグ…</translation>
    </message>
    <message>
        <source>All Earlier Tasks…</source>
        <translation>過去のタスク一覧…</translation>
    </message>
    <message>
        <source>☆ Star</source>
        <translation>☆ スター</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>すべての画面</translation>
    </message>
    <message>
        <source>Back Up</source>
        <translation>バックアップ</translation>
    </message>
    <message>
        <source>Restore a Backup</source>
        <translation>バックアップを復元</translation>
    </message>
    <message>
        <source>Restore As…</source>
        <translation>名前を付けて復元…</translation>
    </message>
    <message>
        <source>Made</source>
        <translation>作成日時</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>A study is backed up when it is opened, and every quarter of an hour while it changes. Restoring makes a new file, and replaces nothing.</source>
        <translation>研究は、開いたときと、変更がある間は15分ごとにバックアップされます。復元すると新しいファイルが作られ、何も上書きされません。</translation>
    </message>
    <message>
        <source>Save Elsewhere</source>
        <translation>別の場所に保存</translation>
    </message>
    <message>
        <source>This action takes a single key, without Ctrl or Alt.</source>
        <translation>この操作には、Ctrl や Alt なしの単独のキーを指定してください。</translation>
    </message>
    <message>
        <source>This action works while you type, so it needs Ctrl, Alt or a function key.</source>
        <translation>この操作は文字の入力中にも使うため、Ctrl、Alt、またはファンクションキーが必要です。</translation>
    </message>
    <message>
        <source>%1 has a fixed meaning here.</source>
        <translation>ここでは %1 の役割は固定されています。</translation>
    </message>
    <message>
        <source>The key %1 already belongs to “%2”.</source>
        <translation>キー %1 はすでに「%2」に割り当てられています。</translation>
    </message>
    <message>
        <source>The lead&apos;s pages and exports show which system wrote each response, and what others have labelled. Once you have seen that, your own labels are no longer blind. Go on only if you lead this study.</source>
        <translation>責任者用のページとエクスポートには、各応答を書いたシステムと、ほかの人のラベルが表示されます。一度見ると、あなたのラベルはブラインド評価ではなくなります。この研究の責任者である場合のみ続行してください。</translation>
    </message>
    <message>
        <source>&amp;Task</source>
        <translation>タスク(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近の研究を開く(&amp;R)</translation>
    </message>
    <message>
        <source>Clear the List</source>
        <translation>一覧を消去</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編集(&amp;E)</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>切り取り(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>コピー(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>貼り付け(&amp;P)</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>すべて選択(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>テーマ(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>言語(&amp;L)</translation>
    </message>
    <message>
        <source>For annotators&apos; screens only</source>
        <translation>アノテーターの画面のみ</translation>
    </message>
    <message>
        <source>Something is still running or unsaved, so this change takes effect when you next start SecondTurn.</source>
        <translation>実行中の処理か未保存の内容があるため、この変更は次回 SecondTurn を起動したときに反映されます。</translation>
    </message>
    <message>
        <source>Restore a Backup…</source>
        <translation>バックアップを復元…</translation>
    </message>
    <message>
        <source>%1 – SecondTurn</source>
        <translation>%1 – SecondTurn</translation>
    </message>
    <message>
        <source>An import or export is still running. Cancelling it changes nothing.</source>
        <translation>インポートまたはエクスポートを実行中です。キャンセルしても何も変更されません。</translation>
    </message>
    <message>
        <source>Cancel It and Close</source>
        <translation>キャンセルして閉じる</translation>
    </message>
    <message>
        <source>A batch job is still running. What it has finished is saved, and it can go on later.</source>
        <translation>バッチ処理を実行中です。完了した分は保存されており、後で再開できます。</translation>
    </message>
    <message>
        <source>The study is being shared. Annotators lose nothing, but can&apos;t go on until you share it again.</source>
        <translation>研究を共有中です。アノテーターの作業は失われませんが、再び共有するまで続けられなくなります。</translation>
    </message>
    <message>
        <source>Stop Sharing and Close</source>
        <translation>共有を停止して閉じる</translation>
    </message>
    <message>
        <source>The current task or note could not be saved. Everything that you submitted before is safe.</source>
        <translation>現在のタスクまたはメモを保存できませんでした。これまでに確定した内容はすべて保存されています。</translation>
    </message>
    <message>
        <source>Close Anyway</source>
        <translation>このまま閉じる</translation>
    </message>
    <message>
        <source>Open a Study</source>
        <translation>研究を開く</translation>
    </message>
    <message>
        <source>Studies (*%1);;All files (*)</source>
        <translation>研究 (*%1);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>The window opens one study at a time. To merge packs, drop them on the Team page.</source>
        <translation>ウィンドウで一度に開ける研究は1つです。パックを統合するには、「チーム」ページにドロップしてください。</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>マニュアル</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目次</translation>
    </message>
    <message>
        <source>The manual is in English.</source>
        <translation>マニュアルは英語です。</translation>
    </message>
    <message>
        <source>This is a copy that was handed in. To go on labelling, open the pack that it was made from.</source>
        <translation>これは提出用のコピーです。ラベル付けを続けるには、元のパックを開いてください。</translation>
    </message>
    <message>
        <source>Nothing can be saved here. %1</source>
        <translation>ここには保存できません。%1</translation>
    </message>
    <message>
        <source>Press the new key for “%1”, or Esc to keep the old one.</source>
        <translation>「%1」の新しいキーを押してください。変更しない場合は Esc を押します。</translation>
    </message>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>キーボードショートカット</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>場所</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>変更…</translation>
    </message>
    <message>
        <source>Remove the Key</source>
        <translation>キーを解除</translation>
    </message>
    <message>
        <source>Restore the Defaults</source>
        <translation>既定に戻す</translation>
    </message>
    <message>
        <source>A tag&apos;s key belongs to the study, under Study ▸ Taxonomy. Enter, Esc, the arrows and the cards&apos; letters are fixed.</source>
        <translation>タグのキーは研究ごとに「研究 ▸ 分類体系」で設定します。Enter、Esc、矢印キー、カードの文字キーは固定です。</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>未保存</translation>
    </message>
    <message>
        <source>Change who is labelling</source>
        <translation>ラベル付けする人を変更</translation>
    </message>
    <message>
        <source>Hide results</source>
        <translation>結果を隠す</translation>
    </message>
    <message>
        <source>I&apos;m the lead…</source>
        <translation>責任者はこちら…</translation>
    </message>
    <message>
        <source>Show only the tasks, as an annotator sees them</source>
        <translation>アノテーターの画面と同じく、タスクだけを表示します</translation>
    </message>
    <message>
        <source>Open Browse, Analyze, Study and Team</source>
        <translation>「閲覧」「分析」「研究」「チーム」を開きます</translation>
    </message>
    <message>
        <source>Try the Demo</source>
        <translation>デモを試す</translation>
    </message>
    <message>
        <source>One task shows the idea in a minute. Its text is model-written and its labels are simulated.</source>
        <translation>1つのタスクで、1分ほどで仕組みがわかります。文章はモデルが書いたもので、ラベルは模擬データです。</translation>
    </message>
    <message>
        <source>New Study from a File…</source>
        <translation>ファイルから研究を新規作成…</translation>
    </message>
    <message>
        <source>Import queries and candidate responses. You can also drop a file on this window.</source>
        <translation>クエリと応答の候補をインポートします。このウィンドウにファイルをドロップすることもできます。</translation>
    </message>
    <message>
        <source>Open a Study…</source>
        <translation>研究を開く…</translation>
    </message>
    <message>
        <source>A study is one file that holds the data and every label.</source>
        <translation>研究は、データとすべてのラベルを収めた1つのファイルです。</translation>
    </message>
    <message>
        <source>At first sight, people prefer a confident guess to a good question. Here you play the user: answer the question, see where the conversation ends, and only then rank.</source>
        <translation>第一印象では、人は良い質問よりも自信ありげな推測を好みます。ここではあなたがユーザー役です。質問に答え、会話の結果を見届けてから、順位を付けます。</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>最近の研究</translation>
    </message>
    <message>
        <source>A tag needs a name.</source>
        <translation>タグには名前が必要です。</translation>
    </message>
    <message>
        <source>A tag can&apos;t go under itself.</source>
        <translation>タグをそのタグ自身の下に置くことはできません。</translation>
    </message>
    <message>
        <source>%1
For example: %2</source>
        <translation>%1
例: %2</translation>
    </message>
</context>
</TS>
