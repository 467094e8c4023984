<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="sheet" tilewidth="24" tileheight="24" spacing="1" margin="2" tilecount="8" columns="4">
 <image source="sheet.png" trans="ff00ff" width="103" height="53"/>
 <tile id="7">
  <animation>
   <frame tileid="5" duration="200"/>
   <frame tileid="5" duration="100"/>
  </animation>
 </tile>
</tileset>
