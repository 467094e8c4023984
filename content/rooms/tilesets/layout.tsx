<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="layout" tilewidth="24" tileheight="24" tilecount="3" columns="3">
 <image source="layout.png" width="72" height="24"/>
 <tile id="0">
  <properties>
   <property name="tile" value="floor"/>
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="tile" value="accent"/>
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="tile" value="wall"/>
  </properties>
 </tile>
</tileset>
