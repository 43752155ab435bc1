<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="highlands" tilewidth="16" tileheight="16" tilecount="4096" columns="32">
 <image source="highlands.png" width="512" height="2048" />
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
 <tile id="52">
  <properties>
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="55">
  <properties>
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="58">
  <properties>
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="61">
  <properties>
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="81">
  <properties>
   <property name="terrain" value="mountain" />
  </properties>
 </tile>
 <tile id="82">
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
   <property name="terrain" value="mountain" />
  </properties>
 </tile>
 <tile id="110">
  <properties>
   <property name="terrain" value="mountain" />
  </properties>
 </tile>
 <tile id="113">
  <properties>
   <property name="terrain" value="mountain" />
  </properties>
 </tile>
 <tile id="114">
  <properties>
   <property name="terrain" value="mountain" />
  </properties>
 </tile>
 <tile id="117">
  <properties>
   <property name="terrain" value="mountain" />
  </properties>
 </tile>
 <tile id="118">
  <properties>
   <property name="terrain" value="mountain" />
  </properties>
 </tile>
 <tile id="121">
  <properties>
   <property name="terrain" value="mountain" />
  </properties>
 </tile>
 <tile id="122">
  <properties>
   <property name="terrain" value="mountain" />
  </properties>
 </tile>
 <tile id="125">
  <properties>
   <property name="terrain" value="mountain" />
  </properties>
 </tile>
 <tile id="141">
  <properties>
   <property name="terrain" value="mountain" />
  </properties>
 </tile>
 <tile id="142">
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
   <property name="terrain" value="peak" />
  </properties>
 </tile>
 <tile id="203">
  <properties>
   <property name="terrain" value="peak" />
  </properties>
 </tile>
 <tile id="206">
  <properties>
   <property name="terrain" value="peak" />
  </properties>
 </tile>
 <tile id="207">
  <properties>
   <property name="terrain" value="peak" />
  </properties>
 </tile>
 <tile id="210">
  <properties>
   <property name="terrain" value="peak" />
  </properties>
 </tile>
 <tile id="211">
  <properties>
   <property name="terrain" value="peak" />
  </properties>
 </tile>
 <tile id="214">
  <properties>
   <property name="terrain" value="peak" />
  </properties>
 </tile>
 <tile id="215">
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
 <tile id="234">
  <properties>
   <property name="terrain" value="peak" />
  </properties>
 </tile>
 <tile id="235">
  <properties>
   <property name="terrain" value="peak" />
  </properties>
 </tile>
 <tile id="238">
  <properties>
   <property name="terrain" value="peak" />
  </properties>
 </tile>
 <tile id="239">
  <properties>
   <property name="terrain" value="peak" />
  </properties>
 </tile>
 <tile id="263">
  <properties>
   <property name="terrain" value="village" />
  </properties>
 </tile>
 <tile id="266">
  <properties>
   <property name="terrain" value="house" />
  </properties>
 </tile>
 <tile id="279">
  <properties>
   <property name="terrain" value="gate" />
  </properties>
 </tile>
 <tile id="280">
  <properties>
   <property name="terrain" value="gate" />
  </properties>
 </tile>
 <tile id="286">
  <properties>
   <property name="terrain" value="door" />
  </properties>
 </tile>
 <tile id="287">
  <properties>
   <property name="terrain" value="wall" />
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
 <tile id="300">
  <properties>
   <property name="terrain" value="fort" />
  </properties>
 </tile>
 <tile id="302">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="303">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="304">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="306">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="309">
  <properties>
   <property name="terrain" value="gate" />
  </properties>
 </tile>
 <tile id="314">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="316">
  <properties>
   <property name="terrain" value="pillar" />
  </properties>
 </tile>
 <tile id="317">
  <properties>
   <property name="terrain" value="throne" />
  </properties>
 </tile>
 <tile id="334">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="335">
  <properties>
   <property name="terrain" value="gate" />
  </properties>
 </tile>
 <tile id="336">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="352">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
  <animation>
   <frame tileid="352" duration="240" />
   <frame tileid="3072" duration="240" />
   <frame tileid="3073" duration="240" />
  </animation>
 </tile>
 <tile id="353">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="354">
  <animation>
   <frame tileid="354" duration="240" />
   <frame tileid="3074" duration="240" />
   <frame tileid="3075" duration="240" />
  </animation>
 </tile>
 <tile id="384">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="385">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="386">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="387">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="388">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="389">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="390">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="391">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="392">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="393">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="394">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="395">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="396">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="397">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="398">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="399">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="400">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="401">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="402">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="403">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="404">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="405">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="406">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="407">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="408">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="409">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="410">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="411">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="412">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="413">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="414">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="415">
  <properties>
   <property name="terrain" value="road" />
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
 <tile id="480">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="480" duration="240" />
   <frame tileid="3076" duration="240" />
   <frame tileid="3077" duration="240" />
   <frame tileid="3078" duration="240" />
  </animation>
 </tile>
 <tile id="481">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="481" duration="240" />
   <frame tileid="3079" duration="240" />
   <frame tileid="3080" duration="240" />
   <frame tileid="3081" duration="240" />
  </animation>
 </tile>
 <tile id="482">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="482" duration="240" />
   <frame tileid="3082" duration="240" />
   <frame tileid="3083" duration="240" />
   <frame tileid="3084" duration="240" />
  </animation>
 </tile>
 <tile id="483">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="483" duration="240" />
   <frame tileid="3085" duration="240" />
   <frame tileid="3086" duration="240" />
   <frame tileid="3087" duration="240" />
  </animation>
 </tile>
 <tile id="484">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="484" duration="240" />
   <frame tileid="3088" duration="240" />
   <frame tileid="3089" duration="240" />
   <frame tileid="3090" duration="240" />
  </animation>
 </tile>
 <tile id="485">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="485" duration="240" />
   <frame tileid="3091" duration="240" />
   <frame tileid="3092" duration="240" />
   <frame tileid="3093" duration="240" />
  </animation>
 </tile>
 <tile id="486">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="486" duration="240" />
   <frame tileid="3094" duration="240" />
   <frame tileid="3095" duration="240" />
   <frame tileid="3096" duration="240" />
  </animation>
 </tile>
 <tile id="487">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="487" duration="240" />
   <frame tileid="3097" duration="240" />
   <frame tileid="3098" duration="240" />
   <frame tileid="3099" duration="240" />
  </animation>
 </tile>
 <tile id="488">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="488" duration="240" />
   <frame tileid="3100" duration="240" />
   <frame tileid="3101" duration="240" />
   <frame tileid="3102" duration="240" />
  </animation>
 </tile>
 <tile id="489">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="489" duration="240" />
   <frame tileid="3103" duration="240" />
   <frame tileid="3104" duration="240" />
   <frame tileid="3105" duration="240" />
  </animation>
 </tile>
 <tile id="490">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="490" duration="240" />
   <frame tileid="3106" duration="240" />
   <frame tileid="3107" duration="240" />
   <frame tileid="3108" duration="240" />
  </animation>
 </tile>
 <tile id="491">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="491" duration="240" />
   <frame tileid="3109" duration="240" />
   <frame tileid="3110" duration="240" />
   <frame tileid="3111" duration="240" />
  </animation>
 </tile>
 <tile id="492">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="492" duration="240" />
   <frame tileid="3112" duration="240" />
   <frame tileid="3113" duration="240" />
   <frame tileid="3114" duration="240" />
  </animation>
 </tile>
 <tile id="493">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="493" duration="240" />
   <frame tileid="3115" duration="240" />
   <frame tileid="3116" duration="240" />
   <frame tileid="3117" duration="240" />
  </animation>
 </tile>
 <tile id="494">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="494" duration="240" />
   <frame tileid="3118" duration="240" />
   <frame tileid="3119" duration="240" />
   <frame tileid="3120" duration="240" />
  </animation>
 </tile>
 <tile id="495">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="495" duration="240" />
   <frame tileid="3121" duration="240" />
   <frame tileid="3122" duration="240" />
   <frame tileid="3123" duration="240" />
  </animation>
 </tile>
 <tile id="496">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="496" duration="240" />
   <frame tileid="3124" duration="240" />
   <frame tileid="3125" duration="240" />
   <frame tileid="3126" duration="240" />
  </animation>
 </tile>
 <tile id="497">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="497" duration="240" />
   <frame tileid="3127" duration="240" />
   <frame tileid="3128" duration="240" />
   <frame tileid="3129" duration="240" />
  </animation>
 </tile>
 <tile id="498">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="498" duration="240" />
   <frame tileid="3130" duration="240" />
   <frame tileid="3131" duration="240" />
   <frame tileid="3132" duration="240" />
  </animation>
 </tile>
 <tile id="499">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="499" duration="240" />
   <frame tileid="3133" duration="240" />
   <frame tileid="3134" duration="240" />
   <frame tileid="3135" duration="240" />
  </animation>
 </tile>
 <tile id="500">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="500" duration="240" />
   <frame tileid="3136" duration="240" />
   <frame tileid="3137" duration="240" />
   <frame tileid="3138" duration="240" />
  </animation>
 </tile>
 <tile id="501">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="501" duration="240" />
   <frame tileid="3139" duration="240" />
   <frame tileid="3140" duration="240" />
   <frame tileid="3141" duration="240" />
  </animation>
 </tile>
 <tile id="502">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="502" duration="240" />
   <frame tileid="3142" duration="240" />
   <frame tileid="3143" duration="240" />
   <frame tileid="3144" duration="240" />
  </animation>
 </tile>
 <tile id="503">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="503" duration="240" />
   <frame tileid="3145" duration="240" />
   <frame tileid="3146" duration="240" />
   <frame tileid="3147" duration="240" />
  </animation>
 </tile>
 <tile id="504">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="504" duration="240" />
   <frame tileid="3148" duration="240" />
   <frame tileid="3149" duration="240" />
   <frame tileid="3150" duration="240" />
  </animation>
 </tile>
 <tile id="505">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="505" duration="240" />
   <frame tileid="3151" duration="240" />
   <frame tileid="3152" duration="240" />
   <frame tileid="3153" duration="240" />
  </animation>
 </tile>
 <tile id="506">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="506" duration="240" />
   <frame tileid="3154" duration="240" />
   <frame tileid="3155" duration="240" />
   <frame tileid="3156" duration="240" />
  </animation>
 </tile>
 <tile id="507">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="507" duration="240" />
   <frame tileid="3157" duration="240" />
   <frame tileid="3158" duration="240" />
   <frame tileid="3159" duration="240" />
  </animation>
 </tile>
 <tile id="508">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="508" duration="240" />
   <frame tileid="3160" duration="240" />
   <frame tileid="3161" duration="240" />
   <frame tileid="3162" duration="240" />
  </animation>
 </tile>
 <tile id="509">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="509" duration="240" />
   <frame tileid="3163" duration="240" />
   <frame tileid="3164" duration="240" />
   <frame tileid="3165" duration="240" />
  </animation>
 </tile>
 <tile id="510">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="510" duration="240" />
   <frame tileid="3166" duration="240" />
   <frame tileid="3167" duration="240" />
   <frame tileid="3168" duration="240" />
  </animation>
 </tile>
 <tile id="511">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="511" duration="240" />
   <frame tileid="3169" duration="240" />
   <frame tileid="3170" duration="240" />
   <frame tileid="3171" duration="240" />
  </animation>
 </tile>
 <tile id="512">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="512" duration="240" />
   <frame tileid="3172" duration="240" />
   <frame tileid="3173" duration="240" />
   <frame tileid="3174" duration="240" />
  </animation>
 </tile>
 <tile id="513">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="513" duration="240" />
   <frame tileid="3175" duration="240" />
   <frame tileid="3176" duration="240" />
   <frame tileid="3177" duration="240" />
  </animation>
 </tile>
 <tile id="514">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="514" duration="240" />
   <frame tileid="3178" duration="240" />
   <frame tileid="3179" duration="240" />
   <frame tileid="3180" duration="240" />
  </animation>
 </tile>
 <tile id="515">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="515" duration="240" />
   <frame tileid="3181" duration="240" />
   <frame tileid="3182" duration="240" />
   <frame tileid="3183" duration="240" />
  </animation>
 </tile>
 <tile id="516">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="516" duration="240" />
   <frame tileid="3184" duration="240" />
   <frame tileid="3185" duration="240" />
   <frame tileid="3186" duration="240" />
  </animation>
 </tile>
 <tile id="517">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="517" duration="240" />
   <frame tileid="3187" duration="240" />
   <frame tileid="3188" duration="240" />
   <frame tileid="3189" duration="240" />
  </animation>
 </tile>
 <tile id="518">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="518" duration="240" />
   <frame tileid="3190" duration="240" />
   <frame tileid="3191" duration="240" />
   <frame tileid="3192" duration="240" />
  </animation>
 </tile>
 <tile id="519">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="519" duration="240" />
   <frame tileid="3193" duration="240" />
   <frame tileid="3194" duration="240" />
   <frame tileid="3195" duration="240" />
  </animation>
 </tile>
 <tile id="520">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="520" duration="240" />
   <frame tileid="3196" duration="240" />
   <frame tileid="3197" duration="240" />
   <frame tileid="3198" duration="240" />
  </animation>
 </tile>
 <tile id="521">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="521" duration="240" />
   <frame tileid="3199" duration="240" />
   <frame tileid="3200" duration="240" />
   <frame tileid="3201" duration="240" />
  </animation>
 </tile>
 <tile id="522">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="522" duration="240" />
   <frame tileid="3202" duration="240" />
   <frame tileid="3203" duration="240" />
   <frame tileid="3204" duration="240" />
  </animation>
 </tile>
 <tile id="523">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="523" duration="240" />
   <frame tileid="3205" duration="240" />
   <frame tileid="3206" duration="240" />
   <frame tileid="3207" duration="240" />
  </animation>
 </tile>
 <tile id="524">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="524" duration="240" />
   <frame tileid="3208" duration="240" />
   <frame tileid="3209" duration="240" />
   <frame tileid="3210" duration="240" />
  </animation>
 </tile>
 <tile id="525">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="525" duration="240" />
   <frame tileid="3211" duration="240" />
   <frame tileid="3212" duration="240" />
   <frame tileid="3213" duration="240" />
  </animation>
 </tile>
 <tile id="526">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="526" duration="240" />
   <frame tileid="3214" duration="240" />
   <frame tileid="3215" duration="240" />
   <frame tileid="3216" duration="240" />
  </animation>
 </tile>
 <tile id="527">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="527" duration="240" />
   <frame tileid="3217" duration="240" />
   <frame tileid="3218" duration="240" />
   <frame tileid="3219" duration="240" />
  </animation>
 </tile>
 <tile id="528">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="528" duration="240" />
   <frame tileid="3220" duration="240" />
   <frame tileid="3221" duration="240" />
   <frame tileid="3222" duration="240" />
  </animation>
 </tile>
 <tile id="529">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="529" duration="240" />
   <frame tileid="3223" duration="240" />
   <frame tileid="3224" duration="240" />
   <frame tileid="3225" duration="240" />
  </animation>
 </tile>
 <tile id="530">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="530" duration="240" />
   <frame tileid="3226" duration="240" />
   <frame tileid="3227" duration="240" />
   <frame tileid="3228" duration="240" />
  </animation>
 </tile>
 <tile id="531">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="531" duration="240" />
   <frame tileid="3229" duration="240" />
   <frame tileid="3230" duration="240" />
   <frame tileid="3231" duration="240" />
  </animation>
 </tile>
 <tile id="532">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="532" duration="240" />
   <frame tileid="3232" duration="240" />
   <frame tileid="3233" duration="240" />
   <frame tileid="3234" duration="240" />
  </animation>
 </tile>
 <tile id="533">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="533" duration="240" />
   <frame tileid="3235" duration="240" />
   <frame tileid="3236" duration="240" />
   <frame tileid="3237" duration="240" />
  </animation>
 </tile>
 <tile id="534">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="534" duration="240" />
   <frame tileid="3238" duration="240" />
   <frame tileid="3239" duration="240" />
   <frame tileid="3240" duration="240" />
  </animation>
 </tile>
 <tile id="535">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="535" duration="240" />
   <frame tileid="3241" duration="240" />
   <frame tileid="3242" duration="240" />
   <frame tileid="3243" duration="240" />
  </animation>
 </tile>
 <tile id="536">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="536" duration="240" />
   <frame tileid="3244" duration="240" />
   <frame tileid="3245" duration="240" />
   <frame tileid="3246" duration="240" />
  </animation>
 </tile>
 <tile id="537">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="537" duration="240" />
   <frame tileid="3247" duration="240" />
   <frame tileid="3248" duration="240" />
   <frame tileid="3249" duration="240" />
  </animation>
 </tile>
 <tile id="538">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="538" duration="240" />
   <frame tileid="3250" duration="240" />
   <frame tileid="3251" duration="240" />
   <frame tileid="3252" duration="240" />
  </animation>
 </tile>
 <tile id="539">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="539" duration="240" />
   <frame tileid="3253" duration="240" />
   <frame tileid="3254" duration="240" />
   <frame tileid="3255" duration="240" />
  </animation>
 </tile>
 <tile id="540">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="540" duration="240" />
   <frame tileid="3256" duration="240" />
   <frame tileid="3257" duration="240" />
   <frame tileid="3258" duration="240" />
  </animation>
 </tile>
 <tile id="541">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="541" duration="240" />
   <frame tileid="3259" duration="240" />
   <frame tileid="3260" duration="240" />
   <frame tileid="3261" duration="240" />
  </animation>
 </tile>
 <tile id="542">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="542" duration="240" />
   <frame tileid="3262" duration="240" />
   <frame tileid="3263" duration="240" />
   <frame tileid="3264" duration="240" />
  </animation>
 </tile>
 <tile id="543">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="543" duration="240" />
   <frame tileid="3265" duration="240" />
   <frame tileid="3266" duration="240" />
   <frame tileid="3267" duration="240" />
  </animation>
 </tile>
 <tile id="544">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="544" duration="240" />
   <frame tileid="3268" duration="240" />
   <frame tileid="3269" duration="240" />
   <frame tileid="3270" duration="240" />
  </animation>
 </tile>
 <tile id="545">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="545" duration="240" />
   <frame tileid="3271" duration="240" />
   <frame tileid="3272" duration="240" />
   <frame tileid="3273" duration="240" />
  </animation>
 </tile>
 <tile id="546">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="546" duration="240" />
   <frame tileid="3274" duration="240" />
   <frame tileid="3275" duration="240" />
   <frame tileid="3276" duration="240" />
  </animation>
 </tile>
 <tile id="547">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="547" duration="240" />
   <frame tileid="3277" duration="240" />
   <frame tileid="3278" duration="240" />
   <frame tileid="3279" duration="240" />
  </animation>
 </tile>
 <tile id="548">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="548" duration="240" />
   <frame tileid="3280" duration="240" />
   <frame tileid="3281" duration="240" />
   <frame tileid="3282" duration="240" />
  </animation>
 </tile>
 <tile id="549">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="549" duration="240" />
   <frame tileid="3283" duration="240" />
   <frame tileid="3284" duration="240" />
   <frame tileid="3285" duration="240" />
  </animation>
 </tile>
 <tile id="550">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="550" duration="240" />
   <frame tileid="3286" duration="240" />
   <frame tileid="3287" duration="240" />
   <frame tileid="3288" duration="240" />
  </animation>
 </tile>
 <tile id="551">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="551" duration="240" />
   <frame tileid="3289" duration="240" />
   <frame tileid="3290" duration="240" />
   <frame tileid="3291" duration="240" />
  </animation>
 </tile>
 <tile id="552">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="552" duration="240" />
   <frame tileid="3292" duration="240" />
   <frame tileid="3293" duration="240" />
   <frame tileid="3294" duration="240" />
  </animation>
 </tile>
 <tile id="553">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="553" duration="240" />
   <frame tileid="3295" duration="240" />
   <frame tileid="3296" duration="240" />
   <frame tileid="3297" duration="240" />
  </animation>
 </tile>
 <tile id="554">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="554" duration="240" />
   <frame tileid="3298" duration="240" />
   <frame tileid="3299" duration="240" />
   <frame tileid="3300" duration="240" />
  </animation>
 </tile>
 <tile id="555">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="555" duration="240" />
   <frame tileid="3301" duration="240" />
   <frame tileid="3302" duration="240" />
   <frame tileid="3303" duration="240" />
  </animation>
 </tile>
 <tile id="556">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="556" duration="240" />
   <frame tileid="3304" duration="240" />
   <frame tileid="3305" duration="240" />
   <frame tileid="3306" duration="240" />
  </animation>
 </tile>
 <tile id="557">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="557" duration="240" />
   <frame tileid="3307" duration="240" />
   <frame tileid="3308" duration="240" />
   <frame tileid="3309" duration="240" />
  </animation>
 </tile>
 <tile id="558">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="558" duration="240" />
   <frame tileid="3310" duration="240" />
   <frame tileid="3311" duration="240" />
   <frame tileid="3312" duration="240" />
  </animation>
 </tile>
 <tile id="559">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="559" duration="240" />
   <frame tileid="3313" duration="240" />
   <frame tileid="3314" duration="240" />
   <frame tileid="3315" duration="240" />
  </animation>
 </tile>
 <tile id="560">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="560" duration="240" />
   <frame tileid="3316" duration="240" />
   <frame tileid="3317" duration="240" />
   <frame tileid="3318" duration="240" />
  </animation>
 </tile>
 <tile id="561">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="561" duration="240" />
   <frame tileid="3319" duration="240" />
   <frame tileid="3320" duration="240" />
   <frame tileid="3321" duration="240" />
  </animation>
 </tile>
 <tile id="562">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="562" duration="240" />
   <frame tileid="3322" duration="240" />
   <frame tileid="3323" duration="240" />
   <frame tileid="3324" duration="240" />
  </animation>
 </tile>
 <tile id="563">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="563" duration="240" />
   <frame tileid="3325" duration="240" />
   <frame tileid="3326" duration="240" />
   <frame tileid="3327" duration="240" />
  </animation>
 </tile>
 <tile id="576">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="576" duration="240" />
   <frame tileid="3328" duration="240" />
   <frame tileid="3329" duration="240" />
   <frame tileid="3330" duration="240" />
  </animation>
 </tile>
 <tile id="577">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="577" duration="240" />
   <frame tileid="3331" duration="240" />
   <frame tileid="3332" duration="240" />
   <frame tileid="3333" duration="240" />
  </animation>
 </tile>
 <tile id="578">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="578" duration="240" />
   <frame tileid="3334" duration="240" />
   <frame tileid="3335" duration="240" />
   <frame tileid="3336" duration="240" />
  </animation>
 </tile>
 <tile id="579">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="579" duration="240" />
   <frame tileid="3337" duration="240" />
   <frame tileid="3338" duration="240" />
   <frame tileid="3339" duration="240" />
  </animation>
 </tile>
 <tile id="580">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="580" duration="240" />
   <frame tileid="3340" duration="240" />
   <frame tileid="3341" duration="240" />
   <frame tileid="3342" duration="240" />
  </animation>
 </tile>
 <tile id="581">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="581" duration="240" />
   <frame tileid="3343" duration="240" />
   <frame tileid="3344" duration="240" />
   <frame tileid="3345" duration="240" />
  </animation>
 </tile>
 <tile id="582">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="582" duration="240" />
   <frame tileid="3346" duration="240" />
   <frame tileid="3347" duration="240" />
   <frame tileid="3348" duration="240" />
  </animation>
 </tile>
 <tile id="583">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="583" duration="240" />
   <frame tileid="3349" duration="240" />
   <frame tileid="3350" duration="240" />
   <frame tileid="3351" duration="240" />
  </animation>
 </tile>
 <tile id="584">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="584" duration="240" />
   <frame tileid="3352" duration="240" />
   <frame tileid="3353" duration="240" />
   <frame tileid="3354" duration="240" />
  </animation>
 </tile>
 <tile id="585">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="585" duration="240" />
   <frame tileid="3355" duration="240" />
   <frame tileid="3356" duration="240" />
   <frame tileid="3357" duration="240" />
  </animation>
 </tile>
 <tile id="586">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="586" duration="240" />
   <frame tileid="3358" duration="240" />
   <frame tileid="3359" duration="240" />
   <frame tileid="3360" duration="240" />
  </animation>
 </tile>
 <tile id="587">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="587" duration="240" />
   <frame tileid="3361" duration="240" />
   <frame tileid="3362" duration="240" />
   <frame tileid="3363" duration="240" />
  </animation>
 </tile>
 <tile id="588">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="588" duration="240" />
   <frame tileid="3364" duration="240" />
   <frame tileid="3365" duration="240" />
   <frame tileid="3366" duration="240" />
  </animation>
 </tile>
 <tile id="589">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="589" duration="240" />
   <frame tileid="3367" duration="240" />
   <frame tileid="3368" duration="240" />
   <frame tileid="3369" duration="240" />
  </animation>
 </tile>
 <tile id="590">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="590" duration="240" />
   <frame tileid="3370" duration="240" />
   <frame tileid="3371" duration="240" />
   <frame tileid="3372" duration="240" />
  </animation>
 </tile>
 <tile id="591">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="591" duration="240" />
   <frame tileid="3373" duration="240" />
   <frame tileid="3374" duration="240" />
   <frame tileid="3375" duration="240" />
  </animation>
 </tile>
 <tile id="592">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="592" duration="240" />
   <frame tileid="3376" duration="240" />
   <frame tileid="3377" duration="240" />
   <frame tileid="3378" duration="240" />
  </animation>
 </tile>
 <tile id="593">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="593" duration="240" />
   <frame tileid="3379" duration="240" />
   <frame tileid="3380" duration="240" />
   <frame tileid="3381" duration="240" />
  </animation>
 </tile>
 <tile id="594">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="594" duration="240" />
   <frame tileid="3382" duration="240" />
   <frame tileid="3383" duration="240" />
   <frame tileid="3384" duration="240" />
  </animation>
 </tile>
 <tile id="595">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="595" duration="240" />
   <frame tileid="3385" duration="240" />
   <frame tileid="3386" duration="240" />
   <frame tileid="3387" duration="240" />
  </animation>
 </tile>
 <tile id="596">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="596" duration="240" />
   <frame tileid="3388" duration="240" />
   <frame tileid="3389" duration="240" />
   <frame tileid="3390" duration="240" />
  </animation>
 </tile>
 <tile id="597">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="597" duration="240" />
   <frame tileid="3391" duration="240" />
   <frame tileid="3392" duration="240" />
   <frame tileid="3393" duration="240" />
  </animation>
 </tile>
 <tile id="598">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="598" duration="240" />
   <frame tileid="3394" duration="240" />
   <frame tileid="3395" duration="240" />
   <frame tileid="3396" duration="240" />
  </animation>
 </tile>
 <tile id="599">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="599" duration="240" />
   <frame tileid="3397" duration="240" />
   <frame tileid="3398" duration="240" />
   <frame tileid="3399" duration="240" />
  </animation>
 </tile>
 <tile id="600">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="600" duration="240" />
   <frame tileid="3400" duration="240" />
   <frame tileid="3401" duration="240" />
   <frame tileid="3402" duration="240" />
  </animation>
 </tile>
 <tile id="601">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="601" duration="240" />
   <frame tileid="3403" duration="240" />
   <frame tileid="3404" duration="240" />
   <frame tileid="3405" duration="240" />
  </animation>
 </tile>
 <tile id="602">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="602" duration="240" />
   <frame tileid="3406" duration="240" />
   <frame tileid="3407" duration="240" />
   <frame tileid="3408" duration="240" />
  </animation>
 </tile>
 <tile id="603">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="603" duration="240" />
   <frame tileid="3409" duration="240" />
   <frame tileid="3410" duration="240" />
   <frame tileid="3411" duration="240" />
  </animation>
 </tile>
 <tile id="604">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="604" duration="240" />
   <frame tileid="3412" duration="240" />
   <frame tileid="3413" duration="240" />
   <frame tileid="3414" duration="240" />
  </animation>
 </tile>
 <tile id="605">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="605" duration="240" />
   <frame tileid="3415" duration="240" />
   <frame tileid="3416" duration="240" />
   <frame tileid="3417" duration="240" />
  </animation>
 </tile>
 <tile id="606">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="606" duration="240" />
   <frame tileid="3418" duration="240" />
   <frame tileid="3419" duration="240" />
   <frame tileid="3420" duration="240" />
  </animation>
 </tile>
 <tile id="607">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="607" duration="240" />
   <frame tileid="3421" duration="240" />
   <frame tileid="3422" duration="240" />
   <frame tileid="3423" duration="240" />
  </animation>
 </tile>
 <tile id="608">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="608" duration="240" />
   <frame tileid="3424" duration="240" />
   <frame tileid="3425" duration="240" />
   <frame tileid="3426" duration="240" />
  </animation>
 </tile>
 <tile id="609">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="609" duration="240" />
   <frame tileid="3427" duration="240" />
   <frame tileid="3428" duration="240" />
   <frame tileid="3429" duration="240" />
  </animation>
 </tile>
 <tile id="610">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="610" duration="240" />
   <frame tileid="3430" duration="240" />
   <frame tileid="3431" duration="240" />
   <frame tileid="3432" duration="240" />
  </animation>
 </tile>
 <tile id="611">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="611" duration="240" />
   <frame tileid="3433" duration="240" />
   <frame tileid="3434" duration="240" />
   <frame tileid="3435" duration="240" />
  </animation>
 </tile>
 <tile id="612">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="612" duration="240" />
   <frame tileid="3436" duration="240" />
   <frame tileid="3437" duration="240" />
   <frame tileid="3438" duration="240" />
  </animation>
 </tile>
 <tile id="613">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="613" duration="240" />
   <frame tileid="3439" duration="240" />
   <frame tileid="3440" duration="240" />
   <frame tileid="3441" duration="240" />
  </animation>
 </tile>
 <tile id="614">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="614" duration="240" />
   <frame tileid="3442" duration="240" />
   <frame tileid="3443" duration="240" />
   <frame tileid="3444" duration="240" />
  </animation>
 </tile>
 <tile id="615">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="615" duration="240" />
   <frame tileid="3445" duration="240" />
   <frame tileid="3446" duration="240" />
   <frame tileid="3447" duration="240" />
  </animation>
 </tile>
 <tile id="616">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="616" duration="240" />
   <frame tileid="3448" duration="240" />
   <frame tileid="3449" duration="240" />
   <frame tileid="3450" duration="240" />
  </animation>
 </tile>
 <tile id="617">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="617" duration="240" />
   <frame tileid="3451" duration="240" />
   <frame tileid="3452" duration="240" />
   <frame tileid="3453" duration="240" />
  </animation>
 </tile>
 <tile id="618">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="618" duration="240" />
   <frame tileid="3454" duration="240" />
   <frame tileid="3455" duration="240" />
   <frame tileid="3456" duration="240" />
  </animation>
 </tile>
 <tile id="619">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="619" duration="240" />
   <frame tileid="3457" duration="240" />
   <frame tileid="3458" duration="240" />
   <frame tileid="3459" duration="240" />
  </animation>
 </tile>
 <tile id="620">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="620" duration="240" />
   <frame tileid="3460" duration="240" />
   <frame tileid="3461" duration="240" />
   <frame tileid="3462" duration="240" />
  </animation>
 </tile>
 <tile id="621">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="621" duration="240" />
   <frame tileid="3463" duration="240" />
   <frame tileid="3464" duration="240" />
   <frame tileid="3465" duration="240" />
  </animation>
 </tile>
 <tile id="622">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="622" duration="240" />
   <frame tileid="3466" duration="240" />
   <frame tileid="3467" duration="240" />
   <frame tileid="3468" duration="240" />
  </animation>
 </tile>
 <tile id="640">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="641">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="642">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="643">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="644">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="645">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="646">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="647">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="648">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="649">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="650">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="651">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="652">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="653">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="654">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="655">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="656">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="657">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="658">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="659">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="660">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="661">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="662">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="663">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="664">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="665">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="666">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="667">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="668">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="669">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="670">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="671">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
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
  <animation>
   <frame tileid="716" duration="240" />
   <frame tileid="3469" duration="240" />
   <frame tileid="3470" duration="240" />
   <frame tileid="3471" duration="240" />
  </animation>
 </tile>
 <tile id="717">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="717" duration="240" />
   <frame tileid="3472" duration="240" />
   <frame tileid="3473" duration="240" />
   <frame tileid="3474" duration="240" />
  </animation>
 </tile>
 <tile id="718">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="718" duration="240" />
   <frame tileid="3475" duration="240" />
   <frame tileid="3476" duration="240" />
   <frame tileid="3477" duration="240" />
  </animation>
 </tile>
 <tile id="719">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="719" duration="240" />
   <frame tileid="3478" duration="240" />
   <frame tileid="3479" duration="240" />
   <frame tileid="3480" duration="240" />
  </animation>
 </tile>
 <tile id="720">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="720" duration="240" />
   <frame tileid="3481" duration="240" />
   <frame tileid="3482" duration="240" />
   <frame tileid="3483" duration="240" />
  </animation>
 </tile>
 <tile id="721">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="721" duration="240" />
   <frame tileid="3484" duration="240" />
   <frame tileid="3485" duration="240" />
   <frame tileid="3486" duration="240" />
  </animation>
 </tile>
 <tile id="736">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="737">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="738">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="739">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="740">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="741">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="742">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="743">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="744">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="745">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="746">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="747">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="748">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="749">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="750">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="751">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="752">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="753">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="754">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="755">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="756">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="757">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="758">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="759">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="760">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="761">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="762">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="763">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="764">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="765">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="766">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="767">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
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
 <tile id="896">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="897">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="898">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="899">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="900">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="901">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="902">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="903">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="904">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="905">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="906">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="907">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="908">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="909">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="910">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="911">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="912">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="913">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="914">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="915">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="916">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="917">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="918">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="919">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="920">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="921">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="922">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="923">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="924">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="925">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="926">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="927">
  <properties>
   <property name="terrain" value="floor" />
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
 <tile id="1088">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1089">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1090">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1091">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1092">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1093">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1094">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1095">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1096">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1097">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1098">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1099">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1100">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1101">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1102">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1103">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1104">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1105">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1106">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1107">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1108">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1109">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1110">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1111">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1112">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1113">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1114">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1115">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1116">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1117">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1118">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1119">
  <properties>
   <property name="terrain" value="wall" />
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
 <tile id="1152">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="1153">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="1154">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="1155">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="1156">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="1157">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="1158">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="1159">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="1160">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="1161">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="1162">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="1163">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="1164">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="1165">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="1166">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="1167">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="1168">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="1169">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="1170">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="1171">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="1172">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="1173">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="1174">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="1175">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="1176">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="1177">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="1178">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="1179">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="1180">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="1181">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="1182">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="1183">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="1184">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="1185">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="1186">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="1187">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="1188">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="1189">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="1190">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="1191">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="1192">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="1193">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="1194">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="1195">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="1196">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="1197">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="1198">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="1199">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="1200">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="1201">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="1202">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="1203">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="1204">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="1205">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="1206">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="1207">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="1208">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="1209">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="1210">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="1211">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="1212">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="1213">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="1214">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="1215">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="1216">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="1217">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="1218">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="1219">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="1220">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="1221">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="1222">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="1223">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="1224">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="1225">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="1226">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="1227">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="1228">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="1229">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="1230">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="1231">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="1232">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="1233">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="1234">
  <properties>
   <property name="terrain" value="desert" />
  </properties>
 </tile>
 <tile id="1235">
  <properties>
   <property name="terrain" value="desert" />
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
 <tile id="1306">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1307">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1308">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1309">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1310">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1311">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1312">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1313">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1314">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1315">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1316">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1317">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1318">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1319">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1320">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1321">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1322">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1323">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1324">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1325">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1326">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1327">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1344">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1345">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1346">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1347">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1348">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1349">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1350">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1351">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1352">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1353">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1354">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1355">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1356">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1357">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1358">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1359">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1360">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1361">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1362">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1363">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1364">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1365">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1366">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1367">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1368">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1369">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1370">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1371">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1372">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1373">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1374">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1375">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1376">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1377">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1378">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1379">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1380">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1381">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1382">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1383">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1384">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1385">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1386">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1387">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1388">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1389">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1390">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1391">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1392">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1393">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1394">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1395">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1396">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1397">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1398">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1399">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1400">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1401">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1402">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1403">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1404">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1405">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1406">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1407">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1408">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1409">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1410">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1411">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1412">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1448">
  <animation>
   <frame tileid="1448" duration="240" />
   <frame tileid="3496" duration="240" />
   <frame tileid="3497" duration="240" />
   <frame tileid="3498" duration="240" />
  </animation>
 </tile>
 <tile id="1449">
  <animation>
   <frame tileid="1449" duration="240" />
   <frame tileid="3487" duration="240" />
   <frame tileid="3488" duration="240" />
   <frame tileid="3489" duration="240" />
  </animation>
 </tile>
 <tile id="1450">
  <animation>
   <frame tileid="1450" duration="240" />
   <frame tileid="3508" duration="240" />
   <frame tileid="3509" duration="240" />
   <frame tileid="3510" duration="240" />
  </animation>
 </tile>
 <tile id="1451">
  <animation>
   <frame tileid="1451" duration="240" />
   <frame tileid="3499" duration="240" />
   <frame tileid="3500" duration="240" />
   <frame tileid="3501" duration="240" />
  </animation>
 </tile>
 <tile id="1452">
  <animation>
   <frame tileid="1452" duration="240" />
   <frame tileid="3520" duration="240" />
   <frame tileid="3521" duration="240" />
   <frame tileid="3522" duration="240" />
  </animation>
 </tile>
 <tile id="1453">
  <animation>
   <frame tileid="1453" duration="240" />
   <frame tileid="3511" duration="240" />
   <frame tileid="3512" duration="240" />
   <frame tileid="3513" duration="240" />
  </animation>
 </tile>
 <tile id="1454">
  <animation>
   <frame tileid="1454" duration="240" />
   <frame tileid="3532" duration="240" />
   <frame tileid="3533" duration="240" />
   <frame tileid="3534" duration="240" />
  </animation>
 </tile>
 <tile id="1455">
  <animation>
   <frame tileid="1455" duration="240" />
   <frame tileid="3523" duration="240" />
   <frame tileid="3524" duration="240" />
   <frame tileid="3525" duration="240" />
  </animation>
 </tile>
 <tile id="1456">
  <animation>
   <frame tileid="1456" duration="240" />
   <frame tileid="3544" duration="240" />
   <frame tileid="3545" duration="240" />
   <frame tileid="3546" duration="240" />
  </animation>
 </tile>
 <tile id="1457">
  <animation>
   <frame tileid="1457" duration="240" />
   <frame tileid="3535" duration="240" />
   <frame tileid="3536" duration="240" />
   <frame tileid="3537" duration="240" />
  </animation>
 </tile>
 <tile id="1458">
  <animation>
   <frame tileid="1458" duration="240" />
   <frame tileid="3556" duration="240" />
   <frame tileid="3557" duration="240" />
   <frame tileid="3558" duration="240" />
  </animation>
 </tile>
 <tile id="1459">
  <animation>
   <frame tileid="1459" duration="240" />
   <frame tileid="3547" duration="240" />
   <frame tileid="3548" duration="240" />
   <frame tileid="3549" duration="240" />
  </animation>
 </tile>
 <tile id="1460">
  <animation>
   <frame tileid="1460" duration="240" />
   <frame tileid="3568" duration="240" />
   <frame tileid="3569" duration="240" />
   <frame tileid="3570" duration="240" />
  </animation>
 </tile>
 <tile id="1461">
  <animation>
   <frame tileid="1461" duration="240" />
   <frame tileid="3559" duration="240" />
   <frame tileid="3560" duration="240" />
   <frame tileid="3561" duration="240" />
  </animation>
 </tile>
 <tile id="1462">
  <animation>
   <frame tileid="1462" duration="240" />
   <frame tileid="3580" duration="240" />
   <frame tileid="3581" duration="240" />
   <frame tileid="3582" duration="240" />
  </animation>
 </tile>
 <tile id="1463">
  <animation>
   <frame tileid="1463" duration="240" />
   <frame tileid="3571" duration="240" />
   <frame tileid="3572" duration="240" />
   <frame tileid="3573" duration="240" />
  </animation>
 </tile>
 <tile id="1480">
  <animation>
   <frame tileid="1480" duration="240" />
   <frame tileid="3493" duration="240" />
   <frame tileid="3494" duration="240" />
   <frame tileid="3495" duration="240" />
  </animation>
 </tile>
 <tile id="1481">
  <animation>
   <frame tileid="1481" duration="240" />
   <frame tileid="3490" duration="240" />
   <frame tileid="3491" duration="240" />
   <frame tileid="3492" duration="240" />
  </animation>
 </tile>
 <tile id="1482">
  <animation>
   <frame tileid="1482" duration="240" />
   <frame tileid="3505" duration="240" />
   <frame tileid="3506" duration="240" />
   <frame tileid="3507" duration="240" />
  </animation>
 </tile>
 <tile id="1483">
  <animation>
   <frame tileid="1483" duration="240" />
   <frame tileid="3502" duration="240" />
   <frame tileid="3503" duration="240" />
   <frame tileid="3504" duration="240" />
  </animation>
 </tile>
 <tile id="1484">
  <animation>
   <frame tileid="1484" duration="240" />
   <frame tileid="3517" duration="240" />
   <frame tileid="3518" duration="240" />
   <frame tileid="3519" duration="240" />
  </animation>
 </tile>
 <tile id="1485">
  <animation>
   <frame tileid="1485" duration="240" />
   <frame tileid="3514" duration="240" />
   <frame tileid="3515" duration="240" />
   <frame tileid="3516" duration="240" />
  </animation>
 </tile>
 <tile id="1486">
  <animation>
   <frame tileid="1486" duration="240" />
   <frame tileid="3529" duration="240" />
   <frame tileid="3530" duration="240" />
   <frame tileid="3531" duration="240" />
  </animation>
 </tile>
 <tile id="1487">
  <animation>
   <frame tileid="1487" duration="240" />
   <frame tileid="3526" duration="240" />
   <frame tileid="3527" duration="240" />
   <frame tileid="3528" duration="240" />
  </animation>
 </tile>
 <tile id="1488">
  <animation>
   <frame tileid="1488" duration="240" />
   <frame tileid="3541" duration="240" />
   <frame tileid="3542" duration="240" />
   <frame tileid="3543" duration="240" />
  </animation>
 </tile>
 <tile id="1489">
  <animation>
   <frame tileid="1489" duration="240" />
   <frame tileid="3538" duration="240" />
   <frame tileid="3539" duration="240" />
   <frame tileid="3540" duration="240" />
  </animation>
 </tile>
 <tile id="1490">
  <animation>
   <frame tileid="1490" duration="240" />
   <frame tileid="3553" duration="240" />
   <frame tileid="3554" duration="240" />
   <frame tileid="3555" duration="240" />
  </animation>
 </tile>
 <tile id="1491">
  <animation>
   <frame tileid="1491" duration="240" />
   <frame tileid="3550" duration="240" />
   <frame tileid="3551" duration="240" />
   <frame tileid="3552" duration="240" />
  </animation>
 </tile>
 <tile id="1492">
  <animation>
   <frame tileid="1492" duration="240" />
   <frame tileid="3565" duration="240" />
   <frame tileid="3566" duration="240" />
   <frame tileid="3567" duration="240" />
  </animation>
 </tile>
 <tile id="1493">
  <animation>
   <frame tileid="1493" duration="240" />
   <frame tileid="3562" duration="240" />
   <frame tileid="3563" duration="240" />
   <frame tileid="3564" duration="240" />
  </animation>
 </tile>
 <tile id="1494">
  <animation>
   <frame tileid="1494" duration="240" />
   <frame tileid="3577" duration="240" />
   <frame tileid="3578" duration="240" />
   <frame tileid="3579" duration="240" />
  </animation>
 </tile>
 <tile id="1495">
  <animation>
   <frame tileid="1495" duration="240" />
   <frame tileid="3574" duration="240" />
   <frame tileid="3575" duration="240" />
   <frame tileid="3576" duration="240" />
  </animation>
 </tile>
 <tile id="1632">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1633">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1634">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1635">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1636">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1637">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1638">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1639">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1640">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1641">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1642">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1643">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="1644">
  <properties>
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="1645">
  <properties>
   <property name="terrain" value="mountain" />
  </properties>
 </tile>
 <tile id="1646">
  <properties>
   <property name="terrain" value="peak" />
  </properties>
 </tile>
 <tile id="1684">
  <properties>
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="1687">
  <properties>
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="1690">
  <properties>
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="1692">
  <properties>
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="1713">
  <properties>
   <property name="terrain" value="mountain" />
  </properties>
 </tile>
 <tile id="1714">
  <properties>
   <property name="terrain" value="mountain" />
  </properties>
 </tile>
 <tile id="1729">
  <properties>
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="1732">
  <properties>
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="1735">
  <properties>
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="1738">
  <properties>
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="1741">
  <properties>
   <property name="terrain" value="mountain" />
  </properties>
 </tile>
 <tile id="1742">
  <properties>
   <property name="terrain" value="mountain" />
  </properties>
 </tile>
 <tile id="1745">
  <properties>
   <property name="terrain" value="mountain" />
  </properties>
 </tile>
 <tile id="1746">
  <properties>
   <property name="terrain" value="mountain" />
  </properties>
 </tile>
 <tile id="1749">
  <properties>
   <property name="terrain" value="mountain" />
  </properties>
 </tile>
 <tile id="1750">
  <properties>
   <property name="terrain" value="mountain" />
  </properties>
 </tile>
 <tile id="1753">
  <properties>
   <property name="terrain" value="mountain" />
  </properties>
 </tile>
 <tile id="1754">
  <properties>
   <property name="terrain" value="mountain" />
  </properties>
 </tile>
 <tile id="1757">
  <properties>
   <property name="terrain" value="mountain" />
  </properties>
 </tile>
 <tile id="1773">
  <properties>
   <property name="terrain" value="mountain" />
  </properties>
 </tile>
 <tile id="1774">
  <properties>
   <property name="terrain" value="mountain" />
  </properties>
 </tile>
 <tile id="1825">
  <properties>
   <property name="terrain" value="mountain" />
  </properties>
 </tile>
 <tile id="1828">
  <properties>
   <property name="terrain" value="mountain" />
  </properties>
 </tile>
 <tile id="1831">
  <properties>
   <property name="terrain" value="mountain" />
  </properties>
 </tile>
 <tile id="1834">
  <properties>
   <property name="terrain" value="peak" />
  </properties>
 </tile>
 <tile id="1835">
  <properties>
   <property name="terrain" value="peak" />
  </properties>
 </tile>
 <tile id="1838">
  <properties>
   <property name="terrain" value="peak" />
  </properties>
 </tile>
 <tile id="1839">
  <properties>
   <property name="terrain" value="peak" />
  </properties>
 </tile>
 <tile id="1842">
  <properties>
   <property name="terrain" value="peak" />
  </properties>
 </tile>
 <tile id="1843">
  <properties>
   <property name="terrain" value="peak" />
  </properties>
 </tile>
 <tile id="1846">
  <properties>
   <property name="terrain" value="peak" />
  </properties>
 </tile>
 <tile id="1847">
  <properties>
   <property name="terrain" value="peak" />
  </properties>
 </tile>
 <tile id="1850">
  <properties>
   <property name="terrain" value="peak" />
  </properties>
 </tile>
 <tile id="1853">
  <properties>
   <property name="terrain" value="peak" />
  </properties>
 </tile>
 <tile id="1866">
  <properties>
   <property name="terrain" value="peak" />
  </properties>
 </tile>
 <tile id="1867">
  <properties>
   <property name="terrain" value="peak" />
  </properties>
 </tile>
 <tile id="1870">
  <properties>
   <property name="terrain" value="peak" />
  </properties>
 </tile>
 <tile id="1871">
  <properties>
   <property name="terrain" value="peak" />
  </properties>
 </tile>
 <tile id="1895">
  <properties>
   <property name="terrain" value="village" />
  </properties>
 </tile>
 <tile id="1898">
  <properties>
   <property name="terrain" value="house" />
  </properties>
 </tile>
 <tile id="1911">
  <properties>
   <property name="terrain" value="gate" />
  </properties>
 </tile>
 <tile id="1912">
  <properties>
   <property name="terrain" value="gate" />
  </properties>
 </tile>
 <tile id="1918">
  <properties>
   <property name="terrain" value="door" />
  </properties>
 </tile>
 <tile id="1919">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1921">
  <properties>
   <property name="terrain" value="peak" />
  </properties>
 </tile>
 <tile id="1924">
  <properties>
   <property name="terrain" value="peak" />
  </properties>
 </tile>
 <tile id="1932">
  <properties>
   <property name="terrain" value="fort" />
  </properties>
 </tile>
 <tile id="1934">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1935">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1936">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1938">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1941">
  <properties>
   <property name="terrain" value="gate" />
  </properties>
 </tile>
 <tile id="1946">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1948">
  <properties>
   <property name="terrain" value="pillar" />
  </properties>
 </tile>
 <tile id="1949">
  <properties>
   <property name="terrain" value="throne" />
  </properties>
 </tile>
 <tile id="1966">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1967">
  <properties>
   <property name="terrain" value="gate" />
  </properties>
 </tile>
 <tile id="1968">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1984">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
  <animation>
   <frame tileid="1984" duration="240" />
   <frame tileid="3583" duration="240" />
   <frame tileid="3584" duration="240" />
  </animation>
 </tile>
 <tile id="1985">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1986">
  <animation>
   <frame tileid="1986" duration="240" />
   <frame tileid="3585" duration="240" />
   <frame tileid="3586" duration="240" />
  </animation>
 </tile>
 <tile id="2016">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="2017">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="2018">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="2019">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="2020">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="2021">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="2022">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="2023">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="2024">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="2025">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="2026">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="2027">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="2028">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="2029">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="2030">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="2031">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="2032">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="2033">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="2034">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="2035">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="2036">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="2037">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="2038">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="2039">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="2040">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="2041">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="2042">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="2043">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="2044">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="2045">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="2046">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="2047">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="2048">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="2049">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="2050">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="2051">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="2052">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="2053">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="2054">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="2055">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="2056">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="2057">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="2058">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="2059">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="2060">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="2061">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="2062">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="2063">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="2064">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="2065">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="2066">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="2067">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="2068">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="2069">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="2070">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="2071">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="2072">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="2073">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="2074">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="2075">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="2076">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="2077">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="2078">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="2079">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="2080">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="2081">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="2082">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="2083">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="2084">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="2085">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="2086">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="2087">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="2088">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="2089">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="2090">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="2091">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="2092">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="2093">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="2094">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="2095">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="2112">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="2112" duration="240" />
   <frame tileid="3587" duration="240" />
   <frame tileid="3588" duration="240" />
   <frame tileid="3589" duration="240" />
  </animation>
 </tile>
 <tile id="2113">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="2113" duration="240" />
   <frame tileid="3590" duration="240" />
   <frame tileid="3591" duration="240" />
   <frame tileid="3592" duration="240" />
  </animation>
 </tile>
 <tile id="2114">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="2114" duration="240" />
   <frame tileid="3593" duration="240" />
   <frame tileid="3594" duration="240" />
   <frame tileid="3595" duration="240" />
  </animation>
 </tile>
 <tile id="2115">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="2115" duration="240" />
   <frame tileid="3596" duration="240" />
   <frame tileid="3597" duration="240" />
   <frame tileid="3598" duration="240" />
  </animation>
 </tile>
 <tile id="2116">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="2116" duration="240" />
   <frame tileid="3599" duration="240" />
   <frame tileid="3600" duration="240" />
   <frame tileid="3601" duration="240" />
  </animation>
 </tile>
 <tile id="2117">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="2117" duration="240" />
   <frame tileid="3602" duration="240" />
   <frame tileid="3603" duration="240" />
   <frame tileid="3604" duration="240" />
  </animation>
 </tile>
 <tile id="2118">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="2118" duration="240" />
   <frame tileid="3605" duration="240" />
   <frame tileid="3606" duration="240" />
   <frame tileid="3607" duration="240" />
  </animation>
 </tile>
 <tile id="2119">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="2119" duration="240" />
   <frame tileid="3608" duration="240" />
   <frame tileid="3609" duration="240" />
   <frame tileid="3610" duration="240" />
  </animation>
 </tile>
 <tile id="2120">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="2120" duration="240" />
   <frame tileid="3611" duration="240" />
   <frame tileid="3612" duration="240" />
   <frame tileid="3613" duration="240" />
  </animation>
 </tile>
 <tile id="2121">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="2121" duration="240" />
   <frame tileid="3614" duration="240" />
   <frame tileid="3615" duration="240" />
   <frame tileid="3616" duration="240" />
  </animation>
 </tile>
 <tile id="2122">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="2122" duration="240" />
   <frame tileid="3617" duration="240" />
   <frame tileid="3618" duration="240" />
   <frame tileid="3619" duration="240" />
  </animation>
 </tile>
 <tile id="2123">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="2123" duration="240" />
   <frame tileid="3620" duration="240" />
   <frame tileid="3621" duration="240" />
   <frame tileid="3622" duration="240" />
  </animation>
 </tile>
 <tile id="2124">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="2124" duration="240" />
   <frame tileid="3623" duration="240" />
   <frame tileid="3624" duration="240" />
   <frame tileid="3625" duration="240" />
  </animation>
 </tile>
 <tile id="2125">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="2125" duration="240" />
   <frame tileid="3626" duration="240" />
   <frame tileid="3627" duration="240" />
   <frame tileid="3628" duration="240" />
  </animation>
 </tile>
 <tile id="2126">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="2126" duration="240" />
   <frame tileid="3629" duration="240" />
   <frame tileid="3630" duration="240" />
   <frame tileid="3631" duration="240" />
  </animation>
 </tile>
 <tile id="2127">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="2127" duration="240" />
   <frame tileid="3632" duration="240" />
   <frame tileid="3633" duration="240" />
   <frame tileid="3634" duration="240" />
  </animation>
 </tile>
 <tile id="2128">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="2128" duration="240" />
   <frame tileid="3635" duration="240" />
   <frame tileid="3636" duration="240" />
   <frame tileid="3637" duration="240" />
  </animation>
 </tile>
 <tile id="2129">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="2129" duration="240" />
   <frame tileid="3638" duration="240" />
   <frame tileid="3639" duration="240" />
   <frame tileid="3640" duration="240" />
  </animation>
 </tile>
 <tile id="2130">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="2130" duration="240" />
   <frame tileid="3641" duration="240" />
   <frame tileid="3642" duration="240" />
   <frame tileid="3643" duration="240" />
  </animation>
 </tile>
 <tile id="2131">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="2131" duration="240" />
   <frame tileid="3644" duration="240" />
   <frame tileid="3645" duration="240" />
   <frame tileid="3646" duration="240" />
  </animation>
 </tile>
 <tile id="2132">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="2132" duration="240" />
   <frame tileid="3647" duration="240" />
   <frame tileid="3648" duration="240" />
   <frame tileid="3649" duration="240" />
  </animation>
 </tile>
 <tile id="2133">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="2133" duration="240" />
   <frame tileid="3650" duration="240" />
   <frame tileid="3651" duration="240" />
   <frame tileid="3652" duration="240" />
  </animation>
 </tile>
 <tile id="2134">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="2134" duration="240" />
   <frame tileid="3653" duration="240" />
   <frame tileid="3654" duration="240" />
   <frame tileid="3655" duration="240" />
  </animation>
 </tile>
 <tile id="2135">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="2135" duration="240" />
   <frame tileid="3656" duration="240" />
   <frame tileid="3657" duration="240" />
   <frame tileid="3658" duration="240" />
  </animation>
 </tile>
 <tile id="2136">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="2136" duration="240" />
   <frame tileid="3659" duration="240" />
   <frame tileid="3660" duration="240" />
   <frame tileid="3661" duration="240" />
  </animation>
 </tile>
 <tile id="2137">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="2137" duration="240" />
   <frame tileid="3662" duration="240" />
   <frame tileid="3663" duration="240" />
   <frame tileid="3664" duration="240" />
  </animation>
 </tile>
 <tile id="2138">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="2138" duration="240" />
   <frame tileid="3665" duration="240" />
   <frame tileid="3666" duration="240" />
   <frame tileid="3667" duration="240" />
  </animation>
 </tile>
 <tile id="2139">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="2139" duration="240" />
   <frame tileid="3668" duration="240" />
   <frame tileid="3669" duration="240" />
   <frame tileid="3670" duration="240" />
  </animation>
 </tile>
 <tile id="2140">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="2140" duration="240" />
   <frame tileid="3671" duration="240" />
   <frame tileid="3672" duration="240" />
   <frame tileid="3673" duration="240" />
  </animation>
 </tile>
 <tile id="2141">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="2141" duration="240" />
   <frame tileid="3674" duration="240" />
   <frame tileid="3675" duration="240" />
   <frame tileid="3676" duration="240" />
  </animation>
 </tile>
 <tile id="2142">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="2142" duration="240" />
   <frame tileid="3677" duration="240" />
   <frame tileid="3678" duration="240" />
   <frame tileid="3679" duration="240" />
  </animation>
 </tile>
 <tile id="2143">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="2143" duration="240" />
   <frame tileid="3680" duration="240" />
   <frame tileid="3681" duration="240" />
   <frame tileid="3682" duration="240" />
  </animation>
 </tile>
 <tile id="2144">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="2144" duration="240" />
   <frame tileid="3683" duration="240" />
   <frame tileid="3684" duration="240" />
   <frame tileid="3685" duration="240" />
  </animation>
 </tile>
 <tile id="2145">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="2145" duration="240" />
   <frame tileid="3686" duration="240" />
   <frame tileid="3687" duration="240" />
   <frame tileid="3688" duration="240" />
  </animation>
 </tile>
 <tile id="2146">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="2146" duration="240" />
   <frame tileid="3689" duration="240" />
   <frame tileid="3690" duration="240" />
   <frame tileid="3691" duration="240" />
  </animation>
 </tile>
 <tile id="2147">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="2147" duration="240" />
   <frame tileid="3692" duration="240" />
   <frame tileid="3693" duration="240" />
   <frame tileid="3694" duration="240" />
  </animation>
 </tile>
 <tile id="2148">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="2148" duration="240" />
   <frame tileid="3695" duration="240" />
   <frame tileid="3696" duration="240" />
   <frame tileid="3697" duration="240" />
  </animation>
 </tile>
 <tile id="2149">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="2149" duration="240" />
   <frame tileid="3698" duration="240" />
   <frame tileid="3699" duration="240" />
   <frame tileid="3700" duration="240" />
  </animation>
 </tile>
 <tile id="2150">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="2150" duration="240" />
   <frame tileid="3701" duration="240" />
   <frame tileid="3702" duration="240" />
   <frame tileid="3703" duration="240" />
  </animation>
 </tile>
 <tile id="2151">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="2151" duration="240" />
   <frame tileid="3704" duration="240" />
   <frame tileid="3705" duration="240" />
   <frame tileid="3706" duration="240" />
  </animation>
 </tile>
 <tile id="2152">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="2152" duration="240" />
   <frame tileid="3707" duration="240" />
   <frame tileid="3708" duration="240" />
   <frame tileid="3709" duration="240" />
  </animation>
 </tile>
 <tile id="2153">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="2153" duration="240" />
   <frame tileid="3710" duration="240" />
   <frame tileid="3711" duration="240" />
   <frame tileid="3712" duration="240" />
  </animation>
 </tile>
 <tile id="2154">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="2154" duration="240" />
   <frame tileid="3713" duration="240" />
   <frame tileid="3714" duration="240" />
   <frame tileid="3715" duration="240" />
  </animation>
 </tile>
 <tile id="2155">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="2155" duration="240" />
   <frame tileid="3716" duration="240" />
   <frame tileid="3717" duration="240" />
   <frame tileid="3718" duration="240" />
  </animation>
 </tile>
 <tile id="2156">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="2156" duration="240" />
   <frame tileid="3719" duration="240" />
   <frame tileid="3720" duration="240" />
   <frame tileid="3721" duration="240" />
  </animation>
 </tile>
 <tile id="2157">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="2157" duration="240" />
   <frame tileid="3722" duration="240" />
   <frame tileid="3723" duration="240" />
   <frame tileid="3724" duration="240" />
  </animation>
 </tile>
 <tile id="2158">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="2158" duration="240" />
   <frame tileid="3725" duration="240" />
   <frame tileid="3726" duration="240" />
   <frame tileid="3727" duration="240" />
  </animation>
 </tile>
 <tile id="2159">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="2159" duration="240" />
   <frame tileid="3728" duration="240" />
   <frame tileid="3729" duration="240" />
   <frame tileid="3730" duration="240" />
  </animation>
 </tile>
 <tile id="2160">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="2160" duration="240" />
   <frame tileid="3731" duration="240" />
   <frame tileid="3732" duration="240" />
   <frame tileid="3733" duration="240" />
  </animation>
 </tile>
 <tile id="2161">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="2161" duration="240" />
   <frame tileid="3734" duration="240" />
   <frame tileid="3735" duration="240" />
   <frame tileid="3736" duration="240" />
  </animation>
 </tile>
 <tile id="2162">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="2162" duration="240" />
   <frame tileid="3737" duration="240" />
   <frame tileid="3738" duration="240" />
   <frame tileid="3739" duration="240" />
  </animation>
 </tile>
 <tile id="2163">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="2163" duration="240" />
   <frame tileid="3740" duration="240" />
   <frame tileid="3741" duration="240" />
   <frame tileid="3742" duration="240" />
  </animation>
 </tile>
 <tile id="2164">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="2164" duration="240" />
   <frame tileid="3743" duration="240" />
   <frame tileid="3744" duration="240" />
   <frame tileid="3745" duration="240" />
  </animation>
 </tile>
 <tile id="2165">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="2165" duration="240" />
   <frame tileid="3746" duration="240" />
   <frame tileid="3747" duration="240" />
   <frame tileid="3748" duration="240" />
  </animation>
 </tile>
 <tile id="2166">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="2166" duration="240" />
   <frame tileid="3749" duration="240" />
   <frame tileid="3750" duration="240" />
   <frame tileid="3751" duration="240" />
  </animation>
 </tile>
 <tile id="2167">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="2167" duration="240" />
   <frame tileid="3752" duration="240" />
   <frame tileid="3753" duration="240" />
   <frame tileid="3754" duration="240" />
  </animation>
 </tile>
 <tile id="2168">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="2168" duration="240" />
   <frame tileid="3755" duration="240" />
   <frame tileid="3756" duration="240" />
   <frame tileid="3757" duration="240" />
  </animation>
 </tile>
 <tile id="2169">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="2169" duration="240" />
   <frame tileid="3758" duration="240" />
   <frame tileid="3759" duration="240" />
   <frame tileid="3760" duration="240" />
  </animation>
 </tile>
 <tile id="2170">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="2170" duration="240" />
   <frame tileid="3761" duration="240" />
   <frame tileid="3762" duration="240" />
   <frame tileid="3763" duration="240" />
  </animation>
 </tile>
 <tile id="2171">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="2171" duration="240" />
   <frame tileid="3764" duration="240" />
   <frame tileid="3765" duration="240" />
   <frame tileid="3766" duration="240" />
  </animation>
 </tile>
 <tile id="2172">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="2172" duration="240" />
   <frame tileid="3767" duration="240" />
   <frame tileid="3768" duration="240" />
   <frame tileid="3769" duration="240" />
  </animation>
 </tile>
 <tile id="2173">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="2173" duration="240" />
   <frame tileid="3770" duration="240" />
   <frame tileid="3771" duration="240" />
   <frame tileid="3772" duration="240" />
  </animation>
 </tile>
 <tile id="2174">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="2174" duration="240" />
   <frame tileid="3773" duration="240" />
   <frame tileid="3774" duration="240" />
   <frame tileid="3775" duration="240" />
  </animation>
 </tile>
 <tile id="2175">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="2175" duration="240" />
   <frame tileid="3776" duration="240" />
   <frame tileid="3777" duration="240" />
   <frame tileid="3778" duration="240" />
  </animation>
 </tile>
 <tile id="2176">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="2176" duration="240" />
   <frame tileid="3779" duration="240" />
   <frame tileid="3780" duration="240" />
   <frame tileid="3781" duration="240" />
  </animation>
 </tile>
 <tile id="2177">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="2177" duration="240" />
   <frame tileid="3782" duration="240" />
   <frame tileid="3783" duration="240" />
   <frame tileid="3784" duration="240" />
  </animation>
 </tile>
 <tile id="2178">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="2178" duration="240" />
   <frame tileid="3785" duration="240" />
   <frame tileid="3786" duration="240" />
   <frame tileid="3787" duration="240" />
  </animation>
 </tile>
 <tile id="2179">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="2179" duration="240" />
   <frame tileid="3788" duration="240" />
   <frame tileid="3789" duration="240" />
   <frame tileid="3790" duration="240" />
  </animation>
 </tile>
 <tile id="2180">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="2180" duration="240" />
   <frame tileid="3791" duration="240" />
   <frame tileid="3792" duration="240" />
   <frame tileid="3793" duration="240" />
  </animation>
 </tile>
 <tile id="2181">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="2181" duration="240" />
   <frame tileid="3794" duration="240" />
   <frame tileid="3795" duration="240" />
   <frame tileid="3796" duration="240" />
  </animation>
 </tile>
 <tile id="2182">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="2182" duration="240" />
   <frame tileid="3797" duration="240" />
   <frame tileid="3798" duration="240" />
   <frame tileid="3799" duration="240" />
  </animation>
 </tile>
 <tile id="2183">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="2183" duration="240" />
   <frame tileid="3800" duration="240" />
   <frame tileid="3801" duration="240" />
   <frame tileid="3802" duration="240" />
  </animation>
 </tile>
 <tile id="2184">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="2184" duration="240" />
   <frame tileid="3803" duration="240" />
   <frame tileid="3804" duration="240" />
   <frame tileid="3805" duration="240" />
  </animation>
 </tile>
 <tile id="2185">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="2185" duration="240" />
   <frame tileid="3806" duration="240" />
   <frame tileid="3807" duration="240" />
   <frame tileid="3808" duration="240" />
  </animation>
 </tile>
 <tile id="2186">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="2186" duration="240" />
   <frame tileid="3809" duration="240" />
   <frame tileid="3810" duration="240" />
   <frame tileid="3811" duration="240" />
  </animation>
 </tile>
 <tile id="2187">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="2187" duration="240" />
   <frame tileid="3812" duration="240" />
   <frame tileid="3813" duration="240" />
   <frame tileid="3814" duration="240" />
  </animation>
 </tile>
 <tile id="2188">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="2188" duration="240" />
   <frame tileid="3815" duration="240" />
   <frame tileid="3816" duration="240" />
   <frame tileid="3817" duration="240" />
  </animation>
 </tile>
 <tile id="2189">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="2189" duration="240" />
   <frame tileid="3818" duration="240" />
   <frame tileid="3819" duration="240" />
   <frame tileid="3820" duration="240" />
  </animation>
 </tile>
 <tile id="2190">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="2190" duration="240" />
   <frame tileid="3821" duration="240" />
   <frame tileid="3822" duration="240" />
   <frame tileid="3823" duration="240" />
  </animation>
 </tile>
 <tile id="2191">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="2191" duration="240" />
   <frame tileid="3824" duration="240" />
   <frame tileid="3825" duration="240" />
   <frame tileid="3826" duration="240" />
  </animation>
 </tile>
 <tile id="2192">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="2192" duration="240" />
   <frame tileid="3827" duration="240" />
   <frame tileid="3828" duration="240" />
   <frame tileid="3829" duration="240" />
  </animation>
 </tile>
 <tile id="2193">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="2193" duration="240" />
   <frame tileid="3830" duration="240" />
   <frame tileid="3831" duration="240" />
   <frame tileid="3832" duration="240" />
  </animation>
 </tile>
 <tile id="2194">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="2194" duration="240" />
   <frame tileid="3833" duration="240" />
   <frame tileid="3834" duration="240" />
   <frame tileid="3835" duration="240" />
  </animation>
 </tile>
 <tile id="2195">
  <properties>
   <property name="terrain" value="river" />
  </properties>
  <animation>
   <frame tileid="2195" duration="240" />
   <frame tileid="3836" duration="240" />
   <frame tileid="3837" duration="240" />
   <frame tileid="3838" duration="240" />
  </animation>
 </tile>
 <tile id="2208">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="2208" duration="240" />
   <frame tileid="3839" duration="240" />
   <frame tileid="3840" duration="240" />
   <frame tileid="3841" duration="240" />
  </animation>
 </tile>
 <tile id="2209">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="2209" duration="240" />
   <frame tileid="3842" duration="240" />
   <frame tileid="3843" duration="240" />
   <frame tileid="3844" duration="240" />
  </animation>
 </tile>
 <tile id="2210">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="2210" duration="240" />
   <frame tileid="3845" duration="240" />
   <frame tileid="3846" duration="240" />
   <frame tileid="3847" duration="240" />
  </animation>
 </tile>
 <tile id="2211">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="2211" duration="240" />
   <frame tileid="3848" duration="240" />
   <frame tileid="3849" duration="240" />
   <frame tileid="3850" duration="240" />
  </animation>
 </tile>
 <tile id="2212">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="2212" duration="240" />
   <frame tileid="3851" duration="240" />
   <frame tileid="3852" duration="240" />
   <frame tileid="3853" duration="240" />
  </animation>
 </tile>
 <tile id="2213">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="2213" duration="240" />
   <frame tileid="3854" duration="240" />
   <frame tileid="3855" duration="240" />
   <frame tileid="3856" duration="240" />
  </animation>
 </tile>
 <tile id="2214">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="2214" duration="240" />
   <frame tileid="3857" duration="240" />
   <frame tileid="3858" duration="240" />
   <frame tileid="3859" duration="240" />
  </animation>
 </tile>
 <tile id="2215">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="2215" duration="240" />
   <frame tileid="3860" duration="240" />
   <frame tileid="3861" duration="240" />
   <frame tileid="3862" duration="240" />
  </animation>
 </tile>
 <tile id="2216">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="2216" duration="240" />
   <frame tileid="3863" duration="240" />
   <frame tileid="3864" duration="240" />
   <frame tileid="3865" duration="240" />
  </animation>
 </tile>
 <tile id="2217">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="2217" duration="240" />
   <frame tileid="3866" duration="240" />
   <frame tileid="3867" duration="240" />
   <frame tileid="3868" duration="240" />
  </animation>
 </tile>
 <tile id="2218">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="2218" duration="240" />
   <frame tileid="3869" duration="240" />
   <frame tileid="3870" duration="240" />
   <frame tileid="3871" duration="240" />
  </animation>
 </tile>
 <tile id="2219">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="2219" duration="240" />
   <frame tileid="3872" duration="240" />
   <frame tileid="3873" duration="240" />
   <frame tileid="3874" duration="240" />
  </animation>
 </tile>
 <tile id="2220">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="2220" duration="240" />
   <frame tileid="3875" duration="240" />
   <frame tileid="3876" duration="240" />
   <frame tileid="3877" duration="240" />
  </animation>
 </tile>
 <tile id="2221">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="2221" duration="240" />
   <frame tileid="3878" duration="240" />
   <frame tileid="3879" duration="240" />
   <frame tileid="3880" duration="240" />
  </animation>
 </tile>
 <tile id="2222">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="2222" duration="240" />
   <frame tileid="3881" duration="240" />
   <frame tileid="3882" duration="240" />
   <frame tileid="3883" duration="240" />
  </animation>
 </tile>
 <tile id="2223">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="2223" duration="240" />
   <frame tileid="3884" duration="240" />
   <frame tileid="3885" duration="240" />
   <frame tileid="3886" duration="240" />
  </animation>
 </tile>
 <tile id="2224">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="2224" duration="240" />
   <frame tileid="3887" duration="240" />
   <frame tileid="3888" duration="240" />
   <frame tileid="3889" duration="240" />
  </animation>
 </tile>
 <tile id="2225">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="2225" duration="240" />
   <frame tileid="3890" duration="240" />
   <frame tileid="3891" duration="240" />
   <frame tileid="3892" duration="240" />
  </animation>
 </tile>
 <tile id="2226">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="2226" duration="240" />
   <frame tileid="3893" duration="240" />
   <frame tileid="3894" duration="240" />
   <frame tileid="3895" duration="240" />
  </animation>
 </tile>
 <tile id="2227">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="2227" duration="240" />
   <frame tileid="3896" duration="240" />
   <frame tileid="3897" duration="240" />
   <frame tileid="3898" duration="240" />
  </animation>
 </tile>
 <tile id="2228">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="2228" duration="240" />
   <frame tileid="3899" duration="240" />
   <frame tileid="3900" duration="240" />
   <frame tileid="3901" duration="240" />
  </animation>
 </tile>
 <tile id="2229">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="2229" duration="240" />
   <frame tileid="3902" duration="240" />
   <frame tileid="3903" duration="240" />
   <frame tileid="3904" duration="240" />
  </animation>
 </tile>
 <tile id="2230">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="2230" duration="240" />
   <frame tileid="3905" duration="240" />
   <frame tileid="3906" duration="240" />
   <frame tileid="3907" duration="240" />
  </animation>
 </tile>
 <tile id="2231">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="2231" duration="240" />
   <frame tileid="3908" duration="240" />
   <frame tileid="3909" duration="240" />
   <frame tileid="3910" duration="240" />
  </animation>
 </tile>
 <tile id="2232">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="2232" duration="240" />
   <frame tileid="3911" duration="240" />
   <frame tileid="3912" duration="240" />
   <frame tileid="3913" duration="240" />
  </animation>
 </tile>
 <tile id="2233">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="2233" duration="240" />
   <frame tileid="3914" duration="240" />
   <frame tileid="3915" duration="240" />
   <frame tileid="3916" duration="240" />
  </animation>
 </tile>
 <tile id="2234">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="2234" duration="240" />
   <frame tileid="3917" duration="240" />
   <frame tileid="3918" duration="240" />
   <frame tileid="3919" duration="240" />
  </animation>
 </tile>
 <tile id="2235">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="2235" duration="240" />
   <frame tileid="3920" duration="240" />
   <frame tileid="3921" duration="240" />
   <frame tileid="3922" duration="240" />
  </animation>
 </tile>
 <tile id="2236">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="2236" duration="240" />
   <frame tileid="3923" duration="240" />
   <frame tileid="3924" duration="240" />
   <frame tileid="3925" duration="240" />
  </animation>
 </tile>
 <tile id="2237">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="2237" duration="240" />
   <frame tileid="3926" duration="240" />
   <frame tileid="3927" duration="240" />
   <frame tileid="3928" duration="240" />
  </animation>
 </tile>
 <tile id="2238">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="2238" duration="240" />
   <frame tileid="3929" duration="240" />
   <frame tileid="3930" duration="240" />
   <frame tileid="3931" duration="240" />
  </animation>
 </tile>
 <tile id="2239">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="2239" duration="240" />
   <frame tileid="3932" duration="240" />
   <frame tileid="3933" duration="240" />
   <frame tileid="3934" duration="240" />
  </animation>
 </tile>
 <tile id="2240">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="2240" duration="240" />
   <frame tileid="3935" duration="240" />
   <frame tileid="3936" duration="240" />
   <frame tileid="3937" duration="240" />
  </animation>
 </tile>
 <tile id="2241">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="2241" duration="240" />
   <frame tileid="3938" duration="240" />
   <frame tileid="3939" duration="240" />
   <frame tileid="3940" duration="240" />
  </animation>
 </tile>
 <tile id="2242">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="2242" duration="240" />
   <frame tileid="3941" duration="240" />
   <frame tileid="3942" duration="240" />
   <frame tileid="3943" duration="240" />
  </animation>
 </tile>
 <tile id="2243">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="2243" duration="240" />
   <frame tileid="3944" duration="240" />
   <frame tileid="3945" duration="240" />
   <frame tileid="3946" duration="240" />
  </animation>
 </tile>
 <tile id="2244">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="2244" duration="240" />
   <frame tileid="3947" duration="240" />
   <frame tileid="3948" duration="240" />
   <frame tileid="3949" duration="240" />
  </animation>
 </tile>
 <tile id="2245">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="2245" duration="240" />
   <frame tileid="3950" duration="240" />
   <frame tileid="3951" duration="240" />
   <frame tileid="3952" duration="240" />
  </animation>
 </tile>
 <tile id="2246">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="2246" duration="240" />
   <frame tileid="3953" duration="240" />
   <frame tileid="3954" duration="240" />
   <frame tileid="3955" duration="240" />
  </animation>
 </tile>
 <tile id="2247">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="2247" duration="240" />
   <frame tileid="3956" duration="240" />
   <frame tileid="3957" duration="240" />
   <frame tileid="3958" duration="240" />
  </animation>
 </tile>
 <tile id="2248">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="2248" duration="240" />
   <frame tileid="3959" duration="240" />
   <frame tileid="3960" duration="240" />
   <frame tileid="3961" duration="240" />
  </animation>
 </tile>
 <tile id="2249">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="2249" duration="240" />
   <frame tileid="3962" duration="240" />
   <frame tileid="3963" duration="240" />
   <frame tileid="3964" duration="240" />
  </animation>
 </tile>
 <tile id="2250">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="2250" duration="240" />
   <frame tileid="3965" duration="240" />
   <frame tileid="3966" duration="240" />
   <frame tileid="3967" duration="240" />
  </animation>
 </tile>
 <tile id="2251">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="2251" duration="240" />
   <frame tileid="3968" duration="240" />
   <frame tileid="3969" duration="240" />
   <frame tileid="3970" duration="240" />
  </animation>
 </tile>
 <tile id="2252">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="2252" duration="240" />
   <frame tileid="3971" duration="240" />
   <frame tileid="3972" duration="240" />
   <frame tileid="3973" duration="240" />
  </animation>
 </tile>
 <tile id="2253">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="2253" duration="240" />
   <frame tileid="3974" duration="240" />
   <frame tileid="3975" duration="240" />
   <frame tileid="3976" duration="240" />
  </animation>
 </tile>
 <tile id="2254">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="2254" duration="240" />
   <frame tileid="3977" duration="240" />
   <frame tileid="3978" duration="240" />
   <frame tileid="3979" duration="240" />
  </animation>
 </tile>
 <tile id="2272">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="2273">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="2274">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="2275">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="2276">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="2277">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="2278">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="2279">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="2280">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="2281">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="2282">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="2283">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="2284">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="2285">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="2286">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="2287">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="2288">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="2289">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="2290">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="2291">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="2292">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="2293">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="2294">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="2295">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="2296">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="2297">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="2298">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="2299">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="2300">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="2301">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="2302">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="2303">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="2304">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="2305">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="2306">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="2307">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="2308">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="2309">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="2310">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="2311">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="2312">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="2313">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="2314">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="2315">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="2316">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="2317">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="2318">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="2319">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="2320">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="2321">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="2322">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="2323">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="2324">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="2325">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="2326">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="2327">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="2328">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="2329">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="2330">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="2331">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="2332">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="2333">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="2334">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="2335">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="2336">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="2337">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="2338">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="2339">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="2340">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="2341">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="2342">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="2343">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="2344">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="2345">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="2346">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="2347">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="2348">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="2348" duration="240" />
   <frame tileid="3980" duration="240" />
   <frame tileid="3981" duration="240" />
   <frame tileid="3982" duration="240" />
  </animation>
 </tile>
 <tile id="2349">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="2349" duration="240" />
   <frame tileid="3983" duration="240" />
   <frame tileid="3984" duration="240" />
   <frame tileid="3985" duration="240" />
  </animation>
 </tile>
 <tile id="2350">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="2350" duration="240" />
   <frame tileid="3986" duration="240" />
   <frame tileid="3987" duration="240" />
   <frame tileid="3988" duration="240" />
  </animation>
 </tile>
 <tile id="2351">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="2351" duration="240" />
   <frame tileid="3989" duration="240" />
   <frame tileid="3990" duration="240" />
   <frame tileid="3991" duration="240" />
  </animation>
 </tile>
 <tile id="2352">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="2352" duration="240" />
   <frame tileid="3992" duration="240" />
   <frame tileid="3993" duration="240" />
   <frame tileid="3994" duration="240" />
  </animation>
 </tile>
 <tile id="2353">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
  <animation>
   <frame tileid="2353" duration="240" />
   <frame tileid="3995" duration="240" />
   <frame tileid="3996" duration="240" />
   <frame tileid="3997" duration="240" />
  </animation>
 </tile>
 <tile id="2368">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="2369">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="2370">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="2371">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="2372">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="2373">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="2374">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="2375">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="2376">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="2377">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="2378">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="2379">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="2380">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="2381">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="2382">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="2383">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="2384">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="2385">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="2386">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="2387">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="2388">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="2389">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="2390">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="2391">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="2392">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="2393">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="2394">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="2395">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="2396">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="2397">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="2398">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="2399">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="2400">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="2401">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="2402">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="2403">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="2404">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="2405">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="2406">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="2407">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="2408">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="2409">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="2410">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="2411">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="2412">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="2413">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="2414">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="2415">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="2416">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="2417">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="2418">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="2419">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="2420">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="2421">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="2422">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="2423">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="2424">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="2425">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="2426">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="2427">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="2428">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="2429">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="2430">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="2431">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="2432">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="2433">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="2434">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="2435">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="2436">
  <properties>
   <property name="terrain" value="cliff" />
  </properties>
 </tile>
 <tile id="2528">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2529">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2530">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2531">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2532">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2533">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2534">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2535">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2536">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2537">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2538">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2539">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2540">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2541">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2542">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2543">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2544">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2545">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2546">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2547">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2548">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2549">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2550">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2551">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2552">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2553">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2554">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2555">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2556">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2557">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2558">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2559">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2560">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2561">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2562">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2563">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2564">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2565">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2566">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2567">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2568">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2569">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2570">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2571">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2572">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2573">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2574">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2575">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2576">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2577">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2578">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2579">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2580">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2581">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2582">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2583">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2584">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2585">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2586">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2587">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2588">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2589">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2590">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2591">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2592">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2593">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2594">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2595">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2596">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2597">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2598">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2599">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2600">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2601">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2602">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2603">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2604">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2605">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2606">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2607">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2608">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2609">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2610">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2611">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2612">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2613">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2614">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2615">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2616">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2617">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2618">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2619">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2620">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2621">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2622">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2623">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2624">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2625">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2626">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2627">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2628">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2629">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2630">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2631">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2632">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2633">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2634">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2635">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2636">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2637">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2638">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2639">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2640">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2641">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2642">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2643">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2644">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2645">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2646">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2647">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2648">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2649">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2650">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2651">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2652">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2653">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2654">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2655">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2656">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2657">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2658">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2659">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2660">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2661">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2662">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2663">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2664">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2665">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2666">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2667">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2668">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2669">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2670">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2671">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2672">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2673">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2674">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2675">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2676">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2677">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2678">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2679">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2680">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2681">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2682">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2683">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2684">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2685">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2686">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2687">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2688">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2689">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2690">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2691">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2692">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2693">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2694">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2695">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2696">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2697">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2698">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2699">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2700">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2701">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2702">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2703">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2704">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2705">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2706">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2707">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2708">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2709">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2710">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2711">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2712">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2713">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2714">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2715">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2720">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2721">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2722">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2723">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2724">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2725">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2726">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2727">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2728">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2729">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2730">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2731">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2732">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2733">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2734">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2735">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2736">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2737">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2738">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2739">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2740">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2741">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2742">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2743">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2744">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2745">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2746">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2747">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2748">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2749">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2750">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2751">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2752">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2753">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2754">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2755">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2756">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2757">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2758">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2759">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2760">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2761">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2762">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2763">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2764">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2765">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2766">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2784">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="2785">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="2786">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="2787">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="2788">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="2789">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="2790">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="2791">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="2792">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="2793">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="2794">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="2795">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="2796">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="2797">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="2798">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="2799">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="2800">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="2801">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="2802">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="2803">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="2804">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="2805">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="2806">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="2807">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="2808">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="2809">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="2810">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="2811">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="2812">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="2813">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="2814">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="2815">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="2816">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="2817">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="2818">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="2819">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="2820">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="2821">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="2822">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="2823">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="2824">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="2825">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="2826">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="2827">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="2828">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="2829">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="2830">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="2831">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="2832">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="2833">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="2834">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="2835">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="2836">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="2837">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="2838">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="2839">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="2840">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="2841">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="2842">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="2843">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="2844">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="2845">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="2846">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="2847">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="2848">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="2849">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="2850">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="2851">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="2852">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="2853">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="2854">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="2855">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="2856">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="2857">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="2858">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="2859">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="2860">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="2861">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="2862">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="2863">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="2952">
  <animation>
   <frame tileid="2952" duration="240" />
   <frame tileid="4007" duration="240" />
   <frame tileid="4008" duration="240" />
   <frame tileid="4009" duration="240" />
  </animation>
 </tile>
 <tile id="2953">
  <animation>
   <frame tileid="2953" duration="240" />
   <frame tileid="3998" duration="240" />
   <frame tileid="3999" duration="240" />
   <frame tileid="4000" duration="240" />
  </animation>
 </tile>
 <tile id="2954">
  <animation>
   <frame tileid="2954" duration="240" />
   <frame tileid="4019" duration="240" />
   <frame tileid="4020" duration="240" />
   <frame tileid="4021" duration="240" />
  </animation>
 </tile>
 <tile id="2955">
  <animation>
   <frame tileid="2955" duration="240" />
   <frame tileid="4010" duration="240" />
   <frame tileid="4011" duration="240" />
   <frame tileid="4012" duration="240" />
  </animation>
 </tile>
 <tile id="2956">
  <animation>
   <frame tileid="2956" duration="240" />
   <frame tileid="4031" duration="240" />
   <frame tileid="4032" duration="240" />
   <frame tileid="4033" duration="240" />
  </animation>
 </tile>
 <tile id="2957">
  <animation>
   <frame tileid="2957" duration="240" />
   <frame tileid="4022" duration="240" />
   <frame tileid="4023" duration="240" />
   <frame tileid="4024" duration="240" />
  </animation>
 </tile>
 <tile id="2958">
  <animation>
   <frame tileid="2958" duration="240" />
   <frame tileid="4043" duration="240" />
   <frame tileid="4044" duration="240" />
   <frame tileid="4045" duration="240" />
  </animation>
 </tile>
 <tile id="2959">
  <animation>
   <frame tileid="2959" duration="240" />
   <frame tileid="4034" duration="240" />
   <frame tileid="4035" duration="240" />
   <frame tileid="4036" duration="240" />
  </animation>
 </tile>
 <tile id="2960">
  <animation>
   <frame tileid="2960" duration="240" />
   <frame tileid="4055" duration="240" />
   <frame tileid="4056" duration="240" />
   <frame tileid="4057" duration="240" />
  </animation>
 </tile>
 <tile id="2961">
  <animation>
   <frame tileid="2961" duration="240" />
   <frame tileid="4046" duration="240" />
   <frame tileid="4047" duration="240" />
   <frame tileid="4048" duration="240" />
  </animation>
 </tile>
 <tile id="2962">
  <animation>
   <frame tileid="2962" duration="240" />
   <frame tileid="4067" duration="240" />
   <frame tileid="4068" duration="240" />
   <frame tileid="4069" duration="240" />
  </animation>
 </tile>
 <tile id="2963">
  <animation>
   <frame tileid="2963" duration="240" />
   <frame tileid="4058" duration="240" />
   <frame tileid="4059" duration="240" />
   <frame tileid="4060" duration="240" />
  </animation>
 </tile>
 <tile id="2964">
  <animation>
   <frame tileid="2964" duration="240" />
   <frame tileid="4079" duration="240" />
   <frame tileid="4080" duration="240" />
   <frame tileid="4081" duration="240" />
  </animation>
 </tile>
 <tile id="2965">
  <animation>
   <frame tileid="2965" duration="240" />
   <frame tileid="4070" duration="240" />
   <frame tileid="4071" duration="240" />
   <frame tileid="4072" duration="240" />
  </animation>
 </tile>
 <tile id="2966">
  <animation>
   <frame tileid="2966" duration="240" />
   <frame tileid="4091" duration="240" />
   <frame tileid="4092" duration="240" />
   <frame tileid="4093" duration="240" />
  </animation>
 </tile>
 <tile id="2967">
  <animation>
   <frame tileid="2967" duration="240" />
   <frame tileid="4082" duration="240" />
   <frame tileid="4083" duration="240" />
   <frame tileid="4084" duration="240" />
  </animation>
 </tile>
 <tile id="2984">
  <animation>
   <frame tileid="2984" duration="240" />
   <frame tileid="4004" duration="240" />
   <frame tileid="4005" duration="240" />
   <frame tileid="4006" duration="240" />
  </animation>
 </tile>
 <tile id="2985">
  <animation>
   <frame tileid="2985" duration="240" />
   <frame tileid="4001" duration="240" />
   <frame tileid="4002" duration="240" />
   <frame tileid="4003" duration="240" />
  </animation>
 </tile>
 <tile id="2986">
  <animation>
   <frame tileid="2986" duration="240" />
   <frame tileid="4016" duration="240" />
   <frame tileid="4017" duration="240" />
   <frame tileid="4018" duration="240" />
  </animation>
 </tile>
 <tile id="2987">
  <animation>
   <frame tileid="2987" duration="240" />
   <frame tileid="4013" duration="240" />
   <frame tileid="4014" duration="240" />
   <frame tileid="4015" duration="240" />
  </animation>
 </tile>
 <tile id="2988">
  <animation>
   <frame tileid="2988" duration="240" />
   <frame tileid="4028" duration="240" />
   <frame tileid="4029" duration="240" />
   <frame tileid="4030" duration="240" />
  </animation>
 </tile>
 <tile id="2989">
  <animation>
   <frame tileid="2989" duration="240" />
   <frame tileid="4025" duration="240" />
   <frame tileid="4026" duration="240" />
   <frame tileid="4027" duration="240" />
  </animation>
 </tile>
 <tile id="2990">
  <animation>
   <frame tileid="2990" duration="240" />
   <frame tileid="4040" duration="240" />
   <frame tileid="4041" duration="240" />
   <frame tileid="4042" duration="240" />
  </animation>
 </tile>
 <tile id="2991">
  <animation>
   <frame tileid="2991" duration="240" />
   <frame tileid="4037" duration="240" />
   <frame tileid="4038" duration="240" />
   <frame tileid="4039" duration="240" />
  </animation>
 </tile>
 <tile id="2992">
  <animation>
   <frame tileid="2992" duration="240" />
   <frame tileid="4052" duration="240" />
   <frame tileid="4053" duration="240" />
   <frame tileid="4054" duration="240" />
  </animation>
 </tile>
 <tile id="2993">
  <animation>
   <frame tileid="2993" duration="240" />
   <frame tileid="4049" duration="240" />
   <frame tileid="4050" duration="240" />
   <frame tileid="4051" duration="240" />
  </animation>
 </tile>
 <tile id="2994">
  <animation>
   <frame tileid="2994" duration="240" />
   <frame tileid="4064" duration="240" />
   <frame tileid="4065" duration="240" />
   <frame tileid="4066" duration="240" />
  </animation>
 </tile>
 <tile id="2995">
  <animation>
   <frame tileid="2995" duration="240" />
   <frame tileid="4061" duration="240" />
   <frame tileid="4062" duration="240" />
   <frame tileid="4063" duration="240" />
  </animation>
 </tile>
 <tile id="2996">
  <animation>
   <frame tileid="2996" duration="240" />
   <frame tileid="4076" duration="240" />
   <frame tileid="4077" duration="240" />
   <frame tileid="4078" duration="240" />
  </animation>
 </tile>
 <tile id="2997">
  <animation>
   <frame tileid="2997" duration="240" />
   <frame tileid="4073" duration="240" />
   <frame tileid="4074" duration="240" />
   <frame tileid="4075" duration="240" />
  </animation>
 </tile>
 <tile id="2998">
  <animation>
   <frame tileid="2998" duration="240" />
   <frame tileid="4088" duration="240" />
   <frame tileid="4089" duration="240" />
   <frame tileid="4090" duration="240" />
  </animation>
 </tile>
 <tile id="2999">
  <animation>
   <frame tileid="2999" duration="240" />
   <frame tileid="4085" duration="240" />
   <frame tileid="4086" duration="240" />
   <frame tileid="4087" duration="240" />
  </animation>
 </tile>
 <tile id="3072">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="3073">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="3076">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3077">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3078">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3079">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3080">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3081">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3082">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3083">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3084">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3085">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3086">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3087">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3088">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3089">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3090">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3091">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3092">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3093">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3094">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3095">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3096">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3097">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3098">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3099">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3100">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3101">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3102">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3103">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3104">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3105">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3106">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3107">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3108">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3109">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3110">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3111">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3112">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3113">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3114">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3115">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3116">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3117">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3118">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3119">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3120">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3121">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3122">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3123">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3124">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3125">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3126">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3127">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3128">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3129">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3130">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3131">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3132">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3133">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3134">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3135">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3136">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3137">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3138">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3139">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3140">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3141">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3142">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3143">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3144">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3145">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3146">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3147">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3148">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3149">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3150">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3151">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3152">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3153">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3154">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3155">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3156">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3157">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3158">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3159">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3160">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3161">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3162">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3163">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3164">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3165">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3166">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3167">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3168">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3169">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3170">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3171">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3172">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3173">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3174">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3175">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3176">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3177">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3178">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3179">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3180">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3181">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3182">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3183">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3184">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3185">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3186">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3187">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3188">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3189">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3190">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3191">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3192">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3193">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3194">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3195">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3196">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3197">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3198">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3199">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3200">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3201">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3202">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3203">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3204">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3205">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3206">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3207">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3208">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3209">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3210">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3211">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3212">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3213">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3214">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3215">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3216">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3217">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3218">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3219">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3220">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3221">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3222">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3223">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3224">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3225">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3226">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3227">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3228">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3229">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3230">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3231">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3232">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3233">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3234">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3235">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3236">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3237">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3238">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3239">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3240">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3241">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3242">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3243">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3244">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3245">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3246">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3247">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3248">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3249">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3250">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3251">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3252">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3253">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3254">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3255">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3256">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3257">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3258">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3259">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3260">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3261">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3262">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3263">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3264">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3265">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3266">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3267">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3268">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3269">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3270">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3271">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3272">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3273">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3274">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3275">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3276">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3277">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3278">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3279">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3280">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3281">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3282">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3283">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3284">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3285">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3286">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3287">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3288">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3289">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3290">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3291">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3292">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3293">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3294">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3295">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3296">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3297">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3298">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3299">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3300">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3301">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3302">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3303">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3304">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3305">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3306">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3307">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3308">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3309">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3310">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3311">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3312">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3313">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3314">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3315">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3316">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3317">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3318">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3319">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3320">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3321">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3322">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3323">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3324">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3325">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3326">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3327">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3328">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3329">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3330">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3331">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3332">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3333">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3334">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3335">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3336">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3337">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3338">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3339">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3340">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3341">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3342">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3343">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3344">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3345">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3346">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3347">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3348">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3349">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3350">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3351">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3352">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3353">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3354">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3355">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3356">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3357">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3358">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3359">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3360">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3361">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3362">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3363">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3364">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3365">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3366">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3367">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3368">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3369">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3370">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3371">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3372">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3373">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3374">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3375">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3376">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3377">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3378">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3379">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3380">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3381">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3382">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3383">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3384">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3385">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3386">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3387">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3388">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3389">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3390">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3391">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3392">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3393">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3394">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3395">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3396">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3397">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3398">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3399">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3400">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3401">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3402">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3403">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3404">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3405">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3406">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3407">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3408">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3409">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3410">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3411">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3412">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3413">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3414">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3415">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3416">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3417">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3418">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3419">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3420">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3421">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3422">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3423">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3424">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3425">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3426">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3427">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3428">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3429">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3430">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3431">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3432">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3433">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3434">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3435">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3436">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3437">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3438">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3439">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3440">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3441">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3442">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3443">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3444">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3445">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3446">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3447">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3448">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3449">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3450">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3451">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3452">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3453">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3454">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3455">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3456">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3457">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3458">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3459">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3460">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3461">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3462">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3463">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3464">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3465">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3466">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3467">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3468">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3469">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3470">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3471">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3472">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3473">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3474">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3475">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3476">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3477">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3478">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3479">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3480">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3481">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3482">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3483">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3484">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3485">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3486">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3583">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="3584">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="3587">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3588">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3589">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3590">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3591">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3592">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3593">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3594">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3595">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3596">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3597">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3598">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3599">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3600">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3601">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3602">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3603">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3604">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3605">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3606">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3607">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3608">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3609">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3610">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3611">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3612">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3613">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3614">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3615">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3616">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3617">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3618">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3619">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3620">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3621">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3622">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3623">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3624">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3625">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3626">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3627">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3628">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3629">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3630">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3631">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3632">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3633">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3634">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3635">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3636">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3637">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3638">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3639">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3640">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3641">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3642">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3643">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3644">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3645">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3646">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3647">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3648">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3649">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3650">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3651">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3652">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3653">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3654">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3655">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3656">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3657">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3658">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3659">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3660">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3661">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3662">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3663">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3664">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3665">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3666">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3667">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3668">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3669">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3670">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3671">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3672">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3673">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3674">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3675">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3676">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3677">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3678">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3679">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3680">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3681">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3682">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3683">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3684">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3685">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3686">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3687">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3688">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3689">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3690">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3691">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3692">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3693">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3694">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3695">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3696">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3697">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3698">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3699">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3700">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3701">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3702">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3703">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3704">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3705">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3706">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3707">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3708">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3709">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3710">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3711">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3712">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3713">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3714">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3715">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3716">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3717">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3718">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3719">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3720">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3721">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3722">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3723">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3724">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3725">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3726">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3727">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3728">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3729">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3730">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3731">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3732">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3733">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3734">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3735">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3736">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3737">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3738">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3739">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3740">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3741">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3742">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3743">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3744">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3745">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3746">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3747">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3748">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3749">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3750">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3751">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3752">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3753">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3754">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3755">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3756">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3757">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3758">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3759">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3760">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3761">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3762">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3763">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3764">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3765">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3766">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3767">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3768">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3769">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3770">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3771">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3772">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3773">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3774">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3775">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3776">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3777">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3778">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3779">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3780">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3781">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3782">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3783">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3784">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3785">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3786">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3787">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3788">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3789">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3790">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3791">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3792">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3793">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3794">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3795">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3796">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3797">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3798">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3799">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3800">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3801">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3802">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3803">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3804">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3805">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3806">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3807">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3808">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3809">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3810">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3811">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3812">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3813">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3814">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3815">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3816">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3817">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3818">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3819">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3820">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3821">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3822">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3823">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3824">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3825">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3826">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3827">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3828">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3829">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3830">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3831">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3832">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3833">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3834">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3835">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3836">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3837">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3838">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="3839">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3840">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3841">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3842">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3843">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3844">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3845">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3846">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3847">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3848">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3849">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3850">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3851">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3852">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3853">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3854">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3855">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3856">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3857">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3858">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3859">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3860">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3861">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3862">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3863">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3864">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3865">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3866">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3867">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3868">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3869">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3870">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3871">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3872">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3873">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3874">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3875">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3876">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3877">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3878">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3879">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3880">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3881">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3882">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3883">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3884">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3885">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3886">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3887">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3888">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3889">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3890">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3891">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3892">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3893">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3894">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3895">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3896">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3897">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3898">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3899">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3900">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3901">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3902">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3903">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3904">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3905">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3906">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3907">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3908">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3909">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3910">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3911">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3912">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3913">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3914">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3915">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3916">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3917">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3918">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3919">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3920">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3921">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3922">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3923">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3924">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3925">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3926">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3927">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3928">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3929">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3930">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3931">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3932">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3933">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3934">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3935">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3936">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3937">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3938">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3939">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3940">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3941">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3942">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3943">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3944">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3945">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3946">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3947">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3948">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3949">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3950">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3951">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3952">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3953">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3954">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3955">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3956">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3957">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3958">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3959">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3960">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3961">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3962">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3963">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3964">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3965">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3966">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3967">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3968">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3969">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3970">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3971">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3972">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3973">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3974">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3975">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3976">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3977">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3978">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3979">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3980">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3981">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3982">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3983">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3984">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3985">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3986">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3987">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3988">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3989">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3990">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3991">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3992">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3993">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3994">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3995">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3996">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <tile id="3997">
  <properties>
   <property name="terrain" value="sea" />
  </properties>
 </tile>
 <wangsets>
  <wangset name="desert: road, one cell wide" type="edge" tile="460">
   <wangcolor name="desert: road" color="#dfc9a3" tile="460" probability="1" />
   <wangtile tileid="385" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="386" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="387" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="389" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="390" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="391" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="392" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="393" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="394" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="395" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="403" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="404" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="405" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="406" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="407" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="408" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="409" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="411" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="412" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="413" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="414" wangid="1,0,1,0,1,0,1,0" />
  </wangset>
  <wangset name="desert: road" type="mixed" tile="460">
   <wangcolor name="desert: road" color="#dfc9a3" tile="460" probability="1" />
   <wangtile tileid="385" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="386" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="387" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="388" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="389" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="390" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="391" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="392" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="393" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="394" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="395" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="396" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="397" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="398" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="399" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="400" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="401" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="402" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="403" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="404" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="405" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="406" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="407" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="408" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="409" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="410" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="411" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="412" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="413" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="414" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="415" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="416" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="417" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="418" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="419" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="420" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="421" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="422" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="423" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="424" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="425" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="426" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="427" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="428" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="429" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="430" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="431" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="432" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="433" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="434" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="435" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="436" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="437" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="438" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="439" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="440" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="441" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="442" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="443" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="444" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="445" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="446" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="447" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="448" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="449" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="450" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="451" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="452" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="453" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="454" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="455" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="456" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="457" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="458" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="459" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="460" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="461" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="462" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="463" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="desert: river, one cell wide" type="edge" tile="556">
   <wangcolor name="desert: river" color="#3eb5c5" tile="556" probability="1" />
   <wangtile tileid="481" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="482" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="483" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="485" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="486" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="487" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="488" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="489" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="490" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="491" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="499" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="500" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="501" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="502" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="503" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="504" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="505" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="507" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="508" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="509" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="510" wangid="1,0,1,0,1,0,1,0" />
  </wangset>
  <wangset name="desert: river" type="mixed" tile="556">
   <wangcolor name="desert: river" color="#3eb5c5" tile="556" probability="1" />
   <wangtile tileid="481" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="482" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="483" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="484" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="485" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="486" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="487" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="488" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="489" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="490" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="491" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="492" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="493" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="494" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="495" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="496" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="497" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="498" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="499" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="500" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="501" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="502" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="503" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="504" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="505" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="506" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="507" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="508" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="509" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="510" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="511" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="512" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="513" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="514" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="515" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="516" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="517" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="518" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="519" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="520" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="521" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="522" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="523" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="524" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="525" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="526" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="527" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="528" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="529" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="530" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="531" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="532" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="533" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="534" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="535" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="536" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="537" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="538" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="539" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="540" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="541" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="542" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="543" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="544" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="545" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="546" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="547" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="548" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="549" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="550" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="551" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="552" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="553" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="554" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="555" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="556" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="557" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="558" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="559" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="560" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="561" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="562" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="563" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="desert: sea" type="mixed" tile="622">
   <wangcolor name="desert: sea" color="#226d9c" tile="622" probability="1" />
   <wangtile tileid="577" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="578" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="579" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="580" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="581" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="582" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="583" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="584" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="585" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="586" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="587" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="588" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="589" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="590" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="591" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="592" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="593" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="594" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="595" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="596" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="597" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="598" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="599" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="600" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="601" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="602" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="603" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="604" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="605" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="606" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="607" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="608" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="609" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="610" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="611" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="612" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="613" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="614" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="615" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="616" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="617" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="618" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="619" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="620" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="621" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="622" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="desert: depths" type="mixed" tile="716">
   <wangcolor name="desert: depths" color="#226d9c" tile="716" probability="1" />
   <wangtile tileid="641" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="642" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="643" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="644" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="645" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="646" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="647" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="648" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="649" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="650" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="651" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="652" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="653" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="654" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="655" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="656" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="657" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="658" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="659" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="660" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="661" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="662" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="663" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="664" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="665" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="666" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="667" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="668" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="669" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="670" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="671" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="672" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="673" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="674" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="675" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="676" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="677" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="678" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="679" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="680" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="681" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="682" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="683" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="684" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="685" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="686" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="687" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="688" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="689" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="690" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="691" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="692" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="693" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="694" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="695" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="696" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="697" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="698" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="699" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="700" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="701" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="702" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="703" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="704" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="705" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="706" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="707" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="708" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="709" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="710" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="711" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="712" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="713" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="714" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="715" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="716" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="717" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="718" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="719" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="720" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="721" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="desert: cliff, one cell wide" type="edge" tile="802">
   <wangcolor name="desert: cliff" color="#894f3c" tile="802" probability="1" />
   <wangtile tileid="737" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="738" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="739" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="741" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="742" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="743" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="744" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="745" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="746" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="753" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="754" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="755" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="756" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="757" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="758" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="760" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="761" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="762" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="763" wangid="1,0,1,0,1,0,1,0" />
  </wangset>
  <wangset name="desert: cliff" type="mixed" tile="802">
   <wangcolor name="desert: cliff" color="#894f3c" tile="802" probability="1" />
   <wangtile tileid="737" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="738" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="739" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="740" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="741" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="742" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="743" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="744" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="745" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="746" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="747" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="748" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="749" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="750" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="751" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="752" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="753" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="754" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="755" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="756" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="757" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="758" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="759" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="760" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="761" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="762" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="763" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="764" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="765" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="766" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="767" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="768" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="769" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="770" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="771" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="772" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="773" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="774" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="775" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="776" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="777" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="778" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="779" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="780" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="781" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="782" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="783" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="784" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="785" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="786" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="787" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="788" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="789" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="790" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="791" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="792" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="793" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="794" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="795" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="796" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="797" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="798" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="799" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="800" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="801" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="802" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="803" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="804" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="desert: shade" type="mixed" tile="878">
   <wangcolor name="desert: shade" color="#98663f" tile="878" probability="1" />
   <wangtile tileid="833" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="834" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="835" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="836" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="837" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="838" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="839" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="840" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="841" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="842" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="843" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="844" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="845" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="846" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="847" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="848" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="849" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="850" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="851" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="852" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="853" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="854" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="855" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="856" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="857" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="858" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="859" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="860" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="861" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="862" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="863" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="864" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="865" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="866" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="867" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="868" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="869" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="870" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="871" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="872" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="873" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="874" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="875" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="876" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="877" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="878" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="desert: floor" type="mixed" tile="1080">
   <wangcolor name="desert: floor" color="#c9b08f" tile="1080" probability="1" />
   <wangtile tileid="900" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="901" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="902" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="903" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="904" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="905" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="906" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="907" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="908" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="909" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="910" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="911" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="912" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="913" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="914" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="915" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="916" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="917" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="918" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="919" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="920" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="921" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="922" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="923" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="924" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="925" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="926" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="927" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="928" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="929" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="930" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="931" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="932" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="933" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="934" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="935" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="936" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="937" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="938" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="939" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="940" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="941" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="942" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="943" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="944" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="945" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="946" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="947" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="948" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="949" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="950" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="951" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="952" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="953" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="954" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="955" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="956" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="957" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="958" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="959" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="960" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="961" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="962" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="963" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="964" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="965" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="966" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="967" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="968" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="969" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="970" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="971" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="972" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="973" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="974" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="975" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="976" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="977" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="978" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="979" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="980" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="981" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="982" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="983" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="984" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="985" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="986" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="987" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="988" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="989" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="990" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="991" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="992" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="993" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="994" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="995" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="996" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="997" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="998" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="999" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="1000" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="1001" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="1002" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="1003" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="1004" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="1005" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="1006" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="1007" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="1008" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="1009" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="1010" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="1011" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="1012" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="1013" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="1014" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="1015" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="1016" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="1017" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="1018" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="1019" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="1020" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1021" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1022" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1023" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1024" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="1025" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="1026" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="1027" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="1028" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="1029" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="1030" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="1031" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="1032" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="1033" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="1034" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="1035" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="1036" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="1037" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="1038" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="1039" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="1040" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1041" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1042" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1043" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1044" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="1045" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="1046" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="1047" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="1048" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="1049" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="1050" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="1051" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="1052" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="1053" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="1054" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="1055" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="1056" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="1057" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="1058" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="1059" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="1060" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="1061" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="1062" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="1063" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="1064" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1065" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1066" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1067" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1068" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="1069" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="1070" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="1071" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="1072" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="1073" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="1074" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="1075" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="1076" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="1077" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="1078" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="1079" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="1080" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1081" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1082" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1083" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="desert: wall, one cell wide" type="edge" tile="1134">
   <wangcolor name="desert: wall" color="#aa8365" tile="1134" probability="1" />
   <wangtile tileid="1089" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="1090" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="1091" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="1093" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="1094" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1095" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="1096" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="1101" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="1102" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="1103" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1104" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="1106" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="1107" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="1108" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="1109" wangid="1,0,1,0,1,0,1,0" />
  </wangset>
  <wangset name="desert: wall" type="mixed" tile="1134">
   <wangcolor name="desert: wall" color="#aa8365" tile="1134" probability="1" />
   <wangtile tileid="1089" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="1090" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="1091" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="1092" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="1093" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="1094" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1095" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="1096" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="1097" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="1098" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="1099" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="1100" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1101" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="1102" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="1103" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1104" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="1105" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="1106" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="1107" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="1108" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="1109" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="1110" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="1111" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="1112" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="1113" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="1114" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="1115" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="1116" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="1117" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="1118" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="1119" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1120" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="1121" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="1122" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="1123" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="1124" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1125" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="1126" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="1127" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="1128" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="1129" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="1130" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1131" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="1132" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="1133" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="1134" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="desert: dunes" type="mixed" tile="1228">
   <wangcolor name="desert: dunes" color="#f0d188" tile="1228" probability="1" />
   <wangtile tileid="1153" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="1154" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="1155" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="1156" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="1157" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="1158" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1159" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1160" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1161" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1162" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="1163" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="1164" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="1165" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="1166" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="1167" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1168" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1169" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1170" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1171" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="1172" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="1173" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1174" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1175" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1176" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1177" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="1178" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="1179" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="1180" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="1181" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="1182" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="1183" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="1184" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="1185" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="1186" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="1187" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="1188" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="1189" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="1190" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="1191" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="1192" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="1193" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="1194" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="1195" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="1196" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="1197" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="1198" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="1199" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="1200" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="1201" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1202" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1203" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1204" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1205" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="1206" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="1207" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="1208" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="1209" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1210" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1211" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1212" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1213" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="1214" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="1215" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="1216" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="1217" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="1218" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="1219" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="1220" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="1221" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1222" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1223" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1224" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1225" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="1226" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="1227" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="1228" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1229" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1230" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1231" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1232" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1233" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1234" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1235" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="desert: grass" type="mixed" tile="1324">
   <wangcolor name="desert: grass" color="#79b557" tile="1324" probability="1" />
   <wangtile tileid="1249" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="1250" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="1251" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="1252" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="1253" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="1254" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1255" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1256" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1257" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1258" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="1259" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="1260" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="1261" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="1262" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="1263" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1264" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1265" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1266" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1267" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="1268" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="1269" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1270" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1271" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1272" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1273" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="1274" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="1275" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="1276" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="1277" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="1278" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="1279" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="1280" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="1281" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="1282" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="1283" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="1284" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="1285" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="1286" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="1287" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="1288" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="1289" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="1290" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="1291" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="1292" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="1293" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="1294" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="1295" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="1296" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="1297" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1298" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1299" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1300" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1301" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="1302" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="1303" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="1304" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="1305" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1306" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1307" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1308" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1309" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="1310" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="1311" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="1312" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="1313" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="1314" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="1315" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="1316" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="1317" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1318" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1319" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1320" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1321" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="1322" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="1323" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="1324" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1325" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1326" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1327" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="desert: dry bed, one cell wide" type="edge" tile="1410">
   <wangcolor name="desert: dry bed" color="#b2885e" tile="1410" probability="1" />
   <wangtile tileid="1345" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="1346" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="1347" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="1349" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="1350" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1351" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1352" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1353" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="1354" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="1361" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="1362" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="1363" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1364" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1365" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1366" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="1368" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="1369" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="1370" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="1371" wangid="1,0,1,0,1,0,1,0" />
  </wangset>
  <wangset name="desert: dry bed" type="mixed" tile="1410">
   <wangcolor name="desert: dry bed" color="#b2885e" tile="1410" probability="1" />
   <wangtile tileid="1345" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="1346" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="1347" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="1348" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="1349" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="1350" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1351" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1352" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1353" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="1354" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="1355" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="1356" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="1357" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="1358" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1359" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1360" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1361" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="1362" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="1363" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1364" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1365" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1366" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="1367" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="1368" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="1369" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="1370" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="1371" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="1372" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="1373" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="1374" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="1375" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="1376" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="1377" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="1378" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="1379" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="1380" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="1381" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="1382" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="1383" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="1384" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="1385" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="1386" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="1387" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1388" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1389" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1390" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="1391" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="1392" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="1393" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="1394" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1395" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1396" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1397" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="1398" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="1399" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="1400" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="1401" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="1402" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="1403" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="1404" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1405" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1406" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1407" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="1408" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="1409" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="1410" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1411" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1412" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="snow: road, one cell wide" type="edge" tile="2092">
   <wangcolor name="snow: road" color="#c2bcbe" tile="2092" probability="1" />
   <wangtile tileid="2017" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="2018" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="2019" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="2021" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="2022" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="2023" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="2024" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="2025" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="2026" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="2027" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="2035" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="2036" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="2037" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="2038" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="2039" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="2040" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="2041" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="2043" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="2044" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="2045" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="2046" wangid="1,0,1,0,1,0,1,0" />
  </wangset>
  <wangset name="snow: road" type="mixed" tile="2092">
   <wangcolor name="snow: road" color="#c2bcbe" tile="2092" probability="1" />
   <wangtile tileid="2017" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="2018" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="2019" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="2020" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="2021" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="2022" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="2023" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="2024" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="2025" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="2026" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="2027" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="2028" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="2029" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="2030" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="2031" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="2032" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="2033" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="2034" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="2035" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="2036" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="2037" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="2038" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="2039" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="2040" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="2041" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="2042" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="2043" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="2044" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="2045" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="2046" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="2047" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="2048" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="2049" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="2050" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="2051" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="2052" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="2053" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="2054" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="2055" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="2056" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="2057" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="2058" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="2059" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="2060" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="2061" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="2062" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="2063" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="2064" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="2065" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="2066" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="2067" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="2068" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="2069" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="2070" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="2071" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="2072" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="2073" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="2074" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="2075" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="2076" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="2077" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="2078" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="2079" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="2080" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="2081" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="2082" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="2083" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="2084" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="2085" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="2086" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="2087" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="2088" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="2089" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="2090" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="2091" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="2092" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2093" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2094" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2095" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="snow: river, one cell wide" type="edge" tile="2188">
   <wangcolor name="snow: river" color="#5695c5" tile="2188" probability="1" />
   <wangtile tileid="2113" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="2114" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="2115" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="2117" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="2118" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="2119" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="2120" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="2121" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="2122" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="2123" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="2131" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="2132" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="2133" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="2134" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="2135" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="2136" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="2137" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="2139" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="2140" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="2141" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="2142" wangid="1,0,1,0,1,0,1,0" />
  </wangset>
  <wangset name="snow: river" type="mixed" tile="2188">
   <wangcolor name="snow: river" color="#5695c5" tile="2188" probability="1" />
   <wangtile tileid="2113" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="2114" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="2115" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="2116" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="2117" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="2118" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="2119" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="2120" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="2121" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="2122" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="2123" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="2124" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="2125" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="2126" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="2127" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="2128" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="2129" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="2130" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="2131" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="2132" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="2133" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="2134" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="2135" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="2136" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="2137" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="2138" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="2139" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="2140" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="2141" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="2142" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="2143" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="2144" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="2145" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="2146" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="2147" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="2148" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="2149" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="2150" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="2151" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="2152" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="2153" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="2154" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="2155" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="2156" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="2157" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="2158" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="2159" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="2160" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="2161" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="2162" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="2163" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="2164" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="2165" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="2166" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="2167" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="2168" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="2169" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="2170" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="2171" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="2172" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="2173" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="2174" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="2175" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="2176" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="2177" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="2178" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="2179" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="2180" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="2181" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="2182" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="2183" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="2184" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="2185" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="2186" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="2187" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="2188" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2189" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2190" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2191" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2192" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2193" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2194" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2195" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="snow: sea" type="mixed" tile="2254">
   <wangcolor name="snow: sea" color="#294d88" tile="2254" probability="1" />
   <wangtile tileid="2209" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="2210" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="2211" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="2212" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="2213" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="2214" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="2215" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="2216" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="2217" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="2218" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="2219" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="2220" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="2221" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="2222" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="2223" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="2224" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="2225" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="2226" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="2227" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="2228" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="2229" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="2230" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="2231" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="2232" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="2233" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="2234" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="2235" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="2236" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="2237" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="2238" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="2239" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="2240" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="2241" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="2242" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="2243" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="2244" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="2245" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="2246" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="2247" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="2248" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="2249" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="2250" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="2251" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="2252" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="2253" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="2254" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="snow: depths" type="mixed" tile="2348">
   <wangcolor name="snow: depths" color="#294d88" tile="2348" probability="1" />
   <wangtile tileid="2273" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="2274" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="2275" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="2276" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="2277" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="2278" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="2279" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="2280" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="2281" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="2282" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="2283" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="2284" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="2285" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="2286" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="2287" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="2288" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="2289" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="2290" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="2291" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="2292" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="2293" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="2294" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="2295" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="2296" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="2297" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="2298" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="2299" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="2300" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="2301" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="2302" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="2303" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="2304" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="2305" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="2306" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="2307" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="2308" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="2309" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="2310" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="2311" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="2312" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="2313" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="2314" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="2315" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="2316" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="2317" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="2318" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="2319" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="2320" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="2321" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="2322" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="2323" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="2324" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="2325" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="2326" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="2327" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="2328" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="2329" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="2330" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="2331" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="2332" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="2333" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="2334" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="2335" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="2336" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="2337" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="2338" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="2339" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="2340" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="2341" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="2342" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="2343" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="2344" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="2345" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="2346" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="2347" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="2348" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2349" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2350" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2351" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2352" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2353" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="snow: cliff, one cell wide" type="edge" tile="2434">
   <wangcolor name="snow: cliff" color="#5a5a73" tile="2434" probability="1" />
   <wangtile tileid="2369" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="2370" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="2371" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="2373" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="2374" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="2375" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="2376" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="2377" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="2378" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="2385" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="2386" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="2387" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="2388" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="2389" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="2390" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="2392" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="2393" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="2394" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="2395" wangid="1,0,1,0,1,0,1,0" />
  </wangset>
  <wangset name="snow: cliff" type="mixed" tile="2434">
   <wangcolor name="snow: cliff" color="#5a5a73" tile="2434" probability="1" />
   <wangtile tileid="2369" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="2370" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="2371" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="2372" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="2373" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="2374" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="2375" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="2376" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="2377" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="2378" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="2379" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="2380" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="2381" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="2382" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="2383" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="2384" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="2385" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="2386" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="2387" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="2388" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="2389" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="2390" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="2391" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="2392" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="2393" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="2394" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="2395" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="2396" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="2397" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="2398" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="2399" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="2400" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="2401" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="2402" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="2403" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="2404" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="2405" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="2406" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="2407" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="2408" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="2409" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="2410" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="2411" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="2412" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="2413" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="2414" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="2415" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="2416" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="2417" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="2418" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="2419" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="2420" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="2421" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="2422" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="2423" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="2424" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="2425" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="2426" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="2427" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="2428" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="2429" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="2430" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="2431" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="2432" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="2433" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="2434" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2435" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2436" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="snow: shade" type="mixed" tile="2510">
   <wangcolor name="snow: shade" color="#8498c4" tile="2510" probability="1" />
   <wangtile tileid="2465" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="2466" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="2467" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="2468" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="2469" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="2470" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="2471" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="2472" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="2473" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="2474" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="2475" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="2476" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="2477" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="2478" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="2479" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="2480" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="2481" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="2482" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="2483" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="2484" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="2485" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="2486" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="2487" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="2488" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="2489" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="2490" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="2491" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="2492" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="2493" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="2494" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="2495" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="2496" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="2497" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="2498" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="2499" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="2500" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="2501" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="2502" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="2503" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="2504" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="2505" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="2506" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="2507" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="2508" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="2509" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="2510" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="snow: floor" type="mixed" tile="2712">
   <wangcolor name="snow: floor" color="#999fae" tile="2712" probability="1" />
   <wangtile tileid="2532" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="2533" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="2534" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="2535" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="2536" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="2537" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="2538" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="2539" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="2540" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="2541" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="2542" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="2543" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="2544" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="2545" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="2546" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="2547" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="2548" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="2549" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="2550" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="2551" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="2552" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="2553" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="2554" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="2555" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="2556" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="2557" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="2558" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="2559" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="2560" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="2561" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="2562" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="2563" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="2564" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="2565" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="2566" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="2567" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="2568" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="2569" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="2570" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="2571" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="2572" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="2573" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="2574" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="2575" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="2576" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="2577" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="2578" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="2579" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="2580" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="2581" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="2582" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="2583" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="2584" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="2585" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="2586" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="2587" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="2588" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="2589" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="2590" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="2591" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="2592" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="2593" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="2594" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="2595" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="2596" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="2597" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="2598" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="2599" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="2600" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="2601" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="2602" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="2603" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="2604" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="2605" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="2606" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="2607" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="2608" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="2609" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="2610" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="2611" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="2612" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="2613" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="2614" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="2615" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="2616" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="2617" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="2618" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="2619" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="2620" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="2621" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="2622" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="2623" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="2624" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="2625" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="2626" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="2627" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="2628" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="2629" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="2630" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="2631" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="2632" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="2633" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="2634" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="2635" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="2636" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="2637" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="2638" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="2639" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="2640" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="2641" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="2642" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="2643" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="2644" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="2645" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="2646" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="2647" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="2648" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="2649" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="2650" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="2651" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="2652" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="2653" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="2654" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="2655" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="2656" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="2657" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="2658" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="2659" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="2660" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="2661" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="2662" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="2663" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="2664" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="2665" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="2666" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="2667" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="2668" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="2669" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="2670" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="2671" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="2672" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="2673" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="2674" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="2675" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="2676" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="2677" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="2678" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="2679" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="2680" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="2681" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="2682" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="2683" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="2684" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="2685" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="2686" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="2687" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="2688" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="2689" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="2690" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="2691" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="2692" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="2693" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="2694" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="2695" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="2696" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="2697" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="2698" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="2699" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="2700" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="2701" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="2702" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="2703" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="2704" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="2705" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="2706" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="2707" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="2708" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="2709" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="2710" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="2711" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="2712" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2713" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2714" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2715" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="snow: wall, one cell wide" type="edge" tile="2766">
   <wangcolor name="snow: wall" color="#737995" tile="2766" probability="1" />
   <wangtile tileid="2721" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="2722" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="2723" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="2725" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="2726" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="2727" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="2728" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="2733" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="2734" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="2735" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="2736" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="2738" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="2739" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="2740" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="2741" wangid="1,0,1,0,1,0,1,0" />
  </wangset>
  <wangset name="snow: wall" type="mixed" tile="2766">
   <wangcolor name="snow: wall" color="#737995" tile="2766" probability="1" />
   <wangtile tileid="2721" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="2722" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="2723" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="2724" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="2725" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="2726" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="2727" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="2728" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="2729" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="2730" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="2731" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="2732" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="2733" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="2734" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="2735" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="2736" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="2737" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="2738" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="2739" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="2740" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="2741" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="2742" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="2743" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="2744" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="2745" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="2746" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="2747" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="2748" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="2749" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="2750" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="2751" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="2752" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="2753" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="2754" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="2755" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="2756" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="2757" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="2758" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="2759" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="2760" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="2761" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="2762" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="2763" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="2764" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="2765" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="2766" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="snow: snow" type="mixed" tile="2860">
   <wangcolor name="snow: snow" color="#e4edf8" tile="2860" probability="1" />
   <wangtile tileid="2785" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="2786" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="2787" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="2788" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="2789" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="2790" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="2791" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="2792" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="2793" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="2794" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="2795" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="2796" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="2797" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="2798" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="2799" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="2800" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="2801" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="2802" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="2803" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="2804" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="2805" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="2806" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="2807" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="2808" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="2809" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="2810" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="2811" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="2812" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="2813" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="2814" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="2815" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="2816" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="2817" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="2818" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="2819" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="2820" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="2821" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="2822" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="2823" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="2824" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="2825" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="2826" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="2827" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="2828" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="2829" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="2830" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="2831" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="2832" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="2833" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="2834" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="2835" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="2836" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="2837" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="2838" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="2839" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="2840" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="2841" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="2842" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="2843" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="2844" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="2845" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="2846" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="2847" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="2848" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="2849" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="2850" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="2851" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="2852" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="2853" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="2854" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="2855" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="2856" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="2857" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="2858" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="2859" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="2860" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2861" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2862" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2863" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="snow: sunlight" type="mixed" tile="2926">
   <wangcolor name="snow: sunlight" color="#ffffff" tile="2926" probability="1" />
   <wangtile tileid="2881" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="2882" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="2883" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="2884" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="2885" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="2886" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="2887" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="2888" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="2889" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="2890" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="2891" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="2892" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="2893" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="2894" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="2895" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="2896" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="2897" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="2898" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="2899" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="2900" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="2901" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="2902" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="2903" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="2904" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="2905" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="2906" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="2907" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="2908" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="2909" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="2910" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="2911" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="2912" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="2913" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="2914" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="2915" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="2916" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="2917" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="2918" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="2919" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="2920" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="2921" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="2922" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="2923" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="2924" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="2925" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="2926" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
 </wangsets>
</tileset>
