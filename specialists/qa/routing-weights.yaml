# Written by benchmarks/routing_train.py. Edit its data, not this file.
bias: -4.17
bands:
  - weight: 2.03
    features: >
      w:suite
  - weight: 2.0
    features: >
      w:case
  - weight: 1.9
    features: >
      w:spec
  - weight: 1.84
    features: >
      terms:1
  - weight: 1.78
    features: >
      term:tests
  - weight: 1.63
    features: >
      w:caso
  - weight: 1.59
    features: >
      w:bug
  - weight: 1.56
    features: >
      w:roteir
  - weight: 1.55
    features: >
      term:a_verdict_on_work?
  - weight: 1.46
    features: >
      w:check+that
  - weight: 1.43
    features: >
      term:writing_tests term:writing_tests? w:check
  - weight: 1.41
    features: >
      w:automa w:hypoth
  - weight: 1.38
    features: >
      w:compro
  - weight: 1.36
    features: >
      w:on+thi
  - weight: 1.33
    features: >
      w:calcul w:try
  - weight: 1.2
    features: >
      w:criter w:exerci
  - weight: 1.18
    features: >
      w:fail
  - weight: 1.16
    features: >
      act:make>checks
  - weight: 1.13
    features: >
      term:ways_to_break_it w:try+on
  - weight: 1.09
    features: >
      terms:2 w:|+automa
  - weight: 1.07
    features: >
      act:make>term w:provin
  - weight: 1.06
    features: >
      w:would+i
  - weight: 1.03
    features: >
      w:que+foi
  - weight: 1.01
    features: >
      w:agains
  - weight: 1.0
    features: >
      term:ways_to_break_it?
  - weight: 0.99
    features: >
      last:prove
  - weight: 0.98
    features: >
      term:unreliable_results?
  - weight: 0.96
    features: >
      w:lanzam
  - weight: 0.95
    features: >
      w:django
  - weight: 0.92
    features: >
      w:parser w:trying w:|+list
  - weight: 0.91
    features: >
      w:in+issue w:matche w:merge w:teste
  - weight: 0.89
    features: >
      w:run+throug
  - weight: 0.87
    features: >
      w:de+compro
  - weight: 0.86
    features: >
      w:confer w:que+situac w:situac w:to+try
  - weight: 0.85
    features: >
      w:trip+up
  - weight: 0.84
    features: >
      w:cada+versio w:podem
  - weight: 0.83
    features: >
      field:testing field:testing? w:anythi w:ci
  - weight: 0.81
    features: >
      w:input w:that+expire
  - weight: 0.8
    features: >
      w:conver+de w:payrol w:scenar
  - weight: 0.79
    features: >
      w:expire w:pas w:rama
  - weight: 0.78
    features: >
      w:compru w:compru+algo w:of+thing w:pasan
  - weight: 0.77
    features: >
      w:case+for w:contra+say w:is+finish w:on+friday
  - weight: 0.76
    features: >
      object:requirements
  - weight: 0.74
    features: >
      term:a_verdict_on_work+
  - weight: 0.73
    features: >
      term:tests? w:might
  - weight: 0.72
    features: >
      act:ask>term w:sample
  - weight: 0.71
    features: >
      w:trip w:workou
  - weight: 0.7
    features: >
      w:ante w:maquin+| w:verify
  - weight: 0.69
    features: >
      w:covera w:one+run w:|+contra
  - weight: 0.68
    features: >
      w:ante+de w:roundi
  - weight: 0.67
    features: >
      w:compro+para w:confid w:decode+| w:do+sistem w:|+have
  - weight: 0.66
    features: >
      w:date+that w:friday
  - weight: 0.65
    features: >
      act:ask>requirements object:checks w:combin w:estao w:is+green
  - weight: 0.64
    features: >
      act:mend>requirements
  - weight: 0.63
    features: >
      w:bate
  - weight: 0.62
    features: >
      last:examine w:branch w:contra w:friday+| w:para+eu w:passa
  - weight: 0.6
    features: >
      w:issue+| w:prove
  - weight: 0.59
    features: >
      w:coorde w:mano w:passe w:unit
  - weight: 0.58
    features: >
      w:in+five
  - weight: 0.57
    features: >
      field:operations w:quedo w:verifi
  - weight: 0.56
    features: >
      term:tests+ w:automa+check
  - weight: 0.55
    features: >
      w:ano w:durati w:finish w:think+of w:|+cover
  - weight: 0.54
    features: >
      w:decode w:do+everyt w:simula
  - weight: 0.53
    features: >
      w:envio+de w:leavin w:until+it w:|+quai
  - weight: 0.52
    features: >
      w:algo w:fail+every w:foi w:green w:met w:met+or w:unique w:weird
  - weight: 0.51
    features: >
      w:broken w:criter+on w:desemp w:go+or w:limite w:mornin w:no+go w:path
  - weight: 0.5
    features: >
      w:candid w:check+to w:list w:releas+candid w:run+in
  - weight: 0.49
    features: >
      w:can+we w:scenar+for w:to+break w:token+are w:try+| w:|+how
  - weight: 0.48
    features: >
      w:proof w:tamper w:ticket w:worth
  - weight: 0.47
    features: >
      w:checkl w:covera+| w:input+are w:poke w:turned
  - weight: 0.46
    features: >
      act:write>term w:de+codigo w:lista+de w:myself w:parse w:prepar w:random w:siempr w:siempr+|
      w:surviv w:thi+change w:|+prepar
  - weight: 0.45
    features: >
      w:de+homolo w:esta w:homolo w:that w:you+find
  - weight: 0.44
    features: >
      w:agains+its w:bookin+form w:only+key w:releas w:safe+to w:we+know w:what w:with+exampl w:|+me
  - weight: 0.43
    features: >
      act:examine>term w:de+barra w:set+up w:thing w:to+check
  - weight: 0.42
    features: >
      w:caught w:conver w:cope+| w:finish+| w:or+not w:parser+| w:parte w:please+| w:to+regist
      w:two+people w:user+get w:|+anythi w:|+mark
  - weight: 0.41
    features: >
      w:break+| w:missin+| w:prueba w:red+| w:run w:vierne
  - weight: 0.4
    features: >
      w:agreed w:dame w:fail+about w:find+| w:give w:of w:out+wrong w:thi+branch w:|+dame
  - weight: 0.39
    features: >
      act:devise>requirements mood:question w:dame+lista w:dbt w:de+cada w:exampl+in w:mock w:sprint
      w:ticket+sale w:|+add
  - weight: 0.38
    features: >
      w:add+automa w:cumple w:differ+| w:entreg w:everyt w:nothin w:we+have w:|+open
  - weight: 0.37
    features: >
      w:abrir w:durati+| w:on w:pagina+| w:read+only w:review+my w:thing+to w:what+should
  - weight: 0.36
    features: >
      field:programming w:break w:cada w:diff+| w:doming w:doming+| w:go+red w:is+one w:maquin
      w:quanti w:|+set w:|+try
  - weight: 0.35
    features: >
      act:settle>term w:envio w:fichei w:haga w:how+will w:or+no w:our+test w:quai w:thi w:|+feed
      w:|+second
  - weight: 0.34
    features: >
      w:bate+com w:calcul+| w:checkl+for w:how+could w:nasty w:need w:not w:right+in w:they+differ
      w:thi+spec w:what+you
  - weight: 0.33
    features: >
      w:ao w:bookin w:count+as w:i w:is+right w:mano+| w:playli w:que+lo w:red w:shape+|
  - weight: 0.32
    features: >
      w:about+one w:could w:monta w:not+though w:null w:regres w:remind+schedu w:schedu+| w:|+monta
  - weight: 0.31
    features: >
      act:examine>requirements act:prove>checks manner:fault manner:fault? term:a_verdict_on_work
      w:codigo+de w:every w:input+would w:issue w:me+which w:odd w:pausa w:pausa+| w:plan w:please
      w:should+try w:so w:what+input w:|+entreg
  - weight: 0.3
    features: >
      w:end+to w:escrib+test w:lista w:monday w:push w:regist+| w:routin w:stagin w:three+time
      w:to+end w:|+browse
  - weight: 0.29
    features: >
      w:31 w:beta w:deploy+| w:fall w:garant w:garant+que w:in+every w:kill w:public+| w:refact
      w:teste+garant w:type w:visual w:wizard
  - weight: 0.28
    features: >
      field:operations? w:contra+| w:empty+list w:habria w:habria+que w:i+try w:into w:launch
      w:plan+de w:sistem w:|+empty w:|+what
  - weight: 0.27
    features: >
      act:prove act:prove>term longer:20 w:commit w:custom+write w:ecra w:em+cada w:esta+rama
      w:have+not w:it+must w:para+valida w:search w:si+rama w:storie w:that+sign w:that+two w:to+new
      w:user w:we w:whatev w:where+they w:|+please w:|+think
  - weight: 0.26
    features: >
      act:make>designs w:barra w:change w:contai+| w:corrid w:cover+it w:on+releas w:prod w:revisa
      w:teste+do w:these+accept w:|+revisa w:|+teste
  - weight: 0.25
    features: >
      last:ask w:can+not w:confir+it w:day w:else w:if+i w:mismo w:neithe w:open+| w:quote w:screen
      w:that+start w:total+| w:versao w:|+review w:|+suite
  - weight: 0.24
    features: >
      w:do+we w:fixed w:fixed+| w:gps w:know+it w:reliab w:reliab+| w:rest+of w:review w:surviv+|
      w:v1
  - weight: 0.23
    features: >
      act:examine w:before+i w:clock w:come w:do w:do+what w:fake w:foi+entreg w:go+on w:notice
      w:only+find w:out w:range w:regist w:safe w:so+| w:ten+minute w:until w:we+launch w:|+log
  - weight: 0.22
    features: >
      w:afford w:androi w:away+| w:bug+it w:change+| w:code w:each w:eu w:module+| w:move+my w:pro
      w:should+each w:spend w:we+only w:|+report
  - weight: 0.21
    features: >
      act:examine>other act:mend object:designs w:click+throug w:could+read w:criter+de w:curren
      w:date w:i+click w:it+is w:item+| w:journe w:model+| w:over+| w:pipeli w:postgr+| w:pytest
      w:restor w:ten w:there+anythi w:token w:write+some w:|+here w:|+lot w:|+timeta
  - weight: 0.2
    features: >
      act:prove>other w:algo+| w:answer w:as+it w:before w:catch w:critiq+thi w:curren+| w:each+of
      w:engine w:exampl w:fallan w:lo w:mark w:model w:mornin+| w:origin w:spec+| w:suite+|
      w:thi+one w:will+we w:would+not w:|+aponta
  - weight: 0.19
    features: >
      act:write>other w:alarm w:box w:conver+| w:day+| w:handin w:i+ve w:i+want w:is+thi w:it+read
      w:logger w:no w:no+reason w:no+tiene w:old w:que+caso w:reques+| w:rewrit w:set w:snapsh
      w:so+much w:son w:spread w:tax w:versao+| w:waitli w:what+to w:|+ci w:|+confir
  - weight: 0.18
    features: >
      w:412 w:aftern w:are w:away w:doe+thi w:etique+| w:few w:five w:know w:me+checkl w:prueba+|
      w:rate w:to+know w:user+storie w:|+do w:|+leitor
  - weight: 0.17
    features: >
      w:code+on w:come+out w:de w:headle w:headle+| w:here+s w:into+storie w:it+stay w:key
      w:list+way w:lot w:lot+of w:notice+| w:odd+| w:previo w:really+do w:run+headle w:these w:tv+|
      w:week+| w:with+regres w:|+any
  - weight: 0.16
    features: >
      w:assert w:aument w:backfi w:caso+raro w:column w:fiscal w:just+list w:leitor+de w:list+|
      w:mum w:my+mum w:my+vault w:not+return w:of+my w:on+my w:over w:play w:postgr w:proper w:que
      w:read w:retrie+| w:sale w:say+| w:scorin w:state w:ts w:turn+my w:wrong+| w:|+aument
      w:|+escrib w:|+puttin w:|+thi
  - weight: 0.15
    features: >
      act:make field:accessibility w:aqui w:around+it w:at+| w:behave w:behavi w:both+|
      w:branch+agains w:doc w:eye w:flight w:flight+| w:for+flight w:for+recurr w:it+doe w:it+work
      w:laptop+| w:make+sure w:nos w:old+one w:pytest+| w:send+| w:so+it w:sure+it w:test+for
      w:timeta w:vece+| w:verdic w:x w:|+mock
  - weight: 0.14
    features: >
      terms:3 w:actual+meet w:add w:are+stale w:branch+actual w:broke w:cambio+| w:club w:com
      w:confir w:do+modulo w:empty w:englis w:export w:is+| w:like w:lote w:me+where w:meet w:minute
      w:my+laptop w:que+probar w:quebra w:quiero w:right w:sequen w:shift+| w:sleep+timer w:so+we
      w:someth+| w:they w:which+part w:|+plan
  - weight: 0.13
    features: >
      act:make>findings field:user_interfaces+ w:12+| w:anythi+in w:aponta+proble w:calend+|
      w:cambio w:carrin w:clock+| w:each+| w:enough+for w:fake+clock w:give+it w:going+back w:hole
      w:integr+test w:it+say w:item w:log w:month+end w:probar w:que+pide w:raro w:respon w:rodar
      w:say+it w:shape w:storie+| w:tell+me w:total w:with+test w:|+improv w:|+quiero
  - weight: 0.12
    features: >
      act:devise>term field:operations+ w:aceita+| w:app+| w:asked+for w:breaki+| w:browse w:chat
      w:come+up w:demues w:demues+que w:differ w:draft w:during w:etique w:faltam w:faltam+teste
      w:fila+de w:go w:includ+what w:make+it w:not+finish w:one+| w:passwo+flow w:que+demues
      w:reason+| w:retrie w:schedu w:second w:signin w:test+really w:though w:tv w:usable w:wake
      w:|+api w:|+code w:|+come w:|+everyo w:|+fake w:|+faltam w:|+if w:|+includ w:|+make
  - weight: 0.11
    features: >
      last:write object:findings w:aponta w:backup w:can+never w:codigo w:commit+| w:condit w:cope
      w:count w:doc+| w:doe+it w:find+out w:five+condit w:form w:have w:improv w:it+claim
      w:its+curren w:laptop w:launch+| w:leitor w:make+checko w:meal w:my w:my+phone w:ni w:note+|
      w:number w:on+each w:on+every w:part+of w:punto+| w:puttin w:raise w:refact+parser w:role
      w:s+releas w:say w:sure w:them+so w:thi+commit w:valida w:while w:|+did w:|+go w:|+raise
      w:|+run
  - weight: 0.1
    features: >
      manner:later manner:later? w:around w:contai w:cree w:cree+| w:cubrel w:did w:diff w:hace
      w:had w:half w:it+so w:list+them w:main w:much+that w:must w:my+game w:nothin+check w:princi+|
      w:refres w:report+card w:rodar+em w:se+que w:target w:ten+page w:test+| w:that+keep
      w:that+they w:them+green w:think w:verdic+| w:well+| w:with+code w:|+cubrel w:|+put w:|+use
      w:|+work
  - weight: 0.09
    features: >
      act:ask act:ask>other act:devise act:make>decisions term:ways_to_break_it+ w:catalo w:click
      w:compro+de w:de+interf w:flaky w:it+can w:kind w:kind+of w:module w:of+them w:phone
      w:prueba+de w:rest w:same w:test+are w:them+in w:to+readme w:transl w:undo w:went w:work
      w:work+out w:would w:|+doe w:|+i w:|+pin w:|+since w:|+that w:|+thing w:|+turn w:|+ya
  - weight: 0.08
    features: >
      manner:unknowns manner:unknowns? manner:vague+ term:faults_in_a_spec+ w:asked w:bill+|
      w:browse+test w:budget w:calcul+de w:cuatro w:de+outro w:depend+on w:discou w:draw+up w:em+que
      w:feed w:get+them w:going w:includ w:it+under w:legacy w:lo+que w:middle w:mis w:modulo w:move
      w:notebo+| w:older w:outro+| w:patch w:path+| w:phone+| w:pide w:platfo w:princi w:public
      w:punto w:reason w:satisf w:saved+search w:so+they w:symlin w:that+fail w:their+own w:throug+|
      w:two w:unzip w:url w:vece w:what+we w:where+it w:|+client w:|+draw w:|+explai w:|+six
  - weight: 0.07
    features: >
      field:localisation w:acerta w:action w:carrin+| w:carrit+| w:claim+| w:depend w:do+it w:dotdot
      w:explai w:fail+if w:family w:flow w:forgot+passwo w:have+look w:in+app w:in+test w:it+on
      w:last+week w:libera w:mode+| w:nadie w:of+main w:offlin w:one+shared w:out+what w:out+which
      w:partit w:rama+de w:recorr w:recurr w:remind w:return w:runnin w:sh w:sh+| w:shift w:slugif
      w:stick w:tudo+| w:used+to w:vault w:weathe w:week+s w:when+you w:|+acerta w:|+split
  - weight: 0.06
    features: >
      manner:opinion+ manner:vague manner:vague? w:answer+in w:are+flaky w:bought w:build+it w:buy
      w:causa w:causa+| w:com+teste w:criter+| w:das w:de+regres w:detect w:ele+| w:encuen+causa
      w:escrib w:expire+| w:fila w:fix w:flaky+| w:forgot w:house w:house+| w:in+editor w:in+|
      w:integr w:librar w:librar+we w:make+them w:mood w:na w:networ+tab w:note w:notebo w:of+who
      w:our+| w:pagina w:per w:probar+mano w:quiz w:recoge w:regres+| w:rewrit+them w:s+messag
      w:say+what w:sound+like w:stale+| w:studen+found w:table+of w:ticket+| w:value w:versio+|
      w:well w:work+with w:|+modulo w:|+que w:|+tell w:|+user
  - weight: 0.05
    features: >
      act:describe>term w:12 w:aceita w:alphab w:aos w:aviso w:aviso+de w:bill w:breaki w:built
      w:carrit w:con w:dime+si w:down+in w:ele w:endpoi+| w:fetch w:film w:get+back w:help w:hit
      w:hour w:interv w:is+there w:it+with w:keep+it w:let+me w:make w:meu w:my+kid w:new w:night
      w:now w:offlin+| w:ordem w:para w:part w:paying+| w:projet+| w:regres+test w:result w:rs
      w:run+code w:s+just w:s+no w:s+on w:sign+up w:stale w:table+to w:tenant w:test+it w:test+suite
      w:thing+that w:throug+pr w:thursd w:thursd+s w:to+work w:tomorr+s w:una w:versio w:which
      w:|+nosso w:|+refact w:|+studen
  - weight: 0.04
    features: >
      field:embedded_systems field:embedded_systems? field:interfaces_between_programs+
      field:performance+ field:search_engines field:search_engines? field:system_structure+
      manner:and_build_it manner:and_build_it? manner:irreversible manner:irreversible? w:accept
      w:add+it w:adult w:after w:atende w:back+| w:backen w:calend w:caso+limite w:certo w:change+on
      w:cookbo w:databa+| w:de+otro w:define+que w:delete+| w:demai w:depend+| w:do+carrin w:do+fuso
      w:editor+| w:end+| w:enough w:entien+mejor w:especi+| w:essa w:firmwa w:fix+it w:for+our
      w:fuso w:fuso+horari w:guest+| w:import+de w:in+projec w:in+ticket w:instan w:interf w:its
      w:its+name w:kid w:level w:machin w:may w:micros+| w:mislea w:misse w:model+for w:ni+se
      w:nuestr w:offlin+mode w:on+our w:or+do w:organi+| w:otro+| w:paying w:put+togeth w:reprod
      w:s+mislea w:say+invali w:scroll+| w:shard w:shuffl w:sincro+| w:stay w:storag w:studen
      w:throug w:time+zone w:tomorr w:turn w:two+of w:used w:we+need w:we+should w:what+they
      w:when+order w:wishli w:|+compar w:|+de w:|+encuen w:|+error w:|+fail w:|+move w:|+nothin
      w:|+resolv w:|+shard w:|+shuffl
  - weight: -0.04
    features: >
      act:ask>designs act:examine>designs field:databases+ w:1+0 w:1+| w:about w:about+it w:accide+|
      w:affect w:affect+us w:agrega w:ahi w:algum w:amigo w:anunci w:any+more w:api+| w:aplica+|
      w:app+in w:approa w:are+not w:as+one w:assume+one w:at+time w:automa+| w:avatar w:bank w:being
      w:biblio w:blank w:broken+link w:browse+| w:buscar w:cadast+| w:caduqu w:camera w:change+its
      w:checko+| w:circul w:closed w:coloca w:con+sus w:conclu w:conexi w:conseg+fazer w:consul
      w:convie+para w:cor w:core+| w:could+not w:counci w:counte w:countr+| w:course w:crashe w:cria
      w:dado w:damage w:databa+passwo w:de+notifi w:del+modulo w:dentro w:descri w:deve w:develo
      w:diary w:digita w:disagr w:divide w:do+frete w:do+in w:do+lancam w:do+servid w:doe+pdf
      w:door+| w:dot w:dot+| w:dua w:each+run w:electr w:else+is w:em+vez w:enough+| w:entend
      w:entire w:envio+| w:es+lo w:escola w:evalua w:except w:exchan w:exempl w:export+featur
      w:export+| w:extens w:eye+| w:failed w:fecha w:figure+out w:filtro+de w:for+four w:for+more
      w:free+| w:freeze w:frete w:funcao w:functi+| w:gasto w:geocod w:give+up w:give+way w:glance
      w:green+dot w:grey w:guia w:guide w:hacemo w:hasta w:heard w:high w:honest w:host w:hostil
      w:i+be w:i+get w:i+only w:if+one w:indepe+| w:inside w:intere w:invite w:it+sound w:it+would
      w:ja w:jogo w:journa w:june w:label w:last w:layout+| w:left+on w:lettin w:lexer w:link+in
      w:listin w:logo w:look+like w:markdo w:matter w:matter+| w:medica w:messag w:mi w:minimo+que
      w:minute+| w:modela w:more+| w:moving w:mundo w:no+readme w:not+trust w:notifi+| w:offer+|
      w:on+any w:on+last w:on+phone w:on+| w:one+short w:one+still w:one+table w:order w:orm+|
      w:our+token w:pantal w:para+genera w:parar w:partne w:perceb w:permit w:pharma w:pi+| w:pick+|
      w:place+| w:plan+for w:plano+de w:podcas w:practi w:primei+versao w:proble w:proces+| w:procur
      w:proxy w:pupil w:quarte w:quarte+| w:que+produt w:querem w:queue w:read+up w:referr w:reinte
      w:relato w:report+page w:repres w:reserv+| w:resize w:route w:row+| w:run+on w:s+going
      w:s+least w:s+wrong w:scope+| w:screen+| w:scrub w:seam w:seam+are w:securi w:select
      w:semana+| w:sensib+first w:sessio+| w:ship w:sigue w:six w:so+quero w:sound+| w:straig+into
      w:swap w:table+with w:take+| w:than+one w:that+affect w:that+down w:them+as w:these+day
      w:thi+featur w:thi+projec w:third w:thousa w:throwi w:title w:to+one w:to+put w:to+|
      w:todo+mundo w:todo+| w:token+de w:token+never w:traceb w:tracke w:twelve w:type+column w:typo
      w:up+to w:upgrad w:util w:vamo w:vanish+| w:variab w:visita w:voce w:way+first w:week+before
      w:what+else w:what+our w:whatev+break w:where w:where+seam w:why+do w:why+| w:will+not
      w:with+my w:with+type w:with+way w:wrappi w:wrong+with w:yet+| w:you+think w:zoom w:|+agrega
      w:|+ahora w:|+all w:|+aplica w:|+calend w:|+cria w:|+data w:|+defaul w:|+editor w:|+gente
      w:|+licenc w:|+manual w:|+muestr w:|+onde w:|+quero w:|+remove w:|+reset w:|+still w:|+sugges
      w:|+survey w:|+transf w:|+transl w:|+you
  - weight: -0.05
    features: >
      field:payments+ field:programming? w:80+000 w:abre w:acceso w:achiev w:adivin w:alguna
      w:alread+| w:anadir w:archiv+| w:arquit+| w:as+opcoe w:asking+how w:autome w:banco+| w:barcod
      w:be+using w:before+any w:before+anyone w:better+| w:blind w:button+| w:by+hand w:can+see
      w:carry+on w:celula+| w:chunk w:cien w:client w:clue w:clue+what w:code+is w:codigo+|
      w:conexi+| w:contin w:cope+with w:copy+of w:could+do w:countr w:csv w:custom+say w:da+lista
      w:danger w:databa w:de+espera w:de+negoci w:dejamo w:delete w:deskto w:dividi w:do+with w:done
      w:duckdb w:edit w:ejecut w:email+addres w:employ w:en+regist w:entry w:escolh w:espera
      w:estamo w:everyt+in w:exit w:expens w:expens+| w:find w:fix+whatev w:follow w:format
      w:found+| w:from+forum w:fuera w:gb w:get+throug w:go+back w:harden w:have+no w:having
      w:header+| w:how w:how+do w:how+we w:i+keep w:ignore+case w:imagem w:implem+it w:in+code
      w:indepe w:inject+| w:inteir w:into+one w:invali+| w:is w:isso w:join w:json w:keep+workin
      w:layer w:least w:leitur w:let+people w:levant w:like+| w:linha w:listen w:listo w:lo+minimo
      w:lost w:mainta+| w:march w:mas w:mean+| w:meno w:mode+that w:modulo+de w:moment w:month
      w:muda w:muestr w:nas w:negati w:night+| w:nightl w:nine w:no+clue w:no+se w:no+vuelva w:nossa
      w:not+be w:nothin+| w:nurse w:ocr w:of+docume w:of+what w:on+how w:one+wareho w:only+one
      w:onto w:opcoe w:openin w:orm w:ought+to w:our+depend w:out+how w:outra w:pago w:paragr
      w:paragr+| w:paste w:patche w:pc w:pela w:pessoa w:pi w:picker+| w:place w:plano+| w:pnpm+|
      w:point w:portal w:prefer+| w:premiu w:presup w:presup+| w:projec+| w:propon w:propri
      w:que+deberi w:que+dejamo w:queda w:querer w:quital w:refund w:regra w:regra+de w:report+only
      w:reserv+con w:rest+| w:restau w:revenu w:review+archit w:rewrit+or w:rotate+| w:run+as
      w:s+out w:s+worst w:schema w:search+| w:seat w:set+of w:sharin+dialog w:she w:shut
      w:sin+conexi w:sincro w:sistem+de w:sistem+| w:size+| w:slice+| w:slot w:so+i w:source w:staff
      w:start+up w:state+| w:stop+that w:storie+for w:substi w:tamanh w:tempo w:tempor w:that+into
      w:themse w:thi+in w:tira w:to+read w:treat w:trocar w:troubl w:try+to w:unders w:vanish
      w:vez+| w:vivo w:vuelva+pasar w:walk+throug w:we+regret w:we+store w:what+give w:when+list
      w:who+is w:who+s w:widget+| w:window w:with+that w:would+have w:yjs w:you+change w:|+billin
      w:|+carry w:|+codigo w:|+conver w:|+delete w:|+deskto w:|+ignore w:|+just w:|+ordena w:|+our
      w:|+pessoa w:|+propon w:|+quital w:|+rememb w:|+sessio w:|+sort w:|+tira w:|+vivo
  - weight: -0.06
    features: >
      act:describe act:examine>documents field:analytics manner:settled manner:settled? w:0+| w:2+|
      w:abando w:about+to w:anade w:aplica w:arm64 w:as+change w:at+once w:backgr w:be+set
      w:be+worth w:be+| w:best w:by+side w:cadast w:callin w:cancel w:cobert+| w:coding w:coming
      w:comput w:correc w:creden w:critiq w:dado+| w:dato w:de+reserv w:dead w:desde w:devolu
      w:difere w:differ+thing w:digit+code w:diz+que w:docume w:each+time w:elemen w:ending+differ
      w:es w:estoqu+| w:for+notifi w:from+my w:funcio+sin w:github w:got+| w:habit+tracke w:hardly
      w:hardly+any w:head w:home w:how+i w:i+d w:icon w:inject w:instal w:it+bad w:lancam w:land+on
      w:landlo w:ledger+to w:limit+on w:line+ending w:locati w:locati+| w:loyalt w:mainta w:move+all
      w:mvp w:mvp+| w:my+note w:near w:negoci w:never+expire w:normal w:of+trial w:office
      w:on+intern w:only+line w:opinio+| w:other+projec w:other+| w:paso w:pay w:perfil+| w:permis
      w:pnpm w:por+que w:privat w:proces w:pull+in w:qualit w:que+no w:react w:render w:rent+remind
      w:repo w:reques w:result+| w:right+| w:school w:shell w:shoppe w:should+not w:should+we
      w:side+by w:six+digit w:sortin w:stripe w:sugges w:talk+to w:task w:techni w:they+be w:to+have
      w:told+me w:tool+| w:touche w:tracki w:transf w:trial+| w:ultimo w:up+| w:update w:upload+|
      w:usabil w:usuari+| w:vai w:vez+de w:wait+| w:watche w:way+| w:we+put w:we+trust w:when+only
      w:where+each w:where+should w:with+link w:with+one w:worst w:would+piece w:year w:your
      w:|+anade w:|+cache w:|+cookie w:|+critiq w:|+descri w:|+diff w:|+docume w:|+es w:|+existe
      w:|+hardly w:|+only w:|+price w:|+priori w:|+qual w:|+scope w:|+so w:|+someon w:|+stop
      w:|+they w:|+troca w:|+update w:|+walk w:|+with w:|+would
  - weight: -0.07
    features: >
      act:mend>term act:write>documents field:analytics? last:settle manner:fault+ object:decisions
      w:200 w:80 w:above w:accide w:after+five w:alguma w:apunta w:asking w:banner w:becaus w:become
      w:bun w:by+accide w:can+do w:carry w:centre+| w:change+when w:check+who w:cli w:clinic
      w:comand w:conten w:convie w:cuenta w:d+like w:da+para w:dato+de w:de+pagina w:del w:desenh
      w:despue+| w:dia+| w:dime w:do+you w:drop+| w:editar+| w:ella w:even+when w:everyw+| w:falla+|
      w:fazer w:file+as w:file+it w:folder+| w:gain w:habit w:i+open w:in+import w:in+it w:inicio+|
      w:instal+| w:invent+| w:invest w:it+as w:it+lose w:just+tell w:keep+asking w:keepin w:ledger
      w:list+of w:long w:matchi w:minimo w:modelo w:mostra w:movil w:node w:not+say w:nunca
      w:of+data w:on+with w:one+proces w:only+for w:option+| w:or+in w:ought w:page+that w:panda+|
      w:pasar+| w:patien w:pedido w:pelo w:photo+| w:picker w:plan+only w:prefer w:proyec+| w:puede
      w:pull+reques w:quiere w:reach w:read+them w:remind+| w:remove w:reserv w:roadma w:sacar
      w:safari w:say+why w:secret w:share w:social w:someth w:sqlite w:submit w:sync+comman w:terraf
      w:texto w:that+run w:they+have w:those w:thread w:upload w:verify+it w:video w:volta+| w:wait
      w:walk w:watch w:what+will w:what+| w:who+can w:who+see w:with+what w:write+user w:you+d
      w:|+changi w:|+cuenta w:|+desenh w:|+dime w:|+got w:|+module w:|+patch w:|+pedido w:|+permit
      w:|+por w:|+pull w:|+sem w:|+tem w:|+todo w:|+vale
  - weight: -0.08
    features: >
      act:examine>findings manner:sweeping manner:sweeping? w:10 w:accesi w:acha w:adapte w:adapte+|
      w:ahora w:ambien+de w:any+of w:apart+| w:are+| w:assume w:avalia w:balanc w:build+to w:build+|
      w:busca w:case+sensit w:chart w:ci+| w:come+from w:common w:compan w:copy w:correc+it
      w:could+go w:crash+on w:de+inicio w:de+usuari w:deberi w:disena w:do+other w:docker w:editor
      w:en w:event+| w:every+module w:faz w:feel+like w:filter w:for+one w:formul w:friend w:front
      w:get+it w:give+them w:glucos w:go+throug w:goe w:grant w:histor w:histor+de w:i+do w:if+you
      w:import w:in+each w:in+readme w:in+two w:input+| w:is+admin w:know+| w:last+one w:mandan
      w:mapa w:me+how w:melhor w:mesmo w:monore w:much w:my+eye w:never w:newcom w:newest+first
      w:next+| w:no+celula w:not+find w:not+read w:now+| w:only+| w:overvi w:owner w:para+calcul
      w:partir w:people+| w:pode w:post w:pra w:protec w:proyec w:public+api w:pull w:qual w:quero
      w:query w:read+our w:readme+| w:recipe+| w:rememb w:rent w:semana w:sensit+| w:short
      w:should+i w:slice w:somewh w:stage w:step w:survey w:temo w:thing+on w:though+it w:throug+it
      w:throug+what w:to+answer w:today+| w:tutori w:unused w:vale+pena w:ve+got w:ver w:way+we
      w:what+each w:where+to w:where+would w:why+doe w:will+be w:with w:workin+| w:would+be
      w:|+decide w:|+disena w:|+escrev w:|+four w:|+lose w:|+mira w:|+someth w:|+two
  - weight: -0.09
    features: >
      field:databases field:payments? field:product_planning+ w:000 w:add+some w:alguem w:altern+to
      w:anythi+| w:api w:base w:celula w:centre w:chain w:changi w:chart+| w:clear w:coming+back
      w:comple w:confus+| w:cortam w:cortam+do w:create w:doctor w:down w:email+| w:ending
      w:entreg+| w:estoqu w:failur w:figure w:for+it w:for+now w:for+real w:for+thi w:four w:fronte
      w:gift+card w:have+| w:idea+| w:implem+| w:in+our w:ingest w:ingred w:is+using w:it+feel
      w:layout w:losing w:mail w:many w:multi w:my+hand w:newest w:no+covera w:now+that w:on+open
      w:onde w:online w:open+intern w:opinio w:our+user w:paid w:panda w:perfil w:pr+| w:prisma
      w:produc+| w:promis+| w:que+cortam w:que+falla w:really+need w:redi w:revise w:say+whethe
      w:sensor w:server+on w:server+| w:setup w:sharin w:some+sort w:sql+inject w:stand w:stock
      w:stored w:tem w:that+say w:that+would w:thi+on w:thinki w:three+differ w:thumbn w:toda w:usar
      w:view w:was w:we+d w:what+change w:withou+checki w:worksp+| w:|+break w:|+cron w:|+every
      w:|+figure w:|+keep w:|+on w:|+revise w:|+rewrit w:|+se w:|+sincro w:|+three w:|+which
  - weight: -0.1
    features: >
      act:alter>requirements act:describe>documents act:mend>other last:make manner:upheaval
      manner:upheaval? w:accept+criter w:acces w:alread w:apart w:before+we w:belong+in w:can
      w:can+reach w:change+that w:clave w:connec w:decide w:defaul w:despue w:do+not w:do+they
      w:dos+campo w:else+| w:empeza w:everyw w:folder w:forum w:gift w:hash w:html w:i+can
      w:in+review w:is+missin w:know+what w:land w:licenc w:made w:manage w:memory w:mira w:month+|
      w:offset w:ou w:pasar w:paymen w:people+think w:piece w:plano w:put+thi w:que+hay w:que+ya
      w:reader w:real+| w:reposi w:room w:run+tour w:sensit w:settin w:straig w:their+first w:there
      w:tour w:tour+for w:using+thi w:we+lose w:write+spec w:|+app w:|+audit w:|+config w:|+contro
      w:|+field w:|+get w:|+show w:|+their
  - weight: -0.11
    features: >
      act:alter>other act:compare>other act:devise>decisions last:describe longer:6 w:addres w:ainda
      w:bad w:binary w:break+my w:charge w:code+| w:cuando w:custom w:dashbo+| w:descri+how w:detail
      w:dia w:docstr w:door w:down+| w:e w:editar w:end+up w:esquec w:falla w:full w:hand+| w:health
      w:i+have w:if w:includ+| w:inform w:inspec w:is+that w:it+should w:limit w:link w:login
      w:look+| w:mkdoc w:mock+up w:newsle w:npm w:offer w:pasta w:primer+| w:rather w:rather+than
      w:readme+still w:real w:regret w:score w:se+da w:ser w:shop w:side w:struct w:table+| w:templa
      w:volta w:wall w:we+can w:we+could w:weeken w:weeken+| w:what+could w:which+is w:why w:worker
      w:|+correc w:|+could w:|+from w:|+mkdoc w:|+upgrad
  - weight: -0.12
    features: >
      act:mend>documents act:settle>other act:write>requirements field:distributed_work+ field:law
      field:law? manner:wish+ w:4 w:aggreg w:approv w:banco w:behind w:case+| w:clas w:column+|
      w:critiq+it w:descar w:device w:digit w:dime+que w:duplic w:entrar w:existe w:fica w:first+run
      w:fork w:from+fork w:id w:image w:in+one w:inicio w:instea+of w:it+throug w:leak+| w:map
      w:money w:our+deploy w:pagina+de w:passwo+| w:plugin w:polar w:presen w:pricin w:progra
      w:que+se w:quem w:salon w:severa w:subscr w:sync w:tag w:tela w:tell w:timer w:to+be w:to+keep
      w:trade w:using w:vale w:vuelva w:web w:what+can w:what+would w:|+diz w:|+form w:|+si w:|+why
  - weight: -0.13
    features: >
      act:make>requirements w:addres+| w:ambien w:at+our w:busine w:can+read w:card w:checki
      w:checki+anythi w:cobert w:comman+| w:dialog w:doe+| w:entre w:error w:escopo w:every+time
      w:fala w:file+| w:functi w:hay w:http+| w:implem w:in+doc w:instea w:it+| w:just w:keyboa
      w:left+in w:live+in w:look w:millio w:not+| w:on+tablet w:ordena+por w:primei w:produc
      w:redact w:restar w:same+behavi w:scope w:servid w:sessio w:shippi w:should w:single w:term
      w:term+| w:there+| w:time w:told w:versio+of w:want w:which+one w:withou w:wrong w:|+no
      w:|+redact w:|+same w:|+solo
  - weight: -0.14
    features: >
      manner:tiny manner:tiny? w:archit+| w:arquit w:at+my w:bookin+| w:both w:build w:cache
      w:call+it w:conta+de w:cuenta+| w:diz w:doe+that w:dos w:gente w:hand w:has+to w:have+that
      w:how+much w:in+for w:menu w:nao w:on+server w:pena w:price w:primer w:que+podria w:readin
      w:recipe w:risky w:run+it w:save+| w:second+| w:smalle w:to+add w:to+get w:to+take w:up+on
      w:usuari w:visito w:want+to w:we+run w:what+doe w:workin w:worksp w:would+| w:write w:year+|
      w:|+read w:|+spec
  - weight: -0.15
    features: >
      field:credentials field:interfaces_between_programs? manner:wish manner:wish? w:abused
      w:abused+| w:algori w:at+thi w:coveri w:custom+| w:dashbo w:esse w:have+to w:her w:i+write
      w:intern+| w:not+know w:open w:reques+from w:small w:someon w:speech w:su w:teache
      w:thi+releas w:troca w:|+leave w:|+verify
  - weight: -0.16
    features: >
      field:user_interfaces w:5 w:al w:answer+| w:belong w:by w:comman w:core w:cost w:demo+| w:good
      w:if+we w:invoic w:librar+| w:log+| w:mes+| w:my+accoun w:nem w:panel w:sql w:tab+| w:twice
      w:typed+| w:we+re w:what+exist w:would+we w:yaml w:|+where
  - weight: -0.17
    features: >
      act:ask>documents act:compare field:system_structure? w:button+next w:campo w:contro
      w:criter+for w:dry w:dry+run w:featur w:first+| w:fixtur w:get+at w:git w:go+| w:hold w:http
      w:later+| w:list+what w:mine w:option w:or w:out+of w:pause w:person w:priori w:reconc w:row
      w:run+| w:size w:slip w:when+it w:|+boton w:|+busca w:|+design w:|+reconc w:|+replac
  - weight: -0.18
    features: >
      term:faults_in_a_spec term:faults_in_a_spec? w:anyone w:doing w:donde w:doorbe w:for+handwr
      w:good+enough w:handwr w:hour+| w:ical w:in+thi w:later w:line+| w:me+| w:nota+| w:pdf w:pick
      w:plain w:publis w:senha+| w:tablet+| w:transa+| w:typing w:us+| w:we+keep w:whole w:would+you
      w:|+my w:|+or w:|+search w:|+we w:|+write
  - weight: -0.19
    features: >
      field:interfaces_between_programs w:demo w:here+| w:its+own w:key+| w:me+what w:mean
      w:nan+when w:promis w:put+it w:site+| w:switch w:there+s w:tiene w:too+| w:varian w:what+s
      w:when+i w:|+before w:|+find
  - weight: -0.2
    features: >
      field:distributed_work? w:audit w:cookie w:crash w:credit w:define w:doe w:downlo w:helper
      w:ignore w:oculta w:oculta+| w:packag w:podria w:provee w:receiv w:rule w:ruta w:s w:sem
      w:talk w:to+run w:use+it w:we+build w:what+are w:|+define
  - weight: -0.21
    features: >
      act:alter>checks field:dependencies field:observability w:admin w:altern w:funcio w:gap
      w:guarda w:new+one w:not+tell w:page+| w:senha w:team+s w:to+change w:varian+| w:wareho
      w:|+quien w:|+rename
  - weight: -0.22
    features: >
      field:credentials? field:outside_services w:b w:close w:config w:de+sms w:drop w:header
      w:link+| w:need+| w:notifi w:precis w:show w:vez w:webhoo
  - weight: -0.23
    features: >
      field:distributed_work field:system_structure w:2 w:alguie w:be+able w:behavi+| w:commen+|
      w:cut w:data w:design w:exist+| w:handle w:por w:record w:store w:take w:trial w:typed w:you
      w:|+nao
  - weight: -0.24
    features: >
      act:make>other act:settle field:identity? w:able w:able+to w:be w:client+| w:conseg w:leak
      w:mode w:most w:my+own w:ordena w:pesqui w:someth+i w:thi+| w:transa w:up+how w:|+test
      w:|+when
  - weight: -0.25
    features: >
      act:compare>term act:devise>designs w:escrev w:in w:job w:or+just w:test+helper w:timer+|
      w:tre
  - weight: -0.26
    features: >
      w:for w:multip w:only+want w:our+custom w:outsid w:pr w:precio w:print w:ruff w:se w:should+be
      w:solo w:thermo w:write+up
  - weight: -0.27
    features: >
      act:alter field:security field:security? w:archiv w:betwee w:boton w:check+whethe w:flag
      w:rename w:run+test w:that+| w:|+people w:|+who
  - weight: -0.28
    features: >
      field:documentation field:observability? field:outside_services? w:at w:elegir w:exist
      w:give+me w:let w:next+to w:off w:teste+| w:text w:tool w:|+genera
  - weight: -0.29
    features: >
      w:mes w:nan w:projec w:see+what w:sound w:whethe+it w:|+let w:|+there
  - weight: -0.3
    features: >
      w:1 w:comeca w:got w:live w:nada w:que+precis w:save w:tablet w:to
  - weight: -0.31
    features: >
      field:performance? field:privacy w:contri+| w:idea w:keep w:questi w:system w:than w:to+do
      w:what+do
  - weight: -0.32
    features: >
      act:order act:settle>requirements w:custom+want w:escrev+teste w:feel w:servic+| w:sms w:todo
      w:|+como w:|+see
  - weight: -0.33
    features: >
      w:cobrar w:de+public w:it+s
  - weight: -0.34
    features: >
      w:cobrar+| w:servic w:tiene+que
  - weight: -0.35
    features: >
      w:commen w:conta w:script w:sort w:suppor w:test+button w:too w:we+use w:who w:|+for
  - weight: -0.36
    features: >
      longer:12 w:accoun w:claim w:cypres+| w:even w:or+cypres w:playwr+or w:server w:switch+off
      w:tab w:|+playwr
  - weight: -0.37
    features: >
      field:dependencies? field:documentation? w:claim+to w:quien w:|+should
  - weight: -0.38
    features: >
      field:identity manner:tiny+ w:call w:field w:more w:nota
  - weight: -0.39
    features: >
      act:ask>checks w:accoun+| w:estar w:from w:off+| w:site w:team
  - weight: -0.4
    features: >
      w:file w:re w:readme
  - weight: -0.41
    features: >
      act:alter>term
  - weight: -0.42
    features: >
      w:people
  - weight: -0.43
    features: >
      field:testing+ term:unreliable_results
  - weight: -0.44
    features: >
      w:stop
  - weight: -0.45
    features: >
      w:delive
  - weight: -0.46
    features: >
      w:compar+| w:contri w:cypres w:use+| w:way
  - weight: -0.47
    features: >
      w:line
  - weight: -0.48
    features: >
      w:page
  - weight: -0.49
    features: >
      last:compare w:0 w:sin
  - weight: -0.5
    features: >
      w:use
  - weight: -0.51
    features: >
      last:alter w:doe+not w:test
  - weight: -0.52
    features: >
      w:see
  - weight: -0.53
    features: >
      w:first
  - weight: -0.54
    features: >
      field:privacy?
  - weight: -0.55
    features: >
      w:better w:free w:|+look
  - weight: -0.56
    features: >
      w:genera w:playwr
  - weight: -0.58
    features: >
      object:documents w:email w:lose
  - weight: -0.6
    features: >
      w:it+in
  - weight: -0.64
    features: >
      w:cover
  - weight: -0.66
    features: >
      w:their
  - weight: -0.68
    features: >
      w:name
  - weight: -0.69
    features: >
      w:|+can
  - weight: -0.7
    features: >
      w:how+to w:our w:when
  - weight: -0.73
    features: >
      w:app
  - weight: -0.75
    features: >
      w:como
  - weight: -0.76
    features: >
      w:next
  - weight: -0.77
    features: >
      w:own
  - weight: -0.78
    features: >
      mood:statement
  - weight: -0.86
    features: >
      w:whethe
  - weight: -0.87
    features: >
      w:replac
  - weight: -0.9
    features: >
      w:|+it
  - weight: -0.94
    features: >
      field:user_interfaces?
  - weight: -1.0
    features: >
      w:button
