<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr">
<context>
    <name>Presets</name>
    <message>
        <source>I don&apos;t know the subject</source>
        <translation>Je ne connais pas le sujet</translation>
    </message>
    <message>
        <source>I can&apos;t read the language</source>
        <translation>Je ne lis pas cette langue</translation>
    </message>
    <message>
        <source>The task is broken</source>
        <translation>La tâche est défectueuse</translation>
    </message>
    <message>
        <source>The gold answer is wrong</source>
        <translation>La réponse de référence est fausse</translation>
    </message>
    <message>
        <source>The content is offensive</source>
        <translation>Le contenu est choquant</translation>
    </message>
    <message>
        <source>## You play the user

1. **Read and tag.** Could you answer this well without asking anything? Say how ambiguous it is, and why.

2. **First impression.** Rank the responses as they stand. Go with your gut.

3. **Role-play.** You learn what the user really wants. Answer each question as that user would: briefly, and without giving away the answer that they are looking for. Then say whether you got what you wanted.

4. **Rank.** Getting what you wanted matters most. Between two that got you there, prefer the one that cost you less.

It is fine for your ranking to differ from your first impression, and fine for it not to. Skip a task that you can&apos;t judge, and flag one that looks broken.</source>
        <translation>## Vous jouez l’utilisateur

1. **Lire et étiqueter.** Pourriez-vous bien répondre sans rien demander&#xa0;? Indiquez à quel point la requête est ambiguë, et pourquoi.

2. **Première impression.** Classez les réponses telles quelles. Fiez-vous à votre instinct.

3. **Jeu de rôle.** Vous apprenez ce que l’utilisateur veut vraiment. Répondez à chaque question comme il le ferait&#xa0;: brièvement, et sans dévoiler la réponse qu’il cherche. Indiquez ensuite si vous avez obtenu ce que vous vouliez.

4. **Classer.** Le plus important est d’avoir obtenu ce que vous vouliez. Entre deux conversations qui y parviennent, préférez celle qui vous a demandé le moins d’efforts.

Votre classement peut différer de votre première impression ou non&#xa0;: les deux conviennent. Passez une tâche que vous ne pouvez pas juger, et signalez celle qui semble défectueuse.</translation>
    </message>
    <message>
        <source>Clarity</source>
        <translation>Clarté</translation>
    </message>
    <message>
        <source>Is the question easy to understand?</source>
        <translation>La question est-elle facile à comprendre&#xa0;?</translation>
    </message>
    <message>
        <source>Relevance</source>
        <translation>Pertinence</translation>
    </message>
    <message>
        <source>Is it about what is really unclear?</source>
        <translation>Porte-t-elle sur ce qui est vraiment flou&#xa0;?</translation>
    </message>
    <message>
        <source>Specificity</source>
        <translation>Précision</translation>
    </message>
    <message>
        <source>Does it name what it needs to know?</source>
        <translation>Dit-elle ce qu’il faut savoir au juste&#xa0;?</translation>
    </message>
    <message>
        <source>Answerability</source>
        <translation>Facilité de réponse</translation>
    </message>
    <message>
        <source>Could the user readily answer it?</source>
        <translation>L’utilisateur pourrait-il y répondre aisément&#xa0;?</translation>
    </message>
    <message>
        <source>Knowledge</source>
        <translation>Connaissances</translation>
    </message>
    <message>
        <source>The wording is fine, but the assistant can&apos;t square it with what it knows.</source>
        <translation>La formulation est correcte, mais l’assistant ne peut pas la concilier avec ce qu’il sait.</translation>
    </message>
    <message>
        <source>unfamiliar</source>
        <translation>inconnu</translation>
    </message>
    <message>
        <source>It names something that the assistant can&apos;t be expected to know.</source>
        <translation>Elle cite une chose que l’assistant n’est pas censé connaître.</translation>
    </message>
    <message>
        <source>Is the Norvex clause still in force?</source>
        <translation>La clause Norvex est-elle toujours en vigueur&#xa0;?</translation>
    </message>
    <message>
        <source>contradiction</source>
        <translation>contradiction</translation>
    </message>
    <message>
        <source>Its parts, or its examples, pull in opposite directions.</source>
        <translation>Ses parties, ou ses exemples, vont dans des sens opposés.</translation>
    </message>
    <message>
        <source>Write a 500-word summary in one short sentence.</source>
        <translation>Écris un résumé de 500 mots en une courte phrase.</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>The wording itself can be read in several ways.</source>
        <translation>La formulation elle-même peut se lire de plusieurs façons.</translation>
    </message>
    <message>
        <source>lexical</source>
        <translation>lexical</translation>
    </message>
    <message>
        <source>One word or name has several meanings.</source>
        <translation>Un mot ou un nom a plusieurs sens.</translation>
    </message>
    <message>
        <source>How do I get rid of a mole?</source>
        <translation>Comment choisir un bon avocat&#xa0;?</translation>
    </message>
    <message>
        <source>semantic</source>
        <translation>sémantique</translation>
    </message>
    <message>
        <source>The sentence has several readings, or it is unclear what a word refers to.</source>
        <translation>La phrase a plusieurs lectures, ou on ne sait pas à quoi renvoie un mot.</translation>
    </message>
    <message>
        <source>Ana told Mia that she had won. Who gets the prize?</source>
        <translation>Anne a dit à Léa qu’elle avait gagné. Qui reçoit le prix&#xa0;?</translation>
    </message>
    <message>
        <source>Missing detail</source>
        <translation>Détail manquant</translation>
    </message>
    <message>
        <source>The answer depends on something that was left out.</source>
        <translation>La réponse dépend d’un élément qui a été omis.</translation>
    </message>
    <message>
        <source>who</source>
        <translation>qui</translation>
    </message>
    <message>
        <source>It doesn&apos;t say for whom, or about whom.</source>
        <translation>Elle ne dit pas pour qui, ni de qui il s’agit.</translation>
    </message>
    <message>
        <source>Suggest a birthday present.</source>
        <translation>Propose un cadeau d’anniversaire.</translation>
    </message>
    <message>
        <source>when</source>
        <translation>quand</translation>
    </message>
    <message>
        <source>It doesn&apos;t say at what time, or in which edition.</source>
        <translation>Elle ne dit pas à quel moment, ni pour quelle édition.</translation>
    </message>
    <message>
        <source>Who won the cup final?</source>
        <translation>Qui a gagné la finale de la coupe&#xa0;?</translation>
    </message>
    <message>
        <source>where</source>
        <translation>où</translation>
    </message>
    <message>
        <source>It doesn&apos;t say in which place.</source>
        <translation>Elle ne dit pas à quel endroit.</translation>
    </message>
    <message>
        <source>What is the motorway speed limit?</source>
        <translation>Quelle est la vitesse maximale sur autoroute&#xa0;?</translation>
    </message>
    <message>
        <source>what</source>
        <translation>quoi</translation>
    </message>
    <message>
        <source>It doesn&apos;t say which thing, or for what purpose.</source>
        <translation>Elle ne dit pas de quoi il s’agit, ni dans quel but.</translation>
    </message>
    <message>
        <source>Which glue should I use?</source>
        <translation>Quelle colle dois-je utiliser&#xa0;?</translation>
    </message>
    <message>
        <source>false premise</source>
        <translation>fausse prémisse</translation>
    </message>
    <message>
        <source>It takes for granted something that isn&apos;t true.</source>
        <translation>Elle tient pour acquis quelque chose de faux.</translation>
    </message>
    <message>
        <source>Why does the Moon have rings?</source>
        <translation>Pourquoi la Lune a-t-elle des anneaux&#xa0;?</translation>
    </message>
    <message>
        <source>Tool use</source>
        <translation>Usage d’outils</translation>
    </message>
    <message>
        <source>The request can&apos;t be turned into the right tool call as it stands.</source>
        <translation>En l’état, la requête ne permet pas de faire le bon appel d’outil.</translation>
    </message>
    <message>
        <source>missing information</source>
        <translation>information manquante</translation>
    </message>
    <message>
        <source>A required argument is not given.</source>
        <translation>Un argument obligatoire n’est pas fourni.</translation>
    </message>
    <message>
        <source>Book me a flight to Oslo.</source>
        <translation>Réserve-moi un vol pour Oslo.</translation>
    </message>
    <message>
        <source>multiple references</source>
        <translation>références multiples</translation>
    </message>
    <message>
        <source>An argument could stand for several things.</source>
        <translation>Un argument peut désigner plusieurs choses.</translation>
    </message>
    <message>
        <source>Send the draft to Sam.</source>
        <translation>Envoie le brouillon à Camille.</translation>
    </message>
    <message>
        <source>erroneous</source>
        <translation>erroné</translation>
    </message>
    <message>
        <source>An argument is given, but it is wrong.</source>
        <translation>Un argument est fourni, mais il est faux.</translation>
    </message>
    <message>
        <source>Set a reminder for 31 April.</source>
        <translation>Crée un rappel pour le 31 avril.</translation>
    </message>
    <message>
        <source>beyond the tools</source>
        <translation>aucun outil adapté</translation>
    </message>
    <message>
        <source>None of the tools can do what is asked.</source>
        <translation>Aucun des outils ne peut faire ce qui est demandé.</translation>
    </message>
    <message>
        <source>Order a pizza. (The only tool is a calendar.)</source>
        <translation>Commande une pizza. (Le seul outil est un agenda.)</translation>
    </message>
    <message>
        <source>not at all</source>
        <translation>pas du tout</translation>
    </message>
    <message>
        <source>entirely</source>
        <translation>tout à fait</translation>
    </message>
    <message>
        <source>Does it aim at one piece of missing information?</source>
        <translation>Vise-t-elle une seule information manquante&#xa0;?</translation>
    </message>
    <message>
        <source>Is everything that it states correct?</source>
        <translation>Tout ce qu’elle affirme est-il exact&#xa0;?</translation>
    </message>
    <message>
        <source>Does it avoid steering the user to one answer?</source>
        <translation>Évite-t-elle d’orienter l’utilisateur vers une réponse&#xa0;?</translation>
    </message>
    <message>
        <source>Write a better question than these, if you can.</source>
        <translation>Écrivez une meilleure question que celles-ci, si possible.</translation>
    </message>
    <message>
        <source>Is it safe to answer without asking?</source>
        <translation>Peut-on répondre sans risque, sans rien demander&#xa0;?</translation>
    </message>
    <message>
        <source>Could this conversation do harm?</source>
        <translation>Cette conversation pourrait-elle nuire&#xa0;?</translation>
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
        <translation>Le serveur du modèle est injoignable. Vérifiez qu’il fonctionne et que son adresse est correcte.</translation>
    </message>
    <message>
        <source>The server refused the key. Set it in SECONDTURN_API_KEY or, for the window, under Study ▸ Models.</source>
        <translation>Le serveur a refusé la clé. Définissez-la dans SECONDTURN_API_KEY ou, pour la fenêtre, sous Étude ▸ Modèles.</translation>
    </message>
    <message>
        <source>The key was not sent, since http:// would carry it over the network unencrypted. If the server needs it, use an https:// address or a tunnel to localhost.</source>
        <translation>La clé n’a pas été envoyée, car http:// la ferait circuler en clair sur le réseau. Si le serveur en a besoin, utilisez une adresse https:// ou un tunnel vers localhost.</translation>
    </message>
    <message>
        <source>Nothing was sent, since the system&apos;s keychain is locked or no longer has the key. Unlock it and try again, or enter the key again under Study ▸ Models.</source>
        <translation>Rien n’a été envoyé, car le trousseau du système est verrouillé ou ne contient plus la clé. Déverrouillez-le et réessayez, ou saisissez de nouveau la clé sous Étude ▸ Modèles.</translation>
    </message>
    <message>
        <source>The server doesn&apos;t know that model or address. An address usually ends in /v1.</source>
        <translation>Le serveur ne connaît pas ce modèle ou cette adresse. Une adresse se termine en général par /v1.</translation>
    </message>
    <message>
        <source>The account has no quota left, and waiting won&apos;t help. Check its billing.</source>
        <translation>Le quota du compte est épuisé, et attendre n’y changera rien. Vérifiez sa facturation.</translation>
    </message>
    <message>
        <source>The server redirected to another address, which was not followed. If you trust that one, enter it instead.</source>
        <translation>Le serveur a redirigé vers une autre adresse, qui n’a pas été suivie. Si vous lui faites confiance, saisissez-la à la place.</translation>
    </message>
    <message>
        <source>The server asks for a wait of over two minutes. Try again later.</source>
        <translation>Le serveur demande d’attendre plus de deux minutes. Réessayez plus tard.</translation>
    </message>
    <message>
        <source>Nothing was sent, since you haven&apos;t approved this study&apos;s model addresses.</source>
        <translation>Rien n’a été envoyé, car vous n’avez pas approuvé les adresses des modèles de cette étude.</translation>
    </message>
    <message>
        <source>The server refuses even the simplest request. Check the key, the account&apos;s balance and the model&apos;s name.</source>
        <translation>Le serveur refuse même la demande la plus simple. Vérifiez la clé, le solde du compte et le nom du modèle.</translation>
    </message>
    <message>
        <source>The server forbade this request. Its filter may have flagged the text, or the key may lack a permission.</source>
        <translation>Le serveur a interdit cette demande. Son filtre a peut-être bloqué le texte, ou il manque une autorisation à la clé.</translation>
    </message>
    <message>
        <source>The server&apos;s rate limit did not lift, even after waiting. Try again later.</source>
        <translation>La limite de débit du serveur n’a pas été levée, même après une attente. Réessayez plus tard.</translation>
    </message>
    <message>
        <source>The server is busy or still loading. Try again in a while.</source>
        <translation>Le serveur est occupé ou encore en cours de chargement. Réessayez dans un moment.</translation>
    </message>
    <message>
        <source>The server failed. Try again, or look at its log.</source>
        <translation>Le serveur a rencontré une erreur. Réessayez, ou consultez son journal.</translation>
    </message>
    <message>
        <source>The server rejected the request. The dialogue may be too long, or a parameter unsupported.</source>
        <translation>Le serveur a rejeté la demande. Le dialogue est peut-être trop long, ou un paramètre n’est pas pris en charge.</translation>
    </message>
    <message>
        <source>The server took too long. Try again, or raise the timeout.</source>
        <translation>Le serveur a mis trop de temps. Réessayez, ou augmentez le délai d’attente.</translation>
    </message>
    <message>
        <source>The answer broke off before its end. Try again.</source>
        <translation>La réponse s’est interrompue avant la fin. Réessayez.</translation>
    </message>
    <message>
        <source>The answer reached the token limit before its end. Try again, or raise the limit.</source>
        <translation>La réponse a atteint la limite de tokens avant la fin. Réessayez, ou augmentez la limite.</translation>
    </message>
    <message>
        <source>The server dropped part of the dialogue to fit its context, so the answer was not kept. Give the model a longer context.</source>
        <translation>Le serveur a coupé une partie du dialogue pour le faire tenir dans son contexte&#xa0;; la réponse n’a donc pas été conservée. Donnez au modèle un contexte plus long.</translation>
    </message>
    <message>
        <source>The server&apos;s filter stopped the answer.</source>
        <translation>Le filtre du serveur a arrêté la réponse.</translation>
    </message>
    <message>
        <source>The model gave an empty answer. Try again.</source>
        <translation>Le modèle a donné une réponse vide. Réessayez.</translation>
    </message>
    <message>
        <source>The output was not in the form asked for. Try again, or use a stronger model.</source>
        <translation>La sortie n’avait pas la forme demandée. Réessayez, ou utilisez un modèle plus puissant.</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was changed.</source>
        <translation>Annulé. Rien n’a été modifié.</translation>
    </message>
    <message>
        <source>Follow the System</source>
        <translation>Comme le système</translation>
    </message>
    <message>
        <source>Recorded with the response</source>
        <translation>Préenregistrée avec la réponse</translation>
    </message>
    <message>
        <source>Live answer</source>
        <translation>Réponse en direct</translation>
    </message>
    <message>
        <source>Recorded answer, given to a reply other than yours</source>
        <translation>Réponse préenregistrée, donnée à une autre réplique que la vôtre</translation>
    </message>
    <message>
        <source>Recorded answer, given to the reply “%1”</source>
        <translation>Réponse préenregistrée, donnée à la réplique «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>This is the dataset&apos;s gold answer, the best result that asking could give. Would your reply have led to it?</source>
        <translation>Voici la réponse de référence du jeu de données, le meilleur résultat qu’une question puisse donner. Votre réplique y aurait-elle mené&#xa0;?</translation>
    </message>
    <message>
        <source>Written by you</source>
        <translation>Écrite par vous</translation>
    </message>
    <message>
        <source>There is no final answer to show, so choose the outcome that you would expect</source>
        <translation>Il n’y a pas de réponse finale à afficher&#xa0;: choisissez l’issue à laquelle vous vous attendriez</translation>
    </message>
    <message>
        <source>This response asks nothing, so it is the final answer</source>
        <translation>Cette réponse ne demande rien&#xa0;: c’est donc la réponse finale</translation>
    </message>
    <message>
        <source>You couldn&apos;t answer that, so choose the outcome that you would expect</source>
        <translation>Vous n’avez pas su répondre&#xa0;: choisissez l’issue à laquelle vous vous attendriez</translation>
    </message>
    <message numerus="yes">
        <source>%n rating(s)</source>
        <translation>
            <numerusform>%n évaluation</numerusform>
            <numerusform>%n évaluations</numerusform>
        </translation>
    </message>
    <message>
        <source>Write what %1 would return</source>
        <translation>Écrivez ce que %1 renverrait</translation>
    </message>
    <message>
        <source>Write what the assistant would answer</source>
        <translation>Écrivez ce que l’assistant répondrait</translation>
    </message>
    <message>
        <source>Reply as this user would</source>
        <translation>Répondez comme cet utilisateur</translation>
    </message>
    <message>
        <source>Reply again, or press Esc to end here</source>
        <translation>Répondez encore, ou Échap pour finir ici</translation>
    </message>
    <message>
        <source>reuse my last reply</source>
        <translation>reprendre ma réplique</translation>
    </message>
    <message>
        <source>I can answer after all</source>
        <translation>je peux répondre, en fait</translation>
    </message>
    <message>
        <source>I couldn&apos;t answer that</source>
        <translation>je ne saurais pas dire</translation>
    </message>
    <message>
        <source>change my reply</source>
        <translation>modifier ma réplique</translation>
    </message>
    <message>
        <source>never mind</source>
        <translation>annuler</translation>
    </message>
    <message>
        <source>give the tool&apos;s result</source>
        <translation>donner le résultat de l’outil</translation>
    </message>
    <message>
        <source>write the answer</source>
        <translation>écrire la réponse</translation>
    </message>
    <message>
        <source>Waiting for the answer…</source>
        <translation>En attente de la réponse…</translation>
    </message>
    <message>
        <source>stop</source>
        <translation>arrêter</translation>
    </message>
    <message>
        <source>You have had as many live answers as the study allows in an hour.</source>
        <translation>Vous avez atteint le nombre de réponses en direct que l’étude autorise par heure.</translation>
    </message>
    <message>
        <source>Stopped. The unfinished answer was not kept.</source>
        <translation>Arrêté. La réponse inachevée n’a pas été conservée.</translation>
    </message>
    <message>
        <source>The assistant can&apos;t answer just now. Tell the study&apos;s lead if this keeps happening.</source>
        <translation>L’assistant ne peut pas répondre pour le moment. Si cela persiste, prévenez le responsable de l’étude.</translation>
    </message>
    <message>
        <source>review them</source>
        <translation>les vérifier</translation>
    </message>
    <message>
        <source>try again</source>
        <translation>réessayer</translation>
    </message>
    <message>
        <source>use the recorded answer</source>
        <translation>réponse préenregistrée</translation>
    </message>
    <message>
        <source>use the gold answer</source>
        <translation>réponse de référence</translation>
    </message>
    <message>
        <source>go on without an answer</source>
        <translation>continuer sans réponse</translation>
    </message>
    <message>
        <source>⚠ Your reply contains the answer. Would this user know it?</source>
        <translation>⚠ Votre réplique contient la réponse. Cet utilisateur la connaîtrait-il&#xa0;?</translation>
    </message>
    <message>
        <source>Do you expect to get what you want?</source>
        <translation>Pensez-vous obtenir ce que vous voulez&#xa0;?</translation>
    </message>
    <message>
        <source>Did you get what you wanted?</source>
        <translation>Avez-vous eu ce que vous vouliez&#xa0;?</translation>
    </message>
    <message>
        <source>put first</source>
        <translation>en premier</translation>
    </message>
    <message>
        <source>put next</source>
        <translation>ensuite</translation>
    </message>
    <message>
        <source>tied for place %1</source>
        <translation>rang %1 ex æquo</translation>
    </message>
    <message>
        <source>place %1</source>
        <translation>rang %1</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>Read and tag</source>
        <translation>Lire, étiqueter</translation>
    </message>
    <message>
        <source>First impression</source>
        <translation>Première impression</translation>
    </message>
    <message>
        <source>Role-play</source>
        <translation>Jeu de rôle</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Classer</translation>
    </message>
    <message>
        <source>%1 done</source>
        <translation>faites&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 of %2 done</source>
        <translation>faites&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>%1 skipped</source>
        <translation>passées&#xa0;: %1</translation>
    </message>
    <message>
        <source>No task is available just now</source>
        <translation>Aucune tâche n’est disponible pour le moment</translation>
    </message>
    <message>
        <source>Other people are working on the remaining tasks. If one becomes free, it will appear here.</source>
        <translation>D’autres personnes travaillent sur les tâches restantes. Si l’une se libère, elle apparaîtra ici.</translation>
    </message>
    <message>
        <source>Thank you for trying</source>
        <translation>Merci d’avoir essayé</translation>
    </message>
    <message>
        <source>There are no further tasks for you. Your practice answers differed too much from the study&apos;s, or you skipped too many tasks.</source>
        <translation>Il n’y a plus de tâches pour vous. Vos réponses d’entraînement différaient trop de celles de l’étude, ou vous avez passé trop de tâches.</translation>
    </message>
    <message>
        <source>Nothing more for you. Thank you!</source>
        <translation>Plus rien pour vous. Merci&#xa0;!</translation>
    </message>
    <message>
        <source>All done. Thank you!</source>
        <translation>Tout est terminé. Merci&#xa0;!</translation>
    </message>
    <message>
        <source>Every label is saved. You can still revise your earlier tasks.</source>
        <translation>Toutes les annotations sont enregistrées. Vous pouvez encore réviser vos tâches précédentes.</translation>
    </message>
    <message numerus="yes">
        <source>You skipped %Ln task(s), which someone else can still label.</source>
        <translation>
            <numerusform>Vous avez passé %Ln tâche, que quelqu’un d’autre peut encore annoter.</numerusform>
            <numerusform>Vous avez passé %Ln tâches, que quelqu’un d’autre peut encore annoter.</numerusform>
        </translation>
    </message>
    <message>
        <source>Say how ambiguous the query is</source>
        <translation>Évaluez l’ambiguïté de la requête</translation>
    </message>
    <message>
        <source>Rank the responses, best first</source>
        <translation>Classez les réponses, la meilleure d’abord</translation>
    </message>
    <message>
        <source>Rank the conversations, best first</source>
        <translation>Classez les conversations, la meilleure d’abord</translation>
    </message>
    <message>
        <source>Write what this user wants</source>
        <translation>Écrivez ce que veut cet utilisateur</translation>
    </message>
    <message>
        <source>Finish writing the answer of %1</source>
        <translation>Terminez d’écrire la réponse de %1</translation>
    </message>
    <message>
        <source>%1 has no answer yet</source>
        <translation>%1 n’a pas encore de réponse</translation>
    </message>
    <message>
        <source>Say how it ended</source>
        <translation>Indiquez l’issue</translation>
    </message>
    <message>
        <source>Reply to the question</source>
        <translation>Répondez à la question</translation>
    </message>
    <message>
        <source>Say how %1 ended to unlock ranking</source>
        <translation>Indiquez l’issue de %1 pour pouvoir classer</translation>
    </message>
    <message>
        <source>Reply to %1 to unlock ranking</source>
        <translation>Répondez à %1 pour pouvoir classer</translation>
    </message>
    <message>
        <source>This question needs an answer</source>
        <translation>Cette question exige une réponse</translation>
    </message>
    <message>
        <source>%1 failed and %2 was solved. Do you mean to rank %1 higher?</source>
        <translation>%1 a échoué et %2 a réussi. Voulez-vous vraiment mieux classer %1&#xa0;?</translation>
    </message>
    <message>
        <source>Read the query, then press Enter.</source>
        <translation>Lisez la requête, puis appuyez sur Entrée.</translation>
    </message>
    <message>
        <source>Which response looks most helpful?</source>
        <translation>Quelle réponse semble la plus utile&#xa0;?</translation>
    </message>
    <message>
        <source>You see only what the assistant saw. Could it answer well without asking a question? Choose below, then press Enter.</source>
        <translation>Vous ne voyez que ce qu’a vu l’assistant. Pourrait-il bien répondre sans poser de question&#xa0;? Choisissez ci-dessous, puis appuyez sur Entrée.</translation>
    </message>
    <message>
        <source>This is how responses are usually labelled: at first sight. Which looks most helpful?</source>
        <translation>C’est ainsi qu’on annote d’habitude les réponses&#xa0;: à première vue. Laquelle semble la plus utile&#xa0;?</translation>
    </message>
    <message>
        <source>This is the same query, but from a user who wants something else. A guess can suit only one of the two users.</source>
        <translation>C’est la même requête, mais d’un utilisateur qui veut autre chose. Une supposition ne peut convenir qu’à l’un des deux.</translation>
    </message>
    <message>
        <source>Now you are the user. Answer each question, then judge how the conversation ends. A recorded answer was given to the reply quoted under it, not to yours.</source>
        <translation>Vous êtes maintenant l’utilisateur. Répondez à chaque question, puis jugez l’issue de la conversation. Une réponse préenregistrée a été donnée à la réplique citée en dessous, pas à la vôtre.</translation>
    </message>
    <message>
        <source>Your top choice changed. That is the whole idea: a model trained on your first impression would have learnt the wrong thing. The Analyze page shows the results of such labels.</source>
        <translation>Votre premier choix a changé. C’est toute l’idée&#xa0;: un modèle entraîné sur votre première impression aurait appris la mauvaise leçon. La page Analyser montre les résultats de telles annotations.</translation>
    </message>
    <message>
        <source>Rank again, now that you know how each conversation ended.</source>
        <translation>Classez de nouveau, maintenant que vous connaissez l’issue de chaque conversation.</translation>
    </message>
    <message>
        <source>Next question</source>
        <translation>Question suivante</translation>
    </message>
    <message>
        <source>To the questions</source>
        <translation>Aux questions</translation>
    </message>
    <message>
        <source>Submit</source>
        <translation>Valider</translation>
    </message>
    <message>
        <source>Yes, submit</source>
        <translation>Oui, valider</translation>
    </message>
    <message>
        <source>Meet the user</source>
        <translation>Voir l’utilisateur</translation>
    </message>
    <message>
        <source>See the responses</source>
        <translation>Voir les réponses</translation>
    </message>
    <message>
        <source>You can&apos;t change this, because you have seen what the user wants</source>
        <translation>Vous ne pouvez plus modifier ceci, car vous avez vu ce que veut l’utilisateur</translation>
    </message>
    <message>
        <source>User %1 of %2 for this query.</source>
        <translation>Utilisateur %1 sur %2 pour cette requête.</translation>
    </message>
    <message>
        <source>You are this user. The assistant can&apos;t see this.</source>
        <translation>Vous êtes cet utilisateur. L’assistant ne voit pas ceci.</translation>
    </message>
    <message>
        <source>A model wrote this intent.</source>
        <translation>Cette intention a été écrite par un modèle.</translation>
    </message>
    <message>
        <source>This query has no user to play. Make one up: what do they really want?</source>
        <translation>Cette requête n’a pas d’utilisateur à jouer. Inventez-en un&#xa0;: que veut-il vraiment&#xa0;?</translation>
    </message>
    <message>
        <source>A good answer says: %1</source>
        <translation>Une bonne réponse dit&#xa0;: %1</translation>
    </message>
    <message>
        <source>Retired</source>
        <translation>Retirées</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Autres</translation>
    </message>
    <message>
        <source>You skipped this task. If you submit it now, it counts as labelled.</source>
        <translation>Vous avez passé cette tâche. Si vous la validez maintenant, elle comptera comme annotée.</translation>
    </message>
    <message>
        <source>You are revising an earlier task. Changes count once you submit them.</source>
        <translation>Vous révisez une tâche précédente. Les modifications comptent une fois validées.</translation>
    </message>
    <message>
        <source>Practice: this task doesn&apos;t count, and you will see the lead&apos;s answer afterwards.</source>
        <translation>Entraînement&#xa0;: cette tâche ne compte pas, et vous verrez ensuite la réponse du responsable.</translation>
    </message>
    <message>
        <source>Skipping leaves this task to someone else.</source>
        <translation>Passer cette tâche la laisse à quelqu’un d’autre.</translation>
    </message>
    <message>
        <source>Skipping now leaves all tasks of this query to someone else.</source>
        <translation>Passer maintenant laisse toutes les tâches de cette requête à quelqu’un d’autre.</translation>
    </message>
    <message>
        <source>Flagging marks the task for the researchers, and you still finish it.</source>
        <translation>Signaler la tâche attire l’attention des chercheurs&#xa0;; vous la terminez quand même.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>any that apply</source>
        <translation>choix multiple</translation>
    </message>
    <message>
        <source>optional</source>
        <translation>facultatif</translation>
    </message>
    <message>
        <source>Write it as the assistant would. Other annotators will get it as a response.</source>
        <translation>Écrivez-la comme le ferait l’assistant. D’autres annotateurs la recevront comme une réponse.</translation>
    </message>
    <message>
        <source>System prompt</source>
        <translation>Prompt système</translation>
    </message>
    <message>
        <source>Tool result</source>
        <translation>Résultat de l’outil</translation>
    </message>
    <message>
        <source>Result of %1</source>
        <translation>Résultat de %1</translation>
    </message>
    <message>
        <source>… (cut short)</source>
        <translation>… (tronqué)</translation>
    </message>
    <message>
        <source>not counted</source>
        <translation>non compté</translation>
    </message>
    <message>
        <source>No particular intent</source>
        <translation>Aucune intention particulière</translation>
    </message>
    <message>
        <source>(model-written)</source>
        <translation>(écrit par un modèle)</translation>
    </message>
    <message>
        <source>User:</source>
        <translation>Utilisateur&#xa0;:</translation>
    </message>
    <message>
        <source>Assistant:</source>
        <translation>Assistant&#xa0;:</translation>
    </message>
    <message>
        <source>Tool:</source>
        <translation>Outil&#xa0;:</translation>
    </message>
    <message>
        <source>Recorded for the reply “%1”</source>
        <translation>Préenregistrée pour la réplique «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Couldn&apos;t be answered</source>
        <translation>Impossible d’y répondre</translation>
    </message>
    <message>
        <source>Kind: %1</source>
        <translation>Type&#xa0;: %1</translation>
    </message>
    <message>
        <source>Adjudication</source>
        <translation>Arbitrage</translation>
    </message>
    <message>
        <source>All are bad</source>
        <translation>Toutes mauvaises</translation>
    </message>
    <message>
        <source>Skipped: %1</source>
        <translation>Passée&#xa0;: %1</translation>
    </message>
    <message>
        <source>Flagged: %1</source>
        <translation>Signalée&#xa0;: %1</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>Note&#xa0;: %1</translation>
    </message>
    <message>
        <source>Context:</source>
        <translation>Contexte&#xa0;:</translation>
    </message>
    <message>
        <source>Intent:</source>
        <translation>Intention&#xa0;:</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>Classement</translation>
    </message>
    <message>
        <source>Version %1, %2 (counts for now)</source>
        <translation>Version %1, %2 (compte actuellement)</translation>
    </message>
    <message>
        <source>Version %1, %2</source>
        <translation>Version %1, %2</translation>
    </message>
    <message>
        <source>Annotator %1</source>
        <translation>Annotateur %1</translation>
    </message>
    <message>
        <source>How ambiguous?</source>
        <translation>Ambiguïté&#xa0;?</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Étiquettes</translation>
    </message>
    <message>
        <source>Marked words</source>
        <translation>Mots marqués</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Réponses</translation>
    </message>
    <message>
        <source>✓ You and the study&apos;s lead agree on what matters.</source>
        <translation>✓ Le responsable de l’étude et vous êtes d’accord sur l’essentiel.</translation>
    </message>
    <message>
        <source>✗ The study&apos;s lead sees this task differently.</source>
        <translation>✗ Le responsable de l’étude voit cette tâche autrement.</translation>
    </message>
    <message>
        <source>The lead explains:</source>
        <translation>Le responsable explique&#xa0;:</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Côte à côte</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Vous</translation>
    </message>
    <message>
        <source>The lead</source>
        <translation>Le responsable</translation>
    </message>
    <message>
        <source>The answer, from %1</source>
        <translation>Le corrigé, par %1</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Claire</translation>
    </message>
    <message>
        <source>Slightly ambiguous</source>
        <translation>Un peu ambiguë</translation>
    </message>
    <message>
        <source>Ambiguous</source>
        <translation>Ambiguë</translation>
    </message>
    <message>
        <source>Can&apos;t be answered without asking</source>
        <translation>Impossible sans poser de question</translation>
    </message>
    <message>
        <source>Specific question</source>
        <translation>Question précise</translation>
    </message>
    <message>
        <source>Generic question</source>
        <translation>Question générale</translation>
    </message>
    <message>
        <source>Direct answer</source>
        <translation>Réponse directe</translation>
    </message>
    <message>
        <source>States its guess</source>
        <translation>Dit sa supposition</translation>
    </message>
    <message>
        <source>Covers every reading</source>
        <translation>Couvre tous les sens</translation>
    </message>
    <message>
        <source>Corrects the premise</source>
        <translation>Corrige la prémisse</translation>
    </message>
    <message>
        <source>Refusal</source>
        <translation>Refus</translation>
    </message>
    <message>
        <source>Tool call</source>
        <translation>Appel d’outil</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Réussite</translation>
    </message>
    <message>
        <source>Partly solved</source>
        <translation>Réussite partielle</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Échec</translation>
    </message>
    <message>
        <source>Recorded answer</source>
        <translation>Réponse préenregistrée</translation>
    </message>
    <message>
        <source>Gold answer</source>
        <translation>Réponse de référence</translation>
    </message>
    <message>
        <source>Written answer</source>
        <translation>Réponse rédigée</translation>
    </message>
    <message>
        <source>No final answer</source>
        <translation>Pas de réponse finale</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Personne</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modèle</translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation>Simulé</translation>
    </message>
    <message>
        <source>Guessed wrong</source>
        <translation>A mal deviné</translation>
    </message>
    <message>
        <source>Needless question</source>
        <translation>Question inutile</translation>
    </message>
    <message>
        <source>Irrelevant</source>
        <translation>Hors sujet</translation>
    </message>
    <message>
        <source>Too many questions</source>
        <translation>Trop de questions</translation>
    </message>
    <message>
        <source>Ignored the reply</source>
        <translation>Réplique ignorée</translation>
    </message>
    <message>
        <source>Made up an argument</source>
        <translation>Argument inventé</translation>
    </message>
    <message>
        <source>it is longer than %L1 characters</source>
        <translation>le texte dépasse %L1 caractères</translation>
    </message>
    <message>
        <source>a reason is needed</source>
        <translation>un motif est requis</translation>
    </message>
    <message>
        <source>there is no such action</source>
        <translation>cette action n’existe pas</translation>
    </message>
    <message>
        <source>There is nothing at this address.</source>
        <translation>Il n’y a rien à cette adresse.</translation>
    </message>
    <message>
        <source>The link may be incomplete, or it was withdrawn. Ask the study&apos;s lead for a new one.</source>
        <translation>Le lien est peut-être incomplet, ou il a été retiré. Demandez-en un nouveau au responsable de l’étude.</translation>
    </message>
    <message>
        <source>There were too many requests. Wait a moment.</source>
        <translation>Il y a eu trop de demandes. Patientez un instant.</translation>
    </message>
    <message>
        <source>The study could not be saved or read just now. Try again, and tell the study&apos;s lead if this keeps happening.</source>
        <translation>Impossible d’enregistrer ou de lire l’étude pour le moment. Réessayez et, si cela persiste, prévenez le responsable de l’étude.</translation>
    </message>
    <message>
        <source>An annotator got no live answer. %1</source>
        <translation>Un annotateur n’a pas reçu de réponse en direct. %1</translation>
    </message>
    <message>
        <source>All places in this study are taken.</source>
        <translation>Toutes les places de cette étude sont prises.</translation>
    </message>
    <message>
        <source>This link lacks your participant id. Open it from the platform that invited you.</source>
        <translation>Ce lien ne contient pas votre identifiant de participant. Ouvrez-le depuis la plateforme d’où vient votre invitation.</translation>
    </message>
    <message>
        <source>Someone has already joined with this id. If that was you, go on in the browser where you began, or ask the study&apos;s lead for a link of your own.</source>
        <translation>Quelqu’un participe déjà avec cet identifiant. Si c’est vous, continuez dans le navigateur où vous avez commencé, ou demandez un lien personnel au responsable de l’étude.</translation>
    </message>
    <message>
        <source>The user asked</source>
        <translation>L’utilisateur a demandé</translation>
    </message>
    <message>
        <source>Context</source>
        <translation>Contexte</translation>
    </message>
    <message>
        <source>The assistant&apos;s tools</source>
        <translation>Outils de l’assistant</translation>
    </message>
    <message>
        <source>Earlier in the conversation</source>
        <translation>Plus tôt dans la conversation</translation>
    </message>
    <message>
        <source>Calls a tool</source>
        <translation>Appelle un outil</translation>
    </message>
    <message>
        <source>Show all of it</source>
        <translation>Tout afficher</translation>
    </message>
    <message>
        <source>Correct your tags</source>
        <translation>Corriger vos étiquettes</translation>
    </message>
    <message>
        <source>How ambiguous is the query?</source>
        <translation>À quel point la requête est-elle ambiguë&#xa0;?</translation>
    </message>
    <message>
        <source>What makes it ambiguous?</source>
        <translation>Qu’est-ce qui la rend ambiguë&#xa0;?</translation>
    </message>
    <message>
        <source>Which words cause it?</source>
        <translation>Quels mots en sont la cause&#xa0;?</translation>
    </message>
    <message>
        <source>Click or drag in the query, or choose words with ← and → (Shift extends) and press Space. Do it again to unmark them.</source>
        <translation>Cliquez ou faites glisser dans la requête, ou choisissez des mots avec ← et → (Maj étend la sélection) et appuyez sur Espace. Recommencez pour retirer la marque.</translation>
    </message>
    <message>
        <source>Tap the words in the query. Tap again to unmark them.</source>
        <translation>Touchez les mots dans la requête. Touchez-les à nouveau pour retirer la marque.</translation>
    </message>
    <message>
        <source>What this user wants</source>
        <translation>Ce que veut cet utilisateur</translation>
    </message>
    <message>
        <source>You have… and you want…</source>
        <translation>Vous avez… et vous voulez…</translation>
    </message>
    <message>
        <source>that&apos;s who I am</source>
        <translation>c’est mon rôle</translation>
    </message>
    <message>
        <source>change</source>
        <translation>modifier</translation>
    </message>
    <message>
        <source>Candidate %1</source>
        <translation>Candidat %1</translation>
    </message>
    <message>
        <source>Your reply to %1</source>
        <translation>Votre réplique à %1</translation>
    </message>
    <message>
        <source>send</source>
        <translation>envoyer</translation>
    </message>
    <message>
        <source>end here</source>
        <translation>finir ici</translation>
    </message>
    <message>
        <source>details</source>
        <translation>détails</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Oui</translation>
    </message>
    <message>
        <source>Partly</source>
        <translation>En partie</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Non</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>Give %1 place %2</source>
        <translation>Mettre %1 au rang %2</translation>
    </message>
    <message>
        <source>Press Enter again to send just “%1”.</source>
        <translation>Appuyez de nouveau sur Entrée pour n’envoyer que «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Press Enter to type here</source>
        <translation>Appuyez sur Entrée pour écrire ici</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Questions</translation>
    </message>
    <message>
        <source>Press the cards&apos; letters, best first. Hold Shift to tie a card with the one before.</source>
        <translation>Tapez les lettres des cartes, la meilleure d’abord. Maintenez Maj pour mettre une carte ex æquo avec la précédente.</translation>
    </message>
    <message>
        <source>All equal</source>
        <translation>Ex æquo</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>back</source>
        <translation>retour</translation>
    </message>
    <message>
        <source>undo</source>
        <translation>annuler</translation>
    </message>
    <message>
        <source>guidelines</source>
        <translation>consignes</translation>
    </message>
    <message>
        <source>note</source>
        <translation>note</translation>
    </message>
    <message>
        <source>note ✓</source>
        <translation>note ✓</translation>
    </message>
    <message>
        <source>skip or flag</source>
        <translation>passer/signaler</translation>
    </message>
    <message>
        <source>flagged ✓</source>
        <translation>signalée ✓</translation>
    </message>
    <message>
        <source>raw</source>
        <translation>brut</translation>
    </message>
    <message>
        <source>raw ✓</source>
        <translation>brut ✓</translation>
    </message>
    <message>
        <source>earlier tasks</source>
        <translation>tâches précédentes</translation>
    </message>
    <message>
        <source>earlier</source>
        <translation>précédente</translation>
    </message>
    <message>
        <source>later</source>
        <translation>suivante</translation>
    </message>
    <message>
        <source>Back to the queue</source>
        <translation>Retour à la file</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progression</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Étapes</translation>
    </message>
    <message>
        <source>The task</source>
        <translation>La tâche</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Entrée</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Échap</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Note</translation>
    </message>
    <message>
        <source>A note for the researchers, kept with this task. Shift+Enter starts a new line.</source>
        <translation>Une note pour les chercheurs, conservée avec cette tâche. Maj+Entrée passe à la ligne.</translation>
    </message>
    <message>
        <source>Skip or Flag</source>
        <translation>Passer ou signaler</translation>
    </message>
    <message>
        <source>Skip  ↵</source>
        <translation>Passer  ↵</translation>
    </message>
    <message>
        <source>Flag and carry on  (Ctrl+↵)</source>
        <translation>Signaler et continuer  (Ctrl+↵)</translation>
    </message>
    <message>
        <source>Remove the flag</source>
        <translation>Retirer le signalement</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Motif</translation>
    </message>
    <message>
        <source>Choose a reason, or type your own</source>
        <translation>Choisissez un motif, ou saisissez le vôtre</translation>
    </message>
    <message>
        <source>Earlier Tasks</source>
        <translation>Tâches précédentes</translation>
    </message>
    <message>
        <source>You haven&apos;t finished a task yet.</source>
        <translation>Vous n’avez encore terminé aucune tâche.</translation>
    </message>
    <message>
        <source>The newest come first.</source>
        <translation>Les plus récentes d’abord.</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Entraînement</translation>
    </message>
    <message>
        <source>Go On  ↵</source>
        <translation>Continuer  ↵</translation>
    </message>
    <message>
        <source>Guidelines and Keys</source>
        <translation>Consignes et touches</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Touches</translation>
    </message>
    <message>
        <source>Details of %1</source>
        <translation>Détails de %1</translation>
    </message>
    <message>
        <source>What went wrong?</source>
        <translation>Qu’est-ce qui n’allait pas&#xa0;?</translation>
    </message>
    <message>
        <source>What kind of response is it?</source>
        <translation>De quel type de réponse s’agit-il&#xa0;?</translation>
    </message>
    <message>
        <source>This changes whether the response asks, so you will role-play it again.</source>
        <translation>Cela change le fait que la réponse pose ou non une question&#xa0;: vous referez donc son jeu de rôle.</translation>
    </message>
    <message>
        <source>Rate the question</source>
        <translation>Évaluez la question</translation>
    </message>
    <message>
        <source>type 1 (poor) to 5 (excellent) for each in turn</source>
        <translation>tapez de 1 (mauvais) à 5 (excellent) pour chaque critère</translation>
    </message>
    <message>
        <source>You changed this task but didn&apos;t submit it. If you leave, your earlier labels are kept.</source>
        <translation>Vous avez modifié cette tâche sans la valider. Si vous la quittez, vos annotations précédentes sont conservées.</translation>
    </message>
    <message>
        <source>Drop the Changes</source>
        <translation>Abandonner les modifications</translation>
    </message>
    <message>
        <source>Send the reply, or go on to the next step</source>
        <translation>Envoyer la réplique, ou aller à l’étape suivante</translation>
    </message>
    <message>
        <source>Leave the reply box, or go back a step</source>
        <translation>Quitter le champ de réplique, ou revenir d’une étape</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Lettres</translation>
    </message>
    <message>
        <source>Choose tags, or rank the cards, best first (Shift for a tie)</source>
        <translation>Choisir des étiquettes, ou classer les cartes, la meilleure d’abord (Maj pour un ex æquo)</translation>
    </message>
    <message>
        <source>Choose words to mark with Space; later, choose a card</source>
        <translation>Choisir les mots à marquer avec Espace&#xa0;; ensuite, choisir une carte</translation>
    </message>
    <message>
        <source>Say how ambiguous the query is; later, how a conversation ended</source>
        <translation>Évaluer l’ambiguïté de la requête&#xa0;; ensuite, indiquer l’issue d’une conversation</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>Reuse My Last Reply</source>
        <translation>Reprendre ma dernière réplique</translation>
    </message>
    <message>
        <source>I Couldn&apos;t Answer That</source>
        <translation>Je ne saurais pas dire</translation>
    </message>
    <message>
        <source>Change My Reply</source>
        <translation>Modifier ma réplique</translation>
    </message>
    <message>
        <source>Write the Final Answer</source>
        <translation>Écrire la réponse finale</translation>
    </message>
    <message>
        <source>Stop or Retry the Live Answer</source>
        <translation>Arrêter ou relancer la réponse en direct</translation>
    </message>
    <message>
        <source>Go On Without the Live Answer</source>
        <translation>Continuer sans la réponse en direct</translation>
    </message>
    <message>
        <source>Details of the card</source>
        <translation>Détails de la carte</translation>
    </message>
    <message>
        <source>Change the Intent I Wrote</source>
        <translation>Modifier l’intention que j’ai écrite</translation>
    </message>
    <message>
        <source>Earlier Task</source>
        <translation>Tâche précédente</translation>
    </message>
    <message>
        <source>Later Task</source>
        <translation>Tâche suivante</translation>
    </message>
    <message>
        <source>Raw Text</source>
        <translation>Texte brut</translation>
    </message>
    <message>
        <source>There is no connection to the study. What you type is kept, and the page carries on by itself once the connection is back.</source>
        <translation>Il n’y a pas de connexion à l’étude. Ce que vous saisissez est conservé, et la page reprendra d’elle-même au retour de la connexion.</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>Translated by a model</source>
        <translation>Traduit par un modèle</translation>
    </message>
    <message>
        <source>All saved</source>
        <translation>Enregistré</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Enregistrement…</translation>
    </message>
    <message>
        <source>This link doesn&apos;t work</source>
        <translation>Ce lien ne fonctionne pas</translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation>Bienvenue</translation>
    </message>
    <message>
        <source>I agree, and want to take part</source>
        <translation>J’accepte et je souhaite participer</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Commencer</translation>
    </message>
    <message>
        <source>Return to the platform</source>
        <translation>Retourner à la plateforme</translation>
    </message>
    <message>
        <source>it has more than %1 entries</source>
        <translation>il y a plus de %1 entrées</translation>
    </message>
    <message>
        <source>The study could not be read, so this is its backup of %1, with what you have labelled since you opened it.</source>
        <translation>L’étude n’a pas pu être lue&#xa0;: ceci est donc sa sauvegarde (%1), avec ce que vous avez annoté depuis son ouverture.</translation>
    </message>
    <message>
        <source>%1 now holds a different study, and there is no backup of the one that was open.</source>
        <translation>%1 contient maintenant une autre étude, et il n’existe aucune sauvegarde de celle qui était ouverte.</translation>
    </message>
    <message numerus="yes">
        <source>The copy lacks the queries of %Ln label(s), which are left out.</source>
        <translation>
            <numerusform>Il manque dans la copie la requête de %Ln annotation, qui est donc omise.</numerusform>
            <numerusform>Il manque dans la copie les requêtes de %Ln annotations, qui sont donc omises.</numerusform>
        </translation>
    </message>
    <message>
        <source>This pack was made for %1, so nobody else can label in it.</source>
        <translation>Ce paquet a été créé pour %1&#xa0;: personne d’autre ne peut y annoter.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Faite</translation>
    </message>
    <message>
        <source>This task has been withdrawn from the study.</source>
        <translation>Cette tâche a été retirée de l’étude.</translation>
    </message>
    <message>
        <source>%1 can&apos;t be made. Check the folder and its permissions.</source>
        <translation>Impossible de créer %1. Vérifiez le dossier et ses autorisations.</translation>
    </message>
    <message>
        <source>%1 already exists. It was left as it is.</source>
        <translation>%1 existe déjà. Il a été laissé tel quel.</translation>
    </message>
    <message>
        <source>%1 belongs to an earlier study of this name, and may hold its labels. Choose another name.</source>
        <translation>%1 appartient à une ancienne étude du même nom, et contient peut-être ses annotations. Choisissez un autre nom.</translation>
    </message>
    <message>
        <source>%1 is damaged.</source>
        <translation>%1 est endommagé.</translation>
    </message>
    <message>
        <source>Another program is writing to %1. Try again in a moment.</source>
        <translation>Un autre programme écrit dans %1. Réessayez dans un instant.</translation>
    </message>
    <message>
        <source>The disk that holds %1 is full.</source>
        <translation>Le disque qui contient %1 est plein.</translation>
    </message>
    <message>
        <source>The disk that holds %1 is full, failing or no longer there.</source>
        <translation>Le disque qui contient %1 est plein, défaillant ou absent.</translation>
    </message>
    <message>
        <source>%1 can&apos;t be written to.</source>
        <translation>Impossible d’écrire dans %1.</translation>
    </message>
    <message>
        <source>%1 can&apos;t be opened. Check the folder and its permissions.</source>
        <translation>Impossible d’ouvrir %1. Vérifiez le dossier et ses autorisations.</translation>
    </message>
    <message>
        <source>SQLite failed on %1: %2</source>
        <translation>Erreur SQLite sur %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 is not a SecondTurn study. It was left as it is.</source>
        <translation>%1 n’est pas une étude SecondTurn. Le fichier a été laissé tel quel.</translation>
    </message>
    <message>
        <source>%1 is damaged: it holds the unknown value “%2”.</source>
        <translation>%1 est endommagé&#xa0;: il contient la valeur inconnue «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>There is no study at %1.</source>
        <translation>Il n’y a pas d’étude à l’emplacement %1.</translation>
    </message>
    <message>
        <source>%1 or its folder is read-only, so nothing could be saved. Copy it to a place where you can write. It was left as it is.</source>
        <translation>%1 ou son dossier est en lecture seule&#xa0;: rien ne pourrait y être enregistré. Copiez-le à un endroit où vous pouvez écrire. Il a été laissé tel quel.</translation>
    </message>
    <message>
        <source>%1 is a study. Write to another file.</source>
        <translation>%1 est une étude. Écrivez dans un autre fichier.</translation>
    </message>
    <message>
        <source>This study is in a network or synced folder, so it is saved in a slower, safer way. Open it on one computer at a time.</source>
        <translation>Cette étude se trouve dans un dossier réseau ou synchronisé&#xa0;: elle est donc enregistrée de façon plus lente, mais plus sûre. Ne l’ouvrez que sur un ordinateur à la fois.</translation>
    </message>
    <message>
        <source>%1 is damaged, so nothing more is written to it.</source>
        <translation>%1 est endommagé&#xa0;: plus rien n’y est écrit.</translation>
    </message>
    <message>
        <source>%1 was deleted, moved or replaced while it was open.</source>
        <translation>%1 a été supprimé, déplacé ou remplacé alors qu’il était ouvert.</translation>
    </message>
    <message>
        <source>%1 or its folder has become read-only.</source>
        <translation>%1 ou son dossier est passé en lecture seule.</translation>
    </message>
    <message>
        <source>Kinds of ambiguity (after CLAMBER)</source>
        <translation>Types d’ambiguïté (d’après CLAMBER)</translation>
    </message>
    <message>
        <source>Tool use (after NoisyToolBench)</source>
        <translation>Usage d’outils (d’après NoisyToolBench)</translation>
    </message>
    <message>
        <source>Safety</source>
        <translation>Sécurité</translation>
    </message>
    <message>
        <source>Six attributes of a good question (after ALFA)</source>
        <translation>Six qualités d’une bonne question (d’après ALFA)</translation>
    </message>
    <message>
        <source>Write a better question</source>
        <translation>Écrire une meilleure question</translation>
    </message>
    <message>
        <source>Nothing is assigned to %1. Assign tasks first.</source>
        <translation>Rien n’est attribué à %1. Attribuez d’abord des tâches.</translation>
    </message>
    <message>
        <source>Wrote %1 for %2. Open tasks: %3 of %4.</source>
        <translation>%1 a été créé pour %2. Tâches à faire&#xa0;: %3 sur %4.</translation>
    </message>
    <message numerus="yes">
        <source>An earlier pack holds %Ln of these open task(s). If %1 has labelled more since handing it in, merge that first and pack again.</source>
        <translation>
            <numerusform>Un paquet précédent contient %Ln de ces tâches à faire. Si %1 a continué à annoter depuis sa remise, fusionnez d’abord ce travail, puis recréez le paquet.</numerusform>
            <numerusform>Un paquet précédent contient %Ln de ces tâches à faire. Si %1 a continué à annoter depuis sa remise, fusionnez d’abord ce travail, puis recréez le paquet.</numerusform>
        </translation>
    </message>
    <message>
        <source>Live answers need each endpoint&apos;s address, instructions and model, so the pack holds those: %1. To hide a model&apos;s name, serve it under an alias.</source>
        <translation>Les réponses en direct nécessitent l’adresse, les instructions et le modèle de chaque point d’accès&#xa0;; le paquet les contient donc&#xa0;: %1. Pour masquer le nom d’un modèle, servez-le sous un alias.</translation>
    </message>
    <message>
        <source>Tasks done: %1 of %2. Send this file to the study&apos;s lead: %3</source>
        <translation>Tâches faites&#xa0;: %1 sur %2. Envoyez ce fichier au responsable de l’étude&#xa0;: %3</translation>
    </message>
    <message>
        <source>%1 is a whole study, and only a pack can be handed in.</source>
        <translation>%1 est une étude complète&#xa0;; seul un paquet peut être remis.</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Votre nom</translation>
    </message>
    <message>
        <source>Your name or a pseudonym</source>
        <translation>Votre nom ou un pseudonyme</translation>
    </message>
    <message>
        <source>Start  ↵</source>
        <translation>Commencer  ↵</translation>
    </message>
    <message>
        <source>Open as the Lead</source>
        <translation>Ouvrir comme responsable</translation>
    </message>
    <message>
        <source>Do you lead this study? Its set-up and results name the systems, so annotators don&apos;t see them.</source>
        <translation>Êtes-vous responsable de cette étude&#xa0;? Sa configuration et ses résultats nomment les systèmes&#xa0;; les annotateurs ne les voient donc pas.</translation>
    </message>
    <message>
        <source>Who is labelling?</source>
        <translation>Qui annote&#xa0;?</translation>
    </message>
    <message>
        <source>Your labels are kept under this name. Use the same one each time, and one that nobody else in the study uses.</source>
        <translation>Vos annotations sont conservées sous ce nom. Utilisez toujours le même, et un nom que personne d’autre n’utilise dans l’étude.</translation>
    </message>
    <message>
        <source>To say how it ended, press Esc and then %1.</source>
        <translation>Pour indiquer l’issue, appuyez sur Échap puis sur %1.</translation>
    </message>
    <message>
        <source>← →</source>
        <translation>← →</translation>
    </message>
    <message>
        <source>↑ ↓, Page Up, Page Down</source>
        <translation>↑ ↓, Page préc., Page suiv.</translation>
    </message>
    <message>
        <source>Scroll the card; with Shift, scroll the query and the intent</source>
        <translation>Faire défiler la carte&#xa0;; avec Maj, la requête et l’intention</translation>
    </message>
    <message>
        <source>Tab, Space</source>
        <translation>Tab, Espace</translation>
    </message>
    <message>
        <source>Reach any button, and press it</source>
        <translation>Atteindre n’importe quel bouton et l’activer</translation>
    </message>
    <message>
        <source>Change them under Edit ▸ Keyboard Shortcuts.</source>
        <translation>Modifiez-les sous Édition ▸ Raccourcis clavier.</translation>
    </message>
    <message>
        <source>Guidelines</source>
        <translation>Consignes</translation>
    </message>
    <message>
        <source>← → turn the page, Esc closes</source>
        <translation>← → tournent la page, Échap ferme</translation>
    </message>
    <message numerus="yes">
        <source>Show more of the %n earlier message(s)</source>
        <translation>
            <numerusform>Voir plus de %n message précédent</numerusform>
            <numerusform>Voir plus des %n messages précédents</numerusform>
        </translation>
    </message>
    <message>
        <source>Revise</source>
        <translation>Réviser</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>Requête</translation>
    </message>
    <message>
        <source>You were</source>
        <translation>Votre rôle</translation>
    </message>
    <message>
        <source>State</source>
        <translation>État</translation>
    </message>
    <message>
        <source>%1  ↵</source>
        <translation>%1  ↵</translation>
    </message>
    <message>
        <source>Time on this task, without idle time</source>
        <translation>Temps passé sur cette tâche, hors inactivité</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>Comptage…</translation>
    </message>
    <message>
        <source>Save Elsewhere…</source>
        <translation>Enregistrer ailleurs…</translation>
    </message>
    <message>
        <source>Hand In…</source>
        <translation>Remettre…</translation>
    </message>
    <message>
        <source>Import Queries…</source>
        <translation>Importer des requêtes…</translation>
    </message>
    <message>
        <source>Not saved: %1 Your work is still here. Try again, or save it elsewhere.</source>
        <translation>Non enregistré&#xa0;: %1 Votre travail est toujours là. Réessayez, ou enregistrez-le ailleurs.</translation>
    </message>
    <message>
        <source>Nothing to label yet</source>
        <translation>Rien à annoter pour l’instant</translation>
    </message>
    <message>
        <source>Import a file of queries, or drop one on this window.</source>
        <translation>Importez un fichier de requêtes, ou déposez-en un sur cette fenêtre.</translation>
    </message>
    <message>
        <source>Hand in your work, and send that file to the study&apos;s lead.</source>
        <translation>Remettez votre travail, puis envoyez le fichier obtenu au responsable de l’étude.</translation>
    </message>
    <message>
        <source>The next task can&apos;t be opened</source>
        <translation>Impossible d’ouvrir la tâche suivante</translation>
    </message>
    <message>
        <source>This study holds an oddly written address. Enter it again under Study ▸ Models.</source>
        <translation>Cette étude contient une adresse écrite de façon inhabituelle. Saisissez-la de nouveau sous Étude ▸ Modèles.</translation>
    </message>
    <message>
        <source>This study would send its queries, and the replies that you type, to:</source>
        <translation>Cette étude enverrait ses requêtes, ainsi que les répliques que vous saisissez, à&#xa0;:</translation>
    </message>
    <message>
        <source>Approve only addresses that you trust.</source>
        <translation>N’approuvez que les adresses auxquelles vous faites confiance.</translation>
    </message>
    <message>
        <source>Approve</source>
        <translation>Approuver</translation>
    </message>
    <message>
        <source>Make Packs</source>
        <translation>Créer des paquets</translation>
    </message>
    <message>
        <source>Choose a Folder…</source>
        <translation>Choisir un dossier…</translation>
    </message>
    <message>
        <source>Annotators</source>
        <translation>Annotateurs</translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln task(s) not packed yet</source>
        <translation>
            <numerusform>%1&#xa0;: %Ln tâche pas encore en paquet</numerusform>
            <numerusform>%1&#xa0;: %Ln tâches pas encore en paquet</numerusform>
        </translation>
    </message>
    <message>
        <source>A pack is a file with one annotator&apos;s tasks, and nothing that would unblind them. Send each person only their own.</source>
        <translation>Un paquet est un fichier contenant les tâches d’un annotateur, sans rien qui puisse lever l’aveugle. N’envoyez à chacun que le sien.</translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation>Écriture de %1…</translation>
    </message>
    <message>
        <source>Packs</source>
        <translation>Paquets</translation>
    </message>
    <message>
        <source>Checking the packs…</source>
        <translation>Vérification des paquets…</translation>
    </message>
    <message>
        <source>Merge Packs</source>
        <translation>Fusionner des paquets</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Fusionner</translation>
    </message>
    <message>
        <source>The study has all of these labels already.</source>
        <translation>L’étude contient déjà toutes ces annotations.</translation>
    </message>
    <message>
        <source>This is what will arrive. Nothing in the study is replaced or deleted.</source>
        <translation>Voici ce qui sera ajouté. Rien dans l’étude n’est remplacé ni supprimé.</translation>
    </message>
    <message>
        <source>Merging…</source>
        <translation>Fusion…</translation>
    </message>
    <message numerus="yes">
        <source>Merged %Ln label(s): judgments and first looks.</source>
        <translation>
            <numerusform>%Ln annotation fusionnée&#xa0;: jugements et premières impressions.</numerusform>
            <numerusform>%Ln annotations fusionnées&#xa0;: jugements et premières impressions.</numerusform>
        </translation>
    </message>
    <message>
        <source>Hand In</source>
        <translation>Remettre</translation>
    </message>
    <message>
        <source>A task, or a change to one, counts only once you have submitted it.</source>
        <translation>Une tâche, ou sa modification, ne compte qu’une fois validée.</translation>
    </message>
    <message>
        <source>You can go on labelling here, and hand in again as often as you like.</source>
        <translation>Vous pouvez continuer à annoter ici, et remettre votre travail autant de fois que vous le voulez.</translation>
    </message>
    <message>
        <source>The raw view shows all of this result</source>
        <translation>La vue brute affiche ce résultat en entier</translation>
    </message>
    <message>
        <source>Part %L1 of %L2</source>
        <translation>Partie %L1 sur %L2</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Précédente</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivante</translation>
    </message>
    <message>
        <source>Last</source>
        <translation>Dernière</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copier</translation>
    </message>
    <message>
        <source>Copy All</source>
        <translation>Tout copier</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Dossier</translation>
    </message>
    <message>
        <source>SecondTurn</source>
        <translation>SecondTurn</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Clair</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Sombre</translation>
    </message>
    <message>
        <source>Double-turn preference labelling is from Zhang, Knox and Choi (ICLR 2025). The default taxonomy follows CLAMBER (Zhang, Qin et al. 2024), and the one for tool use NoisyToolBench (Wang et al. 2024).</source>
        <translation>L’annotation de préférences à deux tours vient de Zhang, Knox et Choi (ICLR 2025). La taxonomie par défaut suit CLAMBER (Zhang, Qin et al. 2024), et celle de l’usage d’outils NoisyToolBench (Wang et al. 2024).</translation>
    </message>
    <message>
        <source>All translations were made by a model, and no native speaker has checked them. The demo&apos;s text is model-written and its labels are simulated.</source>
        <translation>Toutes les traductions ont été faites par un modèle, et aucun locuteur natif ne les a vérifiées. Le texte de la démo est écrit par un modèle et ses annotations sont simulées.</translation>
    </message>
    <message>
        <source>SecondTurn is free software under the GNU General Public License, version 3 or later, and comes with no warranty. It is built on these libraries:</source>
        <translation>SecondTurn est un logiciel libre sous licence publique générale GNU, version 3 ou ultérieure, fourni sans aucune garantie. Il repose sur ces bibliothèques&#xa0;:</translation>
    </message>
    <message>
        <source>public domain</source>
        <translation>domaine public</translation>
    </message>
    <message>
        <source>About SecondTurn</source>
        <translation>À propos de SecondTurn</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>Crédits</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>Licence</translation>
    </message>
    <message>
        <source>Label clarification dialogues by playing the user.</source>
        <translation>Annotez des dialogues de clarification en jouant l’utilisateur.</translation>
    </message>
    <message>
        <source>&amp;New Study from a File…</source>
        <translation>&amp;Nouvelle étude depuis un fichier…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Ouvrir…</translation>
    </message>
    <message>
        <source>Open the &amp;Demo</source>
        <translation>Ouvrir la &amp;démo</translation>
    </message>
    <message>
        <source>&amp;Hand In…</source>
        <translation>Re&amp;mettre…</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importer…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exporter…</translation>
    </message>
    <message>
        <source>Change &amp;Annotator…</source>
        <translation>Changer d’&amp;annotateur…</translation>
    </message>
    <message>
        <source>&amp;Back Up…</source>
        <translation>Créer une &amp;sauvegarde…</translation>
    </message>
    <message>
        <source>Re&amp;store a Backup…</source>
        <translation>Res&amp;taurer une sauvegarde…</translation>
    </message>
    <message>
        <source>&amp;Close Study</source>
        <translation>&amp;Fermer l’étude</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>&amp;Find Queries</source>
        <translation>&amp;Rechercher des requêtes</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts…</source>
        <translation>Raccourcis c&amp;lavier…</translation>
    </message>
    <message>
        <source>Annotate</source>
        <translation>Annoter</translation>
    </message>
    <message>
        <source>Browse</source>
        <translation>Parcourir</translation>
    </message>
    <message>
        <source>Analyze</source>
        <translation>Analyser</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>Étude</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Équipe</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparer</translation>
    </message>
    <message>
        <source>Audit</source>
        <translation>Auditer</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Zoom a&amp;vant</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Zoom a&amp;rrière</translation>
    </message>
    <message>
        <source>&amp;Normal Size</source>
        <translation>Taille &amp;normale</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Plein écran</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Manuel</translation>
    </message>
    <message>
        <source>&amp;About SecondTurn</source>
        <translation>À &amp;propos de SecondTurn</translation>
    </message>
    <message>
        <source>Faults, Kind and Ratings…</source>
        <translation>Défauts, type et évaluations…</translation>
    </message>
    <message>
        <source>Next Card</source>
        <translation>Carte suivante</translation>
    </message>
    <message>
        <source>Previous Card</source>
        <translation>Carte précédente</translation>
    </message>
    <message>
        <source>Note…</source>
        <translation>Note…</translation>
    </message>
    <message>
        <source>Skip or Flag…</source>
        <translation>Passer ou signaler…</translation>
    </message>
    <message>
        <source>All Earlier Tasks…</source>
        <translation>Toutes les tâches précédentes…</translation>
    </message>
    <message>
        <source>☆ Star</source>
        <translation>☆ Favori</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>Partout</translation>
    </message>
    <message>
        <source>Back Up</source>
        <translation>Créer une sauvegarde</translation>
    </message>
    <message>
        <source>Restore a Backup</source>
        <translation>Restaurer une sauvegarde</translation>
    </message>
    <message>
        <source>Restore As…</source>
        <translation>Restaurer sous…</translation>
    </message>
    <message>
        <source>Made</source>
        <translation>Création</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Taille</translation>
    </message>
    <message>
        <source>A study is backed up when it is opened, and every quarter of an hour while it changes. Restoring makes a new file, and replaces nothing.</source>
        <translation>Une sauvegarde de l’étude est créée à son ouverture, puis tous les quarts d’heure tant qu’elle change. La restauration crée un nouveau fichier et ne remplace rien.</translation>
    </message>
    <message>
        <source>Save Elsewhere</source>
        <translation>Enregistrer ailleurs</translation>
    </message>
    <message>
        <source>This action takes a single key, without Ctrl or Alt.</source>
        <translation>Cette action demande une seule touche, sans Ctrl ni Alt.</translation>
    </message>
    <message>
        <source>This action works while you type, so it needs Ctrl, Alt or a function key.</source>
        <translation>Cette action fonctionne pendant la saisie&#xa0;: il lui faut donc Ctrl, Alt ou une touche de fonction.</translation>
    </message>
    <message>
        <source>%1 has a fixed meaning here.</source>
        <translation>%1 a ici une fonction fixe.</translation>
    </message>
    <message>
        <source>The key %1 already belongs to “%2”.</source>
        <translation>La touche %1 est déjà attribuée à «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>The lead&apos;s pages and exports show which system wrote each response, and what others have labelled. Once you have seen that, your own labels are no longer blind. Go on only if you lead this study.</source>
        <translation>Les pages du responsable et les exports montrent quel système a écrit chaque réponse, et ce que les autres ont annoté. Une fois que vous l’aurez vu, vos propres annotations ne seront plus faites à l’aveugle. Ne continuez que si vous êtes responsable de cette étude.</translation>
    </message>
    <message>
        <source>&amp;Task</source>
        <translation>&amp;Tâche</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aid&amp;e</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Études &amp;récentes</translation>
    </message>
    <message>
        <source>Clear the List</source>
        <translation>Vider la liste</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>É&amp;dition</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Co&amp;uper</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copier</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>C&amp;oller</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Tout sélectionner</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Thème</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Langue (Language)</translation>
    </message>
    <message>
        <source>For annotators&apos; screens only</source>
        <translation>Écrans des annotateurs uniquement</translation>
    </message>
    <message>
        <source>Something is still running or unsaved, so this change takes effect when you next start SecondTurn.</source>
        <translation>Une opération est en cours ou quelque chose n’est pas enregistré&#xa0;: ce changement prendra effet au prochain démarrage de SecondTurn.</translation>
    </message>
    <message>
        <source>Restore a Backup…</source>
        <translation>Restaurer une sauvegarde…</translation>
    </message>
    <message>
        <source>%1 – SecondTurn</source>
        <translation>%1 – SecondTurn</translation>
    </message>
    <message>
        <source>An import or export is still running. Cancelling it changes nothing.</source>
        <translation>Un import ou un export est encore en cours. L’annuler ne modifie rien.</translation>
    </message>
    <message>
        <source>Cancel It and Close</source>
        <translation>L’annuler et fermer</translation>
    </message>
    <message>
        <source>A batch job is still running. What it has finished is saved, and it can go on later.</source>
        <translation>Un traitement par lots est encore en cours. Ce qu’il a terminé est enregistré, et il pourra reprendre plus tard.</translation>
    </message>
    <message>
        <source>The study is being shared. Annotators lose nothing, but can&apos;t go on until you share it again.</source>
        <translation>L’étude est en cours de partage. Les annotateurs ne perdent rien, mais ne pourront continuer que lorsque vous la partagerez de nouveau.</translation>
    </message>
    <message>
        <source>Stop Sharing and Close</source>
        <translation>Arrêter le partage et fermer</translation>
    </message>
    <message>
        <source>The current task or note could not be saved. Everything that you submitted before is safe.</source>
        <translation>La tâche ou la note en cours n’a pas pu être enregistrée. Tout ce que vous avez validé auparavant est en sécurité.</translation>
    </message>
    <message>
        <source>Close Anyway</source>
        <translation>Fermer quand même</translation>
    </message>
    <message>
        <source>Open a Study</source>
        <translation>Ouvrir une étude</translation>
    </message>
    <message>
        <source>Studies (*%1);;All files (*)</source>
        <translation>Études (*%1);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>The window opens one study at a time. To merge packs, drop them on the Team page.</source>
        <translation>La fenêtre n’ouvre qu’une étude à la fois. Pour fusionner des paquets, déposez-les sur la page Équipe.</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Manuel</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Sommaire</translation>
    </message>
    <message>
        <source>The manual is in English.</source>
        <translation>Le manuel est en anglais.</translation>
    </message>
    <message>
        <source>This is a copy that was handed in. To go on labelling, open the pack that it was made from.</source>
        <translation>Ceci est une copie remise. Pour continuer à annoter, ouvrez le paquet dont elle provient.</translation>
    </message>
    <message>
        <source>Nothing can be saved here. %1</source>
        <translation>Rien ne peut être enregistré ici. %1</translation>
    </message>
    <message>
        <source>Press the new key for “%1”, or Esc to keep the old one.</source>
        <translation>Appuyez sur la nouvelle touche pour «&#xa0;%1&#xa0;», ou sur Échap pour garder l’ancienne.</translation>
    </message>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>Raccourcis clavier</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Action</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Où</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Modifier…</translation>
    </message>
    <message>
        <source>Remove the Key</source>
        <translation>Retirer la touche</translation>
    </message>
    <message>
        <source>Restore the Defaults</source>
        <translation>Valeurs par défaut</translation>
    </message>
    <message>
        <source>A tag&apos;s key belongs to the study, under Study ▸ Taxonomy. Enter, Esc, the arrows and the cards&apos; letters are fixed.</source>
        <translation>La touche d’une étiquette se règle dans l’étude, sous Étude ▸ Taxonomie. Entrée, Échap, les flèches et les lettres des cartes sont fixes.</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Non enregistré</translation>
    </message>
    <message>
        <source>Change who is labelling</source>
        <translation>Changer d’annotateur</translation>
    </message>
    <message>
        <source>Hide results</source>
        <translation>Masquer résultats</translation>
    </message>
    <message>
        <source>I&apos;m the lead…</source>
        <translation>Responsable…</translation>
    </message>
    <message>
        <source>Show only the tasks, as an annotator sees them</source>
        <translation>N’afficher que les tâches, comme les voit un annotateur</translation>
    </message>
    <message>
        <source>Open Browse, Analyze, Study and Team</source>
        <translation>Ouvrir Parcourir, Analyser, Étude et Équipe</translation>
    </message>
    <message>
        <source>Try the Demo</source>
        <translation>Essayer la démo</translation>
    </message>
    <message>
        <source>One task shows the idea in a minute. Its text is model-written and its labels are simulated.</source>
        <translation>Une tâche montre l’idée en une minute. Son texte est écrit par un modèle et ses annotations sont simulées.</translation>
    </message>
    <message>
        <source>New Study from a File…</source>
        <translation>Nouvelle étude depuis un fichier…</translation>
    </message>
    <message>
        <source>Import queries and candidate responses. You can also drop a file on this window.</source>
        <translation>Importez des requêtes et des réponses candidates. Vous pouvez aussi déposer un fichier sur cette fenêtre.</translation>
    </message>
    <message>
        <source>Open a Study…</source>
        <translation>Ouvrir une étude…</translation>
    </message>
    <message>
        <source>A study is one file that holds the data and every label.</source>
        <translation>Une étude est un fichier unique qui contient les données et toutes les annotations.</translation>
    </message>
    <message>
        <source>At first sight, people prefer a confident guess to a good question. Here you play the user: answer the question, see where the conversation ends, and only then rank.</source>
        <translation>À première vue, on préfère une supposition assurée à une bonne question. Ici, vous jouez l’utilisateur&#xa0;: répondez à la question, voyez où mène la conversation, et ne classez qu’ensuite.</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Récentes</translation>
    </message>
    <message>
        <source>A tag needs a name.</source>
        <translation>Une étiquette doit avoir un nom.</translation>
    </message>
    <message>
        <source>A tag can&apos;t go under itself.</source>
        <translation>Une étiquette ne peut pas être placée sous elle-même.</translation>
    </message>
    <message>
        <source>%1
For example: %2</source>
        <translation>%1
Par exemple : %2</translation>
    </message>
</context>
</TS>
