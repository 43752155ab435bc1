<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="countryside" tilewidth="16" tileheight="16" tilecount="2112" columns="32">
 <image source="countryside.png" width="512" height="1056" />
 <tile id="0">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="terrain" value="forest" />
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
 <tile id="56">
  <properties>
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="59">
  <properties>
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="62">
  <properties>
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="84">
  <properties>
   <property name="terrain" value="mountain" />
  </properties>
 </tile>
 <tile id="85">
  <properties>
   <property name="terrain" value="mountain" />
  </properties>
 </tile>
 <tile id="97">
  <properties>
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="100">
  <properties>
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="103">
  <properties>
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="106">
  <properties>
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="109">
  <properties>
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="112">
  <properties>
   <property name="terrain" value="mountain" />
  </properties>
 </tile>
 <tile id="113">
  <properties>
   <property name="terrain" value="mountain" />
  </properties>
 </tile>
 <tile id="116">
  <properties>
   <property name="terrain" value="mountain" />
  </properties>
 </tile>
 <tile id="117">
  <properties>
   <property name="terrain" value="mountain" />
  </properties>
 </tile>
 <tile id="120">
  <properties>
   <property name="terrain" value="mountain" />
  </properties>
 </tile>
 <tile id="121">
  <properties>
   <property name="terrain" value="mountain" />
  </properties>
 </tile>
 <tile id="124">
  <properties>
   <property name="terrain" value="mountain" />
  </properties>
 </tile>
 <tile id="125">
  <properties>
   <property name="terrain" value="mountain" />
  </properties>
 </tile>
 <tile id="144">
  <properties>
   <property name="terrain" value="mountain" />
  </properties>
 </tile>
 <tile id="145">
  <properties>
   <property name="terrain" value="mountain" />
  </properties>
 </tile>
 <tile id="193">
  <properties>
   <property name="terrain" value="mountain" />
  </properties>
 </tile>
 <tile id="196">
  <properties>
   <property name="terrain" value="mountain" />
  </properties>
 </tile>
 <tile id="199">
  <properties>
   <property name="terrain" value="mountain" />
  </properties>
 </tile>
 <tile id="202">
  <properties>
   <property name="terrain" value="mountain" />
  </properties>
 </tile>
 <tile id="205">
  <properties>
   <property name="terrain" value="peak" />
  </properties>
 </tile>
 <tile id="206">
  <properties>
   <property name="terrain" value="peak" />
  </properties>
 </tile>
 <tile id="209">
  <properties>
   <property name="terrain" value="peak" />
  </properties>
 </tile>
 <tile id="210">
  <properties>
   <property name="terrain" value="peak" />
  </properties>
 </tile>
 <tile id="213">
  <properties>
   <property name="terrain" value="peak" />
  </properties>
 </tile>
 <tile id="214">
  <properties>
   <property name="terrain" value="peak" />
  </properties>
 </tile>
 <tile id="217">
  <properties>
   <property name="terrain" value="peak" />
  </properties>
 </tile>
 <tile id="218">
  <properties>
   <property name="terrain" value="peak" />
  </properties>
 </tile>
 <tile id="221">
  <properties>
   <property name="terrain" value="peak" />
  </properties>
 </tile>
 <tile id="237">
  <properties>
   <property name="terrain" value="peak" />
  </properties>
 </tile>
 <tile id="238">
  <properties>
   <property name="terrain" value="peak" />
  </properties>
 </tile>
 <tile id="241">
  <properties>
   <property name="terrain" value="peak" />
  </properties>
 </tile>
 <tile id="242">
  <properties>
   <property name="terrain" value="peak" />
  </properties>
 </tile>
 <tile id="266">
  <properties>
   <property name="terrain" value="village" />
  </properties>
 </tile>
 <tile id="269">
  <properties>
   <property name="terrain" value="house" />
  </properties>
 </tile>
 <tile id="282">
  <properties>
   <property name="terrain" value="gate" />
  </properties>
 </tile>
 <tile id="283">
  <properties>
   <property name="terrain" value="gate" />
  </properties>
 </tile>
 <tile id="289">
  <properties>
   <property name="terrain" value="peak" />
  </properties>
 </tile>
 <tile id="292">
  <properties>
   <property name="terrain" value="peak" />
  </properties>
 </tile>
 <tile id="295">
  <properties>
   <property name="terrain" value="peak" />
  </properties>
 </tile>
 <tile id="303">
  <properties>
   <property name="terrain" value="fort" />
  </properties>
 </tile>
 <tile id="305">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="306">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="307">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="309">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="312">
  <properties>
   <property name="terrain" value="gate" />
  </properties>
 </tile>
 <tile id="317">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="319">
  <properties>
   <property name="terrain" value="pillar" />
  </properties>
 </tile>
 <tile id="337">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="338">
  <properties>
   <property name="terrain" value="gate" />
  </properties>
 </tile>
 <tile id="339">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="353">
  <properties>
   <property name="terrain" value="door" />
  </properties>
 </tile>
 <tile id="354">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="355">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
  <animation>
   <frame tileid="355" duration="240" />
   <frame tileid="1600" duration="240" />
   <frame tileid="1601" duration="240" />
  </animation>
 </tile>
 <tile id="356">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="357">
  <animation>
   <frame tileid="357" duration="240" />
   <frame tileid="1602" duration="240" />
   <frame tileid="1603" duration="240" />
  </animation>
 </tile>
 <tile id="362">
  <properties>
   <property name="terrain" value="bridge" />
  </properties>
 </tile>
 <tile id="363">
  <properties>
   <property name="terrain" value="bridge" />
  </properties>
 </tile>
 <tile id="364">
  <properties>
   <property name="terrain" value="bridge" />
  </properties>
 </tile>
 <tile id="365">
  <properties>
   <property name="terrain" value="bridge" />
  </properties>
 </tile>
 <tile id="366">
  <properties>
   <property name="terrain" value="bridge" />
  </properties>
 </tile>
 <tile id="367">
  <properties>
   <property name="terrain" value="bridge" />
  </properties>
 </tile>
 <tile id="384">
  <properties>
   <property name="terrain" value="throne" />
  </properties>
 </tile>
 <tile id="392">
  <properties>
   <property name="terrain" value="bridge" />
  </properties>
 </tile>
 <tile id="393">
  <properties>
   <property name="terrain" value="bridge" />
  </properties>
 </tile>
 <tile id="416">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="417">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="418">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="419">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="420">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="421">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="422">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="423">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="424">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="425">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="426">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="427">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="428">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="429">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="430">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="431">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="432">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="433">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="434">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="435">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="436">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="437">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="438">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="439">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="440">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="441">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="442">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="443">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="444">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="445">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="446">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="447">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="448">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="449">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="450">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="451">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="452">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="453">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="454">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="455">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="456">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="457">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="458">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="459">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="460">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="461">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="462">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="463">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="464">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="465">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="466">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="467">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="468">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="469">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="470">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="471">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="472">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="473">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="474">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="475">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="476">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="477">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="478">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="479">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="480">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="481">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="482">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="483">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="484">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="485">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="486">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="487">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="488">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="489">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="490">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="491">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="492">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="493">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="494">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="495">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="512">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="512" duration="240" />
   <frame tileid="1604" duration="240" />
   <frame tileid="1605" duration="240" />
   <frame tileid="1606" duration="240" />
  </animation>
 </tile>
 <tile id="513">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="513" duration="240" />
   <frame tileid="1607" duration="240" />
   <frame tileid="1608" duration="240" />
   <frame tileid="1609" duration="240" />
  </animation>
 </tile>
 <tile id="514">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="514" duration="240" />
   <frame tileid="1610" duration="240" />
   <frame tileid="1611" duration="240" />
   <frame tileid="1612" duration="240" />
  </animation>
 </tile>
 <tile id="515">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="515" duration="240" />
   <frame tileid="1613" duration="240" />
   <frame tileid="1614" duration="240" />
   <frame tileid="1615" duration="240" />
  </animation>
 </tile>
 <tile id="516">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="516" duration="240" />
   <frame tileid="1616" duration="240" />
   <frame tileid="1617" duration="240" />
   <frame tileid="1618" duration="240" />
  </animation>
 </tile>
 <tile id="517">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="517" duration="240" />
   <frame tileid="1619" duration="240" />
   <frame tileid="1620" duration="240" />
   <frame tileid="1621" duration="240" />
  </animation>
 </tile>
 <tile id="518">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="518" duration="240" />
   <frame tileid="1622" duration="240" />
   <frame tileid="1623" duration="240" />
   <frame tileid="1624" duration="240" />
  </animation>
 </tile>
 <tile id="519">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="519" duration="240" />
   <frame tileid="1625" duration="240" />
   <frame tileid="1626" duration="240" />
   <frame tileid="1627" duration="240" />
  </animation>
 </tile>
 <tile id="520">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="520" duration="240" />
   <frame tileid="1628" duration="240" />
   <frame tileid="1629" duration="240" />
   <frame tileid="1630" duration="240" />
  </animation>
 </tile>
 <tile id="521">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="521" duration="240" />
   <frame tileid="1631" duration="240" />
   <frame tileid="1632" duration="240" />
   <frame tileid="1633" duration="240" />
  </animation>
 </tile>
 <tile id="522">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="522" duration="240" />
   <frame tileid="1634" duration="240" />
   <frame tileid="1635" duration="240" />
   <frame tileid="1636" duration="240" />
  </animation>
 </tile>
 <tile id="523">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="523" duration="240" />
   <frame tileid="1637" duration="240" />
   <frame tileid="1638" duration="240" />
   <frame tileid="1639" duration="240" />
  </animation>
 </tile>
 <tile id="524">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="524" duration="240" />
   <frame tileid="1640" duration="240" />
   <frame tileid="1641" duration="240" />
   <frame tileid="1642" duration="240" />
  </animation>
 </tile>
 <tile id="525">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="525" duration="240" />
   <frame tileid="1643" duration="240" />
   <frame tileid="1644" duration="240" />
   <frame tileid="1645" duration="240" />
  </animation>
 </tile>
 <tile id="526">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="526" duration="240" />
   <frame tileid="1646" duration="240" />
   <frame tileid="1647" duration="240" />
   <frame tileid="1648" duration="240" />
  </animation>
 </tile>
 <tile id="527">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="527" duration="240" />
   <frame tileid="1649" duration="240" />
   <frame tileid="1650" duration="240" />
   <frame tileid="1651" duration="240" />
  </animation>
 </tile>
 <tile id="528">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="528" duration="240" />
   <frame tileid="1652" duration="240" />
   <frame tileid="1653" duration="240" />
   <frame tileid="1654" duration="240" />
  </animation>
 </tile>
 <tile id="529">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="529" duration="240" />
   <frame tileid="1655" duration="240" />
   <frame tileid="1656" duration="240" />
   <frame tileid="1657" duration="240" />
  </animation>
 </tile>
 <tile id="530">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="530" duration="240" />
   <frame tileid="1658" duration="240" />
   <frame tileid="1659" duration="240" />
   <frame tileid="1660" duration="240" />
  </animation>
 </tile>
 <tile id="531">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="531" duration="240" />
   <frame tileid="1661" duration="240" />
   <frame tileid="1662" duration="240" />
   <frame tileid="1663" duration="240" />
  </animation>
 </tile>
 <tile id="532">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="532" duration="240" />
   <frame tileid="1664" duration="240" />
   <frame tileid="1665" duration="240" />
   <frame tileid="1666" duration="240" />
  </animation>
 </tile>
 <tile id="533">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="533" duration="240" />
   <frame tileid="1667" duration="240" />
   <frame tileid="1668" duration="240" />
   <frame tileid="1669" duration="240" />
  </animation>
 </tile>
 <tile id="534">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="534" duration="240" />
   <frame tileid="1670" duration="240" />
   <frame tileid="1671" duration="240" />
   <frame tileid="1672" duration="240" />
  </animation>
 </tile>
 <tile id="535">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="535" duration="240" />
   <frame tileid="1673" duration="240" />
   <frame tileid="1674" duration="240" />
   <frame tileid="1675" duration="240" />
  </animation>
 </tile>
 <tile id="536">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="536" duration="240" />
   <frame tileid="1676" duration="240" />
   <frame tileid="1677" duration="240" />
   <frame tileid="1678" duration="240" />
  </animation>
 </tile>
 <tile id="537">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="537" duration="240" />
   <frame tileid="1679" duration="240" />
   <frame tileid="1680" duration="240" />
   <frame tileid="1681" duration="240" />
  </animation>
 </tile>
 <tile id="538">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="538" duration="240" />
   <frame tileid="1682" duration="240" />
   <frame tileid="1683" duration="240" />
   <frame tileid="1684" duration="240" />
  </animation>
 </tile>
 <tile id="539">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="539" duration="240" />
   <frame tileid="1685" duration="240" />
   <frame tileid="1686" duration="240" />
   <frame tileid="1687" duration="240" />
  </animation>
 </tile>
 <tile id="540">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="540" duration="240" />
   <frame tileid="1688" duration="240" />
   <frame tileid="1689" duration="240" />
   <frame tileid="1690" duration="240" />
  </animation>
 </tile>
 <tile id="541">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="541" duration="240" />
   <frame tileid="1691" duration="240" />
   <frame tileid="1692" duration="240" />
   <frame tileid="1693" duration="240" />
  </animation>
 </tile>
 <tile id="542">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="542" duration="240" />
   <frame tileid="1694" duration="240" />
   <frame tileid="1695" duration="240" />
   <frame tileid="1696" duration="240" />
  </animation>
 </tile>
 <tile id="543">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="543" duration="240" />
   <frame tileid="1697" duration="240" />
   <frame tileid="1698" duration="240" />
   <frame tileid="1699" duration="240" />
  </animation>
 </tile>
 <tile id="544">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="544" duration="240" />
   <frame tileid="1700" duration="240" />
   <frame tileid="1701" duration="240" />
   <frame tileid="1702" duration="240" />
  </animation>
 </tile>
 <tile id="545">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="545" duration="240" />
   <frame tileid="1703" duration="240" />
   <frame tileid="1704" duration="240" />
   <frame tileid="1705" duration="240" />
  </animation>
 </tile>
 <tile id="546">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="546" duration="240" />
   <frame tileid="1706" duration="240" />
   <frame tileid="1707" duration="240" />
   <frame tileid="1708" duration="240" />
  </animation>
 </tile>
 <tile id="547">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="547" duration="240" />
   <frame tileid="1709" duration="240" />
   <frame tileid="1710" duration="240" />
   <frame tileid="1711" duration="240" />
  </animation>
 </tile>
 <tile id="548">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="548" duration="240" />
   <frame tileid="1712" duration="240" />
   <frame tileid="1713" duration="240" />
   <frame tileid="1714" duration="240" />
  </animation>
 </tile>
 <tile id="549">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="549" duration="240" />
   <frame tileid="1715" duration="240" />
   <frame tileid="1716" duration="240" />
   <frame tileid="1717" duration="240" />
  </animation>
 </tile>
 <tile id="550">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="550" duration="240" />
   <frame tileid="1718" duration="240" />
   <frame tileid="1719" duration="240" />
   <frame tileid="1720" duration="240" />
  </animation>
 </tile>
 <tile id="551">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="551" duration="240" />
   <frame tileid="1721" duration="240" />
   <frame tileid="1722" duration="240" />
   <frame tileid="1723" duration="240" />
  </animation>
 </tile>
 <tile id="552">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="552" duration="240" />
   <frame tileid="1724" duration="240" />
   <frame tileid="1725" duration="240" />
   <frame tileid="1726" duration="240" />
  </animation>
 </tile>
 <tile id="553">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="553" duration="240" />
   <frame tileid="1727" duration="240" />
   <frame tileid="1728" duration="240" />
   <frame tileid="1729" duration="240" />
  </animation>
 </tile>
 <tile id="554">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="554" duration="240" />
   <frame tileid="1730" duration="240" />
   <frame tileid="1731" duration="240" />
   <frame tileid="1732" duration="240" />
  </animation>
 </tile>
 <tile id="555">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="555" duration="240" />
   <frame tileid="1733" duration="240" />
   <frame tileid="1734" duration="240" />
   <frame tileid="1735" duration="240" />
  </animation>
 </tile>
 <tile id="556">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="556" duration="240" />
   <frame tileid="1736" duration="240" />
   <frame tileid="1737" duration="240" />
   <frame tileid="1738" duration="240" />
  </animation>
 </tile>
 <tile id="557">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="557" duration="240" />
   <frame tileid="1739" duration="240" />
   <frame tileid="1740" duration="240" />
   <frame tileid="1741" duration="240" />
  </animation>
 </tile>
 <tile id="558">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="558" duration="240" />
   <frame tileid="1742" duration="240" />
   <frame tileid="1743" duration="240" />
   <frame tileid="1744" duration="240" />
  </animation>
 </tile>
 <tile id="559">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="559" duration="240" />
   <frame tileid="1745" duration="240" />
   <frame tileid="1746" duration="240" />
   <frame tileid="1747" duration="240" />
  </animation>
 </tile>
 <tile id="560">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="560" duration="240" />
   <frame tileid="1748" duration="240" />
   <frame tileid="1749" duration="240" />
   <frame tileid="1750" duration="240" />
  </animation>
 </tile>
 <tile id="561">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="561" duration="240" />
   <frame tileid="1751" duration="240" />
   <frame tileid="1752" duration="240" />
   <frame tileid="1753" duration="240" />
  </animation>
 </tile>
 <tile id="562">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="562" duration="240" />
   <frame tileid="1754" duration="240" />
   <frame tileid="1755" duration="240" />
   <frame tileid="1756" duration="240" />
  </animation>
 </tile>
 <tile id="563">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="563" duration="240" />
   <frame tileid="1757" duration="240" />
   <frame tileid="1758" duration="240" />
   <frame tileid="1759" duration="240" />
  </animation>
 </tile>
 <tile id="564">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="564" duration="240" />
   <frame tileid="1760" duration="240" />
   <frame tileid="1761" duration="240" />
   <frame tileid="1762" duration="240" />
  </animation>
 </tile>
 <tile id="565">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="565" duration="240" />
   <frame tileid="1763" duration="240" />
   <frame tileid="1764" duration="240" />
   <frame tileid="1765" duration="240" />
  </animation>
 </tile>
 <tile id="566">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="566" duration="240" />
   <frame tileid="1766" duration="240" />
   <frame tileid="1767" duration="240" />
   <frame tileid="1768" duration="240" />
  </animation>
 </tile>
 <tile id="567">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="567" duration="240" />
   <frame tileid="1769" duration="240" />
   <frame tileid="1770" duration="240" />
   <frame tileid="1771" duration="240" />
  </animation>
 </tile>
 <tile id="568">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="568" duration="240" />
   <frame tileid="1772" duration="240" />
   <frame tileid="1773" duration="240" />
   <frame tileid="1774" duration="240" />
  </animation>
 </tile>
 <tile id="569">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="569" duration="240" />
   <frame tileid="1775" duration="240" />
   <frame tileid="1776" duration="240" />
   <frame tileid="1777" duration="240" />
  </animation>
 </tile>
 <tile id="570">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="570" duration="240" />
   <frame tileid="1778" duration="240" />
   <frame tileid="1779" duration="240" />
   <frame tileid="1780" duration="240" />
  </animation>
 </tile>
 <tile id="571">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="571" duration="240" />
   <frame tileid="1781" duration="240" />
   <frame tileid="1782" duration="240" />
   <frame tileid="1783" duration="240" />
  </animation>
 </tile>
 <tile id="572">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="572" duration="240" />
   <frame tileid="1784" duration="240" />
   <frame tileid="1785" duration="240" />
   <frame tileid="1786" duration="240" />
  </animation>
 </tile>
 <tile id="573">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="573" duration="240" />
   <frame tileid="1787" duration="240" />
   <frame tileid="1788" duration="240" />
   <frame tileid="1789" duration="240" />
  </animation>
 </tile>
 <tile id="574">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="574" duration="240" />
   <frame tileid="1790" duration="240" />
   <frame tileid="1791" duration="240" />
   <frame tileid="1792" duration="240" />
  </animation>
 </tile>
 <tile id="575">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="575" duration="240" />
   <frame tileid="1793" duration="240" />
   <frame tileid="1794" duration="240" />
   <frame tileid="1795" duration="240" />
  </animation>
 </tile>
 <tile id="576">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="576" duration="240" />
   <frame tileid="1796" duration="240" />
   <frame tileid="1797" duration="240" />
   <frame tileid="1798" duration="240" />
  </animation>
 </tile>
 <tile id="577">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="577" duration="240" />
   <frame tileid="1799" duration="240" />
   <frame tileid="1800" duration="240" />
   <frame tileid="1801" duration="240" />
  </animation>
 </tile>
 <tile id="578">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="578" duration="240" />
   <frame tileid="1802" duration="240" />
   <frame tileid="1803" duration="240" />
   <frame tileid="1804" duration="240" />
  </animation>
 </tile>
 <tile id="579">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="579" duration="240" />
   <frame tileid="1805" duration="240" />
   <frame tileid="1806" duration="240" />
   <frame tileid="1807" duration="240" />
  </animation>
 </tile>
 <tile id="580">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="580" duration="240" />
   <frame tileid="1808" duration="240" />
   <frame tileid="1809" duration="240" />
   <frame tileid="1810" duration="240" />
  </animation>
 </tile>
 <tile id="581">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="581" duration="240" />
   <frame tileid="1811" duration="240" />
   <frame tileid="1812" duration="240" />
   <frame tileid="1813" duration="240" />
  </animation>
 </tile>
 <tile id="582">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="582" duration="240" />
   <frame tileid="1814" duration="240" />
   <frame tileid="1815" duration="240" />
   <frame tileid="1816" duration="240" />
  </animation>
 </tile>
 <tile id="583">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="583" duration="240" />
   <frame tileid="1817" duration="240" />
   <frame tileid="1818" duration="240" />
   <frame tileid="1819" duration="240" />
  </animation>
 </tile>
 <tile id="584">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="584" duration="240" />
   <frame tileid="1820" duration="240" />
   <frame tileid="1821" duration="240" />
   <frame tileid="1822" duration="240" />
  </animation>
 </tile>
 <tile id="585">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="585" duration="240" />
   <frame tileid="1823" duration="240" />
   <frame tileid="1824" duration="240" />
   <frame tileid="1825" duration="240" />
  </animation>
 </tile>
 <tile id="586">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="586" duration="240" />
   <frame tileid="1826" duration="240" />
   <frame tileid="1827" duration="240" />
   <frame tileid="1828" duration="240" />
  </animation>
 </tile>
 <tile id="587">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="587" duration="240" />
   <frame tileid="1829" duration="240" />
   <frame tileid="1830" duration="240" />
   <frame tileid="1831" duration="240" />
  </animation>
 </tile>
 <tile id="588">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="588" duration="240" />
   <frame tileid="1832" duration="240" />
   <frame tileid="1833" duration="240" />
   <frame tileid="1834" duration="240" />
  </animation>
 </tile>
 <tile id="589">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="589" duration="240" />
   <frame tileid="1835" duration="240" />
   <frame tileid="1836" duration="240" />
   <frame tileid="1837" duration="240" />
  </animation>
 </tile>
 <tile id="590">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="590" duration="240" />
   <frame tileid="1838" duration="240" />
   <frame tileid="1839" duration="240" />
   <frame tileid="1840" duration="240" />
  </animation>
 </tile>
 <tile id="591">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="591" duration="240" />
   <frame tileid="1841" duration="240" />
   <frame tileid="1842" duration="240" />
   <frame tileid="1843" duration="240" />
  </animation>
 </tile>
 <tile id="592">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="592" duration="240" />
   <frame tileid="1844" duration="240" />
   <frame tileid="1845" duration="240" />
   <frame tileid="1846" duration="240" />
  </animation>
 </tile>
 <tile id="593">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="593" duration="240" />
   <frame tileid="1847" duration="240" />
   <frame tileid="1848" duration="240" />
   <frame tileid="1849" duration="240" />
  </animation>
 </tile>
 <tile id="594">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="594" duration="240" />
   <frame tileid="1850" duration="240" />
   <frame tileid="1851" duration="240" />
   <frame tileid="1852" duration="240" />
  </animation>
 </tile>
 <tile id="595">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="595" duration="240" />
   <frame tileid="1853" duration="240" />
   <frame tileid="1854" duration="240" />
   <frame tileid="1855" duration="240" />
  </animation>
 </tile>
 <tile id="608">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="608" duration="240" />
   <frame tileid="1856" duration="240" />
   <frame tileid="1857" duration="240" />
   <frame tileid="1858" duration="240" />
  </animation>
 </tile>
 <tile id="609">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="609" duration="240" />
   <frame tileid="1859" duration="240" />
   <frame tileid="1860" duration="240" />
   <frame tileid="1861" duration="240" />
  </animation>
 </tile>
 <tile id="610">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="610" duration="240" />
   <frame tileid="1862" duration="240" />
   <frame tileid="1863" duration="240" />
   <frame tileid="1864" duration="240" />
  </animation>
 </tile>
 <tile id="611">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="611" duration="240" />
   <frame tileid="1865" duration="240" />
   <frame tileid="1866" duration="240" />
   <frame tileid="1867" duration="240" />
  </animation>
 </tile>
 <tile id="612">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="612" duration="240" />
   <frame tileid="1868" duration="240" />
   <frame tileid="1869" duration="240" />
   <frame tileid="1870" duration="240" />
  </animation>
 </tile>
 <tile id="613">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="613" duration="240" />
   <frame tileid="1871" duration="240" />
   <frame tileid="1872" duration="240" />
   <frame tileid="1873" duration="240" />
  </animation>
 </tile>
 <tile id="614">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="614" duration="240" />
   <frame tileid="1874" duration="240" />
   <frame tileid="1875" duration="240" />
   <frame tileid="1876" duration="240" />
  </animation>
 </tile>
 <tile id="615">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="615" duration="240" />
   <frame tileid="1877" duration="240" />
   <frame tileid="1878" duration="240" />
   <frame tileid="1879" duration="240" />
  </animation>
 </tile>
 <tile id="616">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="616" duration="240" />
   <frame tileid="1880" duration="240" />
   <frame tileid="1881" duration="240" />
   <frame tileid="1882" duration="240" />
  </animation>
 </tile>
 <tile id="617">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="617" duration="240" />
   <frame tileid="1883" duration="240" />
   <frame tileid="1884" duration="240" />
   <frame tileid="1885" duration="240" />
  </animation>
 </tile>
 <tile id="618">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="618" duration="240" />
   <frame tileid="1886" duration="240" />
   <frame tileid="1887" duration="240" />
   <frame tileid="1888" duration="240" />
  </animation>
 </tile>
 <tile id="619">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="619" duration="240" />
   <frame tileid="1889" duration="240" />
   <frame tileid="1890" duration="240" />
   <frame tileid="1891" duration="240" />
  </animation>
 </tile>
 <tile id="620">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="620" duration="240" />
   <frame tileid="1892" duration="240" />
   <frame tileid="1893" duration="240" />
   <frame tileid="1894" duration="240" />
  </animation>
 </tile>
 <tile id="621">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="621" duration="240" />
   <frame tileid="1895" duration="240" />
   <frame tileid="1896" duration="240" />
   <frame tileid="1897" duration="240" />
  </animation>
 </tile>
 <tile id="622">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="622" duration="240" />
   <frame tileid="1898" duration="240" />
   <frame tileid="1899" duration="240" />
   <frame tileid="1900" duration="240" />
  </animation>
 </tile>
 <tile id="623">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="623" duration="240" />
   <frame tileid="1901" duration="240" />
   <frame tileid="1902" duration="240" />
   <frame tileid="1903" duration="240" />
  </animation>
 </tile>
 <tile id="624">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="624" duration="240" />
   <frame tileid="1904" duration="240" />
   <frame tileid="1905" duration="240" />
   <frame tileid="1906" duration="240" />
  </animation>
 </tile>
 <tile id="625">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="625" duration="240" />
   <frame tileid="1907" duration="240" />
   <frame tileid="1908" duration="240" />
   <frame tileid="1909" duration="240" />
  </animation>
 </tile>
 <tile id="626">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="626" duration="240" />
   <frame tileid="1910" duration="240" />
   <frame tileid="1911" duration="240" />
   <frame tileid="1912" duration="240" />
  </animation>
 </tile>
 <tile id="627">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="627" duration="240" />
   <frame tileid="1913" duration="240" />
   <frame tileid="1914" duration="240" />
   <frame tileid="1915" duration="240" />
  </animation>
 </tile>
 <tile id="628">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="628" duration="240" />
   <frame tileid="1916" duration="240" />
   <frame tileid="1917" duration="240" />
   <frame tileid="1918" duration="240" />
  </animation>
 </tile>
 <tile id="629">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="629" duration="240" />
   <frame tileid="1919" duration="240" />
   <frame tileid="1920" duration="240" />
   <frame tileid="1921" duration="240" />
  </animation>
 </tile>
 <tile id="630">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="630" duration="240" />
   <frame tileid="1922" duration="240" />
   <frame tileid="1923" duration="240" />
   <frame tileid="1924" duration="240" />
  </animation>
 </tile>
 <tile id="631">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="631" duration="240" />
   <frame tileid="1925" duration="240" />
   <frame tileid="1926" duration="240" />
   <frame tileid="1927" duration="240" />
  </animation>
 </tile>
 <tile id="632">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="632" duration="240" />
   <frame tileid="1928" duration="240" />
   <frame tileid="1929" duration="240" />
   <frame tileid="1930" duration="240" />
  </animation>
 </tile>
 <tile id="633">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="633" duration="240" />
   <frame tileid="1931" duration="240" />
   <frame tileid="1932" duration="240" />
   <frame tileid="1933" duration="240" />
  </animation>
 </tile>
 <tile id="634">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="634" duration="240" />
   <frame tileid="1934" duration="240" />
   <frame tileid="1935" duration="240" />
   <frame tileid="1936" duration="240" />
  </animation>
 </tile>
 <tile id="635">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="635" duration="240" />
   <frame tileid="1937" duration="240" />
   <frame tileid="1938" duration="240" />
   <frame tileid="1939" duration="240" />
  </animation>
 </tile>
 <tile id="636">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="636" duration="240" />
   <frame tileid="1940" duration="240" />
   <frame tileid="1941" duration="240" />
   <frame tileid="1942" duration="240" />
  </animation>
 </tile>
 <tile id="637">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="637" duration="240" />
   <frame tileid="1943" duration="240" />
   <frame tileid="1944" duration="240" />
   <frame tileid="1945" duration="240" />
  </animation>
 </tile>
 <tile id="638">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="638" duration="240" />
   <frame tileid="1946" duration="240" />
   <frame tileid="1947" duration="240" />
   <frame tileid="1948" duration="240" />
  </animation>
 </tile>
 <tile id="639">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="639" duration="240" />
   <frame tileid="1949" duration="240" />
   <frame tileid="1950" duration="240" />
   <frame tileid="1951" duration="240" />
  </animation>
 </tile>
 <tile id="640">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="640" duration="240" />
   <frame tileid="1952" duration="240" />
   <frame tileid="1953" duration="240" />
   <frame tileid="1954" duration="240" />
  </animation>
 </tile>
 <tile id="641">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="641" duration="240" />
   <frame tileid="1955" duration="240" />
   <frame tileid="1956" duration="240" />
   <frame tileid="1957" duration="240" />
  </animation>
 </tile>
 <tile id="642">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="642" duration="240" />
   <frame tileid="1958" duration="240" />
   <frame tileid="1959" duration="240" />
   <frame tileid="1960" duration="240" />
  </animation>
 </tile>
 <tile id="643">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="643" duration="240" />
   <frame tileid="1961" duration="240" />
   <frame tileid="1962" duration="240" />
   <frame tileid="1963" duration="240" />
  </animation>
 </tile>
 <tile id="644">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="644" duration="240" />
   <frame tileid="1964" duration="240" />
   <frame tileid="1965" duration="240" />
   <frame tileid="1966" duration="240" />
  </animation>
 </tile>
 <tile id="645">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="645" duration="240" />
   <frame tileid="1967" duration="240" />
   <frame tileid="1968" duration="240" />
   <frame tileid="1969" duration="240" />
  </animation>
 </tile>
 <tile id="646">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="646" duration="240" />
   <frame tileid="1970" duration="240" />
   <frame tileid="1971" duration="240" />
   <frame tileid="1972" duration="240" />
  </animation>
 </tile>
 <tile id="647">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="647" duration="240" />
   <frame tileid="1973" duration="240" />
   <frame tileid="1974" duration="240" />
   <frame tileid="1975" duration="240" />
  </animation>
 </tile>
 <tile id="648">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="648" duration="240" />
   <frame tileid="1976" duration="240" />
   <frame tileid="1977" duration="240" />
   <frame tileid="1978" duration="240" />
  </animation>
 </tile>
 <tile id="649">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="649" duration="240" />
   <frame tileid="1979" duration="240" />
   <frame tileid="1980" duration="240" />
   <frame tileid="1981" duration="240" />
  </animation>
 </tile>
 <tile id="650">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="650" duration="240" />
   <frame tileid="1982" duration="240" />
   <frame tileid="1983" duration="240" />
   <frame tileid="1984" duration="240" />
  </animation>
 </tile>
 <tile id="651">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="651" duration="240" />
   <frame tileid="1985" duration="240" />
   <frame tileid="1986" duration="240" />
   <frame tileid="1987" duration="240" />
  </animation>
 </tile>
 <tile id="652">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="652" duration="240" />
   <frame tileid="1988" duration="240" />
   <frame tileid="1989" duration="240" />
   <frame tileid="1990" duration="240" />
  </animation>
 </tile>
 <tile id="653">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="653" duration="240" />
   <frame tileid="1991" duration="240" />
   <frame tileid="1992" duration="240" />
   <frame tileid="1993" duration="240" />
  </animation>
 </tile>
 <tile id="654">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="654" duration="240" />
   <frame tileid="1994" duration="240" />
   <frame tileid="1995" duration="240" />
   <frame tileid="1996" duration="240" />
  </animation>
 </tile>
 <tile id="672">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="673">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="674">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="675">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="676">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="677">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="678">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="679">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="680">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="681">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="682">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="683">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="684">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="685">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="686">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="687">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="688">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="689">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="690">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="691">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="692">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="693">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="694">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="695">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="696">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="697">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="698">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="699">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="700">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="701">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="702">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="703">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="704">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="705">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="706">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="707">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="708">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="709">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="710">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="711">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="712">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="713">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="714">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="715">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="716">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="717">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="718">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="719">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="720">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="721">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="722">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="723">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="724">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="725">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="726">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="727">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="728">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="729">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="730">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="731">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="732">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="733">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="734">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="735">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="736">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="737">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="738">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="739">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="740">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="741">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="742">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="743">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="744">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="745">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="746">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="747">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="748">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="748" duration="240" />
   <frame tileid="1997" duration="240" />
   <frame tileid="1998" duration="240" />
   <frame tileid="1999" duration="240" />
  </animation>
 </tile>
 <tile id="749">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="749" duration="240" />
   <frame tileid="2000" duration="240" />
   <frame tileid="2001" duration="240" />
   <frame tileid="2002" duration="240" />
  </animation>
 </tile>
 <tile id="750">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="750" duration="240" />
   <frame tileid="2003" duration="240" />
   <frame tileid="2004" duration="240" />
   <frame tileid="2005" duration="240" />
  </animation>
 </tile>
 <tile id="751">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="751" duration="240" />
   <frame tileid="2006" duration="240" />
   <frame tileid="2007" duration="240" />
   <frame tileid="2008" duration="240" />
  </animation>
 </tile>
 <tile id="752">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="752" duration="240" />
   <frame tileid="2009" duration="240" />
   <frame tileid="2010" duration="240" />
   <frame tileid="2011" duration="240" />
  </animation>
 </tile>
 <tile id="753">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="753" duration="240" />
   <frame tileid="2012" duration="240" />
   <frame tileid="2013" duration="240" />
   <frame tileid="2014" duration="240" />
  </animation>
 </tile>
 <tile id="768">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="769">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="770">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="771">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="772">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="773">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="774">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="775">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="776">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="777">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="778">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="779">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="780">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="781">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="782">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="783">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="784">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="785">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="786">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="787">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="788">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="789">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="790">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="791">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="792">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="793">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="794">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="795">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="796">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="797">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="798">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="799">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="800">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="801">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="802">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="803">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="804">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="805">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="806">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="807">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="808">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="809">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="810">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="811">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="812">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="813">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="814">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="815">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="816">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="817">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="818">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="819">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="820">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="821">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="822">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="823">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="824">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="825">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="826">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="827">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="828">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="829">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="830">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="831">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="832">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="833">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="834">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="835">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="836">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="928">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="929">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="930">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="931">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="932">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="933">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="934">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="935">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="936">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="937">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="938">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="939">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="940">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="941">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="942">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="943">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="944">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="945">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="946">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="947">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="948">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="949">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="950">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="951">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="952">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="953">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="954">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="955">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="956">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="957">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="958">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="959">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="960">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="961">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="962">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="963">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="964">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="965">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="966">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="967">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="968">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="969">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="970">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="971">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="972">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="973">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="974">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="975">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="976">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="977">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="978">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="979">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="980">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="981">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="982">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="983">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="984">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="985">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="986">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="987">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="988">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="989">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="990">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="991">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="992">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="993">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="994">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="995">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="996">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="997">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="998">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="999">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1000">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1001">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1002">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1003">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1004">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1005">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1006">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1007">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1008">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1009">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1010">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1011">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1012">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1013">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1014">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1015">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1016">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1017">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1018">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1019">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1020">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1021">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1022">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1023">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1024">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1025">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1026">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1027">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1028">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1029">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1030">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1031">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1032">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1033">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1034">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1035">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1036">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1037">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1038">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1039">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1040">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1041">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1042">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1043">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1044">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1045">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1046">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1047">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1048">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1049">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1050">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1051">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1052">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1053">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1054">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1055">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1056">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1057">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1058">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1059">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1060">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1061">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1062">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1063">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1064">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1065">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1066">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1067">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1068">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1069">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1070">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1071">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1072">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1073">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1074">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1075">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1076">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1077">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1078">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1079">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1080">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1081">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1082">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1083">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1084">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1085">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1086">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1087">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1088">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1089">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1090">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1091">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1092">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1093">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1094">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1095">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1096">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1097">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1098">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1099">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1100">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1101">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1102">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1103">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1104">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1105">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1106">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1107">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1108">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1109">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1110">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1111">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1112">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1113">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1114">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1115">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1120">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1121">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1122">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1123">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1124">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1125">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1126">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1127">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1128">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1129">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1130">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1131">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1132">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1133">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1134">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1135">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1136">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1137">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1138">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1139">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1140">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1141">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1142">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1143">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1144">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1145">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1146">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1147">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1148">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1149">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1150">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1151">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1152">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1153">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1154">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1155">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1156">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1157">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1158">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1159">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1160">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1161">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1162">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1163">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1164">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1165">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1166">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1248">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1249">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1250">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1251">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1252">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1253">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1254">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1255">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1256">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1257">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1258">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1259">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1260">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1261">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1262">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1263">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1264">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1265">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1266">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1267">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1268">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1269">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1270">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1271">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1272">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1273">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1274">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1275">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1276">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1277">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1278">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1279">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1280">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1281">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1282">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1283">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1284">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1285">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1286">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1287">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1288">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1289">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1290">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1291">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1292">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1293">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1294">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1295">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1296">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1297">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1298">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1299">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1300">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1301">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1302">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1303">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1304">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1305">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1312">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1313">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1314">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1315">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1316">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1317">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1318">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1319">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1320">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1321">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1322">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1323">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1324">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1325">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1326">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1327">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1328">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1329">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1330">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1331">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1332">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1333">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1334">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1335">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1336">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1337">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1338">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1339">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1340">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1341">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1342">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1343">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1344">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1345">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1346">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1347">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1348">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1349">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1350">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1351">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1352">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1353">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1354">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1355">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1356">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1357">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1358">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1359">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1360">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1361">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1362">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1363">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1364">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1365">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1366">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1367">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1368">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1369">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1370">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1371">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1372">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1373">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1374">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1375">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1376">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1377">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1378">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1379">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1380">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1381">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1382">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1383">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1384">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1385">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1386">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1387">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1388">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1389">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1390">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1391">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1392">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1393">
  <properties>
   <property name="terrain" value="swamp" />
  </properties>
 </tile>
 <tile id="1416">
  <animation>
   <frame tileid="1416" duration="240" />
   <frame tileid="2024" duration="240" />
   <frame tileid="2025" duration="240" />
   <frame tileid="2026" duration="240" />
  </animation>
 </tile>
 <tile id="1417">
  <animation>
   <frame tileid="1417" duration="240" />
   <frame tileid="2015" duration="240" />
   <frame tileid="2016" duration="240" />
   <frame tileid="2017" duration="240" />
  </animation>
 </tile>
 <tile id="1418">
  <animation>
   <frame tileid="1418" duration="240" />
   <frame tileid="2036" duration="240" />
   <frame tileid="2037" duration="240" />
   <frame tileid="2038" duration="240" />
  </animation>
 </tile>
 <tile id="1419">
  <animation>
   <frame tileid="1419" duration="240" />
   <frame tileid="2027" duration="240" />
   <frame tileid="2028" duration="240" />
   <frame tileid="2029" duration="240" />
  </animation>
 </tile>
 <tile id="1420">
  <animation>
   <frame tileid="1420" duration="240" />
   <frame tileid="2048" duration="240" />
   <frame tileid="2049" duration="240" />
   <frame tileid="2050" duration="240" />
  </animation>
 </tile>
 <tile id="1421">
  <animation>
   <frame tileid="1421" duration="240" />
   <frame tileid="2039" duration="240" />
   <frame tileid="2040" duration="240" />
   <frame tileid="2041" duration="240" />
  </animation>
 </tile>
 <tile id="1422">
  <animation>
   <frame tileid="1422" duration="240" />
   <frame tileid="2060" duration="240" />
   <frame tileid="2061" duration="240" />
   <frame tileid="2062" duration="240" />
  </animation>
 </tile>
 <tile id="1423">
  <animation>
   <frame tileid="1423" duration="240" />
   <frame tileid="2051" duration="240" />
   <frame tileid="2052" duration="240" />
   <frame tileid="2053" duration="240" />
  </animation>
 </tile>
 <tile id="1424">
  <animation>
   <frame tileid="1424" duration="240" />
   <frame tileid="2072" duration="240" />
   <frame tileid="2073" duration="240" />
   <frame tileid="2074" duration="240" />
  </animation>
 </tile>
 <tile id="1425">
  <animation>
   <frame tileid="1425" duration="240" />
   <frame tileid="2063" duration="240" />
   <frame tileid="2064" duration="240" />
   <frame tileid="2065" duration="240" />
  </animation>
 </tile>
 <tile id="1426">
  <animation>
   <frame tileid="1426" duration="240" />
   <frame tileid="2084" duration="240" />
   <frame tileid="2085" duration="240" />
   <frame tileid="2086" duration="240" />
  </animation>
 </tile>
 <tile id="1427">
  <animation>
   <frame tileid="1427" duration="240" />
   <frame tileid="2075" duration="240" />
   <frame tileid="2076" duration="240" />
   <frame tileid="2077" duration="240" />
  </animation>
 </tile>
 <tile id="1428">
  <animation>
   <frame tileid="1428" duration="240" />
   <frame tileid="2096" duration="240" />
   <frame tileid="2097" duration="240" />
   <frame tileid="2098" duration="240" />
  </animation>
 </tile>
 <tile id="1429">
  <animation>
   <frame tileid="1429" duration="240" />
   <frame tileid="2087" duration="240" />
   <frame tileid="2088" duration="240" />
   <frame tileid="2089" duration="240" />
  </animation>
 </tile>
 <tile id="1430">
  <animation>
   <frame tileid="1430" duration="240" />
   <frame tileid="2108" duration="240" />
   <frame tileid="2109" duration="240" />
   <frame tileid="2110" duration="240" />
  </animation>
 </tile>
 <tile id="1431">
  <animation>
   <frame tileid="1431" duration="240" />
   <frame tileid="2099" duration="240" />
   <frame tileid="2100" duration="240" />
   <frame tileid="2101" duration="240" />
  </animation>
 </tile>
 <tile id="1448">
  <animation>
   <frame tileid="1448" duration="240" />
   <frame tileid="2021" duration="240" />
   <frame tileid="2022" duration="240" />
   <frame tileid="2023" duration="240" />
  </animation>
 </tile>
 <tile id="1449">
  <animation>
   <frame tileid="1449" duration="240" />
   <frame tileid="2018" duration="240" />
   <frame tileid="2019" duration="240" />
   <frame tileid="2020" duration="240" />
  </animation>
 </tile>
 <tile id="1450">
  <animation>
   <frame tileid="1450" duration="240" />
   <frame tileid="2033" duration="240" />
   <frame tileid="2034" duration="240" />
   <frame tileid="2035" duration="240" />
  </animation>
 </tile>
 <tile id="1451">
  <animation>
   <frame tileid="1451" duration="240" />
   <frame tileid="2030" duration="240" />
   <frame tileid="2031" duration="240" />
   <frame tileid="2032" duration="240" />
  </animation>
 </tile>
 <tile id="1452">
  <animation>
   <frame tileid="1452" duration="240" />
   <frame tileid="2045" duration="240" />
   <frame tileid="2046" duration="240" />
   <frame tileid="2047" duration="240" />
  </animation>
 </tile>
 <tile id="1453">
  <animation>
   <frame tileid="1453" duration="240" />
   <frame tileid="2042" duration="240" />
   <frame tileid="2043" duration="240" />
   <frame tileid="2044" duration="240" />
  </animation>
 </tile>
 <tile id="1454">
  <animation>
   <frame tileid="1454" duration="240" />
   <frame tileid="2057" duration="240" />
   <frame tileid="2058" duration="240" />
   <frame tileid="2059" duration="240" />
  </animation>
 </tile>
 <tile id="1455">
  <animation>
   <frame tileid="1455" duration="240" />
   <frame tileid="2054" duration="240" />
   <frame tileid="2055" duration="240" />
   <frame tileid="2056" duration="240" />
  </animation>
 </tile>
 <tile id="1456">
  <animation>
   <frame tileid="1456" duration="240" />
   <frame tileid="2069" duration="240" />
   <frame tileid="2070" duration="240" />
   <frame tileid="2071" duration="240" />
  </animation>
 </tile>
 <tile id="1457">
  <animation>
   <frame tileid="1457" duration="240" />
   <frame tileid="2066" duration="240" />
   <frame tileid="2067" duration="240" />
   <frame tileid="2068" duration="240" />
  </animation>
 </tile>
 <tile id="1458">
  <animation>
   <frame tileid="1458" duration="240" />
   <frame tileid="2081" duration="240" />
   <frame tileid="2082" duration="240" />
   <frame tileid="2083" duration="240" />
  </animation>
 </tile>
 <tile id="1459">
  <animation>
   <frame tileid="1459" duration="240" />
   <frame tileid="2078" duration="240" />
   <frame tileid="2079" duration="240" />
   <frame tileid="2080" duration="240" />
  </animation>
 </tile>
 <tile id="1460">
  <animation>
   <frame tileid="1460" duration="240" />
   <frame tileid="2093" duration="240" />
   <frame tileid="2094" duration="240" />
   <frame tileid="2095" duration="240" />
  </animation>
 </tile>
 <tile id="1461">
  <animation>
   <frame tileid="1461" duration="240" />
   <frame tileid="2090" duration="240" />
   <frame tileid="2091" duration="240" />
   <frame tileid="2092" duration="240" />
  </animation>
 </tile>
 <tile id="1462">
  <animation>
   <frame tileid="1462" duration="240" />
   <frame tileid="2105" duration="240" />
   <frame tileid="2106" duration="240" />
   <frame tileid="2107" duration="240" />
  </animation>
 </tile>
 <tile id="1463">
  <animation>
   <frame tileid="1463" duration="240" />
   <frame tileid="2102" duration="240" />
   <frame tileid="2103" duration="240" />
   <frame tileid="2104" duration="240" />
  </animation>
 </tile>
 <tile id="1600">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1601">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1604">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1605">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1606">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1607">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1608">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1609">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1610">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1611">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1612">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1613">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1614">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1615">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1616">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1617">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1618">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1619">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1620">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1621">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1622">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1623">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1624">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1625">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1626">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1627">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1628">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1629">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1630">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1631">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1632">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1633">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1634">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1635">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1636">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1637">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1638">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1639">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1640">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1641">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1642">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1643">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1644">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1645">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1646">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1647">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1648">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1649">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1650">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1651">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1652">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1653">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1654">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1655">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1656">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1657">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1658">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1659">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1660">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1661">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1662">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1663">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1664">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1665">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1666">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1667">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1668">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1669">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1670">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1671">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1672">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1673">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1674">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1675">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1676">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1677">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1678">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1679">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1680">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1681">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1682">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1683">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1684">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1685">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1686">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1687">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1688">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1689">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1690">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1691">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1692">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1693">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1694">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1695">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1696">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1697">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1698">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1699">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1700">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1701">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1702">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1703">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1704">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1705">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1706">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1707">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1708">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1709">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1710">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1711">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1712">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1713">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1714">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1715">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1716">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1717">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1718">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1719">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1720">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1721">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1722">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1723">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1724">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1725">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1726">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1727">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1728">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1729">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1730">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1731">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1732">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1733">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1734">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1735">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1736">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1737">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1738">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1739">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1740">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1741">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1742">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1743">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1744">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1745">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1746">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1747">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1748">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1749">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1750">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1751">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1752">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1753">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1754">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1755">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1756">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1757">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1758">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1759">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1760">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1761">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1762">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1763">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1764">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1765">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1766">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1767">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1768">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1769">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1770">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1771">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1772">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1773">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1774">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1775">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1776">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1777">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1778">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1779">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1780">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1781">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1782">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1783">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1784">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1785">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1786">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1787">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1788">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1789">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1790">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1791">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1792">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1793">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1794">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1795">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1796">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1797">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1798">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1799">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1800">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1801">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1802">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1803">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1804">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1805">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1806">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1807">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1808">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1809">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1810">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1811">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1812">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1813">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1814">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1815">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1816">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1817">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1818">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1819">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1820">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1821">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1822">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1823">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1824">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1825">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1826">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1827">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1828">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1829">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1830">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1831">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1832">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1833">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1834">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1835">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1836">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1837">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1838">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1839">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1840">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1841">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1842">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1843">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1844">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1845">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1846">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1847">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1848">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1849">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1850">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1851">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1852">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1853">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1854">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1855">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="1856">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1857">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1858">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1859">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1860">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1861">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1862">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1863">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1864">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1865">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1866">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1867">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1868">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1869">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1870">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1871">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1872">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1873">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1874">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1875">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1876">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1877">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1878">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1879">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1880">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1881">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1882">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1883">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1884">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1885">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1886">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1887">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1888">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1889">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1890">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1891">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1892">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1893">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1894">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1895">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1896">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1897">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1898">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1899">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1900">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1901">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1902">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1903">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1904">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1905">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1906">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1907">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1908">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1909">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1910">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1911">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1912">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1913">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1914">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1915">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1916">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1917">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1918">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1919">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1920">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1921">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1922">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1923">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1924">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1925">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1926">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1927">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1928">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1929">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1930">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1931">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1932">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1933">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1934">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1935">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1936">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1937">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1938">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1939">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1940">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1941">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1942">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1943">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1944">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1945">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1946">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1947">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1948">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1949">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1950">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1951">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1952">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1953">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1954">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1955">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1956">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1957">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1958">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1959">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1960">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1961">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1962">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1963">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1964">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1965">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1966">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1967">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1968">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1969">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1970">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1971">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1972">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1973">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1974">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1975">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1976">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1977">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1978">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1979">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1980">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1981">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1982">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1983">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1984">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1985">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1986">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1987">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1988">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1989">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1990">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1991">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1992">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1993">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1994">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1995">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1996">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1997">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1998">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="1999">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="2000">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="2001">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="2002">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="2003">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="2004">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="2005">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="2006">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="2007">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="2008">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="2009">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="2010">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="2011">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="2012">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="2013">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="2014">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <wangsets>
  <wangset name="road, one cell wide" type="edge" tile="492">
   <wangcolor name="road" color="#d8be85" tile="492" probability="1" />
   <wangtile tileid="417" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="418" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="419" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="421" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="422" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="423" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="424" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="425" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="426" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="427" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="435" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="436" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="437" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="438" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="439" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="440" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="441" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="443" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="444" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="445" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="446" wangid="1,0,1,0,1,0,1,0" />
  </wangset>
  <wangset name="road" type="mixed" tile="492">
   <wangcolor name="road" color="#d8be85" tile="492" probability="1" />
   <wangtile tileid="417" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="418" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="419" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="420" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="421" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="422" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="423" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="424" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="425" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="426" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="427" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="428" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="429" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="430" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="431" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="432" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="433" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="434" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="435" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="436" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="437" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="438" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="439" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="440" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="441" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="442" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="443" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="444" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="445" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="446" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="447" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="448" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="449" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="450" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="451" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="452" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="453" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="454" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="455" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="456" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="457" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="458" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="459" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="460" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="461" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="462" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="463" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="464" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="465" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="466" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="467" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="468" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="469" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="470" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="471" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="472" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="473" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="474" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="475" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="476" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="477" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="478" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="479" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="480" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="481" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="482" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="483" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="484" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="485" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="486" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="487" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="488" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="489" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="490" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="491" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="492" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="493" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="494" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="495" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="river, one cell wide" type="edge" tile="588">
   <wangcolor name="river" color="#4d9dd8" tile="588" probability="1" />
   <wangtile tileid="513" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="514" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="515" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="517" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="518" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="519" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="520" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="521" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="522" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="523" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="531" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="532" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="533" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="534" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="535" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="536" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="537" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="539" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="540" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="541" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="542" wangid="1,0,1,0,1,0,1,0" />
  </wangset>
  <wangset name="river" type="mixed" tile="588">
   <wangcolor name="river" color="#4d9dd8" tile="588" probability="1" />
   <wangtile tileid="513" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="514" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="515" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="516" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="517" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="518" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="519" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="520" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="521" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="522" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="523" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="524" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="525" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="526" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="527" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="528" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="529" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="530" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="531" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="532" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="533" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="534" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="535" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="536" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="537" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="538" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="539" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="540" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="541" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="542" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="543" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="544" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="545" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="546" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="547" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="548" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="549" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="550" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="551" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="552" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="553" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="554" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="555" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="556" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="557" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="558" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="559" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="560" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="561" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="562" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="563" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="564" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="565" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="566" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="567" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="568" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="569" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="570" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="571" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="572" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="573" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="574" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="575" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="576" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="577" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="578" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="579" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="580" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="581" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="582" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="583" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="584" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="585" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="586" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="587" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="588" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="589" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="590" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="591" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="592" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="593" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="594" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="595" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="sea" type="mixed" tile="654">
   <wangcolor name="sea" color="#2c63a8" tile="654" probability="1" />
   <wangtile tileid="609" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="610" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="611" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="612" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="613" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="614" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="615" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="616" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="617" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="618" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="619" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="620" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="621" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="622" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="623" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="624" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="625" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="626" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="627" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="628" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="629" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="630" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="631" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="632" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="633" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="634" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="635" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="636" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="637" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="638" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="639" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="640" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="641" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="642" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="643" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="644" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="645" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="646" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="647" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="648" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="649" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="650" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="651" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="652" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="653" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="654" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="depths" type="mixed" tile="748">
   <wangcolor name="depths" color="#2c63a8" tile="748" probability="1" />
   <wangtile tileid="673" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="674" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="675" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="676" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="677" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="678" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="679" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="680" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="681" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="682" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="683" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="684" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="685" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="686" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="687" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="688" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="689" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="690" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="691" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="692" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="693" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="694" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="695" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="696" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="697" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="698" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="699" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="700" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="701" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="702" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="703" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="704" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="705" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="706" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="707" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="708" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="709" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="710" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="711" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="712" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="713" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="714" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="715" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="716" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="717" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="718" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="719" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="720" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="721" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="722" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="723" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="724" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="725" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="726" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="727" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="728" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="729" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="730" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="731" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="732" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="733" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="734" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="735" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="736" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="737" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="738" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="739" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="740" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="741" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="742" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="743" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="744" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="745" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="746" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="747" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="748" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="749" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="750" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="751" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="752" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="753" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="cliff, one cell wide" type="edge" tile="834">
   <wangcolor name="cliff" color="#725a4c" tile="834" probability="1" />
   <wangtile tileid="769" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="770" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="771" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="773" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="774" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="775" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="776" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="777" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="778" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="785" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="786" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="787" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="788" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="789" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="790" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="792" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="793" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="794" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="795" wangid="1,0,1,0,1,0,1,0" />
  </wangset>
  <wangset name="cliff" type="mixed" tile="834">
   <wangcolor name="cliff" color="#725a4c" tile="834" probability="1" />
   <wangtile tileid="769" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="770" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="771" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="772" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="773" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="774" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="775" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="776" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="777" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="778" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="779" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="780" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="781" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="782" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="783" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="784" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="785" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="786" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="787" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="788" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="789" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="790" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="791" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="792" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="793" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="794" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="795" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="796" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="797" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="798" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="799" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="800" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="801" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="802" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="803" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="804" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="805" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="806" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="807" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="808" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="809" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="810" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="811" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="812" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="813" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="814" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="815" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="816" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="817" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="818" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="819" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="820" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="821" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="822" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="823" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="824" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="825" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="826" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="827" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="828" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="829" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="830" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="831" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="832" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="833" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="834" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="835" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="836" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="shade" type="mixed" tile="910">
   <wangcolor name="shade" color="#3f7a44" tile="910" probability="1" />
   <wangtile tileid="865" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="866" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="867" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="868" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="869" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="870" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="871" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="872" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="873" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="874" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="875" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="876" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="877" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="878" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="879" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="880" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="881" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="882" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="883" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="884" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="885" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="886" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="887" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="888" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="889" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="890" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="891" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="892" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="893" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="894" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="895" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="896" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="897" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="898" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="899" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="900" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="901" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="902" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="903" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="904" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="905" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="906" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="907" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="908" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="909" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="910" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="floor" type="mixed" tile="1112">
   <wangcolor name="floor" color="#afa998" tile="1112" probability="1" />
   <wangtile tileid="932" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="933" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="934" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="935" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="936" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="937" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="938" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="939" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="940" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="941" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="942" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="943" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="944" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="945" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="946" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="947" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="948" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="949" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="950" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="951" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="952" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="953" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="954" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="955" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="956" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="957" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="958" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="959" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="960" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="961" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="962" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="963" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="964" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="965" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="966" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="967" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="968" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="969" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="970" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="971" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="972" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="973" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="974" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="975" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="976" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="977" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="978" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="979" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="980" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="981" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="982" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="983" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="984" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="985" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="986" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="987" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="988" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="989" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="990" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="991" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="992" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="993" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="994" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="995" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="996" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="997" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="998" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="999" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="1000" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="1001" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="1002" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="1003" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="1004" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="1005" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="1006" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="1007" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="1008" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="1009" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="1010" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="1011" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="1012" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="1013" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="1014" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="1015" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="1016" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="1017" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="1018" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="1019" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="1020" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="1021" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="1022" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="1023" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="1024" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="1025" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="1026" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="1027" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="1028" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="1029" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="1030" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="1031" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="1032" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="1033" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="1034" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="1035" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="1036" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="1037" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="1038" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="1039" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="1040" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="1041" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="1042" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="1043" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="1044" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="1045" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="1046" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="1047" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="1048" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="1049" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="1050" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="1051" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="1052" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1053" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1054" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1055" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1056" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="1057" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="1058" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="1059" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="1060" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="1061" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="1062" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="1063" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="1064" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="1065" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="1066" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="1067" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="1068" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="1069" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="1070" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="1071" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="1072" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1073" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1074" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1075" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1076" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="1077" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="1078" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="1079" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="1080" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="1081" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="1082" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="1083" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="1084" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="1085" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="1086" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="1087" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="1088" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="1089" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="1090" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="1091" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="1092" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="1093" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="1094" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="1095" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="1096" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1097" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1098" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1099" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1100" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="1101" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="1102" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="1103" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="1104" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="1105" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="1106" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="1107" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="1108" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="1109" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="1110" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="1111" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="1112" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1113" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1114" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1115" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="wall, one cell wide" type="edge" tile="1166">
   <wangcolor name="wall" color="#858799" tile="1166" probability="1" />
   <wangtile tileid="1121" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="1122" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="1123" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="1125" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="1126" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1127" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="1128" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="1133" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="1134" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="1135" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1136" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="1138" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="1139" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="1140" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="1141" wangid="1,0,1,0,1,0,1,0" />
  </wangset>
  <wangset name="wall" type="mixed" tile="1166">
   <wangcolor name="wall" color="#858799" tile="1166" probability="1" />
   <wangtile tileid="1121" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="1122" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="1123" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="1124" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="1125" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="1126" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1127" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="1128" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="1129" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="1130" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="1131" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="1132" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1133" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="1134" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="1135" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1136" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="1137" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="1138" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="1139" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="1140" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="1141" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="1142" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="1143" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="1144" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="1145" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="1146" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="1147" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="1148" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="1149" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="1150" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="1151" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1152" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="1153" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="1154" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="1155" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="1156" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1157" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="1158" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="1159" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="1160" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="1161" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="1162" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1163" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="1164" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="1165" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="1166" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="sunlight" type="mixed" tile="1230">
   <wangcolor name="sunlight" color="#ffee99" tile="1230" probability="1" />
   <wangtile tileid="1185" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="1186" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="1187" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="1188" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="1189" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="1190" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1191" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="1192" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="1193" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="1194" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="1195" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="1196" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1197" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="1198" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="1199" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1200" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="1201" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="1202" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="1203" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="1204" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="1205" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="1206" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="1207" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="1208" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="1209" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="1210" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="1211" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="1212" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="1213" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="1214" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="1215" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1216" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="1217" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="1218" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="1219" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="1220" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1221" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="1222" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="1223" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="1224" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="1225" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="1226" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1227" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="1228" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="1229" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="1230" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="wheat" type="mixed" tile="1304">
   <wangcolor name="wheat" color="#d5b555" tile="1304" probability="1" />
   <wangtile tileid="1249" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="1250" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="1251" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="1252" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="1253" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="1254" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1255" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1256" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="1257" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="1258" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="1259" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="1260" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="1261" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1262" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1263" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="1264" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="1265" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1266" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1267" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="1268" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="1269" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="1270" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="1271" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="1272" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="1273" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="1274" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="1275" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="1276" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="1277" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="1278" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="1279" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="1280" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="1281" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="1282" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="1283" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="1284" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="1285" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1286" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1287" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="1288" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="1289" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="1290" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="1291" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1292" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1293" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="1294" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="1295" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="1296" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="1297" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="1298" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="1299" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1300" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1301" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="1302" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="1303" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="1304" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1305" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="swamp" type="mixed" tile="1388">
   <wangcolor name="swamp" color="#4d7c62" tile="1388" probability="1" />
   <wangtile tileid="1313" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="1314" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="1315" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="1316" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="1317" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="1318" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1319" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1320" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1321" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1322" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="1323" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="1324" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="1325" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="1326" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="1327" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1328" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1329" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1330" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1331" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="1332" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="1333" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1334" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1335" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1336" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1337" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="1338" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="1339" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="1340" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="1341" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="1342" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="1343" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="1344" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="1345" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="1346" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="1347" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="1348" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="1349" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="1350" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="1351" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="1352" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="1353" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="1354" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="1355" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="1356" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="1357" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="1358" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="1359" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="1360" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="1361" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1362" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1363" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1364" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1365" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="1366" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="1367" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="1368" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="1369" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1370" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1371" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1372" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1373" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="1374" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="1375" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="1376" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="1377" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="1378" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="1379" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="1380" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="1381" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1382" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1383" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1384" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1385" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="1386" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="1387" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="1388" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1389" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1390" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1391" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1392" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1393" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
 </wangsets>
</tileset>
