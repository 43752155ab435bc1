<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="terrain" tilewidth="16" tileheight="16" tilecount="20" columns="5">
 <image source="terrain.png" width="80" height="64" />
 <tile id="0">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="terrain" value="bridge" />
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="terrain" value="village" />
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="terrain" value="house" />
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="terrain" value="pillar" />
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="terrain" value="fort" />
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="terrain" value="gate" />
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="terrain" value="throne" />
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="terrain" value="mountain" />
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="terrain" value="peak" />
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="terrain" value="door" />
  </properties>
 </tile>
</tileset>
