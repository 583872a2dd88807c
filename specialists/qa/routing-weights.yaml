# Written by benchmarks/routing_train.py. Edit its data, not this file.
bias: -4.32
bands:
  - weight: 2.92
    features: >
      w:case
  - weight: 2.89
    features: >
      w:spec
  - weight: 2.65
    features: >
      w:suite
  - weight: 2.0
    features: >
      w:automa
  - weight: 1.99
    features: >
      w:caso
  - weight: 1.96
    features: >
      w:check
  - weight: 1.79
    features: >
      w:verifi
  - weight: 1.61
    features: >
      w:bug
  - weight: 1.58
    features: >
      terms:1
  - weight: 1.56
    features: >
      w:trip
  - weight: 1.54
    features: >
      w:teste
  - weight: 1.51
    features: >
      term:ways_to_break_it?
  - weight: 1.5
    features: >
      w:expect
  - weight: 1.48
    features: >
      term:tests w:case+for
  - weight: 1.45
    features: >
      w:compro w:roteir
  - weight: 1.44
    features: >
      w:write+some
  - weight: 1.4
    features: >
      w:try
  - weight: 1.39
    features: >
      w:exerci
  - weight: 1.37
    features: >
      w:criter
  - weight: 1.35
    features: >
      w:on+thi
  - weight: 1.34
    features: >
      w:fail
  - weight: 1.29
    features: >
      term:a_verdict_on_work?
  - weight: 1.28
    features: >
      term:tests+
  - weight: 1.26
    features: >
      w:scenar
  - weight: 1.23
    features: >
      w:simula
  - weight: 1.21
    features: >
      w:some+|
  - weight: 1.18
    features: >
      term:writing_tests term:writing_tests?
  - weight: 1.17
    features: >
      term:unreliable_results? w:agains
  - weight: 1.14
    features: >
      w:check+that
  - weight: 1.12
    features: >
      w:would+i w:|+automa
  - weight: 1.11
    features: >
      w:pas
  - weight: 1.1
    features: >
      w:calcul
  - weight: 1.09
    features: >
      w:hypoth
  - weight: 1.08
    features: >
      w:mismat
  - weight: 1.07
    features: >
      w:input
  - weight: 1.05
    features: >
      w:matche w:que+foi w:verify
  - weight: 1.02
    features: >
      w:run+throug
  - weight: 1.0
    features: >
      w:try+on
  - weight: 0.98
    features: >
      w:conver+de w:random w:|+cover
  - weight: 0.97
    features: >
      w:meanin
  - weight: 0.96
    features: >
      object:checks w:to+try
  - weight: 0.95
    features: >
      w:encode w:encode+|
  - weight: 0.94
    features: >
      w:test+|
  - weight: 0.93
    features: >
      terms:2 w:django
  - weight: 0.91
    features: >
      w:in+issue w:trip+up
  - weight: 0.9
    features: >
      w:para+conver w:podem
  - weight: 0.89
    features: >
      term:a_verdict_on_work+ w:provin w:que+situac w:situac
  - weight: 0.88
    features: >
      w:combin w:de+compro
  - weight: 0.87
    features: >
      w:finish+|
  - weight: 0.85
    features: >
      w:rama w:|+list
  - weight: 0.84
    features: >
      w:payrol
  - weight: 0.83
    features: >
      act:examine>term w:in+range w:parser w:prove w:range+module
  - weight: 0.82
    features: >
      w:compru+algo
  - weight: 0.81
    features: >
      act:ask>requirements
  - weight: 0.8
    features: >
      w:cada+versio w:contra+say w:is+finish
  - weight: 0.79
    features: >
      w:ante w:caught+| w:chat+| w:get+caught w:pasan w:passa
  - weight: 0.78
    features: >
      w:ante+de w:confer w:|+true
  - weight: 0.77
    features: >
      term:ways_to_break_it w:expect+in w:lanzam w:that+expire
  - weight: 0.76
    features: >
      last:prove
  - weight: 0.74
    features: >
      field:testing field:testing? w:finish w:merge+| w:prueba+|
  - weight: 0.73
    features: >
      w:expire w:one+run
  - weight: 0.72
    features: >
      w:maquin+| w:of+thing w:red w:trying
  - weight: 0.71
    features: >
      act:ask>term w:ano+bisies w:bisies w:ci w:confid
  - weight: 0.7
    features: >
      w:roundi
  - weight: 0.69
    features: >
      term:tests? w:estao w:on+friday
  - weight: 0.68
    features: >
      w:contra w:merge w:pas+| w:race
  - weight: 0.67
    features: >
      w:caught w:compru w:regres w:with+someth
  - weight: 0.66
    features: >
      w:die+| w:releas w:|+here
  - weight: 0.65
    features: >
      w:golden w:golden+file w:|+golden w:|+kill
  - weight: 0.64
    features: >
      act:make>checks w:criter+on w:go+red w:is+green w:workou w:|+contra w:|+quai
  - weight: 0.63
    features: >
      w:bateri w:fallan w:reques+| w:|+bateri
  - weight: 0.62
    features: >
      act:settle>term w:bate w:can+we w:friday
  - weight: 0.61
    features: >
      mood:question w:before+i w:surviv
  - weight: 0.6
    features: >
      act:make>term w:are+worth w:compro+para w:convin w:everyo+just w:parte+do
  - weight: 0.59
    features: >
      last:examine w:date+that
  - weight: 0.58
    features: >
      w:cold w:cold+| w:limite w:mano w:range
  - weight: 0.56
    features: >
      w:anythi w:friday+| w:someth+that
  - weight: 0.55
    features: >
      act:write>other w:do+sistem w:recycl w:|+second
  - weight: 0.54
    features: >
      w:add+case w:decode+| w:para+eu w:unique
  - weight: 0.53
    features: >
      w:desemp w:foi w:in+chat w:me+manual w:please+| w:rerun w:snapsh w:|+suite
  - weight: 0.52
    features: >
      w:do+everyt w:escrib+test w:need w:of+them w:on w:scenar+for w:unit
  - weight: 0.51
    features: >
      w:|+any
  - weight: 0.5
    features: >
      w:androi w:check+so w:check+to w:lista w:me+which w:test+for w:wait+|
  - weight: 0.49
    features: >
      w:algo w:covera+| w:it+stay
  - weight: 0.48
    features: >
      field:operations field:programming w:de+homolo w:envio+de w:go+or w:homolo w:issue+| w:no+go
      w:old w:siempr w:siempr+| w:to+break w:|+teste
  - weight: 0.47
    features: >
      w:assert w:case+enough w:green w:happy w:happy+path w:met w:met+or w:one+happy w:path+case
      w:that w:them+locall w:|+have
  - weight: 0.46
    features: >
      w:covera w:dame+lista w:de+codigo w:de+etique w:fail+about w:out+wrong w:proof w:tamper w:ten
      w:token+are w:what+should
  - weight: 0.45
    features: >
      w:coorde w:cover+it w:leavin w:orderi w:orderi+| w:path w:port w:|+how
  - weight: 0.44
    features: >
      act:examine>requirements w:actual w:async+| w:break+| w:daily+| w:de+barra w:decode w:esta
      w:kill w:think+of w:ticket w:two+people
  - weight: 0.43
    features: >
      w:bookin+form w:calcul+| w:parser+| w:safe+to w:their+own w:to+merge w:try+| w:until+it
  - weight: 0.42
    features: >
      w:in+five w:input+would w:lista+de w:new w:plan w:plan+for w:review+my w:run+in w:thi+branch
      w:what+input w:worth
  - weight: 0.41
    features: >
      act:mend>requirements term:a_verdict_on_work w:branch w:dame w:quai w:some w:table+for w:true
      w:|+dame
  - weight: 0.4
    features: >
      w:animat w:dbt w:differ+| w:entreg w:please w:suite+| w:thi+change w:time+out w:user+storie
      w:x w:|+fail
  - weight: 0.39
    features: >
      manner:fault manner:fault? w:ano w:at+random w:cope+| w:could w:else w:myself w:or+not
      w:red+at w:releas+candid w:set+up w:|+mark w:|+me
  - weight: 0.38
    features: >
      w:about+one w:agains+its w:click+throug w:everyt w:label+| w:mornin w:not+though w:nothin
      w:one+of w:poke w:run w:two w:|+revisa
  - weight: 0.37
    features: >
      longer:20 w:automa+check w:cumple w:daily w:hit w:passe w:we w:weird w:you+find
  - weight: 0.36
    features: >
      w:before w:box+| w:chat w:die w:fichei w:form+into w:haga w:maquin w:might w:or+no w:quedo
      w:run+of w:sample w:set w:|+add w:|+set
  - weight: 0.35
    features: >
      last:write w:carrin w:criter+de w:fail+every w:habria w:habria+que w:input+are w:label w:of
      w:que+probar w:revisa w:right+in w:storie w:teste+do w:turned w:wait w:|+share
  - weight: 0.34
    features: >
      w:abrir w:conver w:me+whethe w:mock w:module+| w:on+window w:so+it w:thi+spec w:we+get
      w:we+have w:what w:|+browse w:|+replac
  - weight: 0.33
    features: >
      act:devise>requirements act:prove>checks w:after+each w:bate+com w:break w:fixed w:here+s
      w:how+could w:neithe w:one+| w:pushe w:que+lo w:report w:spec+ts w:thing+to w:ticket+sale
      w:to+releas w:verify+for w:versio+| w:x+| w:|+pushe w:|+report w:|+what
  - weight: 0.32
    features: >
      w:bounda w:cada w:diff+| w:envio w:find+| w:flaky w:open+| w:our+snapsh w:regist+| w:rewrit
      w:shape+| w:that+two w:true+| w:vierne+| w:we+know w:what+you w:|+leavin w:|+open
  - weight: 0.31
    features: >
      w:async w:broken w:candid w:checkl+for w:doming w:doming+| w:from+my w:have+not w:i+click
      w:monta w:only+key w:parte w:quebra w:refact w:sprint w:ten+minute w:them w:|+monta
  - weight: 0.3
    features: >
      w:as+it w:end+to w:issue w:mano+| w:missin+from w:null w:quanti w:they+differ w:thi w:thing
      w:to+end w:to+regist w:user+get
  - weight: 0.29
    features: >
      act:make>designs w:checkl w:d+verify w:date w:exampl+in w:how+will w:outro+| w:pytest w:to+2
      w:|+go
  - weight: 0.28
    features: >
      w:afford w:agreed w:bat w:codigo+de w:could+read w:i w:is+right w:locall w:locall+| w:manual
      w:me+checkl w:missin+| w:verdic w:whenev w:with+exampl w:worker w:|+please w:|+try
  - weight: 0.27
    features: >
      w:as+test w:contai+| w:covera+for w:de+cada w:engine w:foi+entreg w:share w:si+rama
      w:that+start w:there+anythi w:throug+bookin w:vierne w:|+anythi w:|+daemon w:|+do w:|+entreg
      w:|+prepar w:|+review
  - weight: 0.26
    features: >
      field:programming+ w:add w:are+redund w:axe w:carous w:count+as w:demues w:demues+que
      w:do+carrin w:esta+rama w:etique+| w:helper w:know+it w:no+tiene w:not w:not+delete w:notice
      w:que+demues w:read+only w:redund w:redund+| w:run+as w:spec+are w:user
  - weight: 0.25
    features: >
      w:box w:change+| w:confir+it w:date+picker w:every+older w:give w:malfor w:meet w:odd
      w:older+versio w:push w:review w:routin w:spread w:stagin w:story w:total+| w:waitli
  - weight: 0.24
    features: >
      last:ask w:assert+| w:becaus w:engine+from w:fixed+| w:garant w:garant+que w:i+try w:lo
      w:marked w:out w:pairin w:prod w:sistem w:smoke w:son w:teste+garant w:to+new w:visual
      w:|+think
  - weight: 0.23
    features: >
      object:requirements w:code w:custom+write w:do+we w:it+is w:just+verdic w:legacy w:minute
      w:move+over w:reliab w:reliab+| w:should+try w:so+they w:someon+else w:three+time w:type
      w:window w:with+| w:would+not w:|+pin
  - weight: 0.22
    features: >
      w:add+automa w:ao w:barra w:commit w:contai w:do+what w:every w:in+every w:is+one w:is+thi
      w:it+must w:journe w:loader w:me w:mismo w:pausa w:pausa+| w:remind+schedu w:should+two
      w:that+sign w:until w:versio w:whatev w:|+two
  - weight: 0.21
    features: >
      w:12+| w:by+what w:do+modulo w:doe+thi w:em+cada w:exampl w:fall w:here w:if+i w:it+read
      w:move+my w:on+releas w:pagina+| w:para+valida w:playli w:prepar w:public+| w:safe w:send+|
      w:so w:still w:tell+me w:these w:to+check w:where+they w:|+doc w:|+feed
  - weight: 0.2
    features: >
      w:bookin w:branch+agains w:checko w:clock w:ecra w:fiscal w:just+list w:model+| w:must+do
      w:nasty w:only+find w:packet w:prove+nothin w:releas+| w:test+covera w:that+up w:that+way
      w:we+launch w:|+one
  - weight: 0.19
    features: >
      w:com w:confir w:corrid w:critiq+thi w:each w:fail+on w:fiable w:launch w:list w:missin
      w:on+every w:really w:regres+| w:reques w:round w:satisf w:son+fiable w:state w:|+code
      w:|+make w:|+son
  - weight: 0.18
    features: >
      field:operations? object:designs w:412 w:away+| w:beta w:checki+| w:compar w:covera+on
      w:etique w:integr+test w:nothin+check w:on+same w:otro+| w:over+| w:pro w:quote w:really+do
      w:storie+| w:u w:v1 w:versao w:well+| w:wizard w:work+with w:|+confir w:|+puttin
  - weight: 0.17
    features: >
      w:anythi+in w:blueto w:both+| w:bug+it w:can+not w:change w:cumple+criter w:de+regres
      w:del+ticket w:deploy+| w:despue+de w:drift w:each+of w:enough+for w:eye w:give+it w:go+on
      w:has w:i+ve w:is+| w:key w:meet+criter w:model w:my w:no+reason w:nos w:notice+| w:playwr+|
      w:same w:schedu+| w:search w:settle w:should+each w:slugif w:spend w:test+really w:thi+one
      w:typo w:with+test w:|+aponta w:|+log w:|+mock w:|+thi
  - weight: 0.16
    features: >
      act:examine field:distributed_work? term:faults_in_a_spec+ w:aftern w:behave w:browse+test
      w:cambio w:carrit+| w:come+out w:compro+| w:condit w:daemon w:durati w:eu w:five+condit w:fix
      w:for+no w:going+back w:gps w:i+want w:it+to w:list+way w:not+return w:odd+| w:para+lista
      w:postgr+| w:pytest+| w:raise w:right w:rs w:someth w:sozinh w:sozinh+| w:suite+take
      w:these+accept w:tie w:to+know w:total w:voiceo w:we+only w:which+of w:wrong+| w:|+ci
      w:|+raise w:|+tie
  - weight: 0.15
    features: >
      act:mend terms:3 w:algo+| w:api+key w:aument w:been w:cli+| w:contra+| w:curren+| w:depend+on
      w:draw+up w:forgot w:form w:handin w:in+test w:into w:key+per w:logger w:make+sure w:median
      w:my+vault w:nginx w:of+item w:of+my w:origin w:over w:overha w:postgr w:que w:quebra+quando
      w:quick w:rama+de w:regist w:report+only w:spec+| w:state+acros w:sure+it w:surviv+|
      w:ten+page w:they w:toml w:versao+| w:will+we w:|+aument w:|+overha
  - weight: 0.14
    features: >
      act:devise>term field:accessibility manner:unknowns manner:unknowns? w:2024 w:cambio+|
      w:codigo w:column w:conver+| w:cover+new w:criter+in w:cuando+se w:decoup w:detect w:differ
      w:doc w:doe+it w:englis w:exactl w:had w:in+memory w:it+do w:know w:mark w:module w:modulo
      w:my+laptop w:ni w:path+| w:rate w:read w:rest+of w:restor w:retrie+| w:say+| w:scorin
      w:se+ejecut w:shift+| w:sideba w:slow+| w:table w:them+to w:they+try w:though w:utc+| w:|+date
      w:|+decoup w:|+falta w:|+leitor w:|+parser w:|+permis w:|+since
  - weight: 0.13
    features: >
      act:compare>term act:mend>checks act:write>documents w:900 w:acros w:any w:arquiv+tempor
      w:at+| w:away w:club w:come w:confor w:confor+suite w:cope w:day w:fake w:five w:flight+|
      w:integr w:it+doe w:laptop+| w:navega w:parse w:probar+ante w:proper w:que+caso
      w:refact+parser w:report+builde w:respon w:snippe w:table+driven w:test+are w:to+their
      w:which+screen
  - weight: 0.12
    features: >
      act:settle>documents manner:vague manner:vague? w:19 w:600 w:aceita+| w:add+them w:alarm
      w:asked+for w:button+| w:clock+| w:come+up w:commit+| w:con+prueba w:cubrel w:curren w:de+otro
      w:de+teste w:do w:doc+| w:empty+list w:fake+clock w:feed w:few w:get w:headle+| w:is+suite
      w:it+claim w:it+with w:its+curren w:list+them w:na w:normal w:older w:our+test w:patien
      w:plan+de w:previo w:que+pide w:quiero w:random+| w:roda w:rodar w:skip+three w:so+much
      w:ten+| w:utc w:well w:which+scenar w:would+trip w:|+come w:|+cubrel w:|+draw w:|+empty
      w:|+quebra w:|+quiero
  - weight: 0.11
    features: >
      act:compare>checks term:ways_to_break_it+ w:actual+meet w:around w:around+it w:bill+|
      w:branch+actual w:carrit w:caso+raro w:cenari w:curl+| w:depend w:durati+| w:everyo
      w:for+saved w:includ+what w:it+work w:last+month w:log w:me+where w:mum w:my+kid w:my+mum
      w:on+each w:passwo+flow w:perfor w:perfor+| w:puttin w:red+| w:saturd w:saturd+| w:should+they
      w:them+green w:thi+pr w:ticket+| w:token w:ts w:under+ten w:undo w:websoc w:what+to w:wheel
      w:which+| w:widget w:will w:would w:|+compar w:|+new w:|+que w:|+tell w:|+timeta
  - weight: 0.1
    features: >
      field:operations+ manner:later manner:later? w:aponta+proble w:are w:are+flaky w:carrin+|
      w:case+are w:cli w:cree w:cree+| w:during w:each+| w:enumer w:essa w:faltam w:for+flight
      w:forgot+passwo w:hace w:has+been w:house w:house+| w:input+| w:ins w:it+goe w:item+| w:json+|
      w:leitor+de w:meal w:mornin+| w:mutati w:not+reach w:on+my w:probar+mano w:punto+| w:retrie
      w:role w:runnin w:say w:say+it w:se+que w:sequen w:should+open w:sleep+timer w:so+we w:sure
      w:target w:test+it w:teste+para w:tester w:testin w:their+| w:untest w:untest+| w:whole+page
      w:|+doe w:|+encuen w:|+enumer w:|+everyo w:|+has w:|+someon w:|+typo w:|+work w:|+ya
  - weight: 0.09
    features: >
      field:system_structure? field:user_interfaces+ w:12 w:atende w:bash w:can+never w:causa
      w:causa+| w:cuatro w:curl w:do+it w:double w:encuen+causa w:endpoi+| w:escrib+prueba
      w:failed+sign w:falta w:faltam+teste w:fila+de w:flight w:for+recurr w:gatewa w:get+them
      w:get+to w:hole w:i+need w:ids w:import+de w:is+broken w:it+say w:layer+| w:login+button
      w:make+checko w:mobile+app w:monday w:month+s w:my+phone w:nadie w:never w:on+login w:part+of
      w:patch w:people+need w:reason+| w:reshap w:s+releas w:sh+| w:sign+ins w:since w:sort+them
      w:talk+to w:tax w:that+keep w:thi+commit w:thrott w:throug+| w:title+| w:transl w:una w:url
      w:us+anythi w:weathe+api w:which+part w:with+two w:|+client w:|+faltam w:|+forgot w:|+just
      w:|+plan w:|+reshap w:|+write
  - weight: 0.08
    features: >
      act:alter>other act:make>decisions field:localisation w:app+talk w:aqui w:are+these w:asking+|
      w:attach w:backfi w:behavi w:buy w:call w:catch w:certo w:charac w:check+| w:code+on
      w:com+teste w:cubre w:de+integr w:driven w:ejecut w:especi+| w:export w:factor w:gatewa+|
      w:hand+before w:hopele w:hopele+| w:instal+sh w:launch+| w:leap w:leap+day w:libera w:link+do
      w:lista+vacia w:lo+que w:month+end w:note+| w:nothin+| w:old+one w:outro w:own+| w:pipeli
      w:prs w:punto w:quebra+| w:quicke w:race+| w:regist+their w:rodar+em w:run+headle
      w:should+mobile w:so+| w:someon w:three+step w:throug+by w:to+servic w:verdic+| w:way+|
      w:we+should w:where+it w:with+regres w:work+out w:|+did w:|+implem w:|+lot w:|+no w:|+separa
  - weight: 0.07
    features: >
      act:make>findings w:accept w:adult w:anade+prueba w:anothe w:answer w:aos w:aponta w:asked
      w:automa+| w:backup w:breaki+| w:calend w:calend+| w:catalo w:check+you w:corrig+| w:de+como
      w:dime+si w:doe+what w:dotdot w:em+que w:encuen w:everyt+we w:expire+| w:find+out w:gauge w:go
      w:hardco w:headin w:headle w:into+storie w:it+can w:leitor w:let+people w:logic+| w:lot+of
      w:lote w:make+them w:mobile w:must w:my+game w:n w:ordem w:otro w:pide w:pin+down w:platfo
      w:purpos w:raro w:recarg w:regres+case w:report+card w:rompe w:rule+from w:s+me w:servid
      w:so+lista w:spec+for w:spring w:tempor+| w:test+de w:throug+pr w:title w:turn+my w:tv+| w:uns
      w:up+mid w:us+to w:valida w:wake w:|+i w:|+if w:|+refact w:|+skip w:|+that w:|+webhoo
  - weight: 0.06
    features: >
      act:examine>designs manner:sweeping+ w:17 w:48 w:backlo w:blow w:blow+up w:branch+| w:builde
      w:compro+de w:corrig w:de+foto w:deploy w:despue w:diff w:do+fuso w:down+in w:entrar+| w:fecha
      w:filesy w:find+cause w:find+it w:font+| w:for+new w:fuso w:fuso+horari w:game+s w:grafan
      w:hour w:how+good w:in+queue w:in+wrong w:into+three w:laptop w:lodash w:make+it w:metric
      w:meu w:navega+| w:no w:notebo+| w:now w:nueva w:of+main w:other+s w:passwo+reset w:really+|
      w:redo w:revoga w:saved+search w:shift w:test+that w:that+fail w:them+out w:think w:timeta
      w:two+hundre w:unit+test w:usable w:value w:vault w:welcom+| w:went w:when+order w:window+|
      w:write+test w:|+corrig w:|+guia w:|+includ w:|+modulo w:|+put w:|+reprod
  - weight: 0.05
    features: >
      act:make field:mobile field:payments longer:12 manner:opinion manner:opinion? w:aba w:access+|
      w:aceler w:aceler+| w:archiv+with w:are+they w:ask+for w:awkwar w:billin w:caso+limite
      w:claim+| w:clean+it w:clinic w:close+it w:con w:con+permis w:cubre+con w:das w:day+|
      w:de+aceite w:de+outro w:deixar w:demai+| w:do+menu w:draft+| w:durati+parser w:en+dos
      w:endpoi w:entrie w:especi w:eviden+| w:execuc w:expiry+| w:fail+if w:famili w:film w:font
      w:for+import w:go+with w:guia w:have w:have+look w:html+saniti w:in+packag w:in+| w:intern
      w:invita w:is+in w:item w:json w:keep+it w:key+| w:lexer w:live+| w:memory w:mundo+| w:ni+se
      w:nuestr w:out+what w:packag+json w:page+| w:pagina w:people+see w:py w:reason w:recorr
      w:redise w:redise+| w:rotati w:schedu w:semver w:servid+de w:sessio+expiry w:sh w:sign+up
      w:slow w:someth+| w:somewh+| w:sso w:stale w:step+| w:suite+do w:talk w:tell+you w:test+fail
      w:test+suite w:that+they w:thread+into w:tv w:url+for w:vacia w:web+app w:with+every
      w:with+fake w:work w:you+whethe w:|+ante w:|+are w:|+clean w:|+close w:|+contri w:|+cubre
      w:|+fake w:|+improv w:|+memory w:|+nosso w:|+prove w:|+redise w:|+volunt
  - weight: 0.04
    features: >
      field:accessibility? field:performance manner:sweeping manner:sweeping? w:aba+de w:aceita
      w:aceite w:action w:app+should w:as+tabela w:asiste w:belong+to w:boot w:broke w:budget
      w:bump+| w:cambio+de w:carpet+| w:cashie w:cashie+can w:cause w:cause+| w:coisa+| w:contri+how
      w:convit w:de+acepta w:de+correo w:deskto+app w:discou w:ello w:ello+| w:en+cada w:en+navega
      w:expres+parser w:family w:fetch w:flow w:for+api w:foto w:from+browse w:go+about w:guia+para
      w:improv w:integr+| w:it+ought w:kid w:killed w:killed+| w:kind w:kind+of w:median+|
      w:much+that w:mundo w:must+never w:not+finish w:notebo w:novo w:one+anothe w:page+on
      w:para+invita w:passwo w:permis+por w:pin w:planil+| w:play w:pres w:proces+de w:prueba+para
      w:prueba+que w:public w:py+| w:qualqu+coisa w:quando w:regres+test w:reload w:reorga w:repart
      w:reserv+en w:run+code w:scope+| w:see+each w:seed w:servid+con w:sign w:so+na w:stderr
      w:stderr+| w:stoppe w:symlin w:syntax+| w:ta w:tenant w:to+each w:todo+mundo w:ts+| w:tudo+|
      w:volunt w:weathe w:what+we w:whatsa w:which w:wiki+page w:yet+| w:you+think w:|+acerta
      w:|+also w:|+cashie w:|+deja w:|+instal w:|+integr w:|+redo w:|+reorga w:|+six w:|+thing
  - weight: -0.04
    features: >
      act:alter>requirements act:make>documents field:credentials+ field:distributed_work
      field:distributed_work+ field:identity+ manner:settled manner:settled? w:1+0 w:1+4 w:200+zoom
      w:3+0 w:4+| w:404 w:acces+| w:add+health w:add+second w:affect w:affect+us w:agora+| w:alert
      w:alguna w:all w:allowe w:alongs w:anexo w:anyone+| w:app+| w:area w:arm+archit w:arregl
      w:arrive+| w:asking+how w:assume+one w:at+200 w:at+all w:author w:avatar w:avatar+upload
      w:back+end w:backgr w:be+set w:be+using w:be+worth w:bill+double w:board w:build+on w:bulk
      w:by+how w:cadast w:caduqu w:can+charge w:can+only w:cancel+| w:capa w:chama w:change+it
      w:chave w:cinco w:claro w:clave+de w:clave+| w:clippy w:code+is w:cola w:compar+with w:conclu
      w:config+file w:config+for w:confus w:copia w:could+do w:could+one w:countr w:countr+| w:ctrl
      w:cual w:cuando+vuelva w:cycle w:d+regret w:day+they w:de+arquiv w:de+ler w:de+todo w:deal
      w:define w:dejamo w:descob w:dev w:deve w:develo w:devolv w:diary w:digest w:disagr w:displa
      w:do+with w:doc+so w:down+to w:dropdo w:dry w:dry+run w:dua w:e+que w:each+releas
      w:email+addres w:en+su w:es+lo w:estamo w:estoqu+| w:except w:expens w:extern w:false
      w:faz+sentid w:featur+for w:featur+reques w:februa w:feed+reader w:fetche w:field+| w:find+me
      w:fire w:five+star w:flask w:food w:for+just w:fora w:form+| w:fuera+para w:functi+| w:geocod
      w:get+in w:get+rid w:give+each w:go+back w:goe+straig w:going+to w:gpx w:gues w:he w:hiding
      w:holida w:hurt+| w:i+be w:i+use w:if+one w:if+someon w:in+browse w:includ+it w:inclus
      w:ingred+| w:inicia w:instan w:instru w:inteir w:intere+| w:interf w:into+order w:into+ticket
      w:is+none w:is+shown w:is+still w:is+wrong w:it+bad w:it+ok w:it+| w:journa w:js+| w:last+row
      w:lay+out w:least w:left+on w:leitur w:like+to w:limit+on w:limita w:line+betwee w:linha
      w:linter w:ll w:logica w:logica+de w:look+on w:loop w:lugar w:lune w:marco w:mas w:match
      w:me+honest w:menu w:migra w:migrat w:minimo+que w:month w:most w:move+to w:mvp+| w:nao+e
      w:nat w:neste w:no+lugar w:no+patche w:node+| w:nome w:none w:nossa w:not+start w:not+work
      w:nova w:obviou+| w:of+file w:of+one w:ok+that w:on+any w:on+calend w:on+intern w:on+raspbe
      w:one+free w:one+s w:openst w:order+by w:order+in w:organi+| w:other+projec w:our+own
      w:out+for w:out+into w:output+| w:pacien w:page+that w:pague w:para+tre w:paragr w:parar
      w:partir w:partne w:passo+passo w:passpo w:patche+| w:pessoa w:pickin w:pierde w:pipeli+|
      w:place+| w:please+sort w:poder w:possib w:post+| w:postin w:power w:primar w:printe w:propon
      w:pull+transc w:qualit w:quarte w:quarte+| w:que+dejamo w:que+solo w:quicks w:quital+|
      w:raspbe w:raspbe+pi w:rather w:rather+than w:read+up w:readin+my w:ready w:recove w:regra
      w:regra+de w:render+| w:report+out w:reposi+| w:restar+from w:restar+| w:reward w:rid w:rid+of
      w:row+of w:rs+| w:rule+| w:runboo w:s+api w:s+clear w:s+least w:sai w:save+file w:screen+that
      w:search+box w:segfau w:serial w:settin+page w:seven+| w:she w:shortc w:should+get w:shut
      w:signat w:signed w:sistem+de w:sistem+| w:sit w:six+digit w:some+sort w:somewh w:song
      w:sphinx w:star+keep w:start w:start+with w:still+get w:streak w:stream+| w:sua w:tabla
      w:tambie w:task+| w:tauri w:terraf w:that+affect w:that+doe w:that+into w:that+it w:that+only
      w:they+never w:thi+in w:thi+into w:though+it w:three+copie w:throug+it w:throw w:tidy+it
      w:to+achiev w:to+cut w:to+gues w:to+it w:todo+| w:too+much w:tour+for w:traili w:transc+out
      w:tuesda w:twice+when w:two+region w:two+week w:two+worker w:up+afterw w:upload+| w:usage
      w:user+input w:user+s w:value+| w:vamo w:van w:verify+it w:veze w:view+of w:view+| w:visita
      w:visito+| w:vite w:volta+| w:vs w:we+actual w:we+call w:we+d w:we+put w:we+trust w:we+ve
      w:websoc+| w:weigh w:well+as w:what+happen w:what+person w:whatev+break w:when+two w:whenev+i
      w:where+should w:who+s w:whoeve w:win w:with+my w:with+that w:work+on w:worksp w:world
      w:would+people w:would+piece w:write+that w:writte w:yet w:yjs w:your w:|+actual w:|+addres
      w:|+admin w:|+arregl w:|+backfi w:|+billin w:|+calend w:|+catch w:|+commen w:|+data w:|+dime
      w:|+event w:|+exampl w:|+five w:|+format w:|+green w:|+hook w:|+is w:|+ja w:|+keepin w:|+menu
      w:|+merge w:|+migra w:|+muda w:|+old w:|+ordena w:|+painel w:|+pesqui w:|+produc w:|+propon
      w:|+qual w:|+qualqu w:|+readme w:|+redi w:|+resear w:|+script w:|+segfau w:|+stagin w:|+substi
      w:|+sugges w:|+weigh w:|+worker
  - weight: -0.05
    features: >
      act:describe>documents field:interfaces_between_programs manner:and_build_it
      manner:and_build_it? w:1+| w:5+| w:8 w:80+000 w:adding w:afterw w:afterw+| w:again w:again+|
      w:agora w:alguma w:all+app w:am w:ambien+de w:anadir w:anunci w:aplica+| w:app+in w:approa
      w:as+change w:as+is w:as+opcoe w:at+old w:authen w:back+to w:backup+| w:backwa w:backwa+|
      w:badge w:base+de w:batch w:below w:betwee w:betwee+them w:bottom w:bought w:brasil w:bucket
      w:bun w:by+side w:can+run w:can+they w:card+| w:catch+up w:charge w:check+in w:cien w:clas+for
      w:closed w:closed+| w:cobert+| w:codeba w:coding+| w:coming w:coming+back w:comple w:compos
      w:comuni w:conexi+| w:cope+with w:copy w:could+not w:counci w:cria w:csv+import w:custom+say
      w:da+lista w:dado w:dado+| w:de+negoci w:deberi w:delete w:despue+| w:devolu w:dime w:disena
      w:do+app w:do+frete w:do+people w:do+servid w:doe+pdf w:doing w:each+run w:editar+| w:eight
      w:else+is w:em+vez w:end+encryp w:ending+differ w:enlace+roto w:entra+no w:entrar w:escolh
      w:even+we w:event w:everyb+| w:export+| w:extens w:factur w:ffmpeg w:focu w:follow+it w:footer
      w:for+hour w:forum+| w:free+tier w:free+| w:from+zero w:front w:get+lost w:give+teache
      w:give+way w:given w:glucos w:green+dot w:green+| w:hardly+any w:has+wrong w:having w:haz+que
      w:health+check w:holdin w:i+m w:i+only w:id w:in+1 w:in+here w:in+locals w:indepe w:inicio+|
      w:inject+| w:invite w:ios w:is+not w:is+using w:isso+| w:it w:itself w:itself+| w:just+fix
      w:just+make w:landlo w:langua w:latera w:like+| w:line+ending w:list+of w:lo+minimo w:locati
      w:locati+| w:login w:lower w:loyalt w:m w:micros w:modela w:more+than w:muda w:name+| w:nested
      w:never+expire w:newest+first w:nine w:no+signal w:nobody w:none+| w:note w:nunca w:object
      w:of+trial w:office w:old+client w:on+empty w:on+first w:one+more w:only+line w:opcoe w:orm+|
      w:our+error w:out+there w:output w:pago+| w:painel w:pantal+de w:para+isso w:pasare
      w:pasare+de w:paste w:patche w:people+can w:people+keep w:people+will w:percen w:pi+|
      w:plan+only w:plano+| w:pnpm+| w:portug w:practi w:premiu w:presup+| w:printi w:pull+in
      w:put+togeth w:qual w:que+fica w:que+gente w:querer w:queue w:quiere w:readab w:ready+before
      w:recipe+| w:rent+remind w:resear w:reserv+| w:reset+link w:review+archit w:risky w:rota
      w:sabe w:schema w:screen+for w:screen+reader w:seam+are w:seat w:second w:self+hostin w:semana
      w:servic+so w:sessio w:sharin+dialog w:shell+| w:shown w:side+by w:sigue w:sin+conexi
      w:sketch+how w:slot w:smalle+versio w:so+para w:sobre w:somebo w:sort+it w:source w:spinne
      w:src w:start+up w:static+site w:statu w:step w:still+call w:stop+one w:stop+that
      w:straig+into w:studen w:subscr+| w:summar w:system+| w:tell+from w:ter w:them+in w:them+into
      w:these+day w:they+be w:thi+on w:throw+when w:tidy w:tiene+sentid w:tier w:till w:timeli
      w:to+pick w:tomorr w:traceb w:track w:tree w:trippi w:trocar w:under w:upload w:usabil+|
      w:varia w:vario w:vez w:voce w:wall w:way+first w:we+lose w:we+pas w:we+store w:week+before
      w:what+else w:what+give w:what+goe w:when+only w:when+they w:when+you w:where+seam
      w:which+featur w:who+is w:whole w:widget+| w:with+way w:with+what w:work+| w:would+it
      w:write+user w:you+are w:you+can w:|+ahora w:|+bring w:|+cria w:|+decide w:|+delete w:|+diff
      w:|+disena w:|+form w:|+get w:|+ha w:|+map w:|+meu w:|+nobody w:|+path w:|+pessoa w:|+pharma
      w:|+puede w:|+querem w:|+queue w:|+rework w:|+schedu w:|+spinne w:|+store w:|+survey w:|+tidy
  - weight: -0.06
    features: >
      act:mend>documents act:prove act:prove>term field:analytics field:product_planning+ w:2+|
      w:about+to w:accesi w:acha w:add+exclud w:add+some w:after+five w:alone w:alone+| w:along
      w:any+more w:apunta w:are+too w:are+we w:arm w:articl+| w:as+well w:at+which w:banner+|
      w:before+any w:better+| w:block w:book w:bounda+| w:browse+| w:build+that w:cache w:callin
      w:cambia w:can+see w:carry+on w:change+when w:check+who w:choose+one w:clicki w:collec
      w:compon w:confli w:convie w:couple w:course w:csv w:date+| w:de+inicio w:de+notifi
      w:de+pagina w:delete+for w:diez w:differ+thing w:dot+| w:double+| w:dump w:duplic w:each+time
      w:editin w:electr w:eleven w:emplea w:employ w:enough+| w:entend w:estoqu w:exclud w:exclud+to
      w:exit w:falla+| w:fazer w:file w:file+as w:file+it w:filena w:filter w:five+second w:flashc
      w:format w:found w:funcio+sin w:fuzzy+matchi w:gb w:give+them w:grant w:group w:ha w:handli
      w:hardly w:hash w:high w:hostin w:how+do w:http w:i+do w:i+get w:i+keep w:i+open w:icon+is
      w:implic w:impres w:in+code w:in+import w:in+month w:inheri w:inject w:inspec w:intere w:ipad
      w:is+out w:js w:keep+workin w:know+| w:layout w:layout+for w:ledger+to w:licenc w:listin
      w:look w:los w:mapa w:markdo+| w:mean+| w:memory+| w:mesmo w:misma w:muestr w:must+not
      w:my+hand w:networ w:newest w:no+vuelva w:not+read w:now+that w:offset w:ok w:on+arm w:on+with
      w:one+short w:one+wareho w:online w:onto w:out+how w:outra w:outsid w:panda+| w:passo w:perceb
      w:perfil+| w:permis w:petici w:photo w:photo+| w:pick w:piece w:place w:por+que w:pra w:presup
      w:primei w:pro+| w:proces+| w:produc w:proyec+| w:pupil w:que+no w:queda w:querem w:rate+|
      w:record+| w:repres w:restau w:rework w:rewrit+or w:rotate+| w:roto w:ruim w:safari+| w:salon
      w:say+why w:select w:sensib w:sessio+| w:set+of w:short+| w:signal+| w:six w:stick w:sugges
      w:take+| w:tap w:tela+de w:temo w:tempo w:their+first w:they+re w:three+differ w:throwi
      w:to+answer w:to+sync w:togeth+| w:told+me w:transc w:trial+| w:trimme w:type+column w:ultimo
      w:uno w:util w:vai w:vendor w:vez+| w:vuelva+pasar w:way+we w:we+alread w:we+regret w:webp
      w:who+can w:who+has w:who+see w:with+link w:with+type w:would+have w:would+| w:you+re w:zoom
      w:|+codigo w:|+defaul w:|+desenh w:|+diz w:|+downlo w:|+drop w:|+existe w:|+folk w:|+follow
      w:|+four w:|+guest w:|+hardly w:|+idea w:|+keyboa w:|+manual w:|+mira w:|+onde w:|+permit
      w:|+priori w:|+reset w:|+seller w:|+settin w:|+snapsh w:|+todo w:|+transf w:|+treat w:|+will
  - weight: -0.07
    features: >
      act:ask>designs act:devise>other field:analytics? field:games field:games? last:settle w:80
      w:achiev w:adivin w:alguem w:algum w:allow w:altern+to w:ambien w:approv w:are+| w:as w:as+one
      w:at+once w:at+our w:bank w:bar w:be+rerun w:bindin w:blank w:blind w:build+next w:bundle
      w:centre+| w:checki w:circul w:comput w:confus+| w:copie w:cortam+do w:crash+report w:cuenta
      w:desenh w:do+not w:doctor w:door w:dot w:each+team w:ella w:entire w:entreg+| w:everyt+|
      w:expose w:faq w:folder+| w:for+four w:for+good w:for+missin w:four w:friend w:from+forum
      w:fronte w:gain w:goe w:got+| w:grey w:gri w:gri+| w:guest w:herram w:hub w:ical w:imagem
      w:in+hub w:in+it w:instal w:it+throug w:it+would w:just+your w:leave w:ler w:lettin w:like+it
      w:longer w:lost w:make+thi w:mandan w:march w:medica w:more+| w:move+all w:negoci w:no+covera
      w:no+longer w:no+se w:not+be w:obviou w:of+docume w:off+by w:on+one w:on+| w:once w:once+|
      w:one+table w:only+for w:only+room w:or+in w:ou w:owner w:packag+| w:pantal w:pasar+| w:pc
      w:pick+| w:pickle w:pnpm w:protec w:proyec w:puede w:put w:que+adivin w:que+falla w:quero
      w:quital w:raw w:read+them w:remind+| w:report+| w:restru w:right+| w:roadma w:route
      w:run+tour w:s+only w:s+smalle w:sacar w:say+whethe w:seam w:send w:sent w:should w:should+not
      w:signal w:slice w:social w:someth+is w:sql+inject w:start+on w:substi w:task w:that+run
      w:that+say w:they+have w:throug+what w:time w:timer w:to+build w:to+have w:today+| w:toolba
      w:top w:touche w:transf w:treat w:tutori w:unlock w:user+| w:using+thi w:usuari+| w:verde
      w:verde+| w:vez+de w:viewer w:visibl w:volta w:we+stop w:what+each w:what+| w:whatev+you
      w:where+each w:why+| w:will+not w:wire+it w:with+it w:write+it w:xml w:|+carry w:|+cuenta
      w:|+half w:|+lose w:|+por w:|+quero w:|+quital w:|+sem w:|+si w:|+star w:|+swap w:|+tag
      w:|+test w:|+their w:|+tiene w:|+update w:|+user w:|+vale w:|+we
  - weight: -0.08
    features: >
      act:describe>other last:mend manner:fault+ w:10 w:acceso w:addres+| w:aggreg w:ahora w:all+|
      w:any+of w:aparec w:archit w:assume w:at+time w:attrib w:audit+| w:bad w:bookin+| w:break+my
      w:build+to w:by+one w:certif w:chart w:coding w:conexi w:consta+| w:consul w:conten w:contro+|
      w:correc+it w:dato+| w:de+usuari w:decide w:design+| w:dia+| w:diz w:do+other w:doe+| w:ending
      w:error+| w:esquec w:esse w:even+when w:everyt+in w:failur w:figure+out w:first+run
      w:for+notifi w:funcio w:github w:guide w:have+no w:head w:home+tab w:honest w:host w:identi
      w:if+you w:ignore+case w:implem w:in+produc w:invent+| w:is+ignore w:is+that w:know+where
      w:lay w:leak+| w:lint w:list+what w:live w:made w:mainta+| w:mapbox w:messag w:mira w:mode
      w:mode+that w:mostra w:my+eye w:my+note w:nas w:not+say w:not+see w:of+data w:offlin
      w:offlin+| w:on+how w:one+in w:one+proces w:open+intern w:page+for w:panda w:paypal w:planne
      w:podcas w:polar w:primer+| w:promis+| w:propri w:put+thi w:que+entra w:que+hay w:refere
      w:rememb w:rest+| w:revenu w:revise w:revisi w:school w:scrub w:server+on w:seven w:so+i
      w:stripe w:svg w:tag+| w:them+as w:theme w:tour w:troubl w:unders w:usabil w:vivo
      w:walk+throug w:we+keep w:web+| w:what+will w:will+be w:would+we w:|+aplica w:|+changi
      w:|+config w:|+contro w:|+da w:|+descri w:|+filter w:|+lay w:|+mail w:|+module w:|+only
      w:|+remove w:|+revise w:|+sessio w:|+sincro w:|+solo w:|+still w:|+switch w:|+upgrad w:|+vivo
      w:|+which
  - weight: -0.09
    features: >
      act:examine>documents act:examine>findings act:mend>term field:credentials? field:databases
      field:payments+ manner:wish manner:wish? object:decisions w:200 w:about w:apart+| w:app+de
      w:avalia w:back+| w:being w:both w:busca w:can+reach w:chain w:change+that w:client+|
      w:come+from w:contin w:cron w:d+like w:del w:deploy+key w:desde w:difere w:digit w:docker
      w:docume w:done w:editar w:email+| w:empeza w:entra w:everyw+| w:exist+for w:falla w:find
      w:fix+whatev w:fixtur+| w:flicke w:for+now w:fuera w:glob w:handle w:histor+de w:hurt w:i+have
      w:in+review w:inform w:inicio w:it+feel w:last+one w:mil w:millio w:minimo w:monore w:movil
      w:multi w:night+| w:number w:of+our w:organi w:orm w:para w:pdf w:pharma w:pi w:pixel w:plugin
      w:post w:privat w:produc+| w:produt w:que+ya w:row+| w:sao w:score w:se+da w:seller w:sem
      w:sensor w:sharin w:ship w:staff w:stale+| w:starte w:string w:survey w:sync+comman w:team+s
      w:than+one w:they+get w:thing+on w:to+get w:tool w:update w:vale+pena w:vanish+| w:ve+got
      w:we+re w:week w:what+custom w:where+to w:which+one w:why+do w:with+no w:worksp+| w:|+app
      w:|+clicki w:|+every w:|+help w:|+lab w:|+never w:|+so w:|+spec w:|+tem w:|+wire w:|+yet
  - weight: -0.1
    features: >
      act:prove>documents act:settle field:interfaces_between_programs? field:machine_learning?
      field:programming? w:about+it w:adapte+| w:addres w:api+| w:be+able w:build w:build+fail
      w:button+next w:buyer w:centre w:come+back w:consta w:crash+on w:create w:da+para w:da+pra
      w:dato+de w:de w:delive+slot w:descri w:drawin w:drop+| w:e w:escopo w:everyb w:fala
      w:gettin+starte w:habit+tracke w:hand+| w:have+to w:icon w:in+chunk w:in+each w:ingest
      w:ingred w:inside w:is+labell w:it+be w:labell w:ledger w:left w:listen w:machin+| w:mb
      w:me+how w:modelo w:much w:mvp w:my+doorbe w:newcom w:not+find w:npm w:number+is w:nurse w:ocr
      w:on+open w:one w:opinio w:our+user w:perfil w:plain w:plano w:pode w:prefer+| w:prisma
      w:public+api w:quem w:react w:resizi+termin w:result w:result+is w:safari w:so+that w:sortin
      w:stolen w:struct w:texto w:that+would w:them+versio w:them+| w:to+one w:transa+| w:twice w:up
      w:usar w:vece+| w:versio+format w:watch w:we+can w:we+run w:what+could w:what+would w:wire
      w:|+someth w:|+stop w:|+you
  - weight: -0.11
    features: >
      act:mend>other w:000 w:5 w:able w:able+to w:above w:acces w:adopt w:apart w:arquit w:at+delive
      w:back w:bring w:busca+provee w:celula+| w:changi w:code+| w:comand w:conta+de w:copy+of
      w:correc w:correc+| w:cortam w:could+be w:could+go w:dashbo+| w:de+dato w:descri+how w:detail
      w:dos+campo w:escrib w:failed+| w:feel+like w:figure w:fix+off w:for+thi w:from+fork w:hand
      w:hay w:help+articl w:hook w:http+| w:in+one w:in+two w:ja w:keep+asking w:keepin w:know+what
      w:left+in w:look+| w:losing w:meno w:mock+up w:moment w:now+| w:on+tablet w:onde w:our+publis
      w:overvi w:paid w:pasar w:precio+| w:price w:primer w:progre w:provee+de w:publis+token
      w:que+cortam w:readme+still w:redact w:region w:rent w:search+| w:setup w:shell w:sort
      w:speech w:sqlite w:stand w:subscr w:tablet+| w:tell w:third+party w:those w:tiene w:using
      w:ver w:video w:warnin w:web w:what+doe w:which+is w:why+doe w:withou+checki w:|+change
      w:|+choose w:|+covera w:|+cron w:|+escrib w:|+figure w:|+fix w:|+from w:|+ignore w:|+nothin
      w:|+qualit w:|+read w:|+redact w:|+walk w:|+would
  - weight: -0.12
    features: >
      act:ask>decisions act:describe act:settle>other act:write field:databases+ field:localisation?
      manner:wish+ w:0+| w:after+first w:api w:at+my w:balanc w:button+stay w:can+read w:chunk+|
      w:criter+for w:critiq w:critiq+it w:custom w:dead w:defaul w:device w:docstr w:doe+not
      w:doorbe w:drive w:edit w:flat w:folk w:freeze w:idea+| w:import w:in+for w:into+its
      w:invest+| w:isso w:join w:just+tell w:lab w:land+on w:limit w:matchi w:mejor w:moving
      w:my+accoun w:nothin+is w:party w:person w:query w:reconc w:referr w:resizi w:secret w:self
      w:sincro w:stay+disabl w:stored w:submit w:swap w:tem w:term+| w:thermo w:throug w:tira
      w:up+to w:vale w:vanish w:varian w:want+to w:was w:we+could w:weeken w:weeken+| w:workin+|
      w:|+cookie w:|+critiq w:|+got w:|+in w:|+opinio w:|+reconc w:|+speed w:|+suppor w:|+tira
  - weight: -0.13
    features: >
      w:archiv w:busine w:carry w:case+sensit w:client w:cuenta+| w:dato w:dime+que w:do+they
      w:down+| w:else+| w:for+handwr w:for+our w:for+real w:functi w:gettin w:good+enough
      w:handwr+delive w:have+| w:helper+return w:hour+| w:in+our w:instal+| w:it+s w:its+own
      w:leave+it w:linear w:link w:many w:mkdoc w:next+| w:not+| w:option+| w:order w:our+deploy
      w:passwo+| w:pasta w:pelo w:pr+| w:precio w:prefer w:projec+| w:same+behavi w:sample+|
      w:sensit+| w:server+| w:sketch w:slider w:slip w:thinki w:third w:to+take w:unused w:varian+|
      w:whethe w:workfl+| w:|+all w:|+faz w:|+mkdoc w:|+sketch w:|+why
  - weight: -0.14
    features: >
      act:describe>term act:make>other field:outside_services+ last:devise w:anybod w:aplica w:base
      w:before+we w:best w:big w:compan w:corner w:de+sms w:depth w:doe+that w:down w:enviro
      w:everyw w:first+| w:full w:fuzzy w:has+to w:help w:how+much w:i+close w:implem+| w:intern+|
      w:it+into w:layer w:manage w:mean w:melhor w:monoli w:no+celula w:only w:ordena+por w:other+|
      w:pagina+de w:pena w:people+think w:pull w:put+it w:que+podria w:record w:reques+from w:sentid
      w:should+i w:size+| w:termin+| w:togeth w:touch w:trade w:up+at w:vuelva w:what+change
      w:write+spec w:|+genera w:|+when
  - weight: -0.15
    features: >
      act:devise>decisions w:3 w:button w:cancel w:channe w:checki+anythi w:clave w:descar w:dia
      w:down+how w:end+up w:enlace w:every+time w:get+at w:handwr w:health w:link+| w:lose+their
      w:misse w:nem w:not+know w:offer w:on+server w:paymen w:pricin w:provee w:reposi w:rotate
      w:s+| w:save+| w:scroll w:senha+| w:sensit w:shop w:short w:side w:site+| w:stage w:star
      w:there w:thumbn w:to+add w:transa w:troca w:typed+| w:what+s w:|+conver w:|+design w:|+field
      w:|+pull w:|+ship w:|+there w:|+verify
  - weight: -0.16
    features: >
      act:alter field:performance? w:after w:ainda w:anythi+| w:articl w:become w:belong+in w:celula
      w:click+| w:connec w:crashe w:draggi w:existe w:forum w:from w:grocer w:habit w:have+that
      w:image w:librar+| w:light w:mail w:markdo w:mes+| w:month+| w:nan+when w:nao w:nota+|
      w:open+issue w:presen w:pull+reques w:reader w:recipe w:redi w:regret w:result+| w:scatte
      w:sql w:straig w:sync w:take w:teste+| w:thi+releas w:tono w:too+| w:vece w:we+build
      w:what+can w:where w:|+correc w:|+propos
  - weight: -0.17
    features: >
      act:alter>checks act:order field:outside_services last:describe w:abused w:abused+| w:archit+|
      w:binary w:comman+| w:credit w:demo+| w:escrev w:examen+de w:header+| w:i+write w:if w:keyboa
      w:mine w:on+phone w:progra w:sale+en w:templa w:term w:to+be w:told w:use+it w:view w:visito
      w:what+are w:what+exist w:when+it w:where+would w:which+we w:|+modo w:|+on w:|+same w:|+where
  - weight: -0.18
    features: >
      act:ask>checks act:compare w:at+thi w:close w:colour w:column+| w:databa+that w:donde
      w:gift+card w:good w:her w:impres+termic w:instea+of w:md w:money w:por w:priori w:promis
      w:repo w:run+it w:speed w:termic w:test+is w:trial w:typing w:|+break w:|+my w:|+they
  - weight: -0.19
    features: >
      field:dependencies field:law field:law? field:testing+ w:banco w:delive w:demo w:faz w:follow
      w:for+one w:gente w:includ+| w:invoic w:is+missin w:later+| w:litera w:log+| w:lowerc w:node
      w:own w:pesqui w:second+| w:severa w:su w:switch+off w:techni w:timer+| w:tracke w:up+on w:us
      w:usuari w:versio+of w:why w:withou w:|+audit w:|+before w:|+edge
  - weight: -0.2
    features: >
      field:user_interfaces w:al w:be+| w:branch+name w:coveri w:cronom+| w:every+module w:examen
      w:fica w:for+shared w:gift w:grocer+| w:it+should w:long w:map w:next+to w:not+tell w:probar
      w:propos w:receiv w:shoppi+list w:switch w:test+helper w:wrong w:yaml w:|+calcul w:|+define
      w:|+keep w:|+people w:|+three
  - weight: -0.21
    features: >
      w:alread w:baixo w:baixo+| w:belong w:chunk w:cobert w:dashbo w:error w:hold w:if+we
      w:instea+| w:it+under w:live+in w:newsle w:para+baixo w:podria w:prd+for w:ruta w:se w:settin
      w:show w:team w:tela w:to+change w:up+how w:way w:workin w:would+you w:|+busca w:|+find
      w:|+quien
  - weight: -0.22
    features: >
      act:ask>documents act:settle>requirements field:identity? w:adapte w:blanco w:choose w:cost
      w:en+blanco w:fixtur w:folder w:for w:in w:in+doc w:it+in w:later w:precis w:restar w:shared
      w:sms w:stock w:tag w:termin w:thi+| w:tiene+que w:wareho w:workfl w:|+let w:|+look w:|+se
  - weight: -0.23
    features: >
      field:outside_services? term:faults_in_a_spec term:faults_in_a_spec? w:0 w:algori w:b w:banner
      w:can w:core w:drop w:gap w:give+up w:guarda w:histor w:how w:i+can w:invest w:land w:near
      w:new+| w:oculta+| w:que+precis w:size w:small w:smalle w:someth+i w:|+prueba
  - weight: -0.24
    features: >
      act:compare>other field:identity manner:tiny manner:tiny? term:unreliable_results w:alguie
      w:clear w:custom+| w:data w:disabl w:disabl+after w:dos+vece w:draw w:entre w:featur
      w:in+readme w:new+one w:our+custom w:readin w:time+| w:|+or w:|+rename
  - weight: -0.25
    features: >
      act:write>term field:system_structure last:make w:arredo w:campo w:comeca w:comman w:commen+|
      w:conta w:cookie w:cronom w:databa w:elegir w:git w:me+what w:multip w:oculta w:prd w:read+our
      w:render w:shoppi w:that+cover w:want w:|+search w:|+who
  - weight: -0.26
    features: >
      field:observability field:security field:security? w:card w:common w:contri w:exist+| w:here+|
      w:in+thi w:need+| w:open w:opinio+| w:panel w:people+| w:prueba+de w:senha w:servic w:swappe
      w:swappe+|
  - weight: -0.27
    features: >
      w:behavi+| w:cupone w:dos w:fit w:is+admin w:modo w:my+own w:notifi w:objeti w:option w:ordena
      w:picker+| w:re w:room w:teache w:to+do w:typed w:|+objeti
  - weight: -0.28
    features: >
      act:devise>designs act:make>requirements longer:6 w:altern w:conseg w:de+impres w:en
      w:escrev+teste w:home w:let w:nan w:pause w:readme w:screen+| w:stat w:what+do
  - weight: -0.29
    features: >
      w:answer+| w:audit w:can+be w:crash w:de+cobert w:me+| w:mes w:one+page w:row w:|+nao
  - weight: -0.3
    features: >
      w:accoun w:anyone w:barcod w:by w:give+me w:line+| w:nada w:out+of w:packag w:script
      w:should+be w:that+walk w:tre w:|+not
  - weight: -0.31
    features: >
      field:documentation w:alcanc+| w:cell w:cobrar w:escrib+en w:mainta w:ruff w:t+test
      w:whethe+it w:|+save w:|+show
  - weight: -0.32
    features: >
      w:at w:calcul+de w:cobrar+| w:cut w:de+public w:fork w:is w:name w:off+| w:servic+| w:than
      w:to+run w:todo w:|+it
  - weight: -0.33
    features: >
      last:compare w:admin w:de+prueba w:downlo w:or w:or+just w:projec w:rule w:|+boton
  - weight: -0.34
    features: >
      field:documentation? w:custom+want w:design w:feel w:idea w:test w:there+s
  - weight: -0.35
    features: >
      w:alcanc w:name+is w:only+want w:people+throug w:rename w:text
  - weight: -0.36
    features: >
      w:check+whethe w:cypres+| w:or+cypres w:playwr+or w:you w:|+playwr
  - weight: -0.37
    features: >
      last:alter w:estar w:line w:publis w:reprod w:t w:|+check
  - weight: -0.38
    features: >
      field:observability? w:accoun+| w:header w:quien w:readme+| w:tab+| w:that+|
  - weight: -0.39
    features: >
      field:privacy w:be w:call+it w:como w:go+| w:site w:|+como
  - weight: -0.4
    features: >
      field:privacy? manner:tiny+ w:contri+| w:edge
  - weight: -0.41
    features: >
      w:job w:see+what w:store w:who w:|+leave
  - weight: -0.42
    features: >
      object:documents w:even w:got w:nota w:server w:|+for
  - weight: -0.43
    features: >
      w:genera
  - weight: -0.44
    features: >
      w:see w:tablet
  - weight: -0.45
    features: >
      w:1 w:boton w:cypres w:off w:questi
  - weight: -0.46
    features: >
      w:config w:edge+case w:pr
  - weight: -0.47
    features: >
      w:email w:s w:save w:too w:write+up
  - weight: -0.48
    features: >
      w:ignore w:run+test
  - weight: -0.49
    features: >
      act:alter>term w:commen w:how+to w:suppor w:to w:us+| w:|+see w:|+should
  - weight: -0.5
    features: >
      field:dependencies? w:compar+| w:field
  - weight: -0.51
    features: >
      act:write>requirements w:claim
  - weight: -0.52
    features: >
      w:exist
  - weight: -0.54
    features: >
      w:better w:playwr w:system w:tab w:test+button
  - weight: -0.56
    features: >
      w:case+| w:claim+to w:free w:we+use
  - weight: -0.57
    features: >
      w:cover w:keep
  - weight: -0.59
    features: >
      mood:statement
  - weight: -0.6
    features: >
      w:page w:|+can
  - weight: -0.63
    features: >
      w:instea w:sound
  - weight: -0.64
    features: >
      w:more
  - weight: -0.65
    features: >
      w:first
  - weight: -0.66
    features: >
      field:user_interfaces? w:when
  - weight: -0.68
    features: >
      w:walk
  - weight: -0.69
    features: >
      w:sin w:single
  - weight: -0.7
    features: >
      w:use
  - weight: -0.71
    features: >
      w:lose
  - weight: -0.73
    features: >
      w:our
  - weight: -0.75
    features: >
      w:use+|
  - weight: -0.8
    features: >
      w:stop
  - weight: -0.81
    features: >
      w:people
  - weight: -0.83
    features: >
      w:dialog w:their
  - weight: -0.84
    features: >
      w:next
  - weight: -0.87
    features: >
      w:add+test w:table+|
  - weight: -0.99
    features: >
      w:app w:print
