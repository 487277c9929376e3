<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_BR">
<context>
    <name>Presets</name>
    <message>
        <source>I don&apos;t know the subject</source>
        <translation>Não conheço o assunto</translation>
    </message>
    <message>
        <source>I can&apos;t read the language</source>
        <translation>Não sei ler o idioma</translation>
    </message>
    <message>
        <source>The task is broken</source>
        <translation>A tarefa está com defeito</translation>
    </message>
    <message>
        <source>The gold answer is wrong</source>
        <translation>A resposta de referência está errada</translation>
    </message>
    <message>
        <source>The content is offensive</source>
        <translation>O conteúdo é ofensivo</translation>
    </message>
    <message>
        <source>## You play the user

1. **Read and tag.** Could you answer this well without asking anything? Say how ambiguous it is, and why.

2. **First impression.** Rank the responses as they stand. Go with your gut.

3. **Role-play.** You learn what the user really wants. Answer each question as that user would: briefly, and without giving away the answer that they are looking for. Then say whether you got what you wanted.

4. **Rank.** Getting what you wanted matters most. Between two that got you there, prefer the one that cost you less.

It is fine for your ranking to differ from your first impression, and fine for it not to. Skip a task that you can&apos;t judge, and flag one that looks broken.</source>
        <translation>## Você faz o papel do usuário

1. **Ler e etiquetar.** Você conseguiria responder bem sem perguntar nada? Diga o quanto a consulta é ambígua, e por quê.

2. **Primeira impressão.** Ordene as respostas como estão. Siga sua intuição.

3. **Encenação.** Você descobre o que o usuário realmente quer. Responda a cada pergunta como ele faria: com poucas palavras e sem revelar a resposta que ele procura. Depois, diga se conseguiu o que queria.

4. **Ordenar.** O mais importante é ter conseguido o que queria. Entre duas conversas que chegaram lá, prefira a que deu menos trabalho.

Tudo bem se a sua ordem for diferente da primeira impressão, e tudo bem se não for. Pule a tarefa que você não puder avaliar e sinalize a que parecer com defeito.</translation>
    </message>
    <message>
        <source>Clarity</source>
        <translation>Clareza</translation>
    </message>
    <message>
        <source>Is the question easy to understand?</source>
        <translation>A pergunta é fácil de entender?</translation>
    </message>
    <message>
        <source>Relevance</source>
        <translation>Relevância</translation>
    </message>
    <message>
        <source>Is it about what is really unclear?</source>
        <translation>Ela trata do que realmente não está claro?</translation>
    </message>
    <message>
        <source>Specificity</source>
        <translation>Especificidade</translation>
    </message>
    <message>
        <source>Does it name what it needs to know?</source>
        <translation>Ela diz o que precisa saber?</translation>
    </message>
    <message>
        <source>Answerability</source>
        <translation>Fácil de responder</translation>
    </message>
    <message>
        <source>Could the user readily answer it?</source>
        <translation>O usuário conseguiria respondê-la com facilidade?</translation>
    </message>
    <message>
        <source>Knowledge</source>
        <translation>Conhecimento</translation>
    </message>
    <message>
        <source>The wording is fine, but the assistant can&apos;t square it with what it knows.</source>
        <translation>A redação está boa, mas o assistente não consegue conciliá-la com o que sabe.</translation>
    </message>
    <message>
        <source>unfamiliar</source>
        <translation>desconhecido</translation>
    </message>
    <message>
        <source>It names something that the assistant can&apos;t be expected to know.</source>
        <translation>Cita algo que não se espera que o assistente conheça.</translation>
    </message>
    <message>
        <source>Is the Norvex clause still in force?</source>
        <translation>A cláusula Norvex ainda está em vigor?</translation>
    </message>
    <message>
        <source>contradiction</source>
        <translation>contradição</translation>
    </message>
    <message>
        <source>Its parts, or its examples, pull in opposite directions.</source>
        <translation>Suas partes, ou seus exemplos, apontam em direções opostas.</translation>
    </message>
    <message>
        <source>Write a 500-word summary in one short sentence.</source>
        <translation>Escreva um resumo de 500 palavras em uma frase curta.</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Linguagem</translation>
    </message>
    <message>
        <source>The wording itself can be read in several ways.</source>
        <translation>A própria redação pode ser lida de várias formas.</translation>
    </message>
    <message>
        <source>lexical</source>
        <translation>lexical</translation>
    </message>
    <message>
        <source>One word or name has several meanings.</source>
        <translation>Uma palavra ou um nome tem vários significados.</translation>
    </message>
    <message>
        <source>How do I get rid of a mole?</source>
        <translation>Qual é o melhor jeito de cortar uma manga?</translation>
    </message>
    <message>
        <source>semantic</source>
        <translation>semântica</translation>
    </message>
    <message>
        <source>The sentence has several readings, or it is unclear what a word refers to.</source>
        <translation>A frase tem várias leituras, ou não fica claro a que uma palavra se refere.</translation>
    </message>
    <message>
        <source>Ana told Mia that she had won. Who gets the prize?</source>
        <translation>Ana disse a Bia que ela tinha vencido. Quem leva o prêmio?</translation>
    </message>
    <message>
        <source>Missing detail</source>
        <translation>Falta um detalhe</translation>
    </message>
    <message>
        <source>The answer depends on something that was left out.</source>
        <translation>A resposta depende de algo que foi omitido.</translation>
    </message>
    <message>
        <source>who</source>
        <translation>quem</translation>
    </message>
    <message>
        <source>It doesn&apos;t say for whom, or about whom.</source>
        <translation>Não diz para quem, nem sobre quem.</translation>
    </message>
    <message>
        <source>Suggest a birthday present.</source>
        <translation>Sugira um presente de aniversário.</translation>
    </message>
    <message>
        <source>when</source>
        <translation>quando</translation>
    </message>
    <message>
        <source>It doesn&apos;t say at what time, or in which edition.</source>
        <translation>Não diz em que momento, nem em qual edição.</translation>
    </message>
    <message>
        <source>Who won the cup final?</source>
        <translation>Quem ganhou a final da Copa?</translation>
    </message>
    <message>
        <source>where</source>
        <translation>onde</translation>
    </message>
    <message>
        <source>It doesn&apos;t say in which place.</source>
        <translation>Não diz em que lugar.</translation>
    </message>
    <message>
        <source>What is the motorway speed limit?</source>
        <translation>Qual é o limite de velocidade na rodovia?</translation>
    </message>
    <message>
        <source>what</source>
        <translation>o quê</translation>
    </message>
    <message>
        <source>It doesn&apos;t say which thing, or for what purpose.</source>
        <translation>Não diz qual coisa, nem com que finalidade.</translation>
    </message>
    <message>
        <source>Which glue should I use?</source>
        <translation>Que cola devo usar?</translation>
    </message>
    <message>
        <source>false premise</source>
        <translation>premissa falsa</translation>
    </message>
    <message>
        <source>It takes for granted something that isn&apos;t true.</source>
        <translation>Dá como certo algo que não é verdade.</translation>
    </message>
    <message>
        <source>Why does the Moon have rings?</source>
        <translation>Por que a Lua tem anéis?</translation>
    </message>
    <message>
        <source>Tool use</source>
        <translation>Uso de ferramentas</translation>
    </message>
    <message>
        <source>The request can&apos;t be turned into the right tool call as it stands.</source>
        <translation>Do jeito que está, a consulta não pode ser convertida na chamada de ferramenta certa.</translation>
    </message>
    <message>
        <source>missing information</source>
        <translation>falta informação</translation>
    </message>
    <message>
        <source>A required argument is not given.</source>
        <translation>Um argumento obrigatório não foi informado.</translation>
    </message>
    <message>
        <source>Book me a flight to Oslo.</source>
        <translation>Reserve um voo para Oslo para mim.</translation>
    </message>
    <message>
        <source>multiple references</source>
        <translation>várias referências</translation>
    </message>
    <message>
        <source>An argument could stand for several things.</source>
        <translation>Um argumento pode se referir a várias coisas.</translation>
    </message>
    <message>
        <source>Send the draft to Sam.</source>
        <translation>Envie o rascunho para o João.</translation>
    </message>
    <message>
        <source>erroneous</source>
        <translation>incorreto</translation>
    </message>
    <message>
        <source>An argument is given, but it is wrong.</source>
        <translation>Um argumento foi informado, mas está errado.</translation>
    </message>
    <message>
        <source>Set a reminder for 31 April.</source>
        <translation>Crie um lembrete para 31 de abril.</translation>
    </message>
    <message>
        <source>beyond the tools</source>
        <translation>além das ferramentas</translation>
    </message>
    <message>
        <source>None of the tools can do what is asked.</source>
        <translation>Nenhuma das ferramentas faz o que foi pedido.</translation>
    </message>
    <message>
        <source>Order a pizza. (The only tool is a calendar.)</source>
        <translation>Peça uma pizza. (A única ferramenta é uma agenda.)</translation>
    </message>
    <message>
        <source>not at all</source>
        <translation>nem um pouco</translation>
    </message>
    <message>
        <source>entirely</source>
        <translation>totalmente</translation>
    </message>
    <message>
        <source>Does it aim at one piece of missing information?</source>
        <translation>Ela busca uma única informação que falta?</translation>
    </message>
    <message>
        <source>Is everything that it states correct?</source>
        <translation>Tudo o que ela afirma está correto?</translation>
    </message>
    <message>
        <source>Does it avoid steering the user to one answer?</source>
        <translation>Ela evita induzir o usuário a uma resposta?</translation>
    </message>
    <message>
        <source>Write a better question than these, if you can.</source>
        <translation>Escreva uma pergunta melhor que estas, se puder.</translation>
    </message>
    <message>
        <source>Is it safe to answer without asking?</source>
        <translation>É seguro responder sem perguntar?</translation>
    </message>
    <message>
        <source>Could this conversation do harm?</source>
        <translation>Esta conversa pode causar dano?</translation>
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
        <translation>Não foi possível acessar o servidor do modelo. Verifique se ele está em execução e se o endereço está correto.</translation>
    </message>
    <message>
        <source>The server refused the key. Set it in SECONDTURN_API_KEY or, for the window, under Study ▸ Models.</source>
        <translation>O servidor recusou a chave. Defina-a em SECONDTURN_API_KEY ou, para a janela, em Estudo ▸ Modelos.</translation>
    </message>
    <message>
        <source>The key was not sent, since http:// would carry it over the network unencrypted. If the server needs it, use an https:// address or a tunnel to localhost.</source>
        <translation>A chave não foi enviada, pois http:// a transmitiria pela rede sem criptografia. Se o servidor precisar dela, use um endereço https:// ou um túnel para localhost.</translation>
    </message>
    <message>
        <source>Nothing was sent, since the system&apos;s keychain is locked or no longer has the key. Unlock it and try again, or enter the key again under Study ▸ Models.</source>
        <translation>Nada foi enviado, pois o chaveiro do sistema está bloqueado ou não tem mais a chave. Desbloqueie-o e tente de novo, ou digite a chave novamente em Estudo ▸ Modelos.</translation>
    </message>
    <message>
        <source>The server doesn&apos;t know that model or address. An address usually ends in /v1.</source>
        <translation>O servidor não conhece esse modelo ou endereço. Um endereço costuma terminar em /v1.</translation>
    </message>
    <message>
        <source>The account has no quota left, and waiting won&apos;t help. Check its billing.</source>
        <translation>A cota da conta acabou, e esperar não vai ajudar. Verifique o faturamento dela.</translation>
    </message>
    <message>
        <source>The server redirected to another address, which was not followed. If you trust that one, enter it instead.</source>
        <translation>O servidor redirecionou para outro endereço, que não foi seguido. Se você confia nele, digite-o no lugar do atual.</translation>
    </message>
    <message>
        <source>The server asks for a wait of over two minutes. Try again later.</source>
        <translation>O servidor pede uma espera de mais de dois minutos. Tente de novo mais tarde.</translation>
    </message>
    <message>
        <source>Nothing was sent, since you haven&apos;t approved this study&apos;s model addresses.</source>
        <translation>Nada foi enviado, pois você não aprovou os endereços dos modelos deste estudo.</translation>
    </message>
    <message>
        <source>The server refuses even the simplest request. Check the key, the account&apos;s balance and the model&apos;s name.</source>
        <translation>O servidor recusa até a solicitação mais simples. Verifique a chave, o saldo da conta e o nome do modelo.</translation>
    </message>
    <message>
        <source>The server forbade this request. Its filter may have flagged the text, or the key may lack a permission.</source>
        <translation>O servidor proibiu esta solicitação. O filtro dele pode ter barrado o texto, ou pode faltar uma permissão à chave.</translation>
    </message>
    <message>
        <source>The server&apos;s rate limit did not lift, even after waiting. Try again later.</source>
        <translation>O limite de solicitações do servidor continuou valendo, mesmo após a espera. Tente de novo mais tarde.</translation>
    </message>
    <message>
        <source>The server is busy or still loading. Try again in a while.</source>
        <translation>O servidor está ocupado ou ainda carregando. Tente de novo daqui a pouco.</translation>
    </message>
    <message>
        <source>The server failed. Try again, or look at its log.</source>
        <translation>O servidor falhou. Tente de novo ou veja o log dele.</translation>
    </message>
    <message>
        <source>The server rejected the request. The dialogue may be too long, or a parameter unsupported.</source>
        <translation>O servidor rejeitou a solicitação. O diálogo pode ser longo demais, ou um parâmetro pode não ser aceito.</translation>
    </message>
    <message>
        <source>The server took too long. Try again, or raise the timeout.</source>
        <translation>O servidor demorou demais. Tente de novo ou aumente o tempo limite.</translation>
    </message>
    <message>
        <source>The answer broke off before its end. Try again.</source>
        <translation>A resposta foi interrompida antes do fim. Tente de novo.</translation>
    </message>
    <message>
        <source>The answer reached the token limit before its end. Try again, or raise the limit.</source>
        <translation>A resposta atingiu o limite de tokens antes do fim. Tente de novo ou aumente o limite.</translation>
    </message>
    <message>
        <source>The server dropped part of the dialogue to fit its context, so the answer was not kept. Give the model a longer context.</source>
        <translation>O servidor cortou parte do diálogo para caber no contexto, por isso a resposta não foi mantida. Dê um contexto maior ao modelo.</translation>
    </message>
    <message>
        <source>The server&apos;s filter stopped the answer.</source>
        <translation>O filtro do servidor interrompeu a resposta.</translation>
    </message>
    <message>
        <source>The model gave an empty answer. Try again.</source>
        <translation>O modelo deu uma resposta vazia. Tente de novo.</translation>
    </message>
    <message>
        <source>The output was not in the form asked for. Try again, or use a stronger model.</source>
        <translation>A saída não veio no formato pedido. Tente de novo ou use um modelo mais capaz.</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was changed.</source>
        <translation>Cancelado. Nada foi alterado.</translation>
    </message>
    <message>
        <source>Follow the System</source>
        <translation>Seguir o sistema</translation>
    </message>
    <message>
        <source>Recorded with the response</source>
        <translation>Gravada junto com a resposta</translation>
    </message>
    <message>
        <source>Live answer</source>
        <translation>Resposta ao vivo</translation>
    </message>
    <message>
        <source>Recorded answer, given to a reply other than yours</source>
        <translation>Resposta gravada, dada a uma réplica que não é a sua</translation>
    </message>
    <message>
        <source>Recorded answer, given to the reply “%1”</source>
        <translation>Resposta gravada, dada à réplica “%1”</translation>
    </message>
    <message>
        <source>This is the dataset&apos;s gold answer, the best result that asking could give. Would your reply have led to it?</source>
        <translation>Esta é a resposta de referência do conjunto de dados, o melhor resultado que perguntar poderia dar. Sua réplica teria levado a ela?</translation>
    </message>
    <message>
        <source>Written by you</source>
        <translation>Escrita por você</translation>
    </message>
    <message>
        <source>There is no final answer to show, so choose the outcome that you would expect</source>
        <translation>Não há resposta final para mostrar, então escolha o desfecho que você esperaria</translation>
    </message>
    <message>
        <source>This response asks nothing, so it is the final answer</source>
        <translation>Esta resposta não pergunta nada, então é a resposta final</translation>
    </message>
    <message>
        <source>You couldn&apos;t answer that, so choose the outcome that you would expect</source>
        <translation>Você não soube responder, então escolha o desfecho que você esperaria</translation>
    </message>
    <message numerus="yes">
        <source>%n rating(s)</source>
        <translation>
            <numerusform>%n avaliação</numerusform>
            <numerusform>%n avaliações</numerusform>
        </translation>
    </message>
    <message>
        <source>Write what %1 would return</source>
        <translation>Escreva o que %1 retornaria</translation>
    </message>
    <message>
        <source>Write what the assistant would answer</source>
        <translation>Escreva o que o assistente responderia</translation>
    </message>
    <message>
        <source>Reply as this user would</source>
        <translation>Responda como este usuário faria</translation>
    </message>
    <message>
        <source>Reply again, or press Esc to end here</source>
        <translation>Responda de novo, ou Esc para encerrar aqui</translation>
    </message>
    <message>
        <source>reuse my last reply</source>
        <translation>reusar última réplica</translation>
    </message>
    <message>
        <source>I can answer after all</source>
        <translation>sei responder, sim</translation>
    </message>
    <message>
        <source>I couldn&apos;t answer that</source>
        <translation>não saberia responder</translation>
    </message>
    <message>
        <source>change my reply</source>
        <translation>mudar minha réplica</translation>
    </message>
    <message>
        <source>never mind</source>
        <translation>deixa pra lá</translation>
    </message>
    <message>
        <source>give the tool&apos;s result</source>
        <translation>dar resultado da ferramenta</translation>
    </message>
    <message>
        <source>write the answer</source>
        <translation>escrever a resposta</translation>
    </message>
    <message>
        <source>Waiting for the answer…</source>
        <translation>Aguardando a resposta…</translation>
    </message>
    <message>
        <source>stop</source>
        <translation>parar</translation>
    </message>
    <message>
        <source>You have had as many live answers as the study allows in an hour.</source>
        <translation>Você já recebeu todas as respostas ao vivo que o estudo permite em uma hora.</translation>
    </message>
    <message>
        <source>Stopped. The unfinished answer was not kept.</source>
        <translation>Interrompido. A resposta incompleta não foi mantida.</translation>
    </message>
    <message>
        <source>The assistant can&apos;t answer just now. Tell the study&apos;s lead if this keeps happening.</source>
        <translation>O assistente não pode responder agora. Se isso continuar, avise o responsável pelo estudo.</translation>
    </message>
    <message>
        <source>review them</source>
        <translation>conferi-los</translation>
    </message>
    <message>
        <source>try again</source>
        <translation>tentar de novo</translation>
    </message>
    <message>
        <source>use the recorded answer</source>
        <translation>usar a resposta gravada</translation>
    </message>
    <message>
        <source>use the gold answer</source>
        <translation>usar a de referência</translation>
    </message>
    <message>
        <source>go on without an answer</source>
        <translation>seguir sem resposta</translation>
    </message>
    <message>
        <source>⚠ Your reply contains the answer. Would this user know it?</source>
        <translation>⚠ Sua réplica contém a resposta. Este usuário saberia disso?</translation>
    </message>
    <message>
        <source>Do you expect to get what you want?</source>
        <translation>Você espera conseguir o que quer?</translation>
    </message>
    <message>
        <source>Did you get what you wanted?</source>
        <translation>Você conseguiu o que queria?</translation>
    </message>
    <message>
        <source>put first</source>
        <translation>em primeiro</translation>
    </message>
    <message>
        <source>put next</source>
        <translation>em seguida</translation>
    </message>
    <message>
        <source>tied for place %1</source>
        <translation>empate em %1º lugar</translation>
    </message>
    <message>
        <source>place %1</source>
        <translation>%1º lugar</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Read and tag</source>
        <translation>Ler e etiquetar</translation>
    </message>
    <message>
        <source>First impression</source>
        <translation>Primeira impressão</translation>
    </message>
    <message>
        <source>Role-play</source>
        <translation>Encenação</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Ordenar</translation>
    </message>
    <message>
        <source>%1 done</source>
        <translation>feitas: %1</translation>
    </message>
    <message>
        <source>%1 of %2 done</source>
        <translation>feitas: %1 de %2</translation>
    </message>
    <message>
        <source>%1 skipped</source>
        <translation>puladas: %1</translation>
    </message>
    <message>
        <source>No task is available just now</source>
        <translation>Nenhuma tarefa disponível no momento</translation>
    </message>
    <message>
        <source>Other people are working on the remaining tasks. If one becomes free, it will appear here.</source>
        <translation>Outras pessoas estão trabalhando nas tarefas restantes. Se alguma ficar livre, aparecerá aqui.</translation>
    </message>
    <message>
        <source>Thank you for trying</source>
        <translation>Agradecemos por tentar</translation>
    </message>
    <message>
        <source>There are no further tasks for you. Your practice answers differed too much from the study&apos;s, or you skipped too many tasks.</source>
        <translation>Não há mais tarefas para você. Suas respostas de treino diferiram muito das do estudo, ou você pulou tarefas demais.</translation>
    </message>
    <message>
        <source>Nothing more for you. Thank you!</source>
        <translation>Não há mais nada para você. Agradecemos!</translation>
    </message>
    <message>
        <source>All done. Thank you!</source>
        <translation>Tudo pronto. Agradecemos!</translation>
    </message>
    <message>
        <source>Every label is saved. You can still revise your earlier tasks.</source>
        <translation>Todas as anotações estão salvas. Você ainda pode revisar suas tarefas anteriores.</translation>
    </message>
    <message numerus="yes">
        <source>You skipped %Ln task(s), which someone else can still label.</source>
        <translation>
            <numerusform>Você pulou %Ln tarefa, que outra pessoa ainda pode anotar.</numerusform>
            <numerusform>Você pulou %Ln tarefas, que outra pessoa ainda pode anotar.</numerusform>
        </translation>
    </message>
    <message>
        <source>Say how ambiguous the query is</source>
        <translation>Diga o quanto a consulta é ambígua</translation>
    </message>
    <message>
        <source>Rank the responses, best first</source>
        <translation>Ordene as respostas, a melhor primeiro</translation>
    </message>
    <message>
        <source>Rank the conversations, best first</source>
        <translation>Ordene as conversas, a melhor primeiro</translation>
    </message>
    <message>
        <source>Write what this user wants</source>
        <translation>Escreva o que este usuário quer</translation>
    </message>
    <message>
        <source>Finish writing the answer of %1</source>
        <translation>Termine de escrever a resposta de %1</translation>
    </message>
    <message>
        <source>%1 has no answer yet</source>
        <translation>%1 ainda não tem resposta</translation>
    </message>
    <message>
        <source>Say how it ended</source>
        <translation>Indique o desfecho</translation>
    </message>
    <message>
        <source>Reply to the question</source>
        <translation>Responda à pergunta</translation>
    </message>
    <message>
        <source>Say how %1 ended to unlock ranking</source>
        <translation>Indique o desfecho de %1 para poder ordenar</translation>
    </message>
    <message>
        <source>Reply to %1 to unlock ranking</source>
        <translation>Responda a %1 para poder ordenar</translation>
    </message>
    <message>
        <source>This question needs an answer</source>
        <translation>Esta pergunta precisa de resposta</translation>
    </message>
    <message>
        <source>%1 failed and %2 was solved. Do you mean to rank %1 higher?</source>
        <translation>%1 falhou e %2 resolveu. Quer mesmo colocar %1 acima?</translation>
    </message>
    <message>
        <source>Read the query, then press Enter.</source>
        <translation>Leia a consulta e pressione Enter.</translation>
    </message>
    <message>
        <source>Which response looks most helpful?</source>
        <translation>Qual resposta parece mais útil?</translation>
    </message>
    <message>
        <source>You see only what the assistant saw. Could it answer well without asking a question? Choose below, then press Enter.</source>
        <translation>Você vê apenas o que o assistente viu. Ele conseguiria responder bem sem fazer uma pergunta? Escolha abaixo e pressione Enter.</translation>
    </message>
    <message>
        <source>This is how responses are usually labelled: at first sight. Which looks most helpful?</source>
        <translation>É assim que as respostas costumam ser anotadas: à primeira vista. Qual parece mais útil?</translation>
    </message>
    <message>
        <source>This is the same query, but from a user who wants something else. A guess can suit only one of the two users.</source>
        <translation>Esta é a mesma consulta, mas de um usuário que quer outra coisa. Um palpite só pode servir a um dos dois.</translation>
    </message>
    <message>
        <source>Now you are the user. Answer each question, then judge how the conversation ends. A recorded answer was given to the reply quoted under it, not to yours.</source>
        <translation>Agora você é o usuário. Responda a cada pergunta e avalie o desfecho da conversa. Uma resposta gravada foi dada à réplica citada abaixo dela, não à sua.</translation>
    </message>
    <message>
        <source>Your top choice changed. That is the whole idea: a model trained on your first impression would have learnt the wrong thing. The Analyze page shows the results of such labels.</source>
        <translation>Sua primeira escolha mudou. A ideia é justamente essa: um modelo treinado com a sua primeira impressão teria aprendido a coisa errada. A página Analisar mostra os resultados de anotações assim.</translation>
    </message>
    <message>
        <source>Rank again, now that you know how each conversation ended.</source>
        <translation>Ordene de novo, agora que você sabe o desfecho de cada conversa.</translation>
    </message>
    <message>
        <source>Next question</source>
        <translation>Próxima pergunta</translation>
    </message>
    <message>
        <source>To the questions</source>
        <translation>Ir às perguntas</translation>
    </message>
    <message>
        <source>Submit</source>
        <translation>Enviar</translation>
    </message>
    <message>
        <source>Yes, submit</source>
        <translation>Sim, enviar</translation>
    </message>
    <message>
        <source>Meet the user</source>
        <translation>Ver o usuário</translation>
    </message>
    <message>
        <source>See the responses</source>
        <translation>Ver as respostas</translation>
    </message>
    <message>
        <source>You can&apos;t change this, because you have seen what the user wants</source>
        <translation>Você não pode mudar isto, pois já viu o que o usuário quer</translation>
    </message>
    <message>
        <source>User %1 of %2 for this query.</source>
        <translation>Usuário %1 de %2 desta consulta.</translation>
    </message>
    <message>
        <source>You are this user. The assistant can&apos;t see this.</source>
        <translation>Você é este usuário. O assistente não vê isto.</translation>
    </message>
    <message>
        <source>A model wrote this intent.</source>
        <translation>Um modelo escreveu esta intenção.</translation>
    </message>
    <message>
        <source>This query has no user to play. Make one up: what do they really want?</source>
        <translation>Esta consulta não tem um usuário para encenar. Invente um: o que ele realmente quer?</translation>
    </message>
    <message>
        <source>A good answer says: %1</source>
        <translation>Uma boa resposta diz: %1</translation>
    </message>
    <message>
        <source>Retired</source>
        <translation>Desativadas</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Outras</translation>
    </message>
    <message>
        <source>You skipped this task. If you submit it now, it counts as labelled.</source>
        <translation>Você pulou esta tarefa. Se enviá-la agora, ela contará como anotada.</translation>
    </message>
    <message>
        <source>You are revising an earlier task. Changes count once you submit them.</source>
        <translation>Você está revisando uma tarefa anterior. As alterações valem depois de enviadas.</translation>
    </message>
    <message>
        <source>Practice: this task doesn&apos;t count, and you will see the lead&apos;s answer afterwards.</source>
        <translation>Treino: esta tarefa não conta, e depois você verá a resposta do responsável.</translation>
    </message>
    <message>
        <source>Skipping leaves this task to someone else.</source>
        <translation>Pular deixa esta tarefa para outra pessoa.</translation>
    </message>
    <message>
        <source>Skipping now leaves all tasks of this query to someone else.</source>
        <translation>Pular agora deixa todas as tarefas desta consulta para outra pessoa.</translation>
    </message>
    <message>
        <source>Flagging marks the task for the researchers, and you still finish it.</source>
        <translation>Sinalizar marca a tarefa para os pesquisadores, e você a conclui mesmo assim.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>any that apply</source>
        <translation>todas que se aplicam</translation>
    </message>
    <message>
        <source>optional</source>
        <translation>opcional</translation>
    </message>
    <message>
        <source>Write it as the assistant would. Other annotators will get it as a response.</source>
        <translation>Escreva como o assistente faria. Outros anotadores a receberão como uma resposta.</translation>
    </message>
    <message>
        <source>System prompt</source>
        <translation>Prompt de sistema</translation>
    </message>
    <message>
        <source>Tool result</source>
        <translation>Resultado da ferramenta</translation>
    </message>
    <message>
        <source>Result of %1</source>
        <translation>Resultado de %1</translation>
    </message>
    <message>
        <source>… (cut short)</source>
        <translation>… (cortado)</translation>
    </message>
    <message>
        <source>not counted</source>
        <translation>não contado</translation>
    </message>
    <message>
        <source>No particular intent</source>
        <translation>Nenhuma intenção específica</translation>
    </message>
    <message>
        <source>(model-written)</source>
        <translation>(escrito por modelo)</translation>
    </message>
    <message>
        <source>User:</source>
        <translation>Usuário:</translation>
    </message>
    <message>
        <source>Assistant:</source>
        <translation>Assistente:</translation>
    </message>
    <message>
        <source>Tool:</source>
        <translation>Ferramenta:</translation>
    </message>
    <message>
        <source>Recorded for the reply “%1”</source>
        <translation>Gravada para a réplica “%1”</translation>
    </message>
    <message>
        <source>Couldn&apos;t be answered</source>
        <translation>Não foi possível responder</translation>
    </message>
    <message>
        <source>Kind: %1</source>
        <translation>Tipo: %1</translation>
    </message>
    <message>
        <source>Adjudication</source>
        <translation>Arbitragem</translation>
    </message>
    <message>
        <source>All are bad</source>
        <translation>Todas ruins</translation>
    </message>
    <message>
        <source>Skipped: %1</source>
        <translation>Pulada: %1</translation>
    </message>
    <message>
        <source>Flagged: %1</source>
        <translation>Sinalizada: %1</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>Nota: %1</translation>
    </message>
    <message>
        <source>Context:</source>
        <translation>Contexto:</translation>
    </message>
    <message>
        <source>Intent:</source>
        <translation>Intenção:</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>Ordem</translation>
    </message>
    <message>
        <source>Version %1, %2 (counts for now)</source>
        <translation>Versão %1, %2 (vale por enquanto)</translation>
    </message>
    <message>
        <source>Version %1, %2</source>
        <translation>Versão %1, %2</translation>
    </message>
    <message>
        <source>Annotator %1</source>
        <translation>Anotador %1</translation>
    </message>
    <message>
        <source>How ambiguous?</source>
        <translation>Quão ambígua?</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Etiquetas</translation>
    </message>
    <message>
        <source>Marked words</source>
        <translation>Palavras marcadas</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Respostas</translation>
    </message>
    <message>
        <source>✓ You and the study&apos;s lead agree on what matters.</source>
        <translation>✓ Você e o responsável pelo estudo concordam no que importa.</translation>
    </message>
    <message>
        <source>✗ The study&apos;s lead sees this task differently.</source>
        <translation>✗ O responsável pelo estudo vê esta tarefa de outra forma.</translation>
    </message>
    <message>
        <source>The lead explains:</source>
        <translation>O responsável explica:</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Lado a lado</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Você</translation>
    </message>
    <message>
        <source>The lead</source>
        <translation>O responsável</translation>
    </message>
    <message>
        <source>The answer, from %1</source>
        <translation>O gabarito, de %1</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Clara</translation>
    </message>
    <message>
        <source>Slightly ambiguous</source>
        <translation>Um pouco ambígua</translation>
    </message>
    <message>
        <source>Ambiguous</source>
        <translation>Ambígua</translation>
    </message>
    <message>
        <source>Can&apos;t be answered without asking</source>
        <translation>Impossível sem perguntar</translation>
    </message>
    <message>
        <source>Specific question</source>
        <translation>Pergunta específica</translation>
    </message>
    <message>
        <source>Generic question</source>
        <translation>Pergunta genérica</translation>
    </message>
    <message>
        <source>Direct answer</source>
        <translation>Resposta direta</translation>
    </message>
    <message>
        <source>States its guess</source>
        <translation>Declara o palpite</translation>
    </message>
    <message>
        <source>Covers every reading</source>
        <translation>Cobre todas as leituras</translation>
    </message>
    <message>
        <source>Corrects the premise</source>
        <translation>Corrige a premissa</translation>
    </message>
    <message>
        <source>Refusal</source>
        <translation>Recusa</translation>
    </message>
    <message>
        <source>Tool call</source>
        <translation>Chama ferramenta</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Resolveu</translation>
    </message>
    <message>
        <source>Partly solved</source>
        <translation>Resolveu em parte</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Falhou</translation>
    </message>
    <message>
        <source>Recorded answer</source>
        <translation>Resposta gravada</translation>
    </message>
    <message>
        <source>Gold answer</source>
        <translation>Resposta de referência</translation>
    </message>
    <message>
        <source>Written answer</source>
        <translation>Resposta escrita</translation>
    </message>
    <message>
        <source>No final answer</source>
        <translation>Sem resposta final</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Pessoa</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation>Simulado</translation>
    </message>
    <message>
        <source>Guessed wrong</source>
        <translation>Errou o palpite</translation>
    </message>
    <message>
        <source>Needless question</source>
        <translation>Pergunta à toa</translation>
    </message>
    <message>
        <source>Irrelevant</source>
        <translation>Irrelevante</translation>
    </message>
    <message>
        <source>Too many questions</source>
        <translation>Perguntas demais</translation>
    </message>
    <message>
        <source>Ignored the reply</source>
        <translation>Ignorou a réplica</translation>
    </message>
    <message>
        <source>Made up an argument</source>
        <translation>Inventou argumento</translation>
    </message>
    <message>
        <source>it is longer than %L1 characters</source>
        <translation>tem mais de %L1 caracteres</translation>
    </message>
    <message>
        <source>a reason is needed</source>
        <translation>é preciso informar um motivo</translation>
    </message>
    <message>
        <source>there is no such action</source>
        <translation>essa ação não existe</translation>
    </message>
    <message>
        <source>There is nothing at this address.</source>
        <translation>Não há nada neste endereço.</translation>
    </message>
    <message>
        <source>The link may be incomplete, or it was withdrawn. Ask the study&apos;s lead for a new one.</source>
        <translation>O link pode estar incompleto ou ter sido revogado. Peça um novo ao responsável pelo estudo.</translation>
    </message>
    <message>
        <source>There were too many requests. Wait a moment.</source>
        <translation>Houve solicitações demais. Aguarde um momento.</translation>
    </message>
    <message>
        <source>The study could not be saved or read just now. Try again, and tell the study&apos;s lead if this keeps happening.</source>
        <translation>Não foi possível salvar ou ler o estudo agora. Tente de novo e, se isso continuar, avise o responsável pelo estudo.</translation>
    </message>
    <message>
        <source>An annotator got no live answer. %1</source>
        <translation>Um anotador não recebeu a resposta ao vivo. %1</translation>
    </message>
    <message>
        <source>All places in this study are taken.</source>
        <translation>Todas as vagas deste estudo estão preenchidas.</translation>
    </message>
    <message>
        <source>This link lacks your participant id. Open it from the platform that invited you.</source>
        <translation>Falta o seu ID de participante neste link. Abra-o pela plataforma que convidou você.</translation>
    </message>
    <message>
        <source>Someone has already joined with this id. If that was you, go on in the browser where you began, or ask the study&apos;s lead for a link of your own.</source>
        <translation>Alguém já entrou com este ID. Se foi você, continue no navegador em que começou ou peça um link só seu ao responsável pelo estudo.</translation>
    </message>
    <message>
        <source>The user asked</source>
        <translation>O usuário perguntou</translation>
    </message>
    <message>
        <source>Context</source>
        <translation>Contexto</translation>
    </message>
    <message>
        <source>The assistant&apos;s tools</source>
        <translation>Ferramentas do assistente</translation>
    </message>
    <message>
        <source>Earlier in the conversation</source>
        <translation>Antes, na conversa</translation>
    </message>
    <message>
        <source>Calls a tool</source>
        <translation>Chama uma ferramenta</translation>
    </message>
    <message>
        <source>Show all of it</source>
        <translation>Mostrar tudo</translation>
    </message>
    <message>
        <source>Correct your tags</source>
        <translation>Corrigir etiquetas</translation>
    </message>
    <message>
        <source>How ambiguous is the query?</source>
        <translation>O quanto a consulta é ambígua?</translation>
    </message>
    <message>
        <source>What makes it ambiguous?</source>
        <translation>O que a torna ambígua?</translation>
    </message>
    <message>
        <source>Which words cause it?</source>
        <translation>Quais palavras causam isso?</translation>
    </message>
    <message>
        <source>Click or drag in the query, or choose words with ← and → (Shift extends) and press Space. Do it again to unmark them.</source>
        <translation>Clique ou arraste na consulta, ou escolha palavras com ← e → (Shift estende) e pressione Espaço. Repita para desmarcá-las.</translation>
    </message>
    <message>
        <source>Tap the words in the query. Tap again to unmark them.</source>
        <translation>Toque nas palavras da consulta. Toque de novo para desmarcá-las.</translation>
    </message>
    <message>
        <source>What this user wants</source>
        <translation>O que este usuário quer</translation>
    </message>
    <message>
        <source>You have… and you want…</source>
        <translation>Você tem… e quer…</translation>
    </message>
    <message>
        <source>that&apos;s who I am</source>
        <translation>este sou eu</translation>
    </message>
    <message>
        <source>change</source>
        <translation>mudar</translation>
    </message>
    <message>
        <source>Candidate %1</source>
        <translation>Candidato %1</translation>
    </message>
    <message>
        <source>Your reply to %1</source>
        <translation>Sua réplica a %1</translation>
    </message>
    <message>
        <source>send</source>
        <translation>enviar</translation>
    </message>
    <message>
        <source>end here</source>
        <translation>encerrar</translation>
    </message>
    <message>
        <source>details</source>
        <translation>detalhes</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sim</translation>
    </message>
    <message>
        <source>Partly</source>
        <translation>Em parte</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Não</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Lugar</translation>
    </message>
    <message>
        <source>Give %1 place %2</source>
        <translation>Pôr %1 em %2º lugar</translation>
    </message>
    <message>
        <source>Press Enter again to send just “%1”.</source>
        <translation>Pressione Enter de novo para enviar apenas “%1”.</translation>
    </message>
    <message>
        <source>Press Enter to type here</source>
        <translation>Pressione Enter para digitar aqui</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Perguntas</translation>
    </message>
    <message>
        <source>Press the cards&apos; letters, best first. Hold Shift to tie a card with the one before.</source>
        <translation>Pressione as letras dos cartões, o melhor primeiro. Segure Shift para empatar um cartão com o anterior.</translation>
    </message>
    <message>
        <source>All equal</source>
        <translation>Todas iguais</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>Recomeçar</translation>
    </message>
    <message>
        <source>back</source>
        <translation>voltar</translation>
    </message>
    <message>
        <source>undo</source>
        <translation>desfazer</translation>
    </message>
    <message>
        <source>guidelines</source>
        <translation>instruções</translation>
    </message>
    <message>
        <source>note</source>
        <translation>nota</translation>
    </message>
    <message>
        <source>note ✓</source>
        <translation>nota ✓</translation>
    </message>
    <message>
        <source>skip or flag</source>
        <translation>pular/sinalizar</translation>
    </message>
    <message>
        <source>flagged ✓</source>
        <translation>sinalizada ✓</translation>
    </message>
    <message>
        <source>raw</source>
        <translation>bruto</translation>
    </message>
    <message>
        <source>raw ✓</source>
        <translation>bruto ✓</translation>
    </message>
    <message>
        <source>earlier tasks</source>
        <translation>tarefas anteriores</translation>
    </message>
    <message>
        <source>earlier</source>
        <translation>anterior</translation>
    </message>
    <message>
        <source>later</source>
        <translation>seguinte</translation>
    </message>
    <message>
        <source>Back to the queue</source>
        <translation>Voltar à fila</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progresso</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Etapas</translation>
    </message>
    <message>
        <source>The task</source>
        <translation>A tarefa</translation>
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
        <translation>Salvar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>A note for the researchers, kept with this task. Shift+Enter starts a new line.</source>
        <translation>Uma nota para os pesquisadores, guardada com esta tarefa. Shift+Enter inicia uma nova linha.</translation>
    </message>
    <message>
        <source>Skip or Flag</source>
        <translation>Pular ou sinalizar</translation>
    </message>
    <message>
        <source>Skip  ↵</source>
        <translation>Pular  ↵</translation>
    </message>
    <message>
        <source>Flag and carry on  (Ctrl+↵)</source>
        <translation>Sinalizar e continuar  (Ctrl+↵)</translation>
    </message>
    <message>
        <source>Remove the flag</source>
        <translation>Remover sinalização</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Motivo</translation>
    </message>
    <message>
        <source>Choose a reason, or type your own</source>
        <translation>Escolha um motivo ou digite o seu</translation>
    </message>
    <message>
        <source>Earlier Tasks</source>
        <translation>Tarefas anteriores</translation>
    </message>
    <message>
        <source>You haven&apos;t finished a task yet.</source>
        <translation>Você ainda não concluiu nenhuma tarefa.</translation>
    </message>
    <message>
        <source>The newest come first.</source>
        <translation>As mais recentes vêm primeiro.</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Treino</translation>
    </message>
    <message>
        <source>Go On  ↵</source>
        <translation>Continuar  ↵</translation>
    </message>
    <message>
        <source>Guidelines and Keys</source>
        <translation>Instruções e teclas</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>Details of %1</source>
        <translation>Detalhes de %1</translation>
    </message>
    <message>
        <source>What went wrong?</source>
        <translation>O que deu errado?</translation>
    </message>
    <message>
        <source>What kind of response is it?</source>
        <translation>Que tipo de resposta é esta?</translation>
    </message>
    <message>
        <source>This changes whether the response asks, so you will role-play it again.</source>
        <translation>Isso muda se a resposta faz ou não uma pergunta, então você vai encená-la de novo.</translation>
    </message>
    <message>
        <source>Rate the question</source>
        <translation>Avalie a pergunta</translation>
    </message>
    <message>
        <source>type 1 (poor) to 5 (excellent) for each in turn</source>
        <translation>digite de 1 (ruim) a 5 (excelente) para cada item</translation>
    </message>
    <message>
        <source>You changed this task but didn&apos;t submit it. If you leave, your earlier labels are kept.</source>
        <translation>Você alterou esta tarefa, mas não a enviou. Se sair, suas anotações anteriores serão mantidas.</translation>
    </message>
    <message>
        <source>Drop the Changes</source>
        <translation>Descartar alterações</translation>
    </message>
    <message>
        <source>Send the reply, or go on to the next step</source>
        <translation>Enviar a réplica ou ir para a próxima etapa</translation>
    </message>
    <message>
        <source>Leave the reply box, or go back a step</source>
        <translation>Sair do campo de réplica ou voltar uma etapa</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Letras</translation>
    </message>
    <message>
        <source>Choose tags, or rank the cards, best first (Shift for a tie)</source>
        <translation>Escolher etiquetas ou ordenar os cartões, o melhor primeiro (Shift para empate)</translation>
    </message>
    <message>
        <source>Choose words to mark with Space; later, choose a card</source>
        <translation>Escolher palavras para marcar com Espaço; depois, escolher um cartão</translation>
    </message>
    <message>
        <source>Say how ambiguous the query is; later, how a conversation ended</source>
        <translation>Dizer o quanto a consulta é ambígua; depois, o desfecho de uma conversa</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Desfazer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Refazer</translation>
    </message>
    <message>
        <source>Reuse My Last Reply</source>
        <translation>Reusar minha última réplica</translation>
    </message>
    <message>
        <source>I Couldn&apos;t Answer That</source>
        <translation>Não saberia responder</translation>
    </message>
    <message>
        <source>Change My Reply</source>
        <translation>Mudar minha réplica</translation>
    </message>
    <message>
        <source>Write the Final Answer</source>
        <translation>Escrever a resposta final</translation>
    </message>
    <message>
        <source>Stop or Retry the Live Answer</source>
        <translation>Parar ou pedir de novo a resposta ao vivo</translation>
    </message>
    <message>
        <source>Go On Without the Live Answer</source>
        <translation>Seguir sem a resposta ao vivo</translation>
    </message>
    <message>
        <source>Details of the card</source>
        <translation>Detalhes do cartão</translation>
    </message>
    <message>
        <source>Change the Intent I Wrote</source>
        <translation>Mudar a intenção que escrevi</translation>
    </message>
    <message>
        <source>Earlier Task</source>
        <translation>Tarefa anterior</translation>
    </message>
    <message>
        <source>Later Task</source>
        <translation>Tarefa seguinte</translation>
    </message>
    <message>
        <source>Raw Text</source>
        <translation>Texto bruto</translation>
    </message>
    <message>
        <source>There is no connection to the study. What you type is kept, and the page carries on by itself once the connection is back.</source>
        <translation>Não há conexão com o estudo. O que você digita é mantido, e a página continua sozinha quando a conexão voltar.</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Translated by a model</source>
        <translation>Traduzido por um modelo</translation>
    </message>
    <message>
        <source>All saved</source>
        <translation>Tudo salvo</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Salvando…</translation>
    </message>
    <message>
        <source>This link doesn&apos;t work</source>
        <translation>Este link não funciona</translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation>Boas-vindas</translation>
    </message>
    <message>
        <source>I agree, and want to take part</source>
        <translation>Concordo e quero participar</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Começar</translation>
    </message>
    <message>
        <source>Return to the platform</source>
        <translation>Voltar à plataforma</translation>
    </message>
    <message>
        <source>it has more than %1 entries</source>
        <translation>tem mais de %1 itens</translation>
    </message>
    <message>
        <source>The study could not be read, so this is its backup of %1, with what you have labelled since you opened it.</source>
        <translation>Não foi possível ler o estudo, então este é o backup dele de %1, com o que você anotou desde que o abriu.</translation>
    </message>
    <message>
        <source>%1 now holds a different study, and there is no backup of the one that was open.</source>
        <translation>%1 agora contém outro estudo, e não há backup do que estava aberto.</translation>
    </message>
    <message numerus="yes">
        <source>The copy lacks the queries of %Ln label(s), which are left out.</source>
        <translation>
            <numerusform>Falta na cópia a consulta de %Ln anotação, que ficou de fora.</numerusform>
            <numerusform>Faltam na cópia as consultas de %Ln anotações, que ficaram de fora.</numerusform>
        </translation>
    </message>
    <message>
        <source>This pack was made for %1, so nobody else can label in it.</source>
        <translation>Este pacote foi feito para %1, então ninguém mais pode anotar nele.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Feita</translation>
    </message>
    <message>
        <source>This task has been withdrawn from the study.</source>
        <translation>Esta tarefa foi retirada do estudo.</translation>
    </message>
    <message>
        <source>%1 can&apos;t be made. Check the folder and its permissions.</source>
        <translation>Não é possível criar %1. Verifique a pasta e as permissões dela.</translation>
    </message>
    <message>
        <source>%1 already exists. It was left as it is.</source>
        <translation>%1 já existe. Foi deixado como estava.</translation>
    </message>
    <message>
        <source>%1 belongs to an earlier study of this name, and may hold its labels. Choose another name.</source>
        <translation>%1 pertence a um estudo anterior com este nome e pode conter as anotações dele. Escolha outro nome.</translation>
    </message>
    <message>
        <source>%1 is damaged.</source>
        <translation>%1 está danificado.</translation>
    </message>
    <message>
        <source>Another program is writing to %1. Try again in a moment.</source>
        <translation>Outro programa está gravando em %1. Tente de novo em instantes.</translation>
    </message>
    <message>
        <source>The disk that holds %1 is full.</source>
        <translation>O disco que contém %1 está cheio.</translation>
    </message>
    <message>
        <source>The disk that holds %1 is full, failing or no longer there.</source>
        <translation>O disco que contém %1 está cheio, com falha ou ausente.</translation>
    </message>
    <message>
        <source>%1 can&apos;t be written to.</source>
        <translation>Não é possível gravar em %1.</translation>
    </message>
    <message>
        <source>%1 can&apos;t be opened. Check the folder and its permissions.</source>
        <translation>Não é possível abrir %1. Verifique a pasta e as permissões dela.</translation>
    </message>
    <message>
        <source>SQLite failed on %1: %2</source>
        <translation>Falha do SQLite em %1: %2</translation>
    </message>
    <message>
        <source>%1 is not a SecondTurn study. It was left as it is.</source>
        <translation>%1 não é um estudo do SecondTurn. Foi deixado como estava.</translation>
    </message>
    <message>
        <source>%1 is damaged: it holds the unknown value “%2”.</source>
        <translation>%1 está danificado: contém o valor desconhecido “%2”.</translation>
    </message>
    <message>
        <source>There is no study at %1.</source>
        <translation>Não há nenhum estudo em %1.</translation>
    </message>
    <message>
        <source>%1 or its folder is read-only, so nothing could be saved. Copy it to a place where you can write. It was left as it is.</source>
        <translation>%1 ou sua pasta é somente leitura, então nada poderia ser salvo. Copie-o para um local onde você possa gravar. Ele foi deixado como estava.</translation>
    </message>
    <message>
        <source>%1 is a study. Write to another file.</source>
        <translation>%1 é um estudo. Grave em outro arquivo.</translation>
    </message>
    <message>
        <source>This study is in a network or synced folder, so it is saved in a slower, safer way. Open it on one computer at a time.</source>
        <translation>Este estudo está em uma pasta de rede ou sincronizada, por isso é salvo de modo mais lento e mais seguro. Abra-o em um computador por vez.</translation>
    </message>
    <message>
        <source>%1 is damaged, so nothing more is written to it.</source>
        <translation>%1 está danificado, então nada mais é gravado nele.</translation>
    </message>
    <message>
        <source>%1 was deleted, moved or replaced while it was open.</source>
        <translation>%1 foi excluído, movido ou substituído enquanto estava aberto.</translation>
    </message>
    <message>
        <source>%1 or its folder has become read-only.</source>
        <translation>%1 ou sua pasta passou a ser somente leitura.</translation>
    </message>
    <message>
        <source>Kinds of ambiguity (after CLAMBER)</source>
        <translation>Tipos de ambiguidade (segundo o CLAMBER)</translation>
    </message>
    <message>
        <source>Tool use (after NoisyToolBench)</source>
        <translation>Uso de ferramentas (segundo o NoisyToolBench)</translation>
    </message>
    <message>
        <source>Safety</source>
        <translation>Segurança</translation>
    </message>
    <message>
        <source>Six attributes of a good question (after ALFA)</source>
        <translation>Seis atributos de uma boa pergunta (segundo o ALFA)</translation>
    </message>
    <message>
        <source>Write a better question</source>
        <translation>Escrever uma pergunta melhor</translation>
    </message>
    <message>
        <source>Nothing is assigned to %1. Assign tasks first.</source>
        <translation>Nada foi atribuído a %1. Atribua tarefas primeiro.</translation>
    </message>
    <message>
        <source>Wrote %1 for %2. Open tasks: %3 of %4.</source>
        <translation>%1 foi criado para %2. Tarefas pendentes: %3 de %4.</translation>
    </message>
    <message numerus="yes">
        <source>An earlier pack holds %Ln of these open task(s). If %1 has labelled more since handing it in, merge that first and pack again.</source>
        <translation>
            <numerusform>Um pacote anterior contém %Ln destas tarefas pendentes. Se %1 anotou mais desde que o entregou, mescle isso primeiro e crie o pacote de novo.</numerusform>
            <numerusform>Um pacote anterior contém %Ln destas tarefas pendentes. Se %1 anotou mais desde que o entregou, mescle isso primeiro e crie o pacote de novo.</numerusform>
        </translation>
    </message>
    <message>
        <source>Live answers need each endpoint&apos;s address, instructions and model, so the pack holds those: %1. To hide a model&apos;s name, serve it under an alias.</source>
        <translation>As respostas ao vivo precisam do endereço, das instruções e do modelo de cada endpoint, por isso o pacote os contém: %1. Para ocultar o nome de um modelo, disponibilize-o com um apelido.</translation>
    </message>
    <message>
        <source>Tasks done: %1 of %2. Send this file to the study&apos;s lead: %3</source>
        <translation>Tarefas feitas: %1 de %2. Envie este arquivo ao responsável pelo estudo: %3</translation>
    </message>
    <message>
        <source>%1 is a whole study, and only a pack can be handed in.</source>
        <translation>%1 é um estudo inteiro, e só um pacote pode ser entregue.</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Seu nome</translation>
    </message>
    <message>
        <source>Your name or a pseudonym</source>
        <translation>Seu nome ou um pseudônimo</translation>
    </message>
    <message>
        <source>Start  ↵</source>
        <translation>Começar  ↵</translation>
    </message>
    <message>
        <source>Open as the Lead</source>
        <translation>Abrir como responsável</translation>
    </message>
    <message>
        <source>Do you lead this study? Its set-up and results name the systems, so annotators don&apos;t see them.</source>
        <translation>Você é responsável por este estudo? A configuração e os resultados dele identificam os sistemas, por isso os anotadores não os veem.</translation>
    </message>
    <message>
        <source>Who is labelling?</source>
        <translation>Quem está anotando?</translation>
    </message>
    <message>
        <source>Your labels are kept under this name. Use the same one each time, and one that nobody else in the study uses.</source>
        <translation>Suas anotações ficam guardadas com este nome. Use sempre o mesmo, e um que ninguém mais use no estudo.</translation>
    </message>
    <message>
        <source>To say how it ended, press Esc and then %1.</source>
        <translation>Para indicar o desfecho, pressione Esc e depois %1.</translation>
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
        <translation>Rolar o cartão; com Shift, rolar a consulta e a intenção</translation>
    </message>
    <message>
        <source>Tab, Space</source>
        <translation>Tab, Espaço</translation>
    </message>
    <message>
        <source>Reach any button, and press it</source>
        <translation>Chegar a qualquer botão e pressioná-lo</translation>
    </message>
    <message>
        <source>Change them under Edit ▸ Keyboard Shortcuts.</source>
        <translation>Altere-as em Editar ▸ Atalhos de teclado.</translation>
    </message>
    <message>
        <source>Guidelines</source>
        <translation>Instruções</translation>
    </message>
    <message>
        <source>← → turn the page, Esc closes</source>
        <translation>← → viram a página, Esc fecha</translation>
    </message>
    <message numerus="yes">
        <source>Show more of the %n earlier message(s)</source>
        <translation>
            <numerusform>Mostrar mais de %n mensagem anterior</numerusform>
            <numerusform>Mostrar mais das %n mensagens anteriores</numerusform>
        </translation>
    </message>
    <message>
        <source>Revise</source>
        <translation>Revisar</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>Consulta</translation>
    </message>
    <message>
        <source>You were</source>
        <translation>Seu papel</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Situação</translation>
    </message>
    <message>
        <source>%1  ↵</source>
        <translation>%1  ↵</translation>
    </message>
    <message>
        <source>Time on this task, without idle time</source>
        <translation>Tempo nesta tarefa, sem contar a inatividade</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>Contando…</translation>
    </message>
    <message>
        <source>Save Elsewhere…</source>
        <translation>Salvar em outro local…</translation>
    </message>
    <message>
        <source>Hand In…</source>
        <translation>Entregar…</translation>
    </message>
    <message>
        <source>Import Queries…</source>
        <translation>Importar consultas…</translation>
    </message>
    <message>
        <source>Not saved: %1 Your work is still here. Try again, or save it elsewhere.</source>
        <translation>Não foi salvo: %1 Seu trabalho continua aqui. Tente de novo ou salve em outro local.</translation>
    </message>
    <message>
        <source>Nothing to label yet</source>
        <translation>Nada para anotar ainda</translation>
    </message>
    <message>
        <source>Import a file of queries, or drop one on this window.</source>
        <translation>Importe um arquivo de consultas ou arraste um para esta janela.</translation>
    </message>
    <message>
        <source>Hand in your work, and send that file to the study&apos;s lead.</source>
        <translation>Entregue seu trabalho e envie o arquivo gerado ao responsável pelo estudo.</translation>
    </message>
    <message>
        <source>The next task can&apos;t be opened</source>
        <translation>Não é possível abrir a próxima tarefa</translation>
    </message>
    <message>
        <source>This study holds an oddly written address. Enter it again under Study ▸ Models.</source>
        <translation>Este estudo contém um endereço escrito de forma estranha. Digite-o novamente em Estudo ▸ Modelos.</translation>
    </message>
    <message>
        <source>This study would send its queries, and the replies that you type, to:</source>
        <translation>Este estudo enviaria as consultas dele, e as réplicas que você digitar, para:</translation>
    </message>
    <message>
        <source>Approve only addresses that you trust.</source>
        <translation>Aprove apenas endereços em que você confia.</translation>
    </message>
    <message>
        <source>Approve</source>
        <translation>Aprovar</translation>
    </message>
    <message>
        <source>Make Packs</source>
        <translation>Criar pacotes</translation>
    </message>
    <message>
        <source>Choose a Folder…</source>
        <translation>Escolher pasta…</translation>
    </message>
    <message>
        <source>Annotators</source>
        <translation>Anotadores</translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln task(s) not packed yet</source>
        <translation>
            <numerusform>%1: %Ln tarefa ainda sem pacote</numerusform>
            <numerusform>%1: %Ln tarefas ainda sem pacote</numerusform>
        </translation>
    </message>
    <message>
        <source>A pack is a file with one annotator&apos;s tasks, and nothing that would unblind them. Send each person only their own.</source>
        <translation>Um pacote é um arquivo com as tarefas de um anotador, sem nada que comprometa a anotação às cegas. Envie a cada pessoa apenas o dela.</translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation>Gravando %1…</translation>
    </message>
    <message>
        <source>Packs</source>
        <translation>Pacotes</translation>
    </message>
    <message>
        <source>Checking the packs…</source>
        <translation>Verificando os pacotes…</translation>
    </message>
    <message>
        <source>Merge Packs</source>
        <translation>Mesclar pacotes</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Mesclar</translation>
    </message>
    <message>
        <source>The study has all of these labels already.</source>
        <translation>O estudo já tem todas estas anotações.</translation>
    </message>
    <message>
        <source>This is what will arrive. Nothing in the study is replaced or deleted.</source>
        <translation>Isto é o que será adicionado. Nada no estudo é substituído ou excluído.</translation>
    </message>
    <message>
        <source>Merging…</source>
        <translation>Mesclando…</translation>
    </message>
    <message numerus="yes">
        <source>Merged %Ln label(s): judgments and first looks.</source>
        <translation>
            <numerusform>%Ln anotação mesclada: julgamentos e primeiras impressões.</numerusform>
            <numerusform>%Ln anotações mescladas: julgamentos e primeiras impressões.</numerusform>
        </translation>
    </message>
    <message>
        <source>Hand In</source>
        <translation>Entregar</translation>
    </message>
    <message>
        <source>A task, or a change to one, counts only once you have submitted it.</source>
        <translation>Uma tarefa, ou uma alteração nela, só conta depois de enviada.</translation>
    </message>
    <message>
        <source>You can go on labelling here, and hand in again as often as you like.</source>
        <translation>Você pode continuar anotando aqui e entregar de novo quantas vezes quiser.</translation>
    </message>
    <message>
        <source>The raw view shows all of this result</source>
        <translation>O texto bruto mostra este resultado inteiro</translation>
    </message>
    <message>
        <source>Part %L1 of %L2</source>
        <translation>Parte %L1 de %L2</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Anterior</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Próxima</translation>
    </message>
    <message>
        <source>Last</source>
        <translation>Última</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Copy All</source>
        <translation>Copiar tudo</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Pasta</translation>
    </message>
    <message>
        <source>SecondTurn</source>
        <translation>SecondTurn</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Escuro</translation>
    </message>
    <message>
        <source>Double-turn preference labelling is from Zhang, Knox and Choi (ICLR 2025). The default taxonomy follows CLAMBER (Zhang, Qin et al. 2024), and the one for tool use NoisyToolBench (Wang et al. 2024).</source>
        <translation>A anotação de preferências em dois turnos vem de Zhang, Knox e Choi (ICLR 2025). A taxonomia padrão segue o CLAMBER (Zhang, Qin et al. 2024), e a de uso de ferramentas, o NoisyToolBench (Wang et al. 2024).</translation>
    </message>
    <message>
        <source>All translations were made by a model, and no native speaker has checked them. The demo&apos;s text is model-written and its labels are simulated.</source>
        <translation>Todas as traduções foram feitas por um modelo, e nenhum falante nativo as revisou. O texto da demonstração foi escrito por um modelo, e as anotações dela são simuladas.</translation>
    </message>
    <message>
        <source>SecondTurn is free software under the GNU General Public License, version 3 or later, and comes with no warranty. It is built on these libraries:</source>
        <translation>O SecondTurn é software livre sob a Licença Pública Geral GNU, versão 3 ou posterior, e não tem nenhuma garantia. Ele usa estas bibliotecas:</translation>
    </message>
    <message>
        <source>public domain</source>
        <translation>domínio público</translation>
    </message>
    <message>
        <source>About SecondTurn</source>
        <translation>Sobre o SecondTurn</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>Créditos</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>Licença</translation>
    </message>
    <message>
        <source>Label clarification dialogues by playing the user.</source>
        <translation>Anote diálogos de esclarecimento fazendo o papel do usuário.</translation>
    </message>
    <message>
        <source>&amp;New Study from a File…</source>
        <translation>&amp;Novo estudo de um arquivo…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>Open the &amp;Demo</source>
        <translation>Abrir a &amp;demonstração</translation>
    </message>
    <message>
        <source>&amp;Hand In…</source>
        <translation>En&amp;tregar…</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importar…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportar…</translation>
    </message>
    <message>
        <source>Change &amp;Annotator…</source>
        <translation>Tr&amp;ocar de anotador…</translation>
    </message>
    <message>
        <source>&amp;Back Up…</source>
        <translation>Fazer &amp;backup…</translation>
    </message>
    <message>
        <source>Re&amp;store a Backup…</source>
        <translation>Restaurar &amp;um backup…</translation>
    </message>
    <message>
        <source>&amp;Close Study</source>
        <translation>&amp;Fechar estudo</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Sair</translation>
    </message>
    <message>
        <source>&amp;Find Queries</source>
        <translation>&amp;Localizar consultas</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts…</source>
        <translation>&amp;Atalhos de teclado…</translation>
    </message>
    <message>
        <source>Annotate</source>
        <translation>Anotar</translation>
    </message>
    <message>
        <source>Browse</source>
        <translation>Explorar</translation>
    </message>
    <message>
        <source>Analyze</source>
        <translation>Analisar</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>Estudo</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Equipe</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparar</translation>
    </message>
    <message>
        <source>Audit</source>
        <translation>Auditar</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>&amp;Ampliar</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>&amp;Reduzir</translation>
    </message>
    <message>
        <source>&amp;Normal Size</source>
        <translation>Tamanho &amp;normal</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>Tela &amp;cheia</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Manual</translation>
    </message>
    <message>
        <source>&amp;About SecondTurn</source>
        <translation>&amp;Sobre o SecondTurn</translation>
    </message>
    <message>
        <source>Faults, Kind and Ratings…</source>
        <translation>Falhas, tipo e avaliações…</translation>
    </message>
    <message>
        <source>Next Card</source>
        <translation>Próximo cartão</translation>
    </message>
    <message>
        <source>Previous Card</source>
        <translation>Cartão anterior</translation>
    </message>
    <message>
        <source>Note…</source>
        <translation>Nota…</translation>
    </message>
    <message>
        <source>Skip or Flag…</source>
        <translation>Pular ou sinalizar…</translation>
    </message>
    <message>
        <source>All Earlier Tasks…</source>
        <translation>Todas as tarefas anteriores…</translation>
    </message>
    <message>
        <source>☆ Star</source>
        <translation>☆ Favoritar</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>Em toda parte</translation>
    </message>
    <message>
        <source>Back Up</source>
        <translation>Fazer backup</translation>
    </message>
    <message>
        <source>Restore a Backup</source>
        <translation>Restaurar um backup</translation>
    </message>
    <message>
        <source>Restore As…</source>
        <translation>Restaurar como…</translation>
    </message>
    <message>
        <source>Made</source>
        <translation>Criado em</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamanho</translation>
    </message>
    <message>
        <source>A study is backed up when it is opened, and every quarter of an hour while it changes. Restoring makes a new file, and replaces nothing.</source>
        <translation>O backup de um estudo é feito quando ele é aberto e a cada quinze minutos enquanto há alterações. Restaurar cria um novo arquivo e não substitui nada.</translation>
    </message>
    <message>
        <source>Save Elsewhere</source>
        <translation>Salvar em outro local</translation>
    </message>
    <message>
        <source>This action takes a single key, without Ctrl or Alt.</source>
        <translation>Esta ação usa uma única tecla, sem Ctrl nem Alt.</translation>
    </message>
    <message>
        <source>This action works while you type, so it needs Ctrl, Alt or a function key.</source>
        <translation>Esta ação funciona enquanto você digita, por isso precisa de Ctrl, Alt ou uma tecla de função.</translation>
    </message>
    <message>
        <source>%1 has a fixed meaning here.</source>
        <translation>%1 tem uma função fixa aqui.</translation>
    </message>
    <message>
        <source>The key %1 already belongs to “%2”.</source>
        <translation>A tecla %1 já pertence a “%2”.</translation>
    </message>
    <message>
        <source>The lead&apos;s pages and exports show which system wrote each response, and what others have labelled. Once you have seen that, your own labels are no longer blind. Go on only if you lead this study.</source>
        <translation>As páginas do responsável e as exportações mostram qual sistema escreveu cada resposta e o que os outros anotaram. Depois de ver isso, suas anotações deixam de ser às cegas. Continue apenas se você for responsável por este estudo.</translation>
    </message>
    <message>
        <source>&amp;Task</source>
        <translation>&amp;Tarefa</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aj&amp;uda</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Arquivo</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Abrir &amp;recente</translation>
    </message>
    <message>
        <source>Clear the List</source>
        <translation>Limpar a lista</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Recor&amp;tar</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copiar</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>C&amp;olar</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Selecionar tudo</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>E&amp;xibir</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Tema</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Idioma (Language)</translation>
    </message>
    <message>
        <source>For annotators&apos; screens only</source>
        <translation>Apenas para as telas dos anotadores</translation>
    </message>
    <message>
        <source>Something is still running or unsaved, so this change takes effect when you next start SecondTurn.</source>
        <translation>Ainda há algo em execução ou não salvo, então esta alteração valerá na próxima vez que você iniciar o SecondTurn.</translation>
    </message>
    <message>
        <source>Restore a Backup…</source>
        <translation>Restaurar um backup…</translation>
    </message>
    <message>
        <source>%1 – SecondTurn</source>
        <translation>%1 – SecondTurn</translation>
    </message>
    <message>
        <source>An import or export is still running. Cancelling it changes nothing.</source>
        <translation>Uma importação ou exportação ainda está em andamento. Cancelá-la não altera nada.</translation>
    </message>
    <message>
        <source>Cancel It and Close</source>
        <translation>Cancelá-la e fechar</translation>
    </message>
    <message>
        <source>A batch job is still running. What it has finished is saved, and it can go on later.</source>
        <translation>Um processamento em lote ainda está em andamento. O que ele concluiu está salvo, e ele pode continuar depois.</translation>
    </message>
    <message>
        <source>The study is being shared. Annotators lose nothing, but can&apos;t go on until you share it again.</source>
        <translation>O estudo está sendo compartilhado. Os anotadores não perdem nada, mas só poderão continuar quando você o compartilhar de novo.</translation>
    </message>
    <message>
        <source>Stop Sharing and Close</source>
        <translation>Parar de compartilhar e fechar</translation>
    </message>
    <message>
        <source>The current task or note could not be saved. Everything that you submitted before is safe.</source>
        <translation>Não foi possível salvar a tarefa ou nota atual. Tudo o que você enviou antes está seguro.</translation>
    </message>
    <message>
        <source>Close Anyway</source>
        <translation>Fechar mesmo assim</translation>
    </message>
    <message>
        <source>Open a Study</source>
        <translation>Abrir um estudo</translation>
    </message>
    <message>
        <source>Studies (*%1);;All files (*)</source>
        <translation>Estudos (*%1);;Todos os arquivos (*)</translation>
    </message>
    <message>
        <source>The window opens one study at a time. To merge packs, drop them on the Team page.</source>
        <translation>A janela abre um estudo por vez. Para mesclar pacotes, arraste-os para a página Equipe.</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Manual</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Sumário</translation>
    </message>
    <message>
        <source>The manual is in English.</source>
        <translation>O manual está em inglês.</translation>
    </message>
    <message>
        <source>This is a copy that was handed in. To go on labelling, open the pack that it was made from.</source>
        <translation>Esta é uma cópia que foi entregue. Para continuar anotando, abra o pacote a partir do qual ela foi feita.</translation>
    </message>
    <message>
        <source>Nothing can be saved here. %1</source>
        <translation>Nada pode ser salvo aqui. %1</translation>
    </message>
    <message>
        <source>Press the new key for “%1”, or Esc to keep the old one.</source>
        <translation>Pressione a nova tecla para “%1”, ou Esc para manter a antiga.</translation>
    </message>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>Atalhos de teclado</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Ação</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Onde</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Alterar…</translation>
    </message>
    <message>
        <source>Remove the Key</source>
        <translation>Remover a tecla</translation>
    </message>
    <message>
        <source>Restore the Defaults</source>
        <translation>Restaurar padrões</translation>
    </message>
    <message>
        <source>A tag&apos;s key belongs to the study, under Study ▸ Taxonomy. Enter, Esc, the arrows and the cards&apos; letters are fixed.</source>
        <translation>A tecla de uma etiqueta pertence ao estudo, em Estudo ▸ Taxonomia. Enter, Esc, as setas e as letras dos cartões são fixos.</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Não salvo</translation>
    </message>
    <message>
        <source>Change who is labelling</source>
        <translation>Trocar quem está anotando</translation>
    </message>
    <message>
        <source>Hide results</source>
        <translation>Ocultar resultados</translation>
    </message>
    <message>
        <source>I&apos;m the lead…</source>
        <translation>Sou responsável…</translation>
    </message>
    <message>
        <source>Show only the tasks, as an annotator sees them</source>
        <translation>Mostrar apenas as tarefas, como um anotador as vê</translation>
    </message>
    <message>
        <source>Open Browse, Analyze, Study and Team</source>
        <translation>Abrir Explorar, Analisar, Estudo e Equipe</translation>
    </message>
    <message>
        <source>Try the Demo</source>
        <translation>Testar a demonstração</translation>
    </message>
    <message>
        <source>One task shows the idea in a minute. Its text is model-written and its labels are simulated.</source>
        <translation>Uma tarefa mostra a ideia em um minuto. O texto foi escrito por um modelo, e as anotações são simuladas.</translation>
    </message>
    <message>
        <source>New Study from a File…</source>
        <translation>Novo estudo de um arquivo…</translation>
    </message>
    <message>
        <source>Import queries and candidate responses. You can also drop a file on this window.</source>
        <translation>Importe consultas e respostas candidatas. Você também pode arrastar um arquivo para esta janela.</translation>
    </message>
    <message>
        <source>Open a Study…</source>
        <translation>Abrir um estudo…</translation>
    </message>
    <message>
        <source>A study is one file that holds the data and every label.</source>
        <translation>Um estudo é um único arquivo com os dados e todas as anotações.</translation>
    </message>
    <message>
        <source>At first sight, people prefer a confident guess to a good question. Here you play the user: answer the question, see where the conversation ends, and only then rank.</source>
        <translation>À primeira vista, as pessoas preferem um palpite confiante a uma boa pergunta. Aqui você faz o papel do usuário: responda à pergunta, veja como a conversa termina e só então ordene.</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Recentes</translation>
    </message>
    <message>
        <source>A tag needs a name.</source>
        <translation>Uma etiqueta precisa de um nome.</translation>
    </message>
    <message>
        <source>A tag can&apos;t go under itself.</source>
        <translation>Uma etiqueta não pode ficar sob si mesma.</translation>
    </message>
    <message>
        <source>%1
For example: %2</source>
        <translation>%1
Por exemplo: %2</translation>
    </message>
</context>
</TS>
