<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.secondturn.SecondTurn</id>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <name>SecondTurn</name>
  <summary>Label clarification dialogues by playing the user</summary>
  <summary xml:lang="de">Rückfrage-Dialoge in der Rolle des Nutzers annotieren</summary>
  <summary xml:lang="es">Anota diálogos de aclaración haciendo de usuario</summary>
  <summary xml:lang="zh_CN">扮演用户，标注澄清对话</summary>
  <description>
    <p>
      At first sight people prefer a confident guess to a good question. In SecondTurn the annotator answers the
      question, sees where the conversation ends, and only then ranks. Researchers chart agreement and clarification
      rates, browse failures, and export preference sets for reward-model training.
    </p>
  </description>
  <launchable type="desktop-id">org.secondturn.SecondTurn.desktop</launchable>
  <provides>
    <binary>secondturn</binary>
    <mediatype>application/x-secondturn-study</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.2.0" date="2026-12-31"/>
    <release version="0.1.0" date="2026-12-25"/>
  </releases>
</component>
