# Written by benchmarks/routing_train.py. Edit its data, not this file.
bias: -4.4
bands:
  - weight: 2.96
    features: >
      w:case
  - weight: 2.86
    features: >
      w:spec
  - weight: 2.72
    features: >
      w:suite
  - weight: 2.01
    features: >
      w:caso
  - weight: 1.99
    features: >
      w:automa
  - weight: 1.92
    features: >
      w:check
  - weight: 1.76
    features: >
      w:verifi
  - weight: 1.63
    features: >
      terms:1 w:bug
  - weight: 1.61
    features: >
      w:expect
  - weight: 1.55
    features: >
      w:trip
  - weight: 1.52
    features: >
      w:write+some
  - weight: 1.49
    features: >
      term:tests
  - weight: 1.48
    features: >
      term:ways_to_break_it? w:teste
  - weight: 1.46
    features: >
      w:try
  - weight: 1.45
    features: >
      w:roteir
  - weight: 1.44
    features: >
      w:exerci
  - weight: 1.42
    features: >
      w:compro w:criter
  - weight: 1.38
    features: >
      w:case+for
  - weight: 1.35
    features: >
      w:fail w:on+thi
  - weight: 1.3
    features: >
      term:a_verdict_on_work?
  - weight: 1.26
    features: >
      w:some+|
  - weight: 1.25
    features: >
      w:simula
  - weight: 1.24
    features: >
      w:scenar
  - weight: 1.17
    features: >
      term:unreliable_results? term:writing_tests term:writing_tests?
  - weight: 1.15
    features: >
      w:agains
  - weight: 1.14
    features: >
      w:hypoth
  - weight: 1.13
    features: >
      w:would+i
  - weight: 1.12
    features: >
      term:tests+ w:calcul
  - weight: 1.09
    features: >
      w:pas w:|+automa
  - weight: 1.08
    features: >
      w:check+that w:mismat w:verify
  - weight: 1.07
    features: >
      w:input w:matche
  - weight: 1.06
    features: >
      w:django
  - weight: 1.02
    features: >
      w:que+foi
  - weight: 1.01
    features: >
      w:conver+de
  - weight: 1.0
    features: >
      w:run+throug
  - weight: 0.99
    features: >
      w:try+on
  - weight: 0.98
    features: >
      w:|+cover
  - weight: 0.97
    features: >
      object:checks w:random
  - weight: 0.95
    features: >
      w:to+try
  - weight: 0.94
    features: >
      w:para+conver
  - weight: 0.93
    features: >
      w:encode w:encode+| w:meanin w:trip+up
  - weight: 0.91
    features: >
      terms:2
  - weight: 0.9
    features: >
      w:parser w:|+list
  - weight: 0.89
    features: >
      w:payrol w:provin
  - weight: 0.88
    features: >
      w:in+issue
  - weight: 0.87
    features: >
      w:de+compro w:podem
  - weight: 0.86
    features: >
      w:combin w:compru+algo w:que+situac w:situac w:test+|
  - weight: 0.85
    features: >
      w:finish+| w:rama
  - weight: 0.84
    features: >
      last:prove term:a_verdict_on_work+
  - weight: 0.83
    features: >
      act:examine>term w:ante+de w:contra+say w:is+finish w:pasan
  - weight: 0.82
    features: >
      w:ante w:cada+versio
  - weight: 0.81
    features: >
      w:chat+|
  - weight: 0.8
    features: >
      act:ask>requirements w:confer w:in+range w:prove w:prueba+| w:range+module
  - weight: 0.79
    features: >
      w:|+true
  - weight: 0.78
    features: >
      w:expect+in w:passa
  - weight: 0.77
    features: >
      w:lanzam
  - weight: 0.76
    features: >
      w:that+expire
  - weight: 0.75
    features: >
      field:testing field:testing? w:finish w:workou
  - weight: 0.73
    features: >
      term:ways_to_break_it w:caught+| w:get+caught w:of+thing w:race w:red
  - weight: 0.72
    features: >
      w:ano+bisies w:bisies w:maquin+| w:merge+| w:one+run
  - weight: 0.71
    features: >
      w:ci w:estao w:expire w:roundi w:|+contra
  - weight: 0.7
    features: >
      w:compru w:contra
  - weight: 0.69
    features: >
      act:ask>term w:trying
  - weight: 0.68
    features: >
      w:golden w:golden+file w:|+golden
  - weight: 0.67
    features: >
      w:die+| w:on+friday w:with+someth w:|+here
  - weight: 0.66
    features: >
      w:confid w:fallan w:merge
  - weight: 0.65
    features: >
      term:tests? w:bate w:go+red w:regres w:releas
  - weight: 0.64
    features: >
      w:bateri w:cold w:cold+| w:pas+| w:reques+| w:|+bateri w:|+kill w:|+quai
  - weight: 0.63
    features: >
      w:before+i w:caught
  - weight: 0.62
    features: >
      w:are+worth
  - weight: 0.61
    features: >
      act:write>other w:can+we w:compro+para w:criter+on w:date+that w:do+sistem w:friday w:is+green
      w:parte+do
  - weight: 0.6
    features: >
      w:convin
  - weight: 0.59
    features: >
      w:of+them w:surviv w:unit
  - weight: 0.58
    features: >
      w:anythi w:recycl
  - weight: 0.57
    features: >
      w:limite w:mano w:snapsh
  - weight: 0.56
    features: >
      act:make>checks act:settle>term w:decode+| w:please+|
  - weight: 0.55
    features: >
      act:make>term w:friday+| w:para+eu w:someth+that
  - weight: 0.54
    features: >
      mood:question w:add+case w:assert w:in+chat w:me+manual w:need w:range w:rerun w:|+any
  - weight: 0.53
    features: >
      w:escrib+test w:everyo+just w:|+second
  - weight: 0.52
    features: >
      w:androi w:foi w:on w:|+suite
  - weight: 0.51
    features: >
      w:covera+| w:desemp w:envio+de w:scenar+for w:unique w:wait+|
  - weight: 0.5
    features: >
      last:examine w:algo w:case+enough w:do+everyt w:happy w:happy+path w:one+happy w:path+case
      w:siempr w:siempr+|
  - weight: 0.49
    features: >
      act:examine>requirements field:operations w:esta w:go+or w:no+go w:suite+| w:until+it
  - weight: 0.48
    features: >
      w:actual w:check+to w:fail+about w:green w:lista w:met w:met+or w:old w:ten w:test+for
  - weight: 0.47
    features: >
      w:coorde w:cover+it w:daily+| w:de+homolo w:homolo w:that w:think+of w:|+have
  - weight: 0.46
    features: >
      w:check+so w:decode w:it+stay w:path w:proof w:tamper w:them+locall w:token+are w:|+teste
  - weight: 0.45
    features: >
      w:animat w:async+| w:dame+lista w:de+codigo w:de+etique w:issue+| w:me+which w:out+wrong
      w:parser+| w:port w:to+break w:|+how
  - weight: 0.44
    features: >
      term:a_verdict_on_work w:de+barra w:mornin w:plan w:two+people w:worth
  - weight: 0.43
    features: >
      field:programming w:bookin+form w:calcul+| w:kill w:leavin w:orderi w:orderi+| w:please
      w:time+out w:what+should w:you+find
  - weight: 0.42
    features: >
      act:mend>requirements w:input+would w:safe+to w:table+for w:thi+branch w:to+merge w:true w:two
      w:what+input
  - weight: 0.41
    features: >
      w:break+| w:quai w:releas+candid w:run w:try+|
  - weight: 0.4
    features: >
      manner:fault manner:fault? w:ano w:covera w:daily w:dame w:else w:everyt w:lista+de w:plan+for
      w:run+of w:user+storie w:weird w:|+dame
  - weight: 0.39
    features: >
      w:branch w:click+throug w:cumple w:dbt w:differ+| w:hit w:label+| w:myself w:on+window
      w:one+of w:or+not w:passe w:review+my w:sample w:set w:set+up w:some w:thi+change w:ticket w:x
      w:|+mark w:|+me
  - weight: 0.38
    features: >
      w:about+one w:automa+check w:carrin w:criter+de w:find+| w:in+five w:maquin w:new w:of
      w:rewrit w:we w:|+add
  - weight: 0.37
    features: >
      longer:20 w:agains+its w:at+random w:chat w:cope+| w:could w:die w:haga w:label w:quedo
      w:red+at w:run+in w:thi+spec w:we+have w:|+fail w:|+share
  - weight: 0.36
    features: >
      w:abrir w:entreg w:form+into w:input+are w:poke w:right+in w:shape+| w:wait w:what
  - weight: 0.35
    features: >
      w:box+| w:broken w:conver w:habria w:habria+que w:might w:open+| w:or+no w:storie w:turned
      w:what+you w:|+set
  - weight: 0.34
    features: >
      w:bate+com w:cada w:checkl w:envio w:fail+every w:pushe w:que+lo w:que+probar w:refact
      w:report w:someon+else w:thing+to w:to+releas w:|+open w:|+pushe w:|+report w:|+revisa
  - weight: 0.33
    features: >
      w:async w:break w:checkl+for w:from+my w:how+could w:me+whethe w:not+though w:regist+| w:so+it
      w:verify+for w:we+get w:|+go
  - weight: 0.32
    features: >
      act:prove>checks w:after+each w:before w:bounda w:doming w:doming+| w:engine+from w:fixed
      w:i+click w:mock w:only+key w:outro+| w:teste+do w:that+two w:true+| w:we+know w:whenev
      w:worker w:x+| w:|+browse w:|+replac
  - weight: 0.31
    features: >
      last:write w:date w:engine w:fichei w:flaky w:missin+from w:module+| w:monta w:neithe w:one+|
      w:parte w:revisa w:spec+ts w:ten+minute w:them w:ticket+sale w:vierne+| w:|+monta w:|+what
  - weight: 0.3
    features: >
      act:devise>requirements w:carous w:contai+| w:end+to w:exampl+in w:nothin w:pytest w:sprint
      w:they+differ w:to+end w:user+get w:|+leavin
  - weight: 0.29
    features: >
      w:agreed w:d+verify w:here+s w:how+will w:mano+| w:manual w:me+checkl w:null w:quanti w:thi
      w:|+please
  - weight: 0.28
    features: >
      act:make>designs w:bat w:codigo+de w:de+cada w:diff+| w:foi+entreg w:helper w:i w:is+right
      w:issue w:me w:missin+| w:notice w:share w:so+they w:these w:thing w:to+2 w:versio+|
      w:with+exampl w:|+review
  - weight: 0.27
    features: >
      w:candid w:covera+for w:do+carrin w:esta+rama w:give w:have+not w:locall w:locall+|
      w:our+snapsh w:read+only w:run+as w:si+rama w:sistem w:that+start w:there+anythi w:total+|
      w:|+prepar w:|+try
  - weight: 0.26
    features: >
      field:programming+ last:ask w:afford w:as+it w:as+test w:com w:could+read w:etique+| w:know+it
      w:meet w:quebra w:review w:routin w:throug+bookin w:user w:verdic w:|+anythi
  - weight: 0.25
    features: >
      w:becaus w:minute w:odd w:out w:pagina+| w:pairin w:spread w:vierne w:waitli w:|+entreg
      w:|+think
  - weight: 0.24
    features: >
      w:are+redund w:assert+| w:box w:clock w:confir+it w:critiq+thi w:each w:is+one w:no+tiene
      w:not w:not+delete w:nothin+check w:push w:really w:redund w:redund+| w:reliab w:reliab+|
      w:remind+schedu w:smoke w:son w:stagin w:story w:test+covera w:until w:window w:would+not
      w:|+do w:|+feed
  - weight: 0.23
    features: >
      object:requirements w:add w:add+automa w:axe w:by+what w:compar w:date+picker w:do+we w:fall
      w:garant w:garant+que w:if+i w:in+every w:is+thi w:it+must w:it+read w:marked w:mismo w:pausa
      w:pausa+| w:playli w:prod w:should+try w:tell+me w:teste+garant w:type w:visual w:whatev
  - weight: 0.22
    features: >
      w:change+| w:commit w:count+as w:custom+write w:every+older w:fixed+| w:here w:i+try w:it+is
      w:list w:malfor w:move+over w:must+do w:older+versio w:on+releas w:prepar w:safe w:still
      w:that+sign w:three+time w:to+check w:to+regist w:where+they w:|+daemon w:|+permis
  - weight: 0.21
    features: >
      w:ao w:barra w:code w:contai w:demues w:demues+que w:every w:exampl w:just+list w:legacy
      w:module w:prove+nothin w:que w:que+demues w:right w:search w:send+| w:should+two w:spec+are
      w:we+launch w:with+| w:|+two
  - weight: 0.2
    features: >
      object:designs w:12+| w:away+| w:corrid w:do+modulo w:doe+thi w:ecra w:give+it w:i+want
      w:it+to w:journe w:just+verdic w:loader w:meet+criter w:missin w:only+find w:over+| w:packet
      w:para+valida w:path+| w:public+| w:round w:settle w:that+up w:to+new
  - weight: 0.19
    features: >
      w:412 w:beta w:branch+agains w:change w:column w:confir w:confor w:confor+suite w:decoup
      w:deploy+| w:do+what w:enough+for w:fiable w:fiscal w:go+on w:going+back w:in+memory w:into
      w:lo w:model+| w:move+my w:nasty w:notice+| w:on+every w:releas+| w:same w:satisf w:say+| w:so
      w:someth w:son+fiable w:storie+| w:that+way w:versio w:|+code w:|+decoup w:|+son
  - weight: 0.18
    features: >
      w:any w:anythi+in w:bookin w:cambio w:checko w:em+cada w:etique w:quote w:rate w:really+do
      w:table+driven w:test+really w:these+accept w:thi+one w:with+test w:|+doc w:|+log w:|+make
      w:|+one w:|+puttin
  - weight: 0.17
    features: >
      field:distributed_work? w:aftern w:blueto w:both+| w:bug+it w:contra+| w:de+integr w:doe+it
      w:durati w:fail+on w:feed w:i+ve w:is+| w:launch w:my w:of+my w:on+same w:over w:pro w:reques
      w:schedu+| w:spend w:state w:v1 w:wizard w:work+with w:|+aponta w:|+confir w:|+has w:|+mock
  - weight: 0.16
    features: >
      act:examine field:operations? w:aument w:cambio+| w:come+out w:condit w:cumple+criter w:day
      w:del+ticket w:despue+de w:each+of w:eu w:five+condit w:gps w:integr+test w:key w:list+way
      w:model w:no+reason w:odd+| w:postgr w:postgr+| w:restor w:rs w:shift+| w:should+each w:sozinh
      w:sozinh+| w:table w:they+try w:tie w:to+know w:u w:versao w:we+only w:well+| w:wrong+|
      w:|+aument w:|+tie
  - weight: 0.15
    features: >
      act:devise>term w:19 w:algo+| w:api+key w:carrit+| w:checki+| w:covera+on w:criter+in
      w:cuando+se w:eye w:for+no w:form w:has w:in+test w:logger w:nos w:not+return w:of+item
      w:otro+| w:para+lista w:pytest+| w:raise w:regres+| w:report+only w:scorin w:slugif w:spec+|
      w:surviv+| w:ten+page w:them+to w:toml w:utc+| w:voiceo w:will+we w:|+ci w:|+compar w:|+raise
      w:|+thi
  - weight: 0.14
    features: >
      act:mend>checks field:accessibility term:faults_in_a_spec+ w:2024 w:900 w:arquiv+tempor w:away
      w:been w:behave w:browse+test w:can+not w:clock+| w:come+up w:compro+| w:cope w:curren+|
      w:de+regres w:detect w:differ w:draw+up w:during w:fake+clock w:for+saved w:get+to w:had
      w:headle+| w:know w:laptop+| w:make+sure w:mark w:median w:my+laptop w:perfor w:perfor+|
      w:playwr+| w:rest+of w:say w:se+ejecut w:sideba w:someon w:suite+take w:sure+it w:they
      w:to+their w:total w:versao+| w:widget w:|+come w:|+falta w:|+since w:|+tell
  - weight: 0.13
    features: >
      field:localisation manner:unknowns manner:unknowns? w:aceita+| w:codigo w:come w:conver+|
      w:daemon w:doc w:drift w:driven w:exactl w:fake w:fix w:go w:handin w:it+do w:key+per w:modulo
      w:my+vault w:ni w:note+| w:on+my w:origin w:plan+de w:previo w:quebra+quando w:rama+de w:red+|
      w:refact+parser w:revoga w:roda w:saturd w:saturd+| w:should+they w:snippe w:teste+para w:utc
      w:which+of w:which+scenar w:which+| w:|+date w:|+just w:|+leitor
  - weight: 0.12
    features: >
      act:make>decisions act:settle>documents terms:3 w:actual+meet w:add+them w:alarm
      w:branch+actual w:cli+| w:club w:commit+| w:con+prueba w:curren w:depend+on w:each+|
      w:empty+list w:englis w:five w:is+suite w:it+claim w:it+doe w:its+curren w:layer+| w:list+them
      w:normal w:our+test w:overha w:parse w:probar+ante w:proper w:que+pide w:respon w:retrie+|
      w:rodar w:state+acros w:test+are w:testin w:that+keep w:though w:ts w:under+ten w:websoc
      w:which+screen w:with+two w:|+draw w:|+empty w:|+overha w:|+pin w:|+quiero w:|+ya
  - weight: 0.11
    features: >
      act:alter>other act:compare>checks field:system_structure? manner:later manner:later? w:acros
      w:at+| w:before+launch w:bill+| w:carrin+| w:carrit w:check+| w:cover+new w:cree w:cree+|
      w:doc+| w:everyo w:few w:flight+| w:get w:includ+what w:integr w:it+goe w:it+with w:it+work
      w:last+month w:let+me w:log w:me+where w:monday w:mornin+| w:mum w:my+mum w:nginx
      w:passwo+flow w:puttin w:quiero w:random+| w:read w:report+builde w:se+que w:since w:slow+|
      w:so+much w:sort+them w:tax w:test+it w:would w:would+trip w:|+doe w:|+privat w:|+quebra
      w:|+timeta w:|+write
  - weight: 0.1
    features: >
      act:compare>term act:examine>checks field:operations+ field:user_interfaces+ manner:vague
      manner:vague? term:ways_to_break_it+ w:answer w:aponta w:aponta+proble w:are w:are+flaky
      w:around+it w:bash w:calend+| w:causa w:causa+| w:cenari w:code+on w:cuatro w:curl+| w:do+it
      w:durati+| w:encuen+causa w:endpoi+| w:enumer w:faltam w:filesy w:hace w:has+been w:house
      w:house+| w:input+| w:item+| w:leap w:nadie w:never w:of+main w:older w:on+each w:patch
      w:pipeli w:probar+mano w:punto+| w:say+it w:second+opinio w:skip+three w:target w:their+|
      w:ticket+| w:una w:undo w:well w:wheel w:which+part w:will w:|+enumer w:|+parser w:|+que
      w:|+someon
  - weight: 0.09
    features: >
      act:make act:mend manner:vague+ w:asked+for w:backfi w:backup w:book w:can+never w:case+are
      w:certo w:com+teste w:cubre w:cubrel w:de+otro w:de+teste w:do w:dotdot w:essa w:falta
      w:flight w:for+flight w:forgot w:hole w:i+need w:import+| w:in+plain w:is+broken w:leitor+de
      w:libera w:make+checko w:me+if w:meal w:mutati w:my+kid w:not+reach w:old+one w:outro
      w:people+need w:privat w:purpos w:que+caso w:quicke w:race+| w:read+| w:reason+| w:recarg
      w:redo w:retrie w:rodar+em w:run+headle w:s+releas w:saved+search w:sign+up w:sleep+timer
      w:so+we w:sure w:ten+| w:them+out w:thi+commit w:thi+pr w:throug+pr w:transl w:us+anythi
      w:value w:way+| w:what+to w:with+regres w:|+cubrel w:|+everyo w:|+lot w:|+new w:|+put w:|+work
  - weight: 0.08
    features: >
      act:make>findings w:12 w:600 w:adr w:aqui w:around w:automa+| w:behavi w:buy w:caso+raro
      w:catch w:cli w:curl w:double w:else+s w:escrib+prueba w:especi+| w:export w:faltam+teste
      w:fila+de w:for+new w:game+s w:hopele w:hopele+| w:hour w:import+de w:laptop w:leap+day
      w:live+| w:lo+que w:lot+of w:lote w:memory w:mis w:my+game w:my+phone w:no w:ordem w:pide
      w:platfo w:princi+| w:punto w:quebra+| w:regist w:reshap w:rule+from w:sequen w:sessio+expiry
      w:so+| w:spec+for w:tempor+| w:tester w:them+green w:thrott w:throug+| w:tv+| w:we+should
      w:where+it w:|+client w:|+did w:|+faltam w:|+i w:|+if w:|+plan w:|+reshap w:|+separa w:|+skip
      w:|+that w:|+volunt
  - weight: 0.07
    features: >
      w:adult w:aos w:argume w:atende w:behalf w:catalo w:charac w:check+you w:corrig+| w:day+|
      w:de+outro w:deploy w:em+que w:expiry+| w:factor w:fecha w:find+edge w:find+out w:for+recurr
      w:frame w:hand+before w:hardco w:headle w:in+queue w:instal+sh w:into+storie w:leitor
      w:lista+vacia w:loaded w:main w:month+end w:month+s w:page+that w:part+of w:quick
      w:regres+case w:report+card w:role w:sh+| w:sign w:symlin w:test+de w:think w:throug+by
      w:to+see w:token w:turn+my w:unit+test w:untest w:untest+| w:up+mid w:wake w:work+out
      w:|+contri w:|+duplic w:|+includ w:|+no w:|+screen w:|+thrott
  - weight: 0.06
    features: >
      field:mobile field:payments manner:opinion manner:opinion? w:48 w:access+| w:aceita
      w:archiv+with w:are+these w:asking+| w:behalf+| w:blow w:blow+up w:branch+| w:breaki+| w:bus
      w:bus+| w:calend w:carer w:carer+who w:cause w:cause+| w:compro+de w:cuando w:cubre+con w:das
      w:de+correo w:depend w:despue w:dime+si w:down+in w:durati+parser w:ejecut w:entrie
      w:everyt+we w:failed+sign w:feedba w:find+cause w:for+api w:get+them w:headin w:ids w:interv
      w:it+can w:json+| w:keep+them w:key+| w:launch+| w:make+it w:nothin+| w:nuestr w:nueva
      w:on+their w:opcao w:opinio+on w:passwo+reset w:pin+down w:princi w:projet+| w:prs w:rompe
      w:rotati w:runnin w:s+me w:s+page w:sense w:sense+to w:shift w:sign+ins w:signat w:so+lista
      w:stale w:tenant w:test+fail w:test+that w:that+fail w:three+step w:timeta w:tv w:unzip
      w:valida w:verdic+| w:volunt w:weathe+api w:window+| w:with+fake w:word w:|+corrig w:|+cubre
      w:|+encuen w:|+improv w:|+patien w:|+redo w:|+refact
  - weight: 0.05
    features: >
      act:ask>other longer:12 w:accept w:aceler w:aceler+| w:anade+prueba w:are+they w:as+adr
      w:asked w:autoco w:awkwar w:be+used w:behind w:billin w:boot w:broke w:claim+| w:click
      w:code+at w:contri+how w:convit w:corrig w:de+aceite w:de+tela w:decide+how w:editor+|
      w:eviden+| w:execuc w:existe+| w:expire+| w:fail+if w:film w:firmwa w:flag+| w:forgot+passwo
      w:go+with w:going w:guest+| w:have w:have+look w:how+good w:how+module w:improv w:in+their
      w:ins w:into+three w:it+say w:item w:ja+existe w:just w:keep+it w:lexer w:mode+| w:n w:na
      w:nada+| w:no+menu w:no+puede w:notebo+| w:numero w:numero+de w:one+shared w:otro
      w:packag+json w:pagina w:pista w:prueba w:py+| w:raro w:readme+table w:really+| w:reason
      w:record+it w:recorr w:right+to w:saved w:schedu w:see+their w:seed w:semver w:should+only
      w:should+open w:someth+| w:spring w:sso w:stderr w:stderr+| w:suite+do w:test+suite
      w:that+they w:thread+into w:to+each w:to+readme w:two+hundre w:unsubs w:vacia w:vault
      w:welcom+| w:whole+page w:write+test w:|+acerta w:|+colour w:|+eso w:|+nosso w:|+reprod
      w:|+rewrit w:|+six
  - weight: 0.04
    features: >
      act:ask act:examine>designs act:examine>other act:write>documents field:databases?
      field:embedded_systems field:embedded_systems? field:localisation? w:aceite w:add+it w:adr+|
      w:anade w:ask+for w:atuali w:budget w:bump+| w:busca+librer w:call w:cambio+de w:can+have
      w:caso+limite w:chave+de w:clean+it w:consen w:criar w:de+acepta w:decent w:define+que
      w:deleti w:do+fuso w:dos+person w:en+cada w:encuen w:env+var w:especi w:expiry w:explai+in
      w:family w:fase w:fetch w:fetcha w:fix+that w:flow w:for+archiv w:for+guest w:fuso
      w:fuso+horari w:give+people w:go+about w:here+are w:househ w:househ+| w:html+saniti w:if+any
      w:in+second w:in+throug w:in+ticket w:integr+| w:it+first w:kid w:length w:librer w:librer+de
      w:machin w:make+them w:move w:much+that w:must w:ni+se w:night w:not+finish w:novo w:now
      w:of+render w:only+get w:own+| w:people+who w:phone+| w:play w:playli+| w:por+fase
      w:privat+repo w:probar+en w:produt+| w:python w:que+isso w:que+ja w:real w:reembo
      w:regres+test w:remove w:render+| w:reorde+playli w:repart w:repo+name w:run+code w:s+messag
      w:se+guarda w:se+pueda w:set+| w:sh w:should+talk w:show+up w:si w:sign+in w:signed+in
      w:signin w:slow w:starve w:stoppe w:suspen w:take+four w:tamanh w:tambem+| w:their+own
      w:to+left w:to+people w:tudo+| w:uns w:up+again w:var w:went w:what+we w:with+unit w:you+think
      w:|+anade w:|+averig w:|+build w:|+clean w:|+cuando w:|+de w:|+deja w:|+deprec w:|+kid
      w:|+modulo w:|+permit w:|+pick w:|+record w:|+refres w:|+remove w:|+suspen w:|+thing
  - weight: -0.04
    features: >
      act:alter>requirements act:devise>other field:mobile? manner:and_build_it manner:and_build_it?
      manner:upheaval+ w:1+0 w:14 w:200+zoom w:80+000 w:accept+criter w:acces+| w:accide w:accide+|
      w:add+second w:affect w:affect+us w:after+five w:afterw w:afterw+| w:agora+| w:ai w:algum
      w:alguna w:allowe w:altern+| w:am w:antigo w:anunci w:anymor w:anymor+| w:api+with w:archiv+|
      w:arregl w:assume+one w:at+200 w:at+all w:at+old w:avatar+upload w:back+end w:badge+| w:batch
      w:be+set w:be+using w:be+worth w:below w:better+| w:betwee+them w:bill+double w:booked
      w:bookma w:bot w:bottom w:bought w:brasil w:breaki w:brief w:build+on w:buildi w:bulk w:bun
      w:by+accide w:by+how w:caduqu w:can+charge w:can+do w:can+i w:can+only w:can+run w:can+still
      w:capa w:card+| w:cart+| w:catch+up w:cero w:chama w:change+it w:change+my w:chart+on w:cinco
      w:clave+de w:clue w:clue+what w:code+come w:code+is w:code+it w:collec w:comand+de w:como+voce
      w:compar+with w:confus w:convie+para w:copie w:copy w:could+blind w:countr+| w:cual
      w:custom+say w:dado w:date+| w:de+arquiv w:de+produc w:deberi w:deberi+vivir w:declar w:dejamo
      w:dentro w:deskto w:devolu+| w:disagr w:divide w:diz+que w:do+arquiv w:do+frete w:do+people
      w:do+servid w:do+with w:doc+so w:doe+pdf w:door+| w:dua w:dump+| w:each+run w:editar+| w:em
      w:en+su w:endpoi+that w:engine+| w:entrar+| w:escola w:estado w:estamo w:estoqu+| w:everyb+|
      w:except w:extern w:eye+| w:facil w:false w:fan w:faz+sentid w:featur+for w:februa
      w:feed+reader w:fetche w:ffmpeg w:field+| w:findin+only w:first+versio w:five+star w:for+hour
      w:for+our w:for+that w:fora w:forget w:format w:franch w:free+tier w:from+one w:gantt w:geocod
      w:get+rid w:get+throug w:give+each w:go+back w:goe+in w:going+to w:good+| w:gues w:guest
      w:guia w:hambur w:harden w:having w:health+check w:heroku w:hiding w:holdin w:hurt+| w:i+be
      w:i+only w:i+use w:in+code w:in+dump w:includ+it w:indepe+| w:index+| w:infini w:ingred+|
      w:inicia w:inject+| w:instan w:intere+| w:interf w:into+ticket w:introd w:invoic+| w:iphone
      w:is+none w:is+two w:isso w:it+bad w:it+has w:it+sound w:itself w:itself+| w:job+| w:js+|
      w:jump w:just+fix w:lancam w:laptop+is w:layout+for w:left+on w:leitur w:limit+on
      w:line+betwee w:lint+| w:ll w:locals w:logica w:logica+de w:logo w:look+on w:loud w:love
      w:lower w:lugar w:lune w:market w:mas w:match w:me+honest w:member w:mentio w:menu+| w:migra
      w:mobile w:month w:move+it w:move+to w:mvp+| w:nao+e w:navega w:need+to w:networ+| w:no+clue
      w:no+lugar w:none w:none+| w:nossa w:not+start w:not+work w:nothin+to w:nova w:nunca
      w:object+| w:obviou+| w:of+old w:of+our w:offer+them w:office w:ok w:on+any w:on+as
      w:on+import w:on+raspbe w:one+free w:one+more w:one+wareho w:order+by w:organi+| w:orm+|
      w:our+own w:out+for w:out+with w:output+| w:outsid w:palett w:pantal w:para+tre w:part+|
      w:passo+passo w:people+will w:pequen w:per w:pi w:plain w:plano+| w:please+sort w:plenty
      w:pode w:popup w:portug w:power w:premiu w:printe w:proxy+| w:puedan w:puede w:qualit w:quarte
      w:quarte+| w:que+dejamo w:que+se w:queria+que w:read+it w:read+throug w:readin+my w:ready
      w:rebuil w:renome w:reopen w:reorga w:restar+from w:restar+| w:review+of w:review+|
      w:rework+that w:rid w:rid+of w:roadma w:root+| w:s+clear w:s+least w:s+worst w:s+wrong w:sabe
      w:save+file w:screen+for w:screen+reader w:screen+that w:se+queda w:seam+are w:search+box
      w:see+| w:segfau w:separa+| w:ser w:setup w:sharin+dialog w:she w:shortc w:six w:sketch+how
      w:slice+| w:sobre w:sort+it w:sound+| w:sphinx w:src w:star+keep w:start+on w:start+up
      w:start+with w:static w:statu+is w:stick+around w:still+call w:still+get w:stream w:sua
      w:subcom w:system+| w:tabla w:taking w:tambie w:tap w:teach w:ter w:terraf w:that+affect
      w:that+down w:that+into w:that+it w:that+only w:they+be w:thi+in w:thi+into w:thi+repo
      w:throug+what w:throw w:throw+when w:throwi w:tidy+it w:tier w:to+answer w:to+it w:todo+|
      w:tour+for w:tuesda w:turn w:twice+when w:two+mainta w:two+region w:two+week w:unknow
      w:up+afterw w:upload+| w:usa w:usage w:use+someth w:user+s w:value+| w:van w:vanish+|
      w:vendor+| w:veze+| w:vite w:vivir w:we+call w:we+d w:we+put w:we+ve w:went+out w:what+person
      w:what+| w:whatev+break w:when+two w:whenev+i w:where+seam w:where+should w:who+is w:widget+|
      w:wiki w:win w:wirefr w:with+my w:would+people w:would+piece w:writte w:wrong+with w:yjs w:yml
      w:you+change w:zigbee w:|+addres w:|+ahora w:|+alguie w:|+aplica w:|+arregl w:|+branch
      w:|+calend w:|+catch w:|+could w:|+data w:|+driver w:|+employ w:|+event w:|+everyt w:|+findin
      w:|+format w:|+gente w:|+given w:|+green w:|+guide w:|+hook w:|+ios w:|+keepin w:|+librar
      w:|+merge w:|+migra w:|+nat w:|+nurse w:|+old w:|+path w:|+public w:|+qual w:|+rememb
      w:|+segfau w:|+stagin w:|+start w:|+sugges w:|+survey w:|+whoeve
  - weight: -0.05
    features: >
      act:examine>decisions field:analytics field:distributed_work field:distributed_work+ field:law
      field:law? field:product_planning+ last:settle manner:settled manner:settled? w:1+4 w:1+|
      w:3+0 w:4+| w:40 w:404 w:8 w:abando w:abre w:add+exclud w:adding w:alert w:alone w:alone+|
      w:ambien w:ambien+de w:anadir w:anyone+| w:api+| w:app+in w:apunta w:arm w:arquit+|
      w:as+change w:as+opcoe w:as+well w:author w:aviso w:backgr w:backwa w:backwa+| w:badge w:best
      w:bindin w:can+see w:catego w:celula+| w:chart+| w:checko+| w:cien w:circul w:clave+| w:closed
      w:closed+| w:coding+| w:coment w:comuni w:conclu w:config+file w:consol w:consta w:contro
      w:copia w:could+do w:could+not w:counci w:countr w:course w:csv+import w:ctrl w:cuando+vuelva
      w:cuenta w:da+lista w:decide w:delete w:descob w:despue+| w:dev w:dictio w:digit+code w:displa
      w:duplic w:editin w:electr w:em+histor w:em+vez w:email+addres w:emplea w:ending+differ
      w:enlace+roto w:entend w:es+lo w:even+we w:event w:exam w:exclud w:exclud+to w:existi
      w:export+| w:failed w:fazer w:featur+reques w:featur+| w:figure+out w:five+second w:focu
      w:footer w:for+missin w:forty w:four w:from+zero w:fuera+para w:get+in w:get+lost w:give+way
      w:goe+out w:goe+straig w:group+them w:has+wrong w:hash w:hasta w:helm w:helm+chart w:holida
      w:hosted w:how+releas w:i+forget w:i+m w:impres w:in+1 w:in+here w:in+import w:inclus w:instru
      w:intent w:into+order w:ios w:ipad w:is+using w:it w:journa w:just+make w:latera w:lay+out
      w:layout w:least w:lectur+| w:limita w:line+ending w:linha w:locati w:locati+| w:logged+in
      w:making w:markdo+| w:memori w:memory+| w:metric w:minimo+que w:modela w:modelo w:modelo+de
      w:muda w:muestr w:must+not w:name+with w:nas w:nat w:networ w:never+expire w:never+find w:nine
      w:no+patche w:no+signal w:node+| w:nome+do w:old+client w:on+arm w:on+empty w:on+intern
      w:only+line w:opcoe w:openin w:order+in w:other+| w:out+there w:output w:pago+| w:pantal+de
      w:partir w:partne w:pasar+| w:pasare w:pasare+de w:paste w:patche+| w:people+keep w:place
      w:plan+only w:plano+de w:pnpm+| w:poder w:portal w:possib w:practi w:presup+| w:primar
      w:printi w:pupil w:put+togeth w:qual w:que+fica w:que+produt w:queue w:quicks w:quital+|
      w:reach w:read+up w:readab w:ready+before w:recipe+| w:recove w:refere w:regra w:regra+de
      w:reposi+| w:reset+link w:review+archit w:room+| w:run+| w:s+api w:salon w:sei w:self+hostin
      w:serial w:seven w:ship+| w:should w:shut w:sigue w:sistem+| w:someth+is w:spinne
      w:static+site w:stop+one w:streak w:studen w:substi w:take+| w:task+| w:tell+from w:texto
      w:that+part w:that+run w:their+first w:them+in w:these+day w:throug+it w:tidy w:tiene+sentid
      w:till w:tiny w:to+achiev w:to+sync w:tolera w:tomorr w:too+much w:track w:trippi w:two+worker
      w:unlock w:up w:vai w:vanish w:varia w:veze w:visita w:voce w:volta+| w:way+first w:way+to
      w:we+actual w:we+store w:we+trust w:web+| w:week+before w:weigh w:what+goe w:whatev+you
      w:when+only w:when+they w:which+featur w:who+has w:wifi w:with+link w:with+that w:with+way
      w:worst w:would+it w:write+user w:|+billin w:|+custom w:|+delete w:|+diff w:|+dime w:|+drop
      w:|+escrev w:|+exampl w:|+expose w:|+last w:|+manual w:|+map w:|+produc w:|+queue w:|+schedu
      w:|+spinne w:|+their w:|+tidy w:|+todo w:|+troca w:|+weigh w:|+will
  - weight: -0.06
    features: >
      act:describe>documents field:analytics? field:games? object:decisions w:4 w:about+to w:along
      w:approa w:arm64 w:around+| w:audit+| w:avalia w:back+to w:banco+| w:before+any w:bookin+|
      w:busca w:cache w:callin w:carry w:check+in w:cobert+| w:comple w:compos w:con w:conexi+|
      w:confli w:conten w:creden w:de+negoci w:de+pagina w:desde w:devolu w:diez w:difere
      w:differ+thing w:digest w:dime w:disena w:do+other w:doing w:done w:double+| w:drag w:dry
      w:dry+run w:each+releas w:each+time w:eleven w:else+| w:employ w:end+encryp w:enough+|
      w:escolh w:estoqu w:everyt+in w:exchan w:expens w:factur w:file w:file+as w:filter w:flashc
      w:folk w:follow+it w:forum+| w:found w:free+| w:friend w:fuzzy+matchi w:give+teache
      w:give+them w:glob w:glucos w:grant w:green+dot w:gri w:gri+| w:habit+tracke w:handli w:head
      w:high w:hostin w:how+do w:icon+is w:if+it w:if+someon w:implic w:in+month w:indepe w:inheri
      w:inside w:inteir w:invite w:is+out w:keep+workin w:like+| w:list+of w:live w:lo+minimo w:los
      w:m w:mapa w:march w:mesmo w:monore w:more+than w:moving w:my+hand w:my+note w:newest+first
      w:nome w:not+read w:object w:ocr w:on+with w:one+proces w:open+intern w:order+| w:our+error
      w:panda+| w:paragr+| w:passo w:passpo w:pdf w:pelo w:people+can w:percen w:perfil+| w:pessoa
      w:photo+| w:pi+| w:por+que w:post+| w:presup w:probar+| w:proces+| w:produc w:produt w:put+thi
      w:rate+| w:raw w:rent+remind w:repres w:respon+| w:restau w:rewrit+or w:rota w:rotate+| w:roto
      w:route w:safari+| w:say+why w:scrub w:seat w:select w:semana w:sent w:server+on w:set+of
      w:sheet w:shell+| w:side w:signal+| w:sin+conexi w:smalle+versio w:song w:split w:sql+inject
      w:statu w:stick w:stop+that w:straig+into w:stream+| w:struct w:sugges w:task w:temo w:tempo
      w:than+one w:them+into w:theme w:they+get w:thi+on w:three+differ w:today+| w:togeth+|
      w:toolba w:traili w:trimme w:type+column w:under w:upload w:usabil w:user+| w:usuari+|
      w:vez+de w:visibl w:way+we w:we+pas w:we+regret w:webp w:what+give w:who+see w:why+|
      w:with+type w:yet w:you+are w:|+bring w:|+codigo w:|+create w:|+disena w:|+follow w:|+form
      w:|+four w:|+keyboa w:|+mail w:|+mira w:|+onde w:|+pedido w:|+pessoa w:|+pharma w:|+plu
      w:|+price w:|+readme w:|+resear w:|+reset w:|+seller w:|+so w:|+star w:|+still w:|+store
      w:|+swap w:|+treat
  - weight: -0.07
    features: >
      act:devise>decisions act:settle field:databases+ field:interfaces_between_programs
      field:machine_learning? field:payments+ w:ahora w:alguem w:alguma w:allow w:any+more w:app+de
      w:are+too w:are+we w:asking+how w:banner+| w:bar w:blank w:browse w:build+next w:build+that
      w:built w:button+| w:by+one w:by+side w:cadast w:cambia w:can+they w:centre+| w:change+when
      w:charge w:check+who w:checki w:codeba w:come+back w:coming w:coming+back w:consta+| w:contin
      w:correc+it w:cortam+do w:couple w:crash+report w:dado+| w:de+dato w:delete+for w:doctor
      w:dot+| w:duckdb w:dump w:edit w:editar w:entire w:es w:esse w:even+when w:everyw+|
      w:exist+for w:existe w:exit w:extens w:failur w:faq w:figure w:filena w:folder+| w:from+forum
      w:funcio+sin w:gain w:gb w:github w:got+| w:group w:guide w:hardly+any w:haz w:herram
      w:home+tab w:http w:hub w:i+do w:i+get w:i+open w:in+export w:in+hub w:in+produc w:inicio+|
      w:inspec w:invent+| w:is+not w:is+that w:it+would w:its+own w:js w:json w:landlo w:last+row
      w:leak+| w:leave w:ledger+to w:left w:lettin w:like+it w:logged w:look w:lost w:make+thi
      w:mandan w:mean+| w:melhor w:micros w:mira w:more+| w:mvp w:negoci w:newest w:no+covera
      w:no+se w:no+vuelva w:not+say w:not+see w:now+that w:of+docume w:of+trial w:off+by w:offlin
      w:offlin+| w:offset w:once w:once+| w:one+short w:one+table w:online w:only+for w:onto w:or+in
      w:orm w:our+user w:out+how w:outra w:owner w:patche w:paypal w:pc w:photo w:pickle w:pro+|
      w:produc+| w:propri w:protec w:proyec+| w:que+no w:querer w:quero w:quiere w:read+them
      w:record w:remind+| w:repo+| w:resear w:rest+| w:revenu w:reward w:right+| w:row+of w:run+tour
      w:s+smalle w:say+1 w:schema w:seam w:send w:sensib w:settin+page w:sharin w:short+|
      w:should+not w:side+by w:signal w:social w:some+sort w:source w:step w:stolen w:stripe
      w:subscr+| w:svg w:table+with w:that+doe w:they+have w:though+it w:to+build w:to+have
      w:to+keep w:told+me w:top w:touche w:tracki w:tutori w:ultimo w:uno w:vendor w:viewer w:vs
      w:vuelva+pasar w:we+stop w:webhoo w:when+i w:where+each w:who+can w:who+s w:whoeve w:with+it
      w:with+no w:with+one w:with+what w:work+| w:would+have w:would+| w:write+it w:xml w:you+can
      w:you+re w:zoom w:|+as w:|+es w:|+existe w:|+figure w:|+filter w:|+get w:|+haz w:|+lose
      w:|+module w:|+priori w:|+quero w:|+script w:|+sem w:|+tiene w:|+user
  - weight: -0.08
    features: >
      act:examine>documents act:mend>documents field:games field:programming? w:200 w:80 w:acceso
      w:achiev w:adivin w:all+| w:altern+to w:any+of w:api w:are+| w:articl+| w:as+one w:at+once
      w:at+which w:attrib w:bank w:base w:being w:block w:build+fail w:certif w:choose+one w:coding
      w:comput w:confus+| w:contro+| w:convie w:crash+on w:de w:de+inicio w:deploy+key w:desenh
      w:dia+| w:digit w:ella w:ending w:esquec w:falla+| w:file+it w:first+run w:fix+whatev w:flat
      w:for+good w:for+notifi w:for+now w:foto w:front w:fronte w:given w:goe w:grey w:histor+de
      w:host w:ical w:identi w:if+you w:in+browse w:ingest w:is+ignore w:it+feel w:just+your
      w:know+where w:know+| w:lectur w:lint w:longer w:made w:mb w:menu w:mode+that w:move+all
      w:no+celula w:no+longer w:not+be w:not+find w:nurse w:obviou w:of+data w:on+| w:one+in
      w:opinio w:ought+to w:panda w:parar w:person w:pick+| w:piece w:pixel w:pnpm w:pra w:primer+|
      w:promis+| w:que+adivin w:quital w:react w:record+| w:rememb w:report+| w:revise w:revisi
      w:sacar w:sao w:school w:score w:se+da w:shoppe w:slice w:slip w:stale+| w:stored w:string
      w:submit w:sync+comman w:that+would w:tira w:to+get w:to+read w:tour w:treat w:unders
      w:using+thi w:vece+| w:verde w:verde+| w:walk+throug w:we+alread w:we+run w:week w:whole
      w:will+be w:will+not w:|+changi w:|+config w:|+cuenta w:|+da w:|+desenh w:|+diz w:|+every
      w:|+half w:|+idea w:|+por w:|+quital w:|+revise w:|+solo w:|+tag w:|+tem w:|+tira w:|+vale
  - weight: -0.09
    features: >
      act:examine>findings act:mend>term act:prove>documents field:databases w:5 w:accesi w:acha
      w:adapte+| w:add+some w:aggreg w:apart+| w:aplica+| w:archit w:archiv w:assume w:bad
      w:be+rerun w:blind w:bounda+| w:break+my w:busine w:button+next w:buyer w:celula w:client
      w:comand w:conexi w:consul w:da+pra w:defaul w:do+not w:docker w:each+team w:else+is
      w:entreg+| w:escopo w:fala w:feel+like w:gettin+starte w:handle w:hardly w:have+no w:hurt
      w:ignore+case w:imagem w:in+it w:in+review w:into+its w:it+throug w:last+one w:lay w:left+in
      w:mapbox w:me+how w:meno w:movil w:multi w:my+doorbe w:my+eye w:night+| w:on+open w:only+room
      w:perfil w:permis w:pharma w:proyec w:que+falla w:que+hay w:queda w:region w:resizi+termin
      w:result w:s+only w:say+whethe w:sensor w:so+i w:tell w:them+as w:to+| w:trial+| w:troubl
      w:twice w:vale+pena w:ve+got w:vivo w:volta w:we+re w:what+custom w:what+else w:what+will
      w:which+is w:why+do w:why+doe w:wire w:wire+it w:withou+checki w:|+descri w:|+hardly w:|+lay
      w:|+never w:|+nothin w:|+rework w:|+sincro w:|+someth w:|+spec w:|+vivo w:|+which
  - weight: -0.1
    features: >
      act:describe>other act:settle>other field:credentials? last:devise w:able w:able+to w:about+it
      w:addres w:addres+| w:aparec w:at+delive w:at+time w:back w:bring w:build w:can+reach w:centre
      w:chain w:changi w:chart w:clicki w:clinic w:copy+of w:cortam w:could+be w:could+go w:critiq
      w:cron w:csv w:cuenta+| w:d+like w:da+para w:dashbo+| w:dato+de w:dato+| w:del w:delive+slot
      w:diz w:docume w:doe+not w:door w:drop+| w:e w:empeza w:end+up w:error+| w:everyb w:find
      w:fix+off w:habit w:hand+| w:have+to w:hay w:honest w:hook w:in+chunk w:in+each w:it+s
      w:list+what w:listen w:listin w:machin+| w:mock+up w:mode w:most w:much w:on+how w:ordena+por
      w:organi w:ought w:packag+| w:page+for w:pasar w:planne w:prefer+| w:primei w:primer w:progre
      w:que+cortam w:que+ya w:rather w:rather+than w:redact w:restru w:row+| w:safari w:secret
      w:so+that w:sqlite w:starte w:team+s w:themse w:thing+on w:usar w:util w:varian w:we+could
      w:web w:what+could w:where+to w:which+one w:worksp+| w:|+all w:|+contro w:|+critiq w:|+cron
      w:|+genera w:|+help w:|+in w:|+lab w:|+redact w:|+si w:|+upgrad w:|+walk w:|+yet w:|+you
  - weight: -0.11
    features: >
      manner:fault+ w:000 w:about w:adopt w:apart w:balanc w:browse+| w:busca+provee w:cancel
      w:client+| w:column+| w:conta+de w:correc w:correc+| w:dato w:dead w:doorbe w:dos+campo
      w:drawin w:expose w:flicke w:formul w:fuera w:funcio w:grafic w:hand w:idea+| w:import
      w:in+for w:ingred w:inicio w:instal+| w:is+labell w:it+be w:just+tell w:keepin w:labell
      w:losing w:mainta+| w:markdo w:matchi w:mil w:minimo w:nothin+is w:now+| w:npm w:number+is
      w:on+one w:overvi w:paragr w:plano w:podcas w:precio+| w:prisma w:provee+de w:public+api
      w:pull w:resizi w:result+is w:rework w:scroll w:shell w:ship w:size+| w:sortin w:speech
      w:staff w:stand w:subscr w:tablet+| w:tag+| w:term+| w:termin+| w:them+versio w:timer w:tool
      w:variab w:ver w:versio+format w:what+would w:would+we w:|+conver w:|+escrib w:|+got
      w:|+ignore w:|+only w:|+qualit
  - weight: -0.12
    features: >
      act:ask>decisions act:describe>term field:interfaces_between_programs? manner:wish
      manner:wish? w:above w:acces w:ainda w:anybod w:app+| w:approv w:at+my w:back+| w:be+able
      w:board w:build+to w:chunk+| w:click+| w:colour w:descri w:descri+how w:design+| w:doe+that
      w:doe+| w:escrib w:everyw w:falla w:fixtur+| w:for+handwr w:for+real w:from+fork w:gettin
      w:has+to w:hour+| w:http+| w:id w:in+two w:join w:know+what w:land+on w:layer w:ledger
      w:linear w:login w:mejor w:millio w:mkdoc w:newcom w:next+| w:not+| w:number w:on+tablet w:ou
      w:our+publis w:paid w:pasta w:prefer w:proces w:publis+token w:quem w:query w:readme+still
      w:referr w:rent w:reposi w:scope w:second+| w:senha+| w:server+| w:sincro w:slider w:sort
      w:straig w:them+| w:thinki w:third+party w:to+one w:to+take w:unused w:up+to w:url w:varian+|
      w:weeken w:weeken+| w:what+can w:what+change w:what+doe w:workin+| w:|+app w:|+change
      w:|+cookie w:|+fix w:|+from w:|+mkdoc w:|+opinio w:|+we w:|+why w:|+wire w:|+would
  - weight: -0.13
    features: >
      act:compare act:describe act:make>other w:0+| w:anythi+| w:both w:button+stay w:change+that
      w:channe w:checki+anythi w:connec w:crashe w:criter+for w:critiq+it w:descar w:device
      w:do+they w:docstr w:drive w:enviro w:for+thi w:good+enough w:handwr+delive w:have+|
      w:header+| w:help w:how+much w:implem+| w:in+our w:keep+asking w:leave+it w:lose+their w:mail
      w:many w:my+accoun w:name+| w:onde w:option+| w:our+deploy w:plugin w:polar w:precio
      w:result+| w:sentid w:sketch w:slot w:stay+disabl w:tem w:those w:tiene w:toda w:tracke
      w:up+at w:usuari w:vale w:video w:wall w:we+lose w:write+spec w:|+faz w:|+field w:|+sketch
      w:|+speed
  - weight: -0.14
    features: >
      act:alter act:ask>checks field:outside_services+ w:after w:belong+in w:come+from w:conseg
      w:corner w:create w:de+sms w:detail w:dime+que w:down w:failed+| w:first+| w:freeze w:gente
      w:helper+return w:i+close w:i+have w:inform w:intern+| w:invest+| w:light w:link w:misse w:one
      w:ordena w:paymen w:people+think w:post w:pr+| w:pricin w:pull+reques w:que+podria w:reconc
      w:reques+from w:save+| w:servid w:settin w:should+i w:somewh w:star w:su w:thermo w:thi+|
      w:touch w:transa+| w:typed+| w:use+it w:using w:vece w:was w:watch w:we+can w:what+exist
      w:workfl+| w:|+clicki w:|+covera w:|+on w:|+pull w:|+reconc w:|+se w:|+ship w:|+they
      w:|+verify
  - weight: -0.15
    features: >
      act:order w:after+first w:at+our w:become w:before+we w:big w:binary w:case+sensit w:code+|
      w:comman+| w:compan w:demo+| w:dia w:donde w:draggi w:folder w:grocer w:handwr w:health
      w:help+articl w:if w:implem w:in+one w:lab w:limit w:long w:mes+| w:monoli w:month+| w:party
      w:pena w:priori w:projec+| w:provee w:put+it w:regret w:rotate w:same+behavi w:sample+|
      w:sensit+| w:templa w:thi+releas w:third w:throug w:told w:tono w:trade w:whethe w:|+busca
      w:|+choose w:|+correc w:|+let w:|+modo w:|+suppor
  - weight: -0.16
    features: >
      act:write field:performance? manner:wish+ w:abused w:abused+| w:answer+| w:arquit w:demo
      w:depth w:down+how w:every+module w:every+time w:from w:full w:fuzzy w:have+that w:icon
      w:link+| w:money w:nan+when w:nem w:not+know w:on+server w:only w:passwo+| w:por w:presen
      w:progra w:promis w:propos w:repo w:run+it w:s+| w:sale+en w:self w:sql w:term w:to+add
      w:vuelva w:we+keep w:where+would w:|+define w:|+propos w:|+read w:|+where
  - weight: -0.17
    features: >
      act:compare>other w:at+thi w:can w:clave w:databa+that w:enlace w:examen+de w:forum w:her
      w:i+write w:image w:impres+termic w:it+into w:look+| w:mine w:nota+| w:open+issue w:pagina+de
      w:price w:redi w:site+| w:stage w:switch w:termic w:termin w:teste+| w:thumbn w:to+be w:togeth
      w:troca w:which+we w:withou w:|+keep
  - weight: -0.18
    features: >
      act:alter>checks act:mend>other field:testing+ last:describe w:archit+| w:down+| w:entrar
      w:fica w:includ+| w:invoic w:it+should w:later+| w:litera w:lowerc w:md w:nao w:next+to
      w:scatte w:sem w:sensit w:take w:visito w:we+build w:what+s w:when+it w:why w:|+edge w:|+when
  - weight: -0.19
    features: >
      w:be+| w:chunk w:cost w:credit w:custom w:fixtur w:follow w:get+at w:gift+card w:good
      w:grocer+| w:guarda w:librar+| w:log+| w:manage w:map w:offer w:on+phone w:precis w:que+precis
      w:render w:shared w:should+be w:speed w:test+is w:typing w:up+on w:view w:what+are w:|+there
  - weight: -0.2
    features: >
      field:user_interfaces term:faults_in_a_spec term:faults_in_a_spec? w:aplica w:articl
      w:branch+name w:card w:cronom+| w:data w:examen w:faz w:for w:for+shared w:gift w:is+missin
      w:live+in w:newsle w:order w:podria w:prd+for w:reader w:receiv w:severa w:shoppi+list w:short
      w:show w:smalle w:swap w:sync w:techni w:test+helper w:transa w:versio+of w:way w:|+my
      w:|+same w:|+three
  - weight: -0.21
    features: >
      field:outside_services w:blanco w:clear w:close w:en+blanco w:hold w:if+we w:in w:keyboa
      w:new+| w:node w:readin w:restar w:shop w:someth+i w:switch+off w:there w:timer+| w:wareho
      w:where w:would+you w:yaml w:|+before w:|+break w:|+calcul w:|+or w:|+prueba
  - weight: -0.22
    features: >
      w:3 w:adapte w:algori w:b w:baixo w:baixo+| w:banco w:choose w:comman w:commen+| w:coveri
      w:dashbo w:delive w:gap w:give+up w:how w:i+can w:in+doc w:it+in w:later w:not+tell
      w:our+custom w:para+baixo w:people+| w:ruta w:screen+| w:sms w:up+how w:|+people w:|+quien
  - weight: -0.23
    features: >
      act:ask>documents field:dependencies field:identity? w:custom+| w:dos+vece w:draw w:for+one
      w:git w:home w:instea+| w:land w:mean w:new+one w:out+of w:packag w:panel w:probar w:room
      w:senha w:size w:stock w:teache w:time+| w:want+to w:workfl w:workin w:wrong w:|+look w:|+show
  - weight: -0.24
    features: >
      field:security field:security? field:system_structure longer:6 w:0 w:button w:comeca w:entre
      w:in+thi w:it+under w:multip w:near w:prd w:re w:se w:tiene+que w:|+find w:|+search
  - weight: -0.25
    features: >
      act:make>requirements field:outside_services? w:accoun w:alread w:arredo w:belong w:campo
      w:can+be w:contri w:cronom w:dos w:exist+| w:featur w:histor w:instea+of w:invest w:let
      w:my+own w:oculta+| w:open w:readme w:that+cover w:to+do w:|+audit
  - weight: -0.26
    features: >
      act:settle>requirements act:write>term w:banner w:cobert w:common w:cookie w:crash w:disabl
      w:disabl+after w:escrev w:here+| w:line+| w:me+what w:need+| w:option w:small w:stat w:trial
      w:typed w:|+not w:|+who
  - weight: -0.27
    features: >
      manner:tiny manner:tiny? term:unreliable_results w:admin w:de+impres w:design w:downlo w:error
      w:escrev+teste w:objeti w:recipe w:servic w:swappe w:swappe+| w:tag w:to+change w:|+objeti
      w:|+rename
  - weight: -0.28
    features: >
      field:documentation last:make w:al w:barcod w:cupone w:databa w:in+readme w:is+admin w:mes
      w:modo w:nan w:notifi w:oculta w:one+page w:opinio+| w:own w:pesqui w:prueba+de w:read+our
      w:site w:us w:want w:what+do w:|+save
  - weight: -0.29
    features: >
      field:identity w:altern w:behavi+| w:cut w:elegir w:fit w:nada w:row w:rule w:shoppi w:team
      w:too
  - weight: -0.3
    features: >
      act:devise>designs field:observability last:compare w:alguie w:anyone w:cobrar w:cobrar+|
      w:conta w:de+cobert w:give+me w:me+| w:t+test w:text
  - weight: -0.31
    features: >
      w:name w:or+just w:pause w:picker+| w:projec w:ruff w:test w:that+walk w:to+run w:|+nao
  - weight: -0.32
    features: >
      manner:tiny+ w:alcanc+| w:cell w:escrib+en w:tre w:|+boton
  - weight: -0.33
    features: >
      field:privacy w:core w:de+prueba w:name+is w:whethe+it w:who
  - weight: -0.34
    features: >
      w:at w:be w:by w:edge w:fork w:header w:only+want w:script w:servic+| w:tab+| w:|+como
  - weight: -0.35
    features: >
      w:cypres+| w:estar w:mainta w:off+| w:or w:or+cypres w:playwr+or w:reprod w:t w:|+playwr
  - weight: -0.36
    features: >
      w:alcanc w:calcul+de w:drop w:is w:line w:people+throug w:you
  - weight: -0.37
    features: >
      w:de+public
  - weight: -0.38
    features: >
      object:documents w:audit w:check+whethe w:en w:feel w:quien w:tablet w:than w:|+check
  - weight: -0.39
    features: >
      field:documentation? w:call+it w:edge+case w:genera w:idea w:rename
  - weight: -0.4
    features: >
      w:commen w:that+| w:|+for
  - weight: -0.41
    features: >
      w:accoun+| w:email w:see+what
  - weight: -0.42
    features: >
      last:alter w:como w:contri+| w:custom+want w:cypres w:even w:go+| w:got w:job w:|+it w:|+leave
  - weight: -0.43
    features: >
      field:observability? w:boton w:readme+|
  - weight: -0.44
    features: >
      field:privacy? w:publis w:server w:store w:to
  - weight: -0.45
    features: >
      field:dependencies? w:off
  - weight: -0.46
    features: >
      w:nota w:questi
  - weight: -0.47
    features: >
      w:exist w:field w:todo w:us+|
  - weight: -0.48
    features: >
      w:1 w:compar+| w:config w:see w:there+s
  - weight: -0.49
    features: >
      w:pr w:save w:write+up w:|+see
  - weight: -0.5
    features: >
      act:alter>term w:|+can
  - weight: -0.51
    features: >
      act:write>requirements w:playwr w:run+test
  - weight: -0.52
    features: >
      w:case+| w:ignore
  - weight: -0.53
    features: >
      w:cover w:s
  - weight: -0.54
    features: >
      w:claim w:how+to w:we+use
  - weight: -0.55
    features: >
      w:system
  - weight: -0.56
    features: >
      w:better w:keep w:page w:test+button
  - weight: -0.57
    features: >
      w:free w:more w:sin
  - weight: -0.59
    features: >
      w:claim+to
  - weight: -0.6
    features: >
      mood:statement
  - weight: -0.64
    features: >
      w:sound w:tab w:|+should
  - weight: -0.65
    features: >
      w:first
  - weight: -0.66
    features: >
      w:single w:stop
  - weight: -0.67
    features: >
      w:suppor w:use
  - weight: -0.68
    features: >
      w:when
  - weight: -0.69
    features: >
      field:user_interfaces? w:use+|
  - weight: -0.72
    features: >
      w:next w:our w:walk
  - weight: -0.73
    features: >
      w:people
  - weight: -0.75
    features: >
      w:instea w:lose w:their
  - weight: -0.77
    features: >
      w:dialog
  - weight: -0.79
    features: >
      w:table+|
  - weight: -0.89
    features: >
      w:add+test
  - weight: -0.93
    features: >
      w:print
  - weight: -1.0
    features: >
      w:app
