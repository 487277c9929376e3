<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-secondturn-study">
    <comment>SecondTurn study or pack</comment>
    <comment xml:lang="de">SecondTurn-Studie oder -Paket</comment>
    <comment xml:lang="es">Estudio o paquete de SecondTurn</comment>
    <comment xml:lang="zh_CN">SecondTurn 研究或任务包</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="org.secondturn.SecondTurn"/>
    <glob pattern="*.secondturn"/>
    <magic priority="80">
      <match type="string" offset="0" value="SQLite format 3">
        <match type="big32" offset="68" value="0x326e6454"/>
      </match>
    </magic>
  </mime-type>
</mime-info>
