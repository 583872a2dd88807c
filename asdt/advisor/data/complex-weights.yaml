# Written by benchmarks/routing_train.py. Edit its data, not this file.
bias: -3.22
bands:
  - weight: 2.45
    features: >
      w:engine
  - weight: 2.09
    features: >
      w:region
  - weight: 2.03
    features: >
      w:servic
  - weight: 1.82
    features: >
      w:ai
  - weight: 1.78
    features: >
      w:varia w:|+querem
  - weight: 1.75
    features: >
      w:share+dialog
  - weight: 1.62
    features: >
      w:revenu
  - weight: 1.59
    features: >
      w:in+throug w:stored
  - weight: 1.52
    features: >
      w:become
  - weight: 1.43
    features: >
      w:grid
  - weight: 1.41
    features: >
      w:portal
  - weight: 1.4
    features: >
      w:edit
  - weight: 1.39
    features: >
      w:entre w:querem
  - weight: 1.37
    features: >
      w:indepe
  - weight: 1.35
    features: >
      w:copie w:flat w:proces
  - weight: 1.34
    features: >
      w:has+to
  - weight: 1.32
    features: >
      field:distributed_work+
  - weight: 1.29
    features: >
      w:storag
  - weight: 1.28
    features: >
      w:assume
  - weight: 1.26
    features: >
      w:centra
  - weight: 1.25
    features: >
      w:deskto
  - weight: 1.23
    features: >
      field:distributed_work w:timeli
  - weight: 1.21
    features: >
      w:transf
  - weight: 1.19
    features: >
      w:win w:|+keep
  - weight: 1.18
    features: >
      w:give+teache w:single
  - weight: 1.16
    features: >
      w:vao
  - weight: 1.15
    features: >
      w:engine+| w:proces+| w:sistem w:|+vamo
  - weight: 1.14
    features: >
      w:money
  - weight: 1.13
    features: >
      w:comuni w:with+no
  - weight: 1.11
    features: >
      w:tem+que
  - weight: 1.1
    features: >
      w:|+podcas
  - weight: 1.08
    features: >
      w:is+admin
  - weight: 1.07
    features: >
      w:almace w:into+its w:|+conver
  - weight: 1.06
    features: >
      w:dinhei
  - weight: 1.04
    features: >
      w:may w:|+idea
  - weight: 1.03
    features: >
      w:ledger w:paso w:severa
  - weight: 1.01
    features: >
      w:edit+| w:lockfi w:screen+from w:spring
  - weight: 1.0
    features: >
      act:devise>decisions w:everyo+s w:planni w:recurr+|
  - weight: 0.98
    features: >
      w:follow w:histor w:later+| w:rule
  - weight: 0.97
    features: >
      w:have+to w:hold w:left+| w:persis
  - weight: 0.96
    features: >
      w:script+into
  - weight: 0.95
    features: >
      w:data w:delete+their w:funcio+sin w:includ+| w:indexa w:vario
  - weight: 0.94
    features: >
      w:come+in w:how+would w:make+thi
  - weight: 0.93
    features: >
      act:alter>designs longer:12 w:|+quien
  - weight: 0.92
    features: >
      manner:upheaval manner:upheaval? w:dado+| w:withou
  - weight: 0.91
    features: >
      w:it+if w:system
  - weight: 0.9
    features: >
      w:id+| w:mil w:negoci+de w:rethin w:tablet w:|+rethin
  - weight: 0.88
    features: >
      longer:20 w:dato w:ter w:|+please w:|+quiero
  - weight: 0.87
    features: >
      w:captur w:extens w:we+let
  - weight: 0.86
    features: >
      w:bigger w:bigger+compan w:format w:other+s
  - weight: 0.85
    features: >
      w:simula w:wiki+page w:|+field w:|+inheri
  - weight: 0.84
    features: >
      w:paying w:would+have w:|+build
  - weight: 0.83
    features: >
      manner:sweeping+ w:camada w:deben w:even+we w:modelo+de w:servic+| w:surviv w:too+| w:|+with
  - weight: 0.82
    features: >
      w:angula w:co w:passke w:|+hoje
  - weight: 0.81
    features: >
      w:algo+de w:backen w:de+comuni w:monoli w:per w:raw w:sub w:|+work
  - weight: 0.8
    features: >
      w:both w:disk w:|+hold w:|+today
  - weight: 0.79
    features: >
      act:devise act:settle>decisions w:agente w:centra+| w:two+| w:with+our w:|+respon
  - weight: 0.78
    features: >
      w:must+keep w:proyec w:uuid
  - weight: 0.77
    features: >
      act:ask>decisions w:debe w:each+| w:ingest+| w:purcha
  - weight: 0.76
    features: >
      w:acros w:copie+of w:find+me w:for+every w:moveme w:protob w:protob+| w:ten w:transc w:tree
      w:yjs w:zustan
  - weight: 0.75
    features: >
      w:aparte w:earlie w:every+table w:famili w:lift w:partid w:postgr
  - weight: 0.74
    features: >
      w:are+still w:choice w:each w:film w:mis+amigo w:scatte w:school+| w:stock+| w:tablet+|
      w:|+code
  - weight: 0.73
    features: >
      w:curren+| w:go w:partne w:projec+| w:restru w:stream+| w:year+of w:|+get
  - weight: 0.72
    features: >
      w:can+drop w:can+use w:fase w:indepe+| w:market w:offlin w:organi+| w:rest w:separa w:teache
  - weight: 0.71
    features: >
      field:machine_learning? w:app+de w:flow w:love w:serie w:setup w:us w:wareho+| w:who+they
      w:|+split
  - weight: 0.7
    features: >
      field:outside_services? w:cobro w:id w:pivot
  - weight: 0.69
    features: >
      w:core w:editor w:inheri w:interf+| w:migrac w:motor w:tempor w:today w:view
  - weight: 0.68
    features: >
      object:decisions w:later w:monore+com w:num+monore w:plugin w:rellen w:reposi+num w:sistem+de
      w:sync+|
  - weight: 0.67
    features: >
      manner:sweeping manner:sweeping? w:editin w:fit w:into w:notebo+| w:postgr+| w:scrub w:stay+in
      w:vamo w:withou+breaki w:|+precis w:|+restru
  - weight: 0.66
    features: >
      w:feel w:hosted w:notebo w:rather w:rather+than w:studio w:up+to w:|+entreg
  - weight: 0.65
    features: >
      w:cada+client w:edicio w:electr w:enrolm w:equipo w:forkin w:me+how w:only+room w:pode
      w:read+them w:trabaj w:two+region w:|+stand
  - weight: 0.64
    features: >
      w:do+meu w:fronte w:its+own w:own w:party+app w:vamo+abrir
  - weight: 0.63
    features: >
      w:admin+can w:de+fila w:involv w:make w:page+where w:servid+| w:survey
  - weight: 0.62
    features: >
      field:databases? w:artist w:beat w:clinic w:conver w:core+import w:de+xml w:elija w:elija+que
      w:grown w:it+go w:organi w:overha w:plugga w:rastre w:sair+do w:shard w:|+core w:|+not
      w:|+overha w:|+projec w:|+separa w:|+shard w:|+untang
  - weight: 0.61
    features: >
      field:distributed_work? w:gatewa w:haz+que w:instan w:make+me w:nest w:should+nest
      w:that+other w:|+when
  - weight: 0.6
    features: >
      w:antigu w:nao+pode w:rodand w:when+someon w:|+kid
  - weight: 0.59
    features: >
      manner:wish manner:wish? w:ao w:consen w:isolat w:it+was w:may+ever w:not+one w:on+same
      w:one+anothe w:one+shared w:passo+passo w:redux w:rehaz w:today+| w:|+rehaz w:|+start
  - weight: 0.58
    features: >
      field:system_structure? w:agenci w:blocki w:catch+up w:de+notifi w:device w:four+copie w:many
      w:redux+with w:replac+redux w:report+out w:|+did
  - weight: 0.57
    features: >
      act:alter>other w:app w:at+once w:crate w:figure+out w:goe+| w:on+disk w:portat+| w:seeing
      w:sort+out w:stage w:stock w:tangle w:wallet w:|+confir w:|+each
  - weight: 0.56
    features: >
      w:author+| w:autome w:cien w:constr w:esse w:happen w:one+binary w:runner+| w:third+party
      w:wait w:you+model w:|+junta w:|+take
  - weight: 0.55
    features: >
      w:back+end w:commun w:device+| w:fase+| w:kafka w:live w:negoci w:pas+| w:primei w:replay
      w:separa+dato
  - weight: 0.54
    features: >
      act:order w:aparte+| w:get+me w:lost w:partit w:plugin+in w:rival w:system+| w:wareho+stock
      w:whiche w:write+guide
  - weight: 0.53
    features: >
      act:make w:count+as w:cut w:finger w:ingest w:interf w:parque w:respon w:schedu w:us+| w:|+let
      w:|+run
  - weight: 0.52
    features: >
      w:around+them w:budget+| w:cambia+toda w:carer w:carer+who w:core+| w:de+indexa w:enxerg
      w:grpc w:have+severa w:inside w:libro w:libro+puede w:of+our w:passwo+page w:readin
      w:second+wareho w:so+i w:track+| w:trimme w:|+big w:|+publis
  - weight: 0.51
    features: >
      mood:statement w:commun+plugin w:disk+| w:editio w:everyw+| w:househ w:natura w:passo
      w:plugin+| w:podcas w:por w:save+| w:tempor+| w:ticket+sale w:|+push w:|+sustit
  - weight: 0.5
    features: >
      field:payments? w:all+my w:behalf+| w:breaki w:can+follow w:decide+que w:door+code w:feel+like
      w:figure w:forkin+us w:graphq+| w:guarda w:handov w:parsin w:party w:projec w:signal
      w:to+server w:whiteb w:|+everyt w:|+figure w:|+one
  - weight: 0.49
    features: >
      w:app+should w:build w:build+that w:collab w:cuadra w:data+over w:de+proyec w:each+other
      w:factur w:migrac+| w:networ+| w:nuestr w:pasare w:pasare+de w:path w:plante w:quietl w:subscr
      w:substi w:tauri w:their+accoun w:third w:|+deskto
  - weight: 0.48
    features: >
      w:almace+| w:before+any w:cron+| w:develo w:franch w:json+file w:my+tablet w:necesi+que w:onde
      w:para+salir w:piece w:planne w:room w:sair w:slow w:splitt w:|+money w:|+refund w:|+survey
  - weight: 0.47
    features: >
      w:conexi+| w:custom w:get+us w:into+separa w:my+notebo w:object w:old+one w:out+into w:pague
      w:passa+ter w:sin+conexi w:subscr+| w:that+take w:them+to w:v1 w:vet w:what+each w:|+cada
      w:|+move w:|+necesi w:|+pull
  - weight: 0.46
    features: >
      w:accoun+| w:append w:as w:can+keep w:code+it w:de+cada w:expiri w:frankf w:in+frankf
      w:in+virgin w:junta w:mi w:nat w:offlin+| w:redsy w:reestr w:single+| w:sqlite+| w:team+|
      w:three+step w:tiempo+| w:tudo w:upgrad w:versoe w:virgin w:virgin+| w:whatev+get w:with
      w:|+fix w:|+redo w:|+reestr
  - weight: 0.45
    features: >
      field:databases w:any w:back w:backen+| w:branch w:comun w:comun+| w:em+modulo w:exist+for
      w:last+one w:of w:other w:primar w:propri w:s+stored w:someth+| w:stored+| w:they+are w:tienda
      w:|+have
  - weight: 0.44
    features: >
      act:alter w:asiste w:como w:cron w:dado w:despue w:escrit+| w:habit+tracke w:nothin+is
      w:own+proces w:publis w:pull+transc w:reason w:them+versio w:transc+out w:versio+format
      w:video w:went w:|+merge
  - weight: 0.43
    features: >
      field:system_structure w:believ w:cada w:crate+| w:cycle w:everyw w:hoje w:ir w:non+techni
      w:para+que w:pode+enxerg w:proces+de w:quien w:quiero w:server w:should+get w:sign+in
      w:sistem+| w:sqlite w:stock+is w:to+erase w:turn w:where w:would+fit w:would+piece w:|+onto
  - weight: 0.42
    features: >
      field:mobile+ w:allow+many w:cadast w:can+run w:codeba+from w:compil w:could+be w:desenh+|
      w:hay+que w:idea+| w:modelo w:part w:playwr+| w:puedan w:replac+rest w:thin w:todo w:whole+app
      w:|+stop w:|+video
  - weight: 0.41
    features: >
      w:aa w:adapta w:arquit+de w:browse+| w:chave w:compan w:confor w:confor+suite w:cursor
      w:dato+de w:despue+| w:distin+| w:flat+list w:game w:guide+for w:it+more w:lo+antigu
      w:must+never w:passo+para w:price+| w:repres w:rotati w:sale+| w:save w:to+seller w:view+of
      w:while+we w:who w:word w:would w:|+androi w:|+como
  - weight: 0.4
    features: >
      act:devise>other act:devise>requirements w:acros+all w:app+| w:author w:built w:cover+new
      w:day+they w:digita w:format+de w:free+| w:receip w:remode w:summer+| w:suppor+both
      w:their+own w:their+| w:throwi w:versio w:|+banco w:|+commen w:|+hay w:|+que
  - weight: 0.39
    features: >
      act:make>designs w:agent w:amount w:are+| w:compan+| w:contai+| w:criar w:design+our w:ios
      w:ios+| w:manage+| w:of+visito w:otra w:our+app w:que w:servid w:speech w:thread+| w:till+must
      w:to+uuid w:undern w:upgrad+| w:when+shop w:work+out w:worksp w:|+saca w:|+shift w:|+talk
      w:|+till
  - weight: 0.38
    features: >
      object:designs w:catch w:for+good w:fronte+| w:gettin w:goe w:if+we w:intern w:lleval w:logic
      w:nuestr+modelo w:overwr w:pollin w:por+fase w:reconc w:s+on w:them w:want w:we+know w:we+want
      w:will+be w:with+their w:yet w:|+hand w:|+lleval w:|+reconc
  - weight: 0.37
    features: >
      w:actual+| w:agent+| w:alongs w:as+custom w:behalf w:cut+off w:first+| w:format+| w:habria
      w:habria+que w:langua+| w:lento w:level w:nas w:of+global w:one+is w:only w:onto w:receip+to
      w:renew w:rule+from w:should+keep w:sin w:so w:social+| w:sustit w:tauri+| w:throug+|
      w:to+renew w:|+backup w:|+guest w:|+help w:|+nat
  - weight: 0.36
    features: >
      act:make>findings w:backgr+job w:con w:conten w:disena w:door w:ebook w:end+encryp w:esquem
      w:eu w:exist w:hereda w:hereda+| w:legacy w:migra w:nao w:on+paper w:paper w:renami w:saldo
      w:sale w:sem w:should+update w:signal+| w:so+we w:up+at w:usuari+| w:vez+| w:way w:|+cli
      w:|+create w:|+disena w:|+instea w:|+migra w:|+three
  - weight: 0.35
    features: >
      w:achar w:agente+| w:all+four w:along+with w:anymor w:anymor+| w:arrive+| w:async w:billio+row
      w:chunk w:counci w:ello w:ello+| w:en+dos w:extend w:featur+for w:growin w:help w:ignore
      w:implem+| w:invest+que w:lose w:me+timeli w:mongo w:num w:offer+| w:one+in w:pipeli+|
      w:que+implic w:s+only w:salvo+| w:screen w:stream w:struct+for w:taken w:they+can w:timeli+to
      w:tired w:to+scrub w:todo+| w:up+mid w:up+when w:view+as w:|+task
  - weight: 0.34
    features: >
      w:ast w:ast+| w:be w:cartao+salvo w:compon+| w:final w:five+servic w:i+change w:imagin w:leg
      w:leg+| w:manage w:mitad w:motore w:motore+de w:move w:necesi w:openin+second w:plenty+of
      w:re+openin w:route w:salir w:them+out w:thi+in w:thi+to w:to+be w:vista w:we w:we+keep
      w:with+separa w:would+you w:|+compil w:|+deploy w:|+imagin w:|+most w:|+plenty
  - weight: 0.33
    features: >
      w:arabic+reader w:coffee w:de+montag w:domini w:domini+| w:dos w:editen w:else+s w:en+markdo
      w:funcio w:keep w:langua w:left+on w:mandar w:montag w:montag+| w:monthl w:muda+modelo w:multi
      w:one+instal w:other+projec w:para+invita w:php w:settle+| w:theme+| w:till w:untang w:where+i
      w:with+differ w:|+area w:|+introd w:|+need w:|+plan w:|+quero
  - weight: 0.32
    features: >
      field:games? last:compare w:ao+mesmo w:artist+| w:backwa w:backwa+| w:buyer+money w:catalo+|
      w:co+op w:code+at w:com w:com+mil w:cover w:deep w:disagr w:fifty w:fifty+time w:firm
      w:hold+buyer w:in+it w:journa w:lived w:mainta+| w:mejor+| w:mesmo+tempo w:money+until
      w:no+reason w:off w:op w:partne+| w:portat w:precis+aceita w:severa+artist w:shared w:small
      w:specia w:team w:to+come w:to+vue w:van w:what+would w:with+new w:|+migrat w:|+my w:|+put
      w:|+removi w:|+rent
  - weight: 0.31
    features: >
      w:anothe+| w:apagar w:archit+md w:belong w:can+only w:coming w:compan+s w:data+| w:define
      w:dialog+for w:dump+| w:ever w:fed w:fed+by w:forty+minute w:from+one w:get+someon w:in+dump
      w:instal+| w:invite w:left w:let+people w:look+for w:minimo+| w:new+onboar w:nine w:notici
      w:otra+| w:our+librar w:produt+| w:protot w:proyec+| w:refere w:seu w:share w:showin
      w:sincro+| w:size+| w:swap w:to+answer w:to+run w:to+stay w:vem w:wareho w:we+store w:you+lose
      w:|+event w:|+open w:|+versio w:|+withou
  - weight: 0.3
    features: >
      w:assina w:balanc w:busine w:callin+each w:critiq+our w:cut+it w:distin w:earn w:editor+for
      w:factur+| w:fix w:fix+that w:german+custom w:gone w:have+them w:is+allowe w:is+gone w:laptop
      w:mean w:new+schema w:next+year w:of+data w:office w:one+custom w:other+direct w:our w:over
      w:page+to w:papel+| w:por+evento w:primer w:run w:summer w:that+cover w:them+publis w:title
      w:to+intege w:where+each w:|+double w:|+german w:|+map w:|+newsle w:|+plante w:|+transf
  - weight: 0.29
    features: >
      act:settle last:ask w:alcanc w:angula+to w:case+in w:coluna w:cuando+vuelva w:de+migrac
      w:de+vez w:do+to w:effect w:flow+| w:food w:for+each w:from+angula w:in+betwee w:it+possib
      w:kid w:monoli+| w:more w:more+social w:not+enough w:optimi w:or+go w:relati w:role
      w:someon+to w:still+mainta w:suppor+want w:tabla w:tempo w:their w:thirty w:to+you w:unit+test
      w:walled w:walled+off w:you+trust w:|+criar w:|+game w:|+many w:|+see w:|+subscr
  - weight: 0.28
    features: >
      w:acces w:belong+to w:buscar w:cluste+| w:de+compar w:de+saldo w:design+system w:direct+|
      w:everyt w:everyt+assume w:for+forty w:hand+them w:is+not w:like+to w:messag+| w:most w:multip
      w:nada w:of+who w:old w:over+| w:plenty w:precis+de w:propoe+arquit w:rail w:restor w:rust
      w:save+file w:tabela w:table+to w:thi w:three w:tool w:user+s w:|+follow w:|+how w:|+keepin
      w:|+make w:|+retry w:|+substi w:|+yet
  - weight: 0.27
    features: >
      act:examine>other field:interfaces_between_programs+ w:be+rerun w:comput w:dashbo w:ecra
      w:end+to w:every+older w:guarda+histor w:hosted+instan w:introd w:like w:logica w:logica+de
      w:merge w:merge+two w:migrat+from w:moment w:networ w:new w:older+versio w:on+both w:on+here
      w:outgro w:page+with w:pagina+inicia w:para w:paso+de w:school w:see+which w:self w:talk+only
      w:ten+year w:to w:to+end w:unico w:ve+outgro w:what+happen w:whiteb+at w:work w:|+edge w:|+nao
      w:|+order w:|+partit
  - weight: 0.26
    features: >
      w:ahora w:all+twelve w:assume+one w:cada+franqu w:cheape w:conver+codeba w:deberi w:each+role
      w:escrev+passo w:even w:fact w:first w:franqu w:from+us w:guest+s w:haz w:instea w:intern+|
      w:job+can w:lay+it w:layout w:leitur+| w:lugar w:made+to w:meio w:meio+do w:need
      w:nightl+batch w:no+accoun w:no+lugar w:no+sistem w:not+read w:paper+only w:part+of
      w:requis+de w:s+file w:step+| w:that+would w:they+arrive w:tracke w:twelve+packag w:util+|
      w:verdad+| w:which+part w:who+lost w:with+| w:workfl w:|+define w:|+faz w:|+haz w:|+lab
      w:|+phone w:|+vista
  - weight: 0.25
    features: >
      field:embedded_systems+ w:140 w:acabam w:along w:api+with w:arma w:ask+to w:be+forgot
      w:cambia+format w:cifrad w:coorde+| w:create w:dato+| w:descri+in w:discus w:engine+so
      w:entre+servic w:entreg w:errado w:every w:everyt+in w:forma+de w:guest w:habit w:have+that
      w:in+memory w:janela w:just+one w:lado+| w:machin w:mandal w:me+to w:misma w:must w:my+journa
      w:never+be w:on+any w:pode+ir w:que+e w:respon+| w:sala+| w:server+must w:servic+centra
      w:servic+so w:shop+s w:six+digit w:split+monoli w:style w:suppli w:tecnic w:tell+them w:two
      w:uno+con w:|+acabam w:|+arma w:|+con w:|+cover w:|+mandal
  - weight: 0.24
    features: >
      w:album w:aparec+no w:arrive w:betwee+them w:branch+agains w:cancel w:close+| w:cola
      w:conver+existi w:de+rastre w:deberi+poder w:discor w:driven w:entry w:escolh w:event
      w:existi+one w:for w:for+year w:from+rest w:get+around w:grande w:huge w:isso w:keep+it
      w:medico w:minimo w:my+note w:onboar w:passa w:pra w:primei+versao w:redo w:removi w:saca
      w:same+instal w:seller+| w:techni w:thousa w:when+i w:wiki w:|+lo w:|+render w:|+what
      w:|+where
  - weight: 0.23
    features: >
      field:identity+ w:aceite w:aggreg w:around+for w:arquiv+do w:atacar w:betwee+| w:billio
      w:brand w:callin w:databa w:declin w:declin+| w:dele+| w:dua w:etapa w:extrac w:flag+is
      w:fotogr w:fotogr+| w:free w:from+databa w:how+will w:index w:just+make w:mesmo w:mi+app
      w:mirar w:money+| w:only+| w:playwr w:plugin+de w:primei+| w:printi+| w:que+solo w:refere+from
      w:saving+| w:start+| w:static w:static+site w:store w:thi+| w:vai w:with+test w:you+|
      w:|+printi w:|+se w:|+short
  - weight: 0.22
    features: >
      w:admin w:autori w:can+see w:canal w:conser w:conten+| w:contra+por w:de+todo w:docume+de
      w:enlace+magico w:fit+for w:going w:gpu w:has+been w:host+severa w:idea w:ids w:if+they
      w:in+their w:it+from w:magico w:map w:month w:move+my w:move+them w:muda w:my+laptop w:non
      w:note+should w:on+user w:only+ever w:outro w:pantal w:parte+| w:perdem+| w:perfor w:perfor+|
      w:pierde w:pile w:por+postgr w:propio w:push w:que+eu w:querem+que w:s+behalf w:sensor
      w:store+zone w:task w:that+happen w:thief w:tokyo w:tokyo+| w:tour+| w:trail w:tree+in
      w:twelve w:vez+de w:with+per w:year+| w:|+book w:|+change w:|+sort w:|+write
  - weight: 0.21
    features: >
      act:make>documents last:alter w:000 w:acopla w:al+dia w:allowe+to w:amigo w:antigu+| w:apart
      w:api w:are+just w:as+tabela w:avalia+acopla w:bos w:builde w:como+modela w:config+for
      w:confir w:confir+it w:cut+| w:define+escopo w:detail w:dialog w:each+with w:electr+for
      w:eleven w:en+servic w:evento+| w:every+revisi w:faz+| w:fine w:foto+| w:i+want w:ins w:intege
      w:into+small w:it+feel w:job w:keep+every w:know+where w:local+disk w:match+| w:mean+editin
      w:minha w:mobile+| w:ningue+entend w:on+tablet w:or+electr w:plain+text w:produc w:prueba
      w:rehaz+pantal w:requir w:reserv+en w:revisi+of w:rework+it w:root w:run+headle w:s3
      w:servic+with w:side w:single+number w:suban w:suite+take w:sync+my w:tauri+or w:than+one
      w:time w:to+for w:to+releas w:to+us w:what+it w:year w:|+addres w:|+break w:|+docume w:|+pdf
      w:|+reserv
  - weight: 0.2
    features: >
      act:prove>other act:write>documents w:acros+whole w:acros+| w:adapte+| w:articl w:as+they
      w:away w:banner+| w:bother w:bus w:cada+uno w:cambia w:con+cola w:de+verdad w:dog w:e+exager
      w:em w:en+portat w:entreg+| w:exager w:exager+| w:execuc w:firmwa w:from+intege w:have+eleven
      w:hold+one w:in+sideba w:into+three w:is+single w:its w:keep+growin w:kit w:lay w:let
      w:matrix+| w:metade w:mode+with w:my+hand w:need+their w:next+to w:not+exist w:now+that w:ou+e
      w:pantal+para w:payrol w:pizza+| w:prisma w:read+throug w:romper w:saving w:se+perdem
      w:sem+intern w:should+become w:should+go w:tie w:time+| w:untang+it w:verdad w:walk w:what+to
      w:when+it w:while w:|+constr w:|+fed w:|+lay w:|+ou w:|+scrub w:|+tie
  - weight: 0.19
    features: >
      field:testing+ w:bad+is w:branch+| w:build+it w:can+not w:client+| w:club w:con+codigo w:dar
      w:day+now w:decoup w:dele w:deskto+app w:downti w:downti+| w:engine+from w:exchan w:export+are
      w:for+that w:graph w:hover w:how+bad w:implic w:in+every w:in+second w:inteir+| w:it+for
      w:kanban w:limite+| w:linter w:logic+| w:logo w:mas+client w:next w:old+client w:on+what
      w:podemo w:rabbit w:reach w:recupe w:requir+| w:resize w:salvo w:scanni w:self+hosted w:settle
      w:siempr w:siempr+| w:so+on w:state+acros w:string w:tabla+| w:those w:three+copie w:to+drop
      w:tree+| w:trocar w:us+off w:verifi w:vpn w:wizard+for w:workin w:|+bookin w:|+com w:|+decoup
      w:|+flow w:|+ios w:|+plugin
  - weight: 0.18
    features: >
      w:25 w:about+80 w:add+their w:anade+prueba w:area w:atende w:bad w:break+my w:build+nothin
      w:code+| w:depend+do w:desist w:detail+| w:discon+| w:expedi w:expedi+| w:export+|
      w:fuera+para w:goe+out w:hoy w:ingred+| w:instea+of w:keep+what w:kotlin w:leitur
      w:live+previe w:log+in w:meu+jogo w:missin+| w:model w:mover w:my+recipe w:nada+de w:need+full
      w:only+me w:pdf+export w:planif w:png w:pueda w:que+pasar w:quedar w:recoge w:report+builde
      w:resume w:sample+| w:schema+| w:set+of w:sign w:sketch+screen w:standa w:svg+| w:tabela+|
      w:task+| w:text+file w:thi+thing w:tipo+| w:tira w:to+merge w:tre w:up+afterw w:use+|
      w:verdic+| w:versao+| w:want+someth w:wasm w:we+can w:week+off w:where+would w:which+would
      w:workfl+engine w:|+bring w:|+catch w:|+otra w:|+schedu w:|+tira w:|+turn
  - weight: 0.17
    features: >
      field:embedded_systems field:embedded_systems? w:48 w:accord w:anade w:audio w:back+|
      w:both+use w:celula w:client w:comum w:conexi w:d w:define+requis w:derrub w:disagr+|
      w:enough+| w:fila+| w:for+just w:for+podcas w:forma w:give+way w:guarda+| w:histor+de
      w:in+inbox w:in+log w:into+it w:it+cost w:like+| w:ll+do w:matriz w:mean+| w:meu+app w:migrar
      w:minha+nota w:misse w:mode+for w:motiva w:move+over w:my+readin w:of+item w:ok+| w:once+|
      w:out+as w:paso+para w:paso+paso w:pasta+por w:poder w:profil w:querer+| w:queue+| w:rerun
      w:revisi w:s+intern w:same w:sessoe w:sirvan w:sola w:someth w:state w:tambem+| w:tempo+de
      w:tengo w:tick w:tiempo w:track w:tracke+offer w:valid w:wait+| w:way+first w:web+| w:whatev
      w:wordin w:wrappi w:|+anade w:|+depend w:|+invest w:|+lock w:|+nothin w:|+room
  - weight: 0.16
    features: >
      manner:no_code manner:no_code? w:adapte w:aplica w:baseme w:caixa w:can+you w:capa w:cola+|
      w:copie+| w:cursor+| w:daemon w:de+que w:driver w:edge w:enable+| w:escrib+en w:flight+|
      w:for+second w:from w:front+end w:gap w:give+them w:hr w:in+baseme w:in+instal w:in+level
      w:in+our w:inteir w:journe w:keep+both w:keep+them w:key+per w:lab w:landlo w:laptop+is
      w:mailbo w:market+where w:mas+| w:mid w:modela w:new+tab w:one+i w:outbox w:outro+| w:paquet
      w:pick+up w:please w:please+| w:podria+hacer w:previo w:refaz+tela w:rememb w:sample
      w:servic+de w:solver w:split+| w:start w:strate w:string+| w:struct w:that+page w:they+do
      w:ticket+| w:to+ask w:touch w:turn+my w:user+| w:visito+| w:webdav w:window+| w:with+shared
      w:you+get w:|+bookma w:|+every w:|+label w:|+nada w:|+pantal w:|+por w:|+tell w:|+title
  - weight: 0.15
    features: >
      field:dependencies? w:anunci+| w:appoin+| w:arquiv w:as+opcoe w:blind w:budget w:button+|
      w:catalo w:certif w:chain w:charge+| w:colour+| w:compar+two w:config w:de+entrad w:deposi
      w:diez+vece w:dua+pessoa w:edge+case w:ejecut w:entrad w:entrad+| w:family w:find w:for+teache
      w:frankf+while w:has+two w:head+office w:here+| w:id+is w:it+can w:jeito w:keycha w:let+third
      w:machin+| w:meal w:millon w:millon+de w:never w:no+signal w:note+by w:num+servic w:of+api
      w:on+severa w:opcoe w:order+| w:path+to w:people+keep w:perdem w:phone+| w:primer+| w:propia
      w:readin+| w:ready w:refres+| w:reorde+| w:respon+to w:run+in w:sala w:server+can w:servid+con
      w:state+for w:stay+apart w:su+propia w:sus w:table+| w:that+we w:three+year w:trust w:unit
      w:user+id w:vece+mas w:way+we w:what+do w:while+everyo w:|+cambia w:|+escolh w:|+find w:|+old
      w:|+rememb w:|+resolv w:|+those
  - weight: 0.14
    features: >
      field:mobile w:allowe w:along+| w:also w:celery w:change+price w:clicka w:code w:contad
      w:custom+s w:d+love w:deal w:deploy+key w:do+anunci w:donde+dueno w:escopo w:escrit w:fatura
      w:fatura+| w:for+free w:game+| w:get+lost w:give w:go+throug w:hook+for w:host w:in+1
      w:in+report w:inbox w:inspec w:is+one w:limite w:march+| w:mesma w:mete w:mezcla+| w:my+accoun
      w:no+downti w:not+know w:number+on w:of+render w:one w:our+front w:pantal+donde w:para+client
      w:perceb w:picked+up w:previe+| w:progra w:protec w:qualqu+coisa w:que+isso w:queria+que
      w:redese w:refere+| w:render w:replic w:resour w:rework w:runner w:s+data w:say+which
      w:self+servic w:someon+with w:startu+| w:su+propio w:tell+me w:ten+thousa w:tener w:thing+|
      w:throug+them w:tienda+| w:tienen+que w:to+change w:to+one w:to+see w:toda w:undo+| w:usar
      w:|+escape w:|+go w:|+mete w:|+schema w:|+tool
  - weight: 0.13
    features: >
      w:api+de w:birth w:bottom+| w:chart+on w:cobra w:come w:de+otra w:did w:diff w:discon
      w:do+what w:en+cada w:every+servic w:fan w:fluxo w:game+is w:headle w:i+d w:i+give w:i+keep
      w:if+one w:in+new w:inbox+| w:inicia w:it+is w:it+on w:js+| w:linear w:motor+de w:my+passwo
      w:name+| w:need+screen w:ningun w:node+| w:obliga w:on+our w:or+right w:papel w:para+parcei
      w:parent w:practi w:priori+| w:que+cambia w:queda+fuera w:reorga w:replic+| w:reused w:roto
      w:screen+for w:second w:sectio w:sectio+| w:seguir w:sequen w:serie+store w:should+we w:social
      w:soport w:there+s w:time+serie w:to+addres w:to+cut w:to+postgr w:too w:user+input w:watch
      w:way+| w:what+exist w:will w:|+as w:|+both w:|+colour w:|+histor w:|+hoy w:|+mobile w:|+over
      w:|+regist w:|+stagin
  - weight: 0.12
    features: >
      act:make>checks manner:later manner:later? w:abrir w:acros+my w:anyone+with w:approa
      w:are+naive w:are+three w:banco w:barra+latera w:be+worth w:belong+in w:can+call w:cartao
      w:choice+is w:choose w:come+back w:como+| w:convit w:coordi w:cope+| w:critiq w:custom+email
      w:e w:entend w:event+table w:for+right w:from+other w:halfwa+throug w:header+| w:histor+|
      w:i+do w:inject+| w:invest w:it+doe w:job+| w:kiosk w:live+update w:login+| w:march w:meno+de
      w:monta w:multi+region w:naive w:naive+local w:name+is w:need+chart w:no+covera w:number+of
      w:nurse+need w:object+storag w:oculta+| w:of+overwr w:older w:on+iphone w:on+row w:only+allow
      w:opinio+| w:ought w:our+intern w:our+timest w:overwr+row w:own+copy w:pacote w:precis
      w:print+| w:provid w:recomp w:replie w:replie+| w:resolv w:servic+para w:slow+down w:so+para
      w:storag+| w:tf w:that+only w:thi+on w:timest+are w:to+add w:usuari w:van+| w:view+where
      w:with+its w:withou+forkin w:ya w:|+arabic w:|+comput w:|+critiq w:|+expiry w:|+lose w:|+monta
      w:|+right w:|+sin w:|+url
  - weight: 0.11
    features: >
      w:30 w:add+export w:apart+from w:avalia w:before+| w:bigges+custom w:bookma w:carreg
      w:caso+limite w:ci w:cli+| w:contra w:contri+| w:conver+| w:d+like w:de+login w:disagr+about
      w:doe+pdf w:en+mi w:erase w:escape w:evenin w:everyo+else w:flatte w:flutte w:for+me w:good+|
      w:hand+off w:hub w:import+core w:in+hub w:in+readme w:includ w:is+2 w:it+do w:it+only
      w:just+tell w:know w:let+custom w:let+partne w:level+| w:llamad w:lo+que w:look+into
      w:markdo+| w:modulo w:morado w:move+us w:no+celula w:no+topo w:not+believ w:not+take
      w:on+refere w:our+bigges w:out+to w:page+in w:people+get w:per+custom w:permis w:port+whole
      w:possib w:power w:printi w:python w:que+caso w:que+quedar w:receta w:record+have w:reinte+|
      w:repite w:reshap w:review+| w:run+of w:s+no w:schema w:scramb w:servic+por w:skippe+|
      w:slice+| w:smalle w:sola+| w:someon+who w:sozinh w:sozinh+| w:spend w:storef w:su+cuenta
      w:suit+us w:text+in w:theme w:tienen w:to+go w:topo w:under+ten w:was w:we+are w:what+that
      w:widget w:will+we w:with+obviou w:workfl+| w:you+go w:|+arrow w:|+audito w:|+carry w:|+config
      w:|+hook w:|+last w:|+live w:|+mis w:|+parent w:|+reshap w:|+save w:|+sem w:|+suite w:|+tauri
      w:|+under
  - weight: 0.1
    features: >
      act:compare>checks w:amenaz w:any+way w:back+office w:boolea w:browse w:busca+| w:by+step
      w:carve w:casa+| w:cluste w:connec w:copiar w:desact w:edito w:enable w:encryp+sync w:entien+|
      w:evento w:everyb+else w:filesy w:flag w:float+in w:for+managi w:gettin+starte w:good w:hand
      w:how+do w:idea+only w:in+way w:intern+networ w:is+printe w:is+wrong w:is+| w:it+under w:jogo
      w:know+what w:link+in w:los w:losing w:lot w:managi w:matrix w:near w:oculta w:once
      w:our+deploy w:painel w:people+s w:prod w:projet w:propoe w:really+do w:receip+is
      w:refere+page w:s+me w:s+one w:s+patien w:second+person w:shared+core w:sketch+it w:slow+|
      w:someti w:step+by w:su w:svelte+| w:tab+title w:tabela+de w:ten+| w:their+name w:their+passwo
      w:timest w:title+| w:toda+as w:typing w:varian+| w:vez w:vuelve w:what+someon w:where+we
      w:with+each w:write+runboo w:|+card w:|+carve w:|+implem w:|+pode w:|+propoe w:|+select
      w:|+sendin
  - weight: 0.09
    features: >
      act:settle>requirements w:able w:able+to w:aceler w:aceler+| w:all+our w:ante w:aos+pouco
      w:aplica+| w:are+to w:both+side w:bundle+| w:c+| w:change+on w:check+who w:commen w:copy+of
      w:csv+import w:dalton+| w:date+| w:deadli w:debe+tener w:diario+de w:do+not w:domain w:double
      w:dropdo+| w:eat w:email+in w:escala w:escolh+de w:etique+| w:fail+every w:first+versio
      w:flatma w:flujo w:for+flight w:for+hour w:forty w:gantt+view w:get+rid w:going+from
      w:guest+can w:guest+| w:human w:in+to w:ingred w:intere w:into+someth w:iphone+| w:is+down
      w:is+in w:it+in w:it+so w:itself w:itself+| w:kubern w:land w:layer+| w:layout+for w:ledger+to
      w:line+| w:list+| w:local+time w:method w:mis w:mutati w:my+diary w:my+flatma w:my+phone
      w:only+for w:parcei w:pasta+public w:pizza w:planil w:plug w:pouco w:pouco+| w:queria
      w:read+everyt w:replac w:rid w:rid+of w:ruta w:second+one w:self+hostin w:specif w:spread
      w:startu w:starve w:suit w:tener+su w:them+for w:they+get w:they+should w:to+backgr w:to+match
      w:to+new w:transp w:user+guide w:ven w:ver w:verdic w:versao w:vue w:we+d w:weeken w:weeken+|
      w:with+link w:withou+being w:write+down w:|+adapta w:|+cria w:|+curren w:|+electr w:|+modulo
      w:|+never w:|+new w:|+quando w:|+queria w:|+requir w:|+team
  - weight: 0.08
    features: >
      field:databases+ manner:vague manner:vague? object:documents w:1+0 w:activi w:activi+| w:ad
      w:all+way w:ante+de w:apart+| w:api+para w:aplica+en w:are w:at+what w:aument w:back+after
      w:banner w:bigges w:binary+| w:both+| w:buyer w:c w:can+be w:code+out w:comput+| w:connec+|
      w:convid w:cope w:cria w:curren w:dalton w:dashbo+| w:de+arquiv w:deberi+probar
      w:define+minimo w:deixa w:design w:differ+card w:doc+| w:dump w:ejempl w:ella w:empeza+|
      w:empres w:en+calcul w:entorn+| w:estan w:etique w:every+time w:fila+entre w:for+next
      w:foreve+| w:gera w:get w:graphq w:have+no w:have+two w:helper+| w:hold+key w:i+edit
      w:import+from w:in+doc w:in+locals w:instea+| w:insura w:js w:junto w:junto+| w:keepin
      w:keyclo+| w:lado w:latera+| w:litera w:loader w:lowerc w:make+checko w:mes w:need+new
      w:need+tree w:newsle w:odd w:ok w:on+intern w:on+their w:one+off w:one+set w:passwo+link
      w:pedir+cita w:pensam w:pile+up w:por+mes w:pot w:privat+| w:profil+page w:public w:quiere
      w:reinte w:report+page w:run+on w:s+in w:scheme+| w:scorin w:see+| w:seller w:sellin
      w:sem+querer w:should w:six+month w:somewh+| w:spec+are w:starte w:summar w:talk w:tem
      w:their+phone w:there+any w:to+feel w:to+left w:to+stop w:turn+up w:untang+them w:up+by w:v2
      w:varian w:verify w:visual w:vuelva w:widget+| w:wire w:write+spec w:|+acerta w:|+ahora
      w:|+aument w:|+back w:|+bot w:|+caixa w:|+conser w:|+divide w:|+even w:|+give w:|+guia w:|+i
      w:|+patien w:|+pensam w:|+releas w:|+share w:|+stock w:|+try w:|+undo w:|+workfl
  - weight: 0.07
    features: >
      act:alter>findings field:analytics field:performance last:mend manner:settled manner:settled?
      w:10+| w:20 w:80 w:about+to w:agenda+| w:anothe+s w:answer w:aos w:app+feel w:approv+|
      w:arquiv+| w:articl+on w:ask+| w:audito w:aunque w:bike w:bike+| w:bloque w:both+set w:bounda
      w:by+change w:caduqu w:caja w:capa+de w:circul+| w:code+on w:codeba w:contra+say
      w:custom+upload w:de+export w:design+screen w:dialog+where w:diary w:doe+anythi w:doing+that
      w:dos+person w:driver+| w:ecs w:en+capa w:enlace w:entorn w:everyo+in w:existi w:fine+|
      w:flight w:fluxo+de w:fork w:from+| w:full+| w:gatewa+| w:grocer+| w:guide w:headle+| w:herram
      w:homewo w:househ+| w:in+full w:in+two w:is+copied w:is+finish w:lock w:loja w:mezcla
      w:moment+| w:move+all w:must+stay w:of+them w:packag+into w:parent+portal w:people+who
      w:princi w:probar+en w:prueba+de w:pushe w:que+podria w:quien+puede w:quita w:reachi
      w:recomm+| w:region+| w:restar+| w:s+test w:said w:seguri w:server+should w:shape w:sit+in
      w:someho w:someho+| w:stand w:subir w:tabla+de w:table+with w:take+| w:tambie w:thermo
      w:to+back w:to+get w:toca w:tutor w:typed w:we+only w:what+parent w:where+it w:workin+| w:your
      w:|+convie w:|+descri w:|+escrev w:|+in w:|+look w:|+muestr w:|+progra w:|+pushe w:|+quita
      w:|+record w:|+route w:|+server w:|+some w:|+stored w:|+sus w:|+transl
  - weight: 0.06
    features: >
      w:add+csv w:add+page w:agora+| w:androi w:anythi+about w:at+table w:be+found w:bill+at
      w:build+from w:buildi+| w:channe w:cita w:cobert+| w:commit w:common w:como+texto w:como+voce
      w:con+sus w:conta+de w:covera+on w:dashbo+with w:de+al w:defaul+to w:defaul+| w:defini+|
      w:diner w:diner+split w:doe+what w:doi w:draw+up w:each+paying w:feed+| w:fold w:fold+them
      w:forget w:freeze w:fuera w:giant w:give+it w:grocer w:happen+when w:i+never w:impede
      w:in+header w:in+reques w:increm w:leader+| w:let+diner w:login+with w:mb w:module+s
      w:modulo+| w:month+| w:mucho w:mum+could w:mundo+| w:my+game w:need+| w:not+reach w:only+what
      w:operat w:own+phone w:passpo+scan w:people+can w:proxy w:que+paso w:quicks w:quiero+que
      w:record w:red+| w:redact w:redise+| w:relato+| w:reposi w:result+| w:router w:s+there
      w:segred w:shape+| w:sheet w:should+look w:should+not w:should+offer w:sin+parar w:single+page
      w:test+fail w:texto+| w:to+build w:to+top w:transa+| w:transl w:until w:using+thi w:util
      w:value+| w:vendor+| w:video+call w:visito w:way+for w:we+pay w:who+s w:will+not w:|+fold
      w:|+impede w:|+invite w:|+levant w:|+librer w:|+permis w:|+pick w:|+redact w:|+s3 w:|+step
      w:|+tela w:|+tiny w:|+toda w:|+while
  - weight: 0.05
    features: >
      manner:irreversible manner:irreversible? object:findings w:acerta w:acesso w:action
      w:actual+docume w:afterw w:afterw+| w:alert w:all+in w:altern+| w:bateri w:checkb w:clas+for
      w:cli w:click+| w:collid w:colour w:credit w:destin w:diez w:divide w:dividi w:em+servic
      w:email+| w:empeza w:enlace+del w:escola w:field w:folk w:for+archiv w:for+everyo w:for+notifi
      w:form+| w:git w:group w:handli w:has+wrong w:how+much w:how+my w:if+it w:impost w:impost+|
      w:in+plain w:in+step w:it+all w:it+claim w:it+easy w:jogado w:json+column w:just w:light
      w:linea w:link+is w:locati w:locati+| w:lock+it w:lost+| w:mainta w:millio+row w:moro
      w:moving+from w:muestr w:night+| w:not w:note+on w:nuevo w:offer w:on+call w:one+databa
      w:online w:only+get w:open+to w:para+postgr w:pasan w:passpo w:pasta w:person w:projet+|
      w:race+| w:rent w:replac+server w:rest+of w:retrie+| w:root+| w:saber w:send+them
      w:server+sessio w:sessio+with w:six w:snapsh+test w:spec+for w:svelte w:than w:them+|
      w:thi+commit w:to+utc w:token+acros w:top w:tree+of w:trimes w:tudo+| w:unders+| w:undo
      w:what+change w:what+i w:whatsa w:when+we w:withou+them w:work+in w:|+bateri w:|+contro
      w:|+inclui w:|+mentio w:|+no w:|+pagina w:|+rebuil w:|+same w:|+splitt w:|+tag w:|+they
  - weight: 0.04
    features: >
      field:mobile? last:make w:add w:al+ingle w:allow w:amount+| w:antigo w:any+more w:appear
      w:arabic w:archiv+| w:are+stored w:at+3 w:audit w:aws w:barra w:best w:bill w:bot w:break+thi
      w:builde+| w:calcul+de w:camera w:claim+to w:code+come w:comman+| w:con+permis w:config+file
      w:contro+| w:corrig w:could+not w:custom+ask w:de+contro w:de+negoci w:de+usuari w:do+you
      w:docume+clas w:doe+that w:em+cada w:existi+accoun w:expiry+| w:faz w:for+choosi w:found
      w:found+| w:gantt w:get+my w:have+one w:have+three w:help+articl w:i+close w:i+signed
      w:ids+inteir w:implem w:in+import w:in+proces w:in+search w:in+| w:inteir+por w:iphone
      w:keep+sellin w:login+in w:longer w:me+if w:moved w:need+it w:no+longer w:nothin+stop w:nueva
      w:nurse+s w:opened w:our+five w:out+what w:out+why w:own+servic w:pagame w:page+on w:para+isso
      w:people+sign w:person+s w:pick w:plan+only w:por+uuid w:proces+memory w:propri+| w:que+gente
      w:redise w:remove+| w:repeat w:resear+how w:revisa+si w:ruff w:run+three w:scan w:scope+|
      w:scroll w:see w:servic+con w:settin+screen w:shut w:signat w:signed+out w:sit w:site+at
      w:slice w:some+of w:sql w:stolen w:teache+say w:that+fail w:that+it w:them+into w:them+on
      w:they+d w:toml w:troca+ids w:unread w:uuid+em w:vender w:walkth w:we+have w:weigh w:welcom
      w:when+my w:when+there w:where+to w:would+it w:wrappe+| w:you+think w:|+accoun w:|+actual
      w:|+contri w:|+descob w:|+propos w:|+redise w:|+refere w:|+replac w:|+resume w:|+scope
      w:|+single w:|+snapsh w:|+swap w:|+tem w:|+tengo w:|+we w:|+weigh w:|+whoeve
  - weight: -0.04
    features: >
      act:mend>designs field:documentation+ field:outside_services+ field:product_planning+
      manner:opinion+ w:0+0 w:0+even w:1+1 w:100 w:19 w:31 w:45 w:80+000 w:99 w:acha+botao
      w:add+login w:after+failed w:agains w:agreed w:al+listad w:all+other w:alone w:alone+|
      w:alread+| w:anyone+holdin w:aparec w:api+refere w:api+return w:aponta w:are+in w:are+redund
      w:are+worth w:arrow+point w:as+change w:as+first w:asking+how w:at+99 w:author+header w:averag
      w:axe w:backof+| w:baja+| w:banner+is w:be+able w:be+separa w:best+replac w:bin w:block+it
      w:board+| w:bom w:breaki+| w:browse+test w:busca+nao w:button+are w:calend+| w:call+it
      w:callin+endpoi w:came w:card+| w:carrit w:casino w:caso+raro w:cause w:cause+| w:cep
      w:change+how w:check+whethe w:check+you w:checki+anythi w:choke w:choke+on w:chunk+| w:circul
      w:click w:click+throug w:closin w:cmd w:cobert+do w:cobrar+| w:cobre w:coding+| w:comand+de
      w:comma+| w:con+lector w:con+prueba w:consta w:cookie+banner w:cope+with w:copy w:copyin
      w:corrid+| w:covera+for w:cubrel w:cup w:cup+into w:cup+| w:cypres w:da+conta w:da+loja w:dad
      w:de+acepta w:de+ajuste w:de+gasto w:de+lista w:de+mercad w:decemb w:del+modulo
      w:delete+button w:demues w:demues+que w:depend+| w:descri+it w:deserv w:diff+| w:dni+de
      w:do+lancam w:done+| w:door+| w:dot+| w:draggi+them w:each+of w:eight w:en+guia w:en+su
      w:ending+differ w:envio w:esta+abando w:estado w:ever+get w:every+new w:ex+funcio w:examen
      w:excel+| w:exif w:explai+in w:fetche+whatev w:ficam w:ficher w:file+size w:file+with
      w:fill+in w:filter+| w:find+export w:find+free w:firing w:first+one w:first+run w:fix+typo
      w:flesh w:flesh+out w:for+export w:for+guest w:for+offlin w:for+one w:for+same w:formul+de
      w:foto w:free+weeken w:from+math w:from+second w:fuzzy+matchi w:get+back w:get+you w:given+|
      w:glob w:goal+| w:gratui w:gratui+| w:halvin w:halvin+recipe w:hand+before w:happen+in
      w:hardco w:how+could w:how+releas w:hurt w:i+remove w:in+file w:in+issue w:inicia+sesion
      w:is+too w:is+two w:it+happen w:it+out w:it+right w:it+stay w:juego w:junta+as w:keep+their
      w:last w:leadin w:leadin+zero w:length+from w:let+them w:lib w:licenc+of w:lifeti
      w:line+ending w:line+in w:link+on w:live+in w:loaded w:log+you w:logger w:low+| w:mai+claro
      w:manten w:manter w:mapa+de w:mark+| w:mask w:math w:math+random w:mayore w:mayore+no w:me+out
      w:meanin w:mejora w:memory+leak w:meno+| w:mercad w:mercad+pago w:mergin w:mergin+two w:migrat
      w:migrat+| w:module w:mornin+| w:moving w:my+dad w:myself+| w:na w:na+pasta w:nada+|
      w:nao+acha w:nas+| w:need+printa w:newest w:newlin+in w:ningue+acha w:no+distin w:no+tiene
      w:nobody+find w:nombre+de w:normal w:nos+| w:not+delete w:nota w:nota+del w:numeri w:oculto
      w:of+order w:of+result w:of+text w:on+train w:one+client w:one+or w:only+line w:open+app
      w:open+for w:orient+| w:other+people w:our+aws w:our+cli w:our+share w:out+who w:owner+s
      w:packag+to w:pacote+de w:padrao+do w:palett+for w:panel+de w:para+elegir w:para+nos
      w:para+tre w:parent+should w:part+| w:parte+do w:passin w:payout w:pedir w:pena+dividi
      w:people+are w:people+to w:per+page w:perder w:petici+| w:photo+are w:pick+best w:pin+down
      w:pix+| w:planne+pick w:playli+| w:poe w:pop+up w:por+| w:porfa w:porfa+| w:post+to w:premiu
      w:pricin+page w:princi+| w:privad+| w:progre+bar w:progre+| w:promis+| w:protec+| w:prueba+que
      w:publis+event w:punto+| w:que+demues w:que+esta w:quebra+quando w:quedan w:quedo w:quem+usa
      w:rama+de w:raspbe w:raspbe+pi w:raton w:real w:recibi w:recipe+turn w:recurr w:redund
      w:redund+| w:refact+parser w:refuse+to w:regres+test w:rein w:rein+it w:replac+it
      w:reques+from w:reques+is w:reset+email w:respue w:restau+| w:retry+failed w:room+| w:runnin
      w:s+given w:s+mark w:s+name w:s+payout w:salvar w:same+thing w:saturd w:saturd+|
      w:saved+search w:say+1 w:say+she w:schedu+| w:screen+reader w:script+de w:se+da w:se+queda
      w:seam+are w:second+becaus w:securi w:see+each w:sesion w:sessio+timer w:shell+| w:shift
      w:shop+to w:silent w:site+genera w:sixty w:sku w:slip w:solve w:some+| w:someth+about
      w:someth+i w:someth+that w:sort+them w:stop+one w:story w:straig+to w:strang+s w:string+in
      w:symbol w:table+or w:tarde w:teache+| w:tecla w:telefo+de w:test+really w:tester w:text+|
      w:than+once w:that+prove w:that+return w:they+have w:third+partie w:throug+by w:tilde+| w:tmp
      w:to+50 w:to+anybod w:to+check w:to+kick w:to+my w:to+say w:to+their w:tocar w:tono w:tra
      w:traili+comma w:train w:train+| w:trata w:traz w:treino w:tutori+that w:twice+for
      w:twice+when w:two+worker w:ui w:unknow w:up+agains w:usabil+do w:use+it w:usual w:util+py
      w:valor+padrao w:variab+| w:vazame w:vazame+de w:vazia w:visive w:visor w:visor+de w:vulner+|
      w:we+import w:webp w:when+only w:when+search w:where+seam w:which+file w:with+react
      w:with+short w:world+| w:you+in w:|+block w:|+calcul w:|+count w:|+cubrel w:|+diff w:|+duplic
      w:|+essa w:|+excel w:|+flesh w:|+group w:|+ha w:|+halvin w:|+html w:|+includ w:|+librar
      w:|+listad w:|+mandan w:|+mask w:|+mejora w:|+mergin w:|+panel w:|+passin w:|+pause w:|+poe
      w:|+pueda w:|+quebra w:|+rein w:|+sale w:|+she w:|+tecla w:|+there w:|+trata w:|+upload
      w:|+volunt w:|+webhoo
  - weight: -0.05
    features: >
      act:compare>other act:devise>findings act:write>checks field:interfaces_between_programs
      field:localisation field:machine_learning manner:wish+ w:24 w:3+12 w:50 w:aa+| w:add+regres
      w:add+user w:addres+on w:after w:algo+| w:ano w:anothe w:anunci w:any+custom w:anyone+|
      w:apunta+en w:are+four w:are+writte w:as+its w:as+many w:as+well w:as+you w:at+all w:at+thi
      w:audiob w:batter w:be+using w:behave w:birthd w:black w:blanco+| w:blueto+scale w:bookin+form
      w:boton+de w:bump+versio w:by+callin w:by+changi w:by+what w:cadast+| w:caduqu+| w:call+in
      w:cambia+id w:can+ship w:cent w:change+its w:chatbo w:ci+| w:clara w:clara+| w:clean+it
      w:client+aparec w:client+or w:clip+| w:clock+change w:close+tab w:clue w:clue+what w:code+in
      w:collec w:column+| w:com+mao w:comeca w:como+signo w:con+cada w:con+evento w:concer
      w:consol+log w:contri+al w:contri+how w:cookin w:correc+| w:cortam w:css w:custom+record
      w:custom+write w:da+lista w:dado+de w:databa+url w:date+with w:de w:de+cuenta w:de+excel
      w:de+hora w:de+regres w:de+relato w:de+segura w:de+turno w:deslig w:did+not w:digit+code
      w:digit+| w:do+for w:do+manual w:do+rodape w:docume+with w:dos+client w:dos+| w:dotdot+config
      w:dotdot+dotdot w:downlo+| w:draw+line w:duckdb w:e+que w:em+doi w:empiez w:en+grafic
      w:en+manual w:encode w:encode+| w:end+of w:endere w:endpoi+that w:enough w:entra+no w:entrar
      w:entren w:entry+| w:envio+| w:errada w:esa w:escopo+da w:esquec w:eval w:expose+|
      w:failed+sign w:faq+| w:fechar+| w:fiftee w:file+that w:find+it w:flag+| w:flippi w:for+handwr
      w:for+my w:front w:frozen w:fuera+| w:gem w:gente+no w:get+one w:get+them w:github+| w:global
      w:go+about w:gradle w:guesse w:helpfu w:hide+| w:higher w:highli w:how+i w:how+we
      w:html+saniti w:i+be w:icon+is w:image+in w:import+take w:imposs w:impres+termic w:in+review
      w:input+are w:instru+for w:instru+| w:inteir+nos w:into+piece w:ipad+| w:is+cancel w:is+for
      w:is+hardco w:is+set w:it+lose w:it+with w:its+title w:just+your w:key+for w:least w:levant
      w:list+on w:llegad w:llegad+| w:llegue w:mac w:many+time w:maplib w:maplib+para w:mark+order
      w:me+| w:medico+| w:mentio+in w:micros w:mistak w:mistyp w:mode+| w:monore w:must+do w:nao+tem
      w:narrow w:naviga+| w:ningue w:nivei w:no+clue w:no+color w:nos+log w:not+asking w:not+finish
      w:not+instal w:not+return w:not+start w:nothin+check w:of+scope w:on+anothe w:on+pricin
      w:one+invoic w:opcao+de w:opcion+para w:orderi w:orderi+| w:our+markdo w:our+menu w:our+pdf
      w:our+slack w:page+are w:pagina+para w:para+genera w:pay+for w:paymen w:pedido+com
      w:people+see w:perfil w:pie+de w:piece+we w:plano+de w:pleasa w:poke w:pondri w:pone
      w:power+user w:prefer w:printe+| w:probar+ante w:produc+review w:proxy+| w:prueba+para w:puede
      w:pulsar w:punto w:purpos w:pytest+| w:que+conseg w:que+cortam w:que+pide w:rapido w:rate+|
      w:reacha+from w:react+| w:really+need w:recien w:recien+llegad w:refill w:regra w:regra+de
      w:report+| w:reset+| w:respec w:roundi w:runtim w:s+out w:sabe+por w:safari+| w:salary
      w:scroll+| w:sent+to w:sessio+expiry w:set+them w:should+two w:show+them w:sideba+| w:sign+ins
      w:sign+| w:signo w:signo+raro w:single+use w:smoke w:son w:sound+| w:spin w:squash w:sso
      w:stall+at w:star+keep w:stderr w:stderr+| w:step+at w:stored+as w:symlin w:ta w:te w:term
      w:termic w:termin+| w:that+goe w:that+i w:that+sign w:their+gps w:therap w:they+re
      w:though+they w:thread+into w:three+servic w:throug+gate w:time+as w:to+3 w:to+any w:to+date
      w:to+double w:to+home w:to+our w:to+pick w:to+store w:token+de w:too+much w:too+small
      w:transf+betwee w:trigge w:troca+| w:troubl+page w:tuesda w:tutori+| w:tv+| w:two+pixel
      w:undefi w:unzip w:up+as w:up+two w:user+how w:value+yaml w:vault w:vended+| w:visito+who
      w:voce w:vuelta w:want+my w:wanted w:wcag w:wcag+aa w:we+build w:we+ll w:webhoo+de w:what+can
      w:what+custom w:what+people w:whenev+i w:where+should w:which+we w:who+could w:wide
      w:with+curl w:word+count w:write+help w:write+short w:xml+import w:you+like w:you+try w:|+all
      w:|+arquiv w:|+assert w:|+autoco w:|+backfi w:|+batter w:|+boton w:|+choosi w:|+clean
      w:|+column w:|+covera w:|+doc w:|+driver w:|+dropdo w:|+durati w:|+encuen w:|+form w:|+grafic
      w:|+guarda w:|+guide w:|+improv w:|+inject w:|+leitor w:|+logo w:|+mark w:|+mas w:|+out
      w:|+output w:|+path w:|+respec w:|+return w:|+saldo w:|+slice w:|+tab w:|+treat w:|+update
      w:|+which
  - weight: -0.06
    features: >
      act:compare act:mend>checks act:prove>documents manner:fault+ w:3+2 w:30+second w:404+| w:8080
      w:8080+| w:aba w:about+it w:accept+criter w:acces+| w:add+unit w:adopt w:after+login
      w:after+my w:agpl w:al+reve w:algum w:analis w:articl+| w:at+end w:at+top w:at+| w:attach+|
      w:attemp w:atuali+do w:autent w:aviso+de w:b w:basket w:be+used w:bearer w:behavi+| w:binary
      w:board+usable w:boot+| w:bracke w:build+log w:bump+| w:bun w:button+next w:byte w:can+they
      w:car w:card+detail w:case+are w:catego w:catego+| w:cero+| w:change w:change+md w:come+up
      w:comerc+| w:comman+palett w:compar+misma w:con+teclad w:confid w:confus+everyo w:conseg+ler
      w:cookie+is w:copia+de w:corrid w:could+it w:countr+| w:couple w:cron+expres w:cual+| w:cuenta
      w:da+api w:date+that w:de+base w:de+foto w:de+homolo w:de+ler w:de+lo w:de+tarjet w:de+tela
      w:decode+| w:defect w:deixar w:demai+| w:depth w:descom w:desliz w:differ+way w:do+arquiv
      w:do+in w:doc+so w:doe+not w:doi+| w:doorbe w:droppe w:earn+place w:ele+| w:elixir
      w:empty+list w:env+var w:enviro+variab w:epico w:escrev+teste w:everyo+| w:exclui w:expect+in
      w:extra w:factur+del w:fail+about w:failed+| w:falar w:faz+troca w:feel+on w:feria w:ficou
      w:file+is w:first+boot w:focu w:for+remapp w:for+shift w:form+is w:format+into w:formul+|
      w:free+slot w:from+browse w:full w:gain w:genera+passwo w:give+out w:godot w:guide+into
      w:hacer+que w:have+it w:having w:headin w:holida+| w:homolo w:hook+it w:hotel w:how+well
      w:html+in w:in+api w:in+here w:in+incogn w:in+json w:in+june w:in+page w:in+parall w:in+stock
      w:input+| w:intent w:into+spanis w:invita w:is+that w:it+really w:it+sound w:it+take w:jargon
      w:jump+to w:k w:kitche w:kitche+| w:know+| w:la w:la+| w:last+releas w:leak+| w:leftov
      w:ligado+| w:login+will w:m w:make+kanban w:mano+| w:maquin w:marca w:mas+de w:member+s w:mit
      w:modelo+| w:modo+oscuro w:much+that w:mundo w:naviga w:never+find w:next+parame w:no+login
      w:no+new w:no+| w:nobody+can w:nota+fiscal w:objeti w:of+every w:of+page w:on+friday w:on+is
      w:on+my w:on+open w:on+order w:on+receip w:on+that w:one+wareho w:one+you w:only+have
      w:open+in w:open+issue w:open+source w:open+| w:option+for w:or+not w:oscuro w:other+websit
      w:otra+web w:our+enviro w:our+user w:out+whethe w:overfl w:pacien+| w:packet w:page+so w:pager
      w:panda w:para+atuali w:para+primei w:parame+after w:parser+should w:partir w:patien+can
      w:paused w:paused+| w:pela+api w:people+throug w:people+use w:perfil+| w:pharma w:phone
      w:plain+langua w:plan+de w:plant w:playli w:pointe w:por+defect w:pres w:probar+|
      w:puede+hacer w:puso w:puso+etique w:put+them w:qual w:quero+sua w:readab+by w:reader w:recarg
      w:recent w:recome w:recome+| w:recomm+one w:redi w:redire w:refuse w:regres+| w:reject
      w:reliab w:reliab+| w:remapp w:remind+schedu w:reorga+| w:requir+for w:reve w:ruim w:run+code
      w:s+wrong w:sabe+que w:safe+| w:sai w:sale+en w:saved w:secret+| w:segura w:sell+| w:semana
      w:sentry w:seria w:serial w:shop+owner w:short+| w:should+someon w:should+they w:should+try
      w:side+compar w:sobe w:sobre+como w:solo+con w:some+other w:someon+s w:someth+for
      w:sort+parame w:spanis w:spelli w:staff+wear w:stall w:state+in w:stop+that w:strang w:stumbl
      w:stumbl+| w:subtit w:suppor+bundle w:swatch w:switch+off w:take+forty w:take+four
      w:take+minute w:teclad w:teclad+| w:tell+which w:temo w:templa w:ten+page w:test+plan w:text
      w:that+down w:them+throug w:thing+to w:thrott w:throug+pr w:to+field w:to+find w:to+open
      w:to+reorde w:to+send w:to+visito w:to+work w:todo+client w:todo+mundo w:token+after
      w:token+are w:token+in w:touche w:traceb w:turn+it w:twelve+column w:typo w:upload+|
      w:usable+with w:use+withou w:used+to w:var w:view+| w:visiti+some w:voiceo w:wareho+staff
      w:watche w:way+round w:we+got w:websit+| w:when+two w:whethe+there w:whethe+they w:who+see
      w:whoeve+is w:why+do w:why+doe w:with+all w:with+my w:with+swatch w:with+way w:withdr w:world
      w:worst w:wrong+with w:you+with w:|+cancel w:|+collec w:|+come w:|+cronom w:|+defaul w:|+error
      w:|+first w:|+five w:|+flip w:|+from w:|+hotel w:|+ignore w:|+ja w:|+lot w:|+objeti w:|+permit
      w:|+plu w:|+price w:|+prueba w:|+reopen w:|+second w:|+seria w:|+sessio w:|+since w:|+sold
      w:|+visiti
  - weight: -0.07
    features: >
      act:compare>designs act:describe>decisions field:privacy+ last:write manner:vague+ w:1+4
      w:1970 w:1970+| w:40+000 w:about+them w:access w:accoun+is w:accoun+with w:add+median
      w:add+that w:after+seekin w:agrega+salida w:al w:all w:anyone+who w:anythi+in w:anywhe
      w:apostr w:app+talk w:around+| w:as+1970 w:as+foto w:assert+| w:async+| w:at+time w:atribu
      w:auth w:auth0 w:auth0+| w:autoco w:backlo w:beginn w:betwee+page w:biblio+| w:bill+double
      w:boceto w:bottom w:bug+| w:build+next w:bullet w:by+editin w:by+how w:callba+to w:called
      w:can+cancel w:can+do w:can+refund w:can+tell w:case+sensit w:cdn w:cero w:change+when
      w:chapte w:checki+| w:checko w:classe+| w:clock+| w:cold w:cold+| w:comman+line w:commen+|
      w:compar+keyclo w:compos+yml w:compra+| w:compru w:congel w:consul+por w:correc w:counte+in
      w:covera w:ctrl+c w:custom+would w:databa+passwo w:de+2 w:de+descar w:de+diez w:de+iten
      w:de+memori w:de+uso w:decode w:delete+for w:descri w:devolv w:differ+thing w:direto
      w:do+frete w:do+modulo w:docume w:draft+| w:draggi w:draw w:drop+unused w:dry w:dry+run
      w:durati+parser w:easier+to w:editar w:elemen w:email+addres w:email+from w:enforc w:enforc+it
      w:englis+| w:env w:error+del w:es+lo w:escrib+prueba w:estamo+mandan w:estar w:europe
      w:everyt+| w:existi+archit w:extern w:fail+on w:fake+clock w:februa w:few+short w:fica
      w:file+name w:findin+only w:firefo w:fly w:fly+| w:for+more w:for+no w:for+order w:force
      w:foto+dos w:free+tier w:fresh w:from+callba w:from+our w:from+outsid w:gasto+| w:gate
      w:gate+| w:gibber w:given w:go+wrong w:grado w:grant w:green+dot w:grey+| w:guia+de w:handwr
      w:helm w:helm+chart w:helpin w:hittin+wrong w:home+page w:hora+| w:hoster w:how w:how+long
      w:i+drop w:import+que w:in+contri w:in+roadma w:in+spread w:ingres+| w:inicio w:integr+test
      w:into+one w:is+right w:it+proper w:it+ran w:join w:just+add w:justif w:keyboa+| w:killed
      w:killed+| w:knowin w:launch+| w:leafle w:lectur+| w:librer w:ligado w:line+betwee w:link+do
      w:live+| w:llegar w:llegar+ver w:lo w:loadin w:log+how w:loop+| w:mano w:md+| w:me+checkl
      w:meetin w:memory w:mend w:midnig w:mine w:minimo+que w:mis+| w:mixpan w:mixpan+| w:modern
      w:my+downlo w:my+wall w:nao+e w:next+person w:no w:no+guia w:no+idea w:nomina+de w:note+to
      w:novo+| w:obviou+| w:on+empty w:on+first w:on+screen w:one+free w:our+dialog w:our+test
      w:parcel+| w:passwo+flow w:pdf+| w:pena+separa w:pessoa+| w:place+| w:plan w:plano+| w:planti
      w:portug w:postgr+syntax w:pressi w:printa w:quai+dado w:que+aviso w:que+ningue w:quebra
      w:rank+them w:recipe+| w:recove+| w:recycl w:reescr+mensaj w:regist+their w:regist+|
      w:remove+dead w:repeti w:report w:requis w:restar w:right w:right+in w:right+there w:role+|
      w:rompe w:rss+feed w:s+bookin w:s+right w:s+smalle w:s+| w:sabien w:safari w:salida+en
      w:saved+| w:say+they w:scale w:se+quedan w:securi+camera w:see+first w:seekin w:select
      w:self+hoster w:sensit+| w:sentid+que w:ser w:serve+them w:servic+return w:set+|
      w:shared+folder w:shop+| w:should+pickin w:since+upgrad w:slot+| w:snap w:so+much
      w:some+people w:spark w:ssh w:stripe+| w:stuck w:stuck+at w:sugere w:suspen w:swap+it w:tab+|
      w:tell+whethe w:that+expire w:that+run w:that+way w:their+email w:thread w:tidy+it w:tier
      w:to+2 w:to+downlo w:to+first w:to+regist w:to+subscr w:toast w:tour w:town w:trying w:ts
      w:tsx w:turma w:turma+| w:type+| w:unders w:unders+what w:url+can w:verify+for w:verify+it
      w:veze w:viewer w:visibl+in w:volunt+need w:we+regret w:weird w:well+as w:what+our w:when+list
      w:whoeve w:wipe w:wire+it w:with+apostr w:with+exampl w:with+what w:wordin+| w:work+|
      w:would+we w:would+| w:write+it w:wrong+way w:wrong+| w:yaml+| w:yarn w:you+expect w:|+accept
      w:|+add w:|+allow w:|+auth0 w:|+behavi w:|+branch w:|+cpf w:|+deja w:|+delive w:|+emoji
      w:|+enforc w:|+eso w:|+filter w:|+findin w:|+free w:|+gift w:|+green w:|+host w:|+justif
      w:|+mend w:|+modern w:|+next w:|+opinio w:|+quai w:|+serve w:|+site w:|+suspen w:|+thumbn
  - weight: -0.08
    features: >
      act:ask>findings act:make>other w:accide w:acepta w:add+docstr w:admin+admin w:admini
      w:after+each w:ago w:ago+still w:aguant w:al+comand w:algun w:alread+have w:ambien
      w:anade+opcion w:app+decide w:app+in w:app+keep w:as+differ w:as+plain w:at+anothe w:ayudam
      w:backfi w:based w:bat w:beta+| w:bloque+| w:blow w:blow+up w:booked+| w:buscad w:by+accide
      w:by+cent w:cadena w:cadena+de w:candid w:cargo w:check+to w:child w:child+s w:clave+|
      w:comand+que w:compil+| w:compla+| w:comple+en w:comput+on w:concre w:concre+que w:cosa
      w:counte+as w:countr w:crea w:criter+de w:cronom+| w:cuatro w:dark+mode w:de+admini
      w:de+client w:de+codigo w:de+curso w:de+data w:de+pagina w:de+produt w:de+reserv w:dead+|
      w:dejamo w:depart w:depend w:descue+| w:dialog+| w:do+carrin w:dollar w:doming w:doming+|
      w:donde+deberi w:dot w:ds w:ds+store w:due+date w:duplic+| w:emit w:en+misma w:end+in w:engage
      w:enter w:entien w:entrie+| w:error+messag w:ex w:exam w:file+as w:file+in w:fill
      w:find+nothin w:fish w:fish+comple w:fixed+| w:fixtur+| w:float+| w:folder+or w:fora
      w:from+url w:funcao w:get+render w:glove w:glove+| w:golden w:golden+file w:grafic+de
      w:grande+| w:green+| w:greet w:grow w:gzip w:ha w:heartb w:help+people w:here+s w:hesita
      w:hundre w:i+can w:icone w:identi+| w:in+backgr w:in+code w:in+export w:in+range w:in+wiki
      w:it+ought w:it+use w:it+would w:june w:kill w:leap+day w:like+our w:limit+| w:linha+|
      w:lint+| w:list+in w:ll w:locale w:long+line w:long+| w:lose+their w:memori+no w:minute+|
      w:mistur w:motori w:mvp+| w:na+api w:navega+| w:need+runboo w:next+month w:no+compro
      w:nombre+del w:normal+| w:nota+de w:now w:of+main w:on+as w:one+at w:one+go w:one+see w:orient
      w:out+| w:para+lancar w:param w:parse w:passar w:passar+por w:passo+| w:patch+it w:permit
      w:petici w:pixel w:player+are w:pod w:pop w:por+donde w:posted+to w:price+are w:pull+reques
      w:quando+dua w:que+dejamo w:que+situac w:quick+| w:range+module w:read+only w:recept w:recorr
      w:redeem w:releas+note w:render+as w:restab w:revoga w:rotate+| w:roteir w:run+tour w:s+pupil
      w:sacar w:saniti w:say+it w:say+yes w:scanne w:scenar+for w:scope w:sell w:sensib w:sensib+|
      w:sensit w:served w:sh+| w:shorte w:should+own w:situac w:sketch+how w:slack w:so+thing
      w:sold+out w:soluci w:someon w:somewh+sensib w:start+on w:switch+to w:taking w:testin
      w:them+so w:themse w:thirty+day w:three+| w:tilde w:to+api w:to+consol w:to+friend w:to+offer
      w:to+other w:to+render w:to+use w:tomorr+| w:took w:toque w:toque+| w:tried w:vecino w:vierne
      w:vivir+logica w:walk+throug w:wander w:we+put w:we+show w:wear w:wear+glove w:webhoo+|
      w:weekly+| w:what+| w:when+order w:which+one w:wiki+| w:with+screen w:with+that w:with+them
      w:|+alguie w:|+apunta w:|+archiv w:|+ayudam w:|+browse w:|+button w:|+check w:|+concre
      w:|+crea w:|+cuenta w:|+date w:|+debug w:|+diagno w:|+diz w:|+donde w:|+evalua w:|+forwar
      w:|+gente w:|+golden w:|+google w:|+limita w:|+mi w:|+now w:|+photo w:|+plug w:|+readme
      w:|+robo w:|+search w:|+settin w:|+settle w:|+svg w:|+traili w:|+usa w:|+wareho
  - weight: -0.09
    features: >
      act:examine>documents act:make>decisions manner:unknowns manner:unknowns? w:00+| w:12+| w:5+|
      w:above w:abre+app w:accent+| w:ajuste w:al+cambia w:anexo w:app+pela w:appoin w:archit
      w:are+too w:argume+| w:arrast+| w:arredo w:as+one w:asked w:at+first w:at+rest w:attrib
      w:backgr w:bash w:bell w:bem w:betwee w:biblio+boa w:boa w:borrow w:bring w:busca+provee
      w:cache+key w:calmer w:calmer+layout w:cambia+| w:can+reach w:carry w:check+if w:closed+|
      w:cloudf w:cockpi w:cockpi+| w:compon+in w:con+please w:confli w:contad+de w:cortad
      w:could+one w:cuando+hay w:daily+| w:date+picker w:dbt w:de+acceso w:de+correo w:de+error
      w:de+portad w:de+progre w:de+| w:despue+de w:deveri w:devolu+| w:die+| w:disena+pantal
      w:divisa w:diz w:diz+que w:django w:donor w:drag+| w:early w:easy+to w:embuti w:en w:en+mapa
      w:end w:estour w:etsy w:etsy+s w:even+when w:eviden+| w:expiry+date w:explic+en w:faq+md
      w:favour w:feed w:fila+de w:filtro+por w:findin w:fiscal w:five+time w:flip w:flow+for
      w:for+it w:front+| w:functi+| w:gato w:gato+| w:get+good w:get+out w:gitign w:go+on w:gpx
      w:guessi w:hiding w:histor+del w:hora w:hunt w:icono w:icono+de w:in+chat w:in+packag
      w:in+place w:indexe+| w:indice w:instal+sh w:is+thi w:it+somewh w:it+work w:jumper
      w:keep+asking w:limit+it w:little w:look+on w:loyalt+scheme w:lts w:manual+| w:marco
      w:me+manual w:media w:medica w:mejor w:mensaj+de w:mensua w:mentio+it w:menu+latera w:mesa
      w:mese w:meu w:mientr w:model+| w:movil w:need+its w:newlin w:next+| w:no+hay w:no+vuelva
      w:nomina w:nos+convie w:note+for w:note+in w:number w:occasi w:of+what w:on+calend w:on+whatev
      w:one+shop w:openst w:origin w:our+server w:our+servic w:page+for w:para+pedir w:pelo
      w:permis+| w:pick+| w:platfo+| w:play w:postco w:privat+note w:probar w:prompt+| w:proper+|
      w:propos+how w:provee+de w:qual+servic w:que+adivin w:que+dato w:que+es w:que+librer
      w:que+probar w:quero+opinia w:quero+so w:quicke w:quital+| w:rara w:razona w:read+it
      w:readin+my w:ready+before w:reembo w:regret w:regrou+it w:remove w:reopen w:reques+for
      w:requis+| w:rerun+| w:revoke w:s w:salida w:se+ve w:search+result w:second+step w:segfau
      w:sensib+first w:share+sheet w:should+includ w:side+| w:sign+our w:size+one w:slot
      w:solo+quiero w:spec+| w:star+rating w:store+| w:succee w:suport w:suppor+| w:syntax+error
      w:tal w:tal+cual w:ten+minute w:tenga w:tenga+su w:test+covera w:teste+do w:that+out
      w:thinki+they w:top+| w:torren w:tracki w:transi w:trocad w:turn+thi w:tutori w:use+someth
      w:user+get w:uso w:valor w:value w:vea w:vez+que w:voce+organi w:vuelva+pasar w:way+back
      w:we+start w:we+stop w:web w:what+you w:where+they w:with+someth w:with+warnin w:wizard
      w:worked w:would+i w:write w:|+aplica w:|+at w:|+employ w:|+export w:|+folk w:|+friend w:|+git
      w:|+hunt w:|+if w:|+long w:|+parser w:|+port w:|+pro w:|+profil w:|+quem w:|+quote w:|+saving
      w:|+script w:|+segfau w:|+self w:|+shoppe w:|+smalle w:|+tablet w:|+toolti
  - weight: -0.1
    features: >
      act:describe>documents w:200+zoom w:acceso w:accoun w:add+it w:add+side w:addres
      w:after+pastin w:ahi w:airflo w:annoy w:anythi w:api+key w:at+200 w:at+which w:ayuda w:baffli
      w:be+listed w:be+nice w:botao+de w:bottom+bar w:branch+name w:brasil+| w:build+fail
      w:build+screen w:busine+rule w:by+email w:by+one w:can+open w:carrit+| w:cenari w:changi
      w:childr w:choose+one w:circul+import w:clase w:colgad w:com+acesso w:coment w:comple
      w:compro+de w:contai w:could+go w:court w:cpf+dos w:cronom w:curl+| w:dag w:de+barra
      w:de+conexi w:de+horari w:de+mi w:de+produc w:delete w:delete+unused w:demo+| w:desenh+fluxo
      w:deve+ficar w:diagno w:digest w:displa+| w:docstr w:down+to w:downlo+withou w:emoji w:en+paso
      w:entrie w:especi+| w:even+though w:fail+| w:favor+| w:few w:find+| w:fire w:five+tab
      w:flujo+de w:footer w:fosse w:four+digit w:from+stdin w:fuzzy w:gauge w:go+red w:goe+straig
      w:goe+to w:grafic+| w:hand+| w:have+look w:headph w:help+me w:hit w:holdin w:how+far w:i+get
      w:id+scan w:idempo w:img w:in+front w:in+schedu w:ingres w:instal+step w:intern+can
      w:is+misera w:issue+| w:json w:label+| w:lancar w:leitor+de w:listad w:listad+de w:listed
      w:lune+| w:make+sure w:map+| w:me w:me+every w:me+which w:menu+| w:mira+que w:misera
      w:model+for w:montar w:movil+| w:new+contri w:new+svg w:no+nome w:no+puede w:nova w:number+|
      w:of+old w:or+in w:out+from w:over+their w:padrao w:para+de w:para+movil w:paragr w:parar+no
      w:parser+de w:pastin w:paying+| w:pedido+de w:person+| w:por+correo w:portad w:pr+| w:pricin
      w:puttin w:que+faz w:queda+colgad w:rama w:reacha w:readme+table w:real+| w:redise+pantal
      w:refres+them w:refund w:reposi+| w:review+archit w:review+of w:rewrit w:rodape w:rol
      w:s+still w:safe w:se+puede w:seam w:shoppe+| w:should+open w:si+rama w:simpli+it w:sound
      w:source+of w:spot w:stale+| w:sugges+how w:sum w:sure+it w:tab+togeth w:tela+| w:that+can
      w:thi+projec w:three+time w:titulo w:to+readme w:to+shoppe w:trust+it w:try+on w:turn+out w:tv
      w:url+for w:us+to w:usage w:variav w:vended w:ventan w:verde w:verde+| w:visibl+to w:we+alread
      w:what w:wrap w:year+in w:you+re w:zone w:zsh w:zsh+| w:|+cache w:|+ctrl w:|+data w:|+delete
      w:|+desde w:|+emplea w:|+forgot w:|+four w:|+freela w:|+groupe w:|+intern w:|+keyboa
      w:|+nobody w:|+player w:|+previe w:|+profes w:|+prove w:|+read w:|+send w:|+servic w:|+ship
      w:|+speed w:|+statu w:|+su w:|+sum w:|+tracki w:|+warn
  - weight: -0.11
    features: >
      act:write field:interfaces_between_programs? field:localisation+ field:user_interfaces+
      last:describe w:90 w:a w:add+missin w:agreed+| w:ainda w:approv+their w:area+do w:as+test
      w:ask+first w:be+| w:bien w:bit w:body w:bring+it w:broke w:buy w:callba+| w:caminh+| w:campo
      w:can+have w:cem w:centre w:charge+custom w:chat+| w:clicki+pay w:clip w:close w:compra w:cor
      w:coupon w:databa+that w:de+impres w:de+interf w:deal+with w:decent w:descri+existi w:dia
      w:diagra w:diagra+| w:dictio w:die w:difere w:dni w:dos+campo w:double+clicki w:down+|
      w:drawer w:dua+veze w:else w:email+to w:enough+for w:enrolm+| w:entra+| w:estamo w:even+with
      w:exerci w:explic w:false+| w:feed+reader w:fila w:fixa w:flood w:for+small w:fortun w:garden
      w:geocod w:hittin+send w:hopele w:hopele+| w:horari+| w:hoster+need w:http w:i+could w:i+sent
      w:i+write w:if w:if+so w:if+someon w:in+ten w:incogn w:inicio+| w:input w:is+shutti
      w:it+obviou w:keep+going w:keep+playin w:key+is w:last+item w:let+us w:list+what w:lista+|
      w:lock+screen w:look+at w:loud w:m+tempte w:making+their w:mao w:matchi w:matter w:matter+|
      w:micros+siendo w:mouse+| w:much w:music w:mvp w:my+vault w:nessa w:networ+tab w:new+accoun
      w:night w:no+se w:not+be w:not+do w:not+see w:numero+en w:of+listin w:of+real w:on+last
      w:on+lock w:one+per w:ontem w:opcao w:our+error w:out+where w:output+| w:own+expens
      w:own+level w:paid+| w:palett w:para+ler w:pay+charge w:people+need w:percen+| w:peso w:pesqui
      w:pin+| w:plan+compar w:podcas+player w:pouca w:preset w:preset+| w:prove+nothin w:provid+s
      w:push+| w:python+3 w:queue+depth w:quote w:random+| w:raro w:rating w:rearra w:receiv
      w:refund+| w:releas w:rely w:rely+on w:render+| w:repart w:reques+| w:right+| w:robo
      w:run+throug w:s+accoun w:s+clear w:salen+en w:se+perde w:se+pueda w:search+find w:segund+|
      w:send+code w:senha+do w:shutti w:shutti+down w:siendo w:simila w:solo+diagno w:somewh+to
      w:sortin w:spinne w:state+| w:step+three w:suma w:sure w:teach w:tempte w:tempte+to
      w:their+defaul w:they w:tidy w:to+achiev w:to+log w:to+read w:today+s w:togeth+| w:tray w:ts+|
      w:unlock+| w:us+anythi w:venda w:video+| w:vite+| w:wake w:we+lose w:what+should w:whatev+is
      w:whenev w:whole+page w:with+empty w:with+unit w:withou+mouse w:write+one w:yoga w:|+anybod
      w:|+appoin w:|+borra w:|+celula w:|+draft w:|+explic w:|+failed w:|+format w:|+melhor w:|+nice
      w:|+ordena w:|+owner w:|+reader w:|+redi w:|+refact w:|+reset w:|+rework w:|+sincro w:|+spinne
      w:|+though w:|+tidy w:|+user w:|+why
  - weight: -0.12
    features: >
      act:examine>designs act:write>requirements w:2+0 w:404 w:abre w:all+app w:altern+to
      w:aparec+como w:apple w:are+stale w:as+altern w:atrasa w:backgr+| w:bar+| w:be+in w:better+|
      w:botao w:br w:brasil w:bucket w:build+on w:build+to w:by+| w:campo+de w:can+still w:carrin+|
      w:caught+| w:centre+| w:close+it w:coloca+no w:color w:coming+back w:conclu w:consol+|
      w:constr+| w:contro w:cookbo+of w:corrup w:course+| w:csv+| w:cumple w:custom+keep w:dar+zoom
      w:de+agenda w:de+outra w:desde+que w:detect w:deveri+ser w:dia+del w:dime+que w:discou
      w:do+with w:donati w:drawin w:end+date w:ending w:entran w:enviad w:everyb+| w:eviden
      w:exit+code w:expira w:export+to w:fetche w:five+second w:for+people w:for+ten w:for+when
      w:fun+| w:german+| w:get+caught w:guided w:head w:helped w:i+lose w:i+need w:i+use w:i+wish
      w:in+half w:in+march w:inform+| w:invali+| w:is+there w:it+must w:iterat w:jump w:known
      w:last+row w:last+week w:lay+out w:leap w:les w:letra w:listen+on w:load w:look+like w:mal
      w:me+same w:memori+| w:mobile+app w:must+have w:ni w:ningue+sabe w:noite w:nombre+| w:not+work
      w:notice w:nuevo+| w:of+common w:of+their w:on+how w:on+thi w:onto+it w:our+packag w:oye
      w:pacien w:page+that w:para+gerar w:people+with w:placa w:portal+| w:post w:previe w:price
      w:public+holida w:que+le w:quem+foi w:query+| w:quit w:realis w:recipe+for w:renomb
      w:report+card w:resizi+termin w:rotate w:row+of w:rss w:run+whatev w:s+messag w:search+box
      w:seat w:sem+parar w:sessio+| w:sh w:should+stay w:sittin w:sittin+in w:small+screen w:sold
      w:some+kind w:some+sort w:sorted w:statu+is w:stdin+| w:swap+shift w:telefo+| w:ten+second
      w:teste+de w:that+do w:that+s w:that+work w:they+be w:to+draw w:to+have w:to+know w:to+servic
      w:to+what w:to+whoeve w:to+| w:trip+up w:two+hundre w:type+column w:use+to w:valida+| w:venta
      w:ver+| w:visiti w:vulner w:warn w:we+say w:what+goe w:when+they w:when+you w:will+happil
      w:with+code w:with+type w:withou+checki w:worker w:yes w:yes+| w:|+avalia w:|+billin w:|+busca
      w:|+clicki w:|+codigo w:|+decide w:|+deprec w:|+desenh w:|+fake w:|+limit w:|+load w:|+lower
      w:|+meu w:|+percen w:|+plain w:|+renomb w:|+spec w:|+token
  - weight: -0.13
    features: >
      act:ask>checks act:make>requirements field:user_interfaces? w:14 w:16+| w:600 w:active w:alarm
      w:alguma w:all+night w:amigo+| w:api+| w:are+missin w:arm+archit w:arquit+| w:becaus w:big
      w:box w:built+it w:caller w:check+| w:come+from w:consum+de w:contac w:curl w:curren+throug
      w:de+api w:de+devolu w:defaul+port w:differ+| w:do+editor w:do+other w:do+someth w:do+we
      w:dos+vece w:down+what w:em+csv w:em+que w:empty+state w:en+servid w:encuen w:entre+amigo
      w:estati w:estoqu+| w:export+featur w:fastes+| w:flicke w:friday+| w:friend w:from+acros
      w:from+web w:genera w:go+for w:go+| w:guia w:hidden w:i+touch w:idea+into w:if+i w:in+as
      w:in+month w:in+thi w:invest+| w:it+first w:it+time w:javasc w:just+say w:keep+hittin w:ll+see
      w:locall w:locall+| w:locals+| w:lodash w:logado w:mai+intere w:make+them w:man w:man+page
      w:maquin+| w:mes+| w:mobile w:mock+up w:my+next w:n w:name+with w:nan w:no+meu w:no+sabe
      w:node+16 w:novo w:old+phone w:open+on w:option w:page+size w:para+eu w:pay w:people+what
      w:people+will w:please+sort w:plu w:plu+help w:podem w:port+to w:printe w:privad w:produc+|
      w:proper w:puedo w:que+client w:really+came w:recebe w:reconn+| w:recove w:red w:rent+remind
      w:report+we w:reset+link w:restau+backup w:reveal w:reward w:rota w:rule+| w:s+api w:salta
      w:servic+worker w:show+| w:site w:site+| w:socio w:spacin+| w:stick+around w:streak w:sube
      w:switch w:t w:tela+de w:tell+people w:that+they w:there+are w:thi+week w:though+it w:tile
      w:tipo+de w:to+public w:token+do w:tomorr w:trim w:trim+it w:twice w:two+factor w:usable
      w:weathe+api w:what+they w:what+will w:would+be w:z w:|+calend w:|+consum w:|+file w:|+inform
      w:|+memori w:|+nightl w:|+or w:|+packag w:|+pharma w:|+public w:|+pupil w:|+recomm w:|+reques
      w:|+servid w:|+spacin w:|+studen w:|+sube w:|+trim
  - weight: -0.14
    features: >
      act:ask>designs act:ask>documents field:credentials? w:12 w:accent w:achiev+| w:action+|
      w:addres+visibl w:altern w:answer+its w:apunta w:are+they w:arregl+| w:ask w:backof w:before
      w:borra w:break w:bulk w:bundle w:by w:by+hand w:cada+vez w:caminh w:charac+| w:check
      w:checko+| w:cli+s w:client+en w:com+teste w:comerc w:con+ejempl w:copia+| w:crashe
      w:custom+to w:de+desfaz w:de+espera w:de+inicio w:de+markdo w:deploy+| w:desfaz w:each+module
      w:em+histor w:emptie w:encryp+stored w:evalua+| w:exampl+| w:exchan+rate w:fall w:favor
      w:file+it w:get+in w:get+throug w:goe+in w:groupe w:groupe+by w:haga w:hardly+any w:he
      w:health+record w:i+have w:imprim w:in+its w:in+queue w:in+screen w:ini w:instru w:intera
      w:is+just w:is+missin w:is+suppos w:last+month w:late w:lector+de w:lesson w:limit w:listin+|
      w:matche w:me+what w:mentio w:minha+senha w:minuto w:minuto+| w:mismo w:move+from
      w:music+player w:my+eye w:myself w:navega w:neighb w:neste w:never+reconn w:newsle+went
      w:nice+| w:none+| w:nos w:of+trial w:on+to w:on+top w:on+| w:one+handed w:one+more w:one+out
      w:ordena+por w:order+by w:order+histor w:our+snapsh w:out+my w:own+messag w:own+| w:padloc
      w:pagina+| w:paid w:pairin w:panel+| w:parall w:party+| w:patche w:pause w:pedind w:pie
      w:plano w:playin w:point+to w:porque w:pro+| w:promet w:pueden w:que+abre w:que+fica
      w:quem+tem w:questi+| w:reconn+once w:refato w:rememb+me w:reprod w:right+now w:roda w:roubad
      w:screen+where w:second+opinio w:senha+| w:sense+to w:share+link w:shift+| w:ship+| w:sort+it
      w:stdin w:straig+into w:sua+opinia w:succes w:swap+padloc w:tenant w:tentat w:text+on
      w:them+togeth w:thinki w:three+plan w:to+edit w:to+hook w:toolba+| w:toolti w:top+of
      w:tracki+page w:transa w:typed+| w:usan w:use+thi w:vacia w:vanish+| w:veo w:versio+of
      w:we+should w:websoc+| w:week+s w:weigh+up w:where+are w:with+every w:with+keyboa w:with+us
      w:workin+after w:wrote w:|+acresc w:|+app w:|+balanc w:|+before w:|+estoqu w:|+handle
      w:|+leavin w:|+link w:|+minha w:|+model w:|+produc w:|+seller w:|+sensor w:|+switch w:|+thi
  - weight: -0.15
    features: >
      field:user_interfaces w:2+| w:30s w:30s+| w:add+some w:agenda+em w:agree w:anonym w:any+of
      w:aqui w:arm w:at+my w:barcod+| w:be+30s w:biblio w:bienve w:bindin w:botone w:cambio+|
      w:can+charge w:card+number w:charge w:chart+librar w:checkl w:client+keep w:column
      w:compar+table w:contro+so w:crash+report w:creden w:de+bienve w:de+como w:decisi w:define+que
      w:descue w:differ w:englis w:error+de w:exist+| w:expose w:expres w:faster w:fastes w:favico
      w:faz+sentid w:five w:for+app w:for+| w:from+back w:fun w:get+to w:google+| w:gps+positi
      w:helper w:hook w:improv w:into+step w:invoic+| w:know+it w:legend w:libera w:licenc w:line
      w:lint w:mail+| w:make+it w:mayor w:metric+| w:monta+plano w:mush w:newcom+| w:node w:nossa
      w:number+in w:on+arm w:on+each w:on+small w:one+page w:opinio+on w:or+on w:orm w:parar
      w:passwo+reset w:pausa w:pausa+| w:pedido+| w:pequen+| w:phone+number w:pickle w:pista
      w:possib+| w:prepar w:presup+| w:propon+como w:provee w:q w:readab w:referr w:reorde
      w:saem+com w:serve+para w:seven+| w:sigue w:slugif w:surviv+| w:table+driven w:take+it
      w:they+ll w:throug+how w:to+it w:to+mush w:todavi w:try+| w:turno+| w:u w:under w:up+after
      w:usabil w:used+| w:user+keep w:visibl w:waitli w:with+one w:work+on w:work+with w:zip
      w:zoom+para w:|+atuali w:|+ci w:|+could w:|+device w:|+direcc w:|+email w:|+end w:|+loyalt
      w:|+memory w:|+mostra w:|+nos w:|+puede w:|+si w:|+somebo w:|+timer w:|+twilio
  - weight: -0.16
    features: >
      act:devise>designs act:examine act:examine>findings field:cloud_costs? field:games w:3
      w:achiev w:acresc w:acros+page w:adult w:agenda w:ajusta+| w:anyone w:approv w:at+same
      w:attach+pdf w:authen+| w:back+to w:before+we w:beta w:blanco w:board w:build+them w:busca
      w:can+pull w:cashie+can w:charac w:chave+de w:claro+| w:como+restau w:consum w:cover+it
      w:cupon w:de+imagen w:de+otro w:desenh w:discov w:dispos+| w:draft w:drive w:editar+|
      w:else+is w:en+blanco w:entire w:estima w:far w:fechar w:file+| w:filena w:for+later w:gb
      w:gerar w:get+at w:give+people w:hace w:handle w:has w:idle w:imagen w:in+device w:in+order
      w:includ+what w:indexe w:invent+| w:is+back w:is+off w:it+one w:kick+one w:loan w:locked w:log
      w:main w:melhor+no w:monday+| w:mouse w:negati+| w:new+user w:not+get w:not+though w:obra
      w:obra+| w:once+if w:one+time w:opinia+| w:option+| w:pad w:passwo+| w:paysli w:perten
      w:picker w:pin w:pix w:por+de w:postin w:profes w:proof w:propos+| w:pull w:quitar w:raise
      w:re w:readme+| w:reconn w:regrou w:rep w:she w:should+| w:simple w:sitema w:sleep+|
      w:someon+else w:someth+to w:spacin w:staff w:starti w:stretc w:syntax w:tag w:tamper w:teste+|
      w:that+panel w:their+signed w:thi+app w:time+in w:time+zone w:to+put w:tolera w:trade w:two+of
      w:ultima w:user+do w:ve+alread w:vite w:warnin+| w:we+send w:what+else w:with+everyt
      w:|+aceita w:|+any w:|+catalo w:|+cookie w:|+do w:|+lexer w:|+nadie w:|+raise w:|+regrou
      w:|+teache w:|+that w:|+typing w:|+wirefr
  - weight: -0.17
    features: >
      field:payments field:search_engines field:search_engines? last:examine w:about+one w:abused
      w:abused+| w:acepte w:am w:aparec+inteir w:app+just w:are+we w:be+one w:before+anyone w:billin
      w:boton w:cart+| w:caught w:change+defaul w:clave w:cofoun w:compar+| w:confer w:course w:cpf
      w:dark+theme w:date+on w:de+baja w:de+dato w:demai w:design+it w:each+run w:episod w:espera
      w:everyo+just w:expect w:false w:favori w:frame w:gift+card w:hambur w:hard w:house w:house+|
      w:http+client w:imagem w:in w:in+client w:integr+| w:into+troubl w:key w:leave+| w:lectur
      w:lookup w:lot+of w:low w:mailer w:mailer+| w:mapa+| w:merge+| w:my+cofoun w:new+owner w:nice
      w:no+change w:not+port w:now+| w:null w:of+my w:on+with w:one+run w:one+table w:outgoi
      w:packag+json w:patter w:people+think w:perde w:pide w:port+anythi w:port+| w:priori w:proxim
      w:reader+| w:repo+| w:reserv+con w:reword w:reword+them w:salen w:se+entien w:se+que w:se+vea
      w:shoppi w:should+i w:shuffl w:siguen w:sincro w:speed w:stay+on w:subjec w:subjec+| w:suppor
      w:suppos w:suppos+to w:to+gues w:treat w:unidad w:unidad+| w:used w:userna w:vaga w:we+ask
      w:welcom+| w:what+doe w:year+old w:|+alguem w:|+editar w:|+onde w:|+procur w:|+queue w:|+quick
      w:|+refres w:|+reword w:|+shuffl w:|+suppor
  - weight: -0.18
    features: >
      field:operations manner:hands_off manner:hands_off? w:4 w:about w:add+test w:adding w:algori
      w:anybod+can w:be+made w:bug w:cada+versio w:codigo+por w:cual w:cuenta+| w:de+acesso
      w:de+mapa w:de+pago w:delay w:descri+old w:direcc+de w:donde+se w:double+| w:durati w:ele
      w:error+| w:exampl w:excel w:friday w:get+new w:go+to w:grafan w:happil w:help+page w:home
      w:hour+| w:in+app w:isso+| w:leitor w:let+user w:librer+de w:livre w:look+| w:make+each
      w:mandan w:migra+para w:monday w:month+s w:musica+| w:nothin+to w:of+docume w:one+parent
      w:orm+| w:out+with w:owner+can w:packag+is w:parece w:pasar+| w:people+| w:post+| w:pupil+|
      w:que+mis w:quiet w:quital w:recipe w:repo w:resolv+| w:rewrit+or w:rich w:rich+text w:say+why
      w:script+that w:search+| w:share+one w:shell w:si w:sidewa w:soma w:split+it w:storef+|
      w:suppor+staff w:tag+| w:text+editor w:that+follow w:that+say w:they+ve w:to+break w:to+pull
      w:turnin w:uns w:up+halfwa w:up+with w:update w:va w:vanish w:ve w:vista+de w:volunt
      w:we+could w:we+print w:went+out w:wirefr w:write+adr w:zone+| w:zoom+| w:|+anyone w:|+import
      w:|+quital w:|+star w:|+track
  - weight: -0.19
    features: >
      act:alter>documents w:act w:after+i w:animat w:automa w:availa w:becaus+we w:big+step
      w:bring+in w:chart w:codigo+de w:contra+| w:contri w:corrig+| w:could w:dead+end
      w:deberi+vivir w:decide w:decide+| w:dist w:doe+it w:en+client w:evalua w:existe w:expire
      w:filtro+de w:fix+it w:fix+| w:foi+descon w:for+new w:going+back w:head+| w:in+projec
      w:into+ticket w:it+as w:it+goe w:log+| w:loggin+librar w:markdo+render w:me+your w:meant+for
      w:member w:my+head w:note+| w:nothin w:of+commen w:of+it w:on+using w:out+for w:overni+|
      w:padre w:pane w:pane+| w:passwo w:people+delete w:que+| w:queda w:quem w:receta+| w:regist
      w:roadma w:role+so w:s+addres w:screen+work w:screen+| w:second+| w:see+their w:see+what
      w:semico w:smalle+versio w:snippe+in w:so+they w:strip w:tap+| w:them+locall w:thing w:timeou
      w:to+keep w:togeth w:troca w:turned w:turno w:useful w:vivir w:what+we w:where+you
      w:which+should w:who+has w:with+semico w:wizard+| w:|+acha w:|+admin w:|+automa w:|+encryp
      w:|+hash w:|+job w:|+on w:|+passwo w:|+revisa w:|+set w:|+shortl w:|+thing w:|+two
  - weight: -0.2
    features: >
      act:prove>checks w:acessa w:alphab w:arm64+archit w:automa+check w:baixa w:baja w:beside
      w:blueto w:box+| w:cachin w:chop w:classe w:code+with w:codigo w:collea w:compla w:conseq
      w:conseq+| w:convin w:coveri w:cria+tela w:da+para w:daily w:defini w:docker w:down
      w:ejempl+de w:eye+| w:fixtur w:flutte+| w:for+arm64 w:for+four w:forwar w:friend+| w:functi+in
      w:gpl w:handed w:handed+| w:hardly w:ipad w:issue w:it+need w:label w:leak w:lune w:melhor+|
      w:mi+cuenta w:mile w:modulo+de w:not+tell w:nunca w:open w:our+xml w:pnpm+| w:pon w:presup
      w:procur w:py+| w:record+of w:report+only w:resche w:rewrit+it w:score w:sei w:slug w:sort
      w:spellc w:still+get w:tap w:target w:telefo w:that+part w:they+were w:to+people w:use+them
      w:we+do w:well+enough w:withou+losing w:yml+| w:|+chop w:|+hardly w:|+patch w:|+pon w:|+slug
      w:|+tenant w:|+walk w:|+who
  - weight: -0.21
    features: >
      act:settle>other w:16 w:automa+| w:bill+| w:carous w:clear w:compos w:concur w:consul
      w:cpu+use w:cuando w:dejalo w:descar+| w:donde w:es w:este w:featur+| w:gues w:hook+| w:is+so
      w:iten w:ja+existe w:letter w:letter+| w:librar+would w:librar+| w:linha w:lista+de w:lote
      w:marcar w:migrat+script w:minu w:nivel w:nome+do w:nothin+| w:off+| w:ordem w:pago+|
      w:para+conver w:pequen w:picker+| w:pickin w:point+out w:por+que w:que+entra w:scrape w:seed
      w:separa+| w:should+see w:sobre w:someon+has w:sound+like w:stand+out w:straig w:think+of
      w:traili w:trial+| w:vale+pena w:veze+| w:what+person w:when w:x w:|+da w:|+dejalo w:|+design
      w:|+fecha w:|+pessoa w:|+vale
  - weight: -0.22
    features: >
      act:describe>other manner:tiny+ w:0+| w:applic w:applic+| w:as+adr w:at+our w:by+custom
      w:callba w:carry+on w:checke w:contin w:de+sms w:decide+how w:doe w:employ w:every+module
      w:existe+| w:foto+de w:four w:global+single w:going+to w:id+in w:intere+| w:into+proper
      w:invali w:invent w:is+dead w:kanban+board w:know+about w:leavin w:logged+in w:login w:memori
      w:metron w:missin+from w:mood w:nearly w:of+us w:opcion w:oursel w:point w:prompt w:quem+abre
      w:record+it w:regres w:rest+| w:saem w:se w:servid+de w:short w:slider w:stripe w:thing+we
      w:throw w:to+anothe w:total w:tudo+que w:twilio w:using w:vitest w:vitest+| w:we+call w:websit
      w:|+after w:|+just w:|+qualqu w:|+websoc
  - weight: -0.23
    features: >
      act:examine>decisions field:documentation w:17 w:asking w:assert w:assist w:barcod w:broker
      w:broker+restar w:build+| w:calend w:change+my w:clas+| w:closed w:config+| w:confir+|
      w:confus+| w:crea+pantal w:de+tarea w:decima w:decima+| w:do+client w:dos+pacien w:due
      w:enviro+| w:expens+| w:factor w:goal w:guide+| w:handin w:know+how w:mensaj w:mornin w:musica
      w:one+proces w:one+short w:paste w:pela+primei w:pickle+load w:posted w:primei+vez w:que+lo
      w:que+produt w:range w:rank w:revisa w:rework+that w:s+ticket w:shortl w:sms w:stay+| w:step
      w:still w:table+for w:table+in w:taggin w:teenag w:tell w:test+| w:them+in w:time+out
      w:timer+| w:to+write w:toda+vez w:tokeni w:told w:video+with w:we+get w:weight w:who+know
      w:yml w:|+daemon w:|+kick w:|+point w:|+proces w:|+rank w:|+would
  - weight: -0.24
    features: >
      last:settle w:blog w:book w:book+| w:booked w:can+change w:cashie w:cookbo w:crash
      w:decide+what w:dez w:dez+minuto w:do+| w:em+requis w:execut w:flaky w:for+them w:go+with
      w:grafic w:has+no w:hittin w:http+| w:hypoth w:in+my w:integr w:jest w:kb w:librar
      w:make+sense w:mode+that w:module+| w:moved+betwee w:nome w:nosso w:numa w:pictur+| w:qr
      w:reserv+| w:short+step w:shown w:star w:still+open w:stop+| w:think+it w:tiene+sentid
      w:with+depend w:|+arregl w:|+cashie w:|+en w:|+here w:|+into w:|+nosso w:|+troca
  - weight: -0.25
    features: >
      field:dependencies field:performance? manner:fault manner:fault? w:abando+| w:adivin w:around
      w:baffle w:behind w:claro w:cola+de w:column+in w:correo+| w:dame w:de+pantal w:de+usar
      w:deleti w:easier w:fichei w:give+each w:hide w:indica w:length w:mai w:median w:note
      w:notifi+centre w:one+s w:outra+pessoa w:overni w:parser+| w:por+sms w:que+precis w:relato
      w:releas+| w:remind+| w:return w:rewrit+them w:senha w:set+up w:should+each w:statu w:tarjet+|
      w:that+must w:they+see w:think+throug w:troubl w:usa w:variab w:vs w:weathe w:what+could
      w:who+can w:|+close w:|+cuando w:|+dame w:|+offer w:|+solo w:|+someth w:|+store w:|+true
  - weight: -0.26
    features: >
      w:2 w:added w:adr w:arrast w:at+glance w:behavi w:chart+| w:cpu w:deja w:descon+| w:dessa
      w:devuel w:duplic w:ffmpeg w:firmwa+| w:forty+line w:frete w:handle+| w:have+not w:hint w:icon
      w:in+javasc w:java w:lexer w:loggin w:login+for w:next+six w:no+one w:not+trust w:or+one
      w:out+of w:parser w:proble+| w:promis w:propos w:prove w:quiz w:read+from w:recrea
      w:recurr+event w:sessio w:sharin+dialog w:should+do w:split+bill w:statem w:surnam w:team+s
      w:these w:three+differ w:token w:which w:|+bump w:|+mock w:|+scroll
  - weight: -0.27
    features: >
      manner:and_build_it manner:and_build_it? w:actual w:anythi+| w:badge+| w:before+i w:change+it
      w:compar w:ctrl w:databa+| w:datase w:date w:find+out w:get+it w:just+by w:leer w:move+it
      w:on+phone w:opinia w:or+should w:other+is w:presen w:py w:pytest w:quoted w:result w:semana+|
      w:sense w:sketch w:solved w:su+base w:sync+comman w:try w:unique w:unused w:wall+of w:worksp+|
      w:you+are w:|+corrig w:|+should w:|+sketch w:|+state w:|+viewer
  - weight: -0.28
    features: >
      w:calcul w:can w:card w:change+that w:chat w:cost w:de+pedido w:devolu w:differ+custom
      w:endpoi+| w:form+into w:from+their w:hour w:implem+it w:it+off w:line+functi w:loop w:loyalt
      w:meant w:newcom w:overla w:parame w:pasted w:pedido w:pena w:place w:pr w:quai w:que+ja
      w:queue w:resizi w:runner+want w:scope+it w:secret w:target+| w:termin w:to+try w:vale
      w:vece+| w:|+custom w:|+explai w:|+pin w:|+runner w:|+six
  - weight: -0.29
    features: >
      w:5 w:admin+| w:arregl w:below w:binari w:build+me w:cache w:case+for w:change+to w:clean
      w:coisa+| w:direcc w:faq w:gasto w:interv w:invoic w:jwt w:levar w:lighte w:long w:me+where
      w:mercha w:quanti+| w:spec w:stoppe w:sync w:terraf w:to+each w:upload w:weekly w:well
      w:worker+| w:would+look w:would+not w:|+archit w:|+integr w:|+mira w:|+page w:|+people
      w:|+priori
  - weight: -0.3
    features: >
      manner:opinion manner:opinion? w:apaga w:copia w:criter w:especi w:in+five w:it+into
      w:it+throug w:let+me w:link+| w:make+app w:ou w:send+it w:should+mobile w:source w:spell+out
      w:stick w:tamanh w:test w:texto w:to+severa w:|+drop w:|+expose w:|+falta w:|+spell w:|+tiene
      w:|+unread
  - weight: -0.31
    features: >
      field:payments+ w:acesso+| w:blank w:coding w:counte w:desde w:entra w:estao w:for+recurr
      w:her+tablet w:it+up w:missin w:out w:round w:set w:six+year w:stale w:start+with w:throug+it
      w:tour+for w:what+give w:|+es w:|+rewrit
  - weight: -0.32
    features: >
      act:ask act:ask>requirements w:badge w:cart w:clicki w:conser+| w:data+model w:desenh+arquit
      w:dotdot w:exit w:give+me w:half w:how+module w:import+| w:into+storie w:lector w:mqtt w:on
      w:panel w:percen w:type w:view+for w:|+everyo w:|+mail
  - weight: -0.33
    features: >
      act:ask>other w:aviso w:by+side w:can+| w:del w:dev w:deve w:emplea w:form w:green w:it
      w:let+you w:mark w:mislea w:need+to w:numero w:order+table w:platfo w:pupil w:s+mislea
      w:side+by w:sign+up w:snippe w:tab w:them+proper w:to+them w:way+to w:with+same w:you+can
  - weight: -0.34
    features: >
      manner:tiny manner:tiny? w:alguem w:atuali w:break+| w:defaul w:glance w:hash w:if+you w:it+to
      w:item w:ler w:mainte w:melhor w:mira w:modera w:npm w:pessoa w:pnpm w:popup w:review w:run+as
      w:skip w:true+| w:want+to w:warnin w:week+| w:which+of w:|+deixa w:|+only w:|+their
  - weight: -0.35
    features: >
      act:alter>requirements w:abando w:adr+| w:carrin w:check+that w:cobrar w:debug w:en+movil
      w:essa w:eye w:got w:i w:it+| w:kick w:me+honest w:not+| w:proble w:search w:send w:seven
      w:storie+| w:|+given w:|+review w:|+you
  - weight: -0.36
    features: >
      object:requirements w:40 w:agora w:come+out w:comma w:conver+de w:dark w:deprec w:displa
      w:drift w:dropdo w:lower w:nested w:pagina+de w:que+se w:ran w:talk+to w:why w:wish w:|+baixa
      w:|+can w:|+escrib w:|+log
  - weight: -0.37
    features: >
      act:mend>documents w:adicio w:arm64 w:compro w:functi w:galler w:it+be w:json+| w:mail w:nasty
      w:nombre w:out+which w:reason+| w:side+of w:since w:so+quero w:stay w:|+adicio w:|+got
      w:|+instal
  - weight: -0.38
    features: >
      field:product_planning field:product_planning? w:acros+every w:behind+| w:best+| w:demo
      w:depend+inject w:look w:only+one w:salon w:spell w:stat w:trial w:up+| w:valida w:waitin
      w:|+think w:|+upgrad
  - weight: -0.39
    features: >
      w:all+| w:base+de w:drag w:listen w:order w:owner w:pdf w:restau w:settin+page w:tarea
      w:tarjet w:that+into w:timeta w:|+other w:|+someon
  - weight: -0.4
    features: >
      field:documentation? field:programming? w:acha w:error w:lista w:md w:monito w:output
      w:para+as w:readme w:remind w:shoppe w:we+need w:we+use w:what+are w:|+doe
  - weight: -0.41
    features: >
      act:describe w:alguie w:descon w:done w:grey w:left+in w:overvi w:quando w:route+| w:url
      w:writin w:|+genera w:|+rename w:|+show
  - weight: -0.42
    features: >
      act:write>decisions w:else+| w:end+up w:make+that w:nadie w:really w:somebo w:thi+one w:|+are
      w:|+sugges
  - weight: -0.43
    features: >
      w:card+in w:consol w:cualqu w:de+novo w:filtro w:give+up w:large w:mapa w:our+own w:pictur
      w:quanti w:random w:rate w:sleep w:tela
  - weight: -0.44
    features: >
      w:da w:github w:inject w:mock w:s+just w:toolba w:were w:yaml w:zero
  - weight: -0.45
    features: >
      w:agrega w:cookie w:file w:go+back w:lettin w:mostra w:para+quem w:player w:proces+with
      w:segund w:|+agrega
  - weight: -0.46
    features: >
      w:again+| w:algo+que w:ask+for w:bump w:case w:csv w:google w:gps w:horari w:how+should
      w:one+of w:should+talk w:up+in
  - weight: -0.47
    features: >
      w:corner w:for+us w:holida w:honest w:link w:ordena w:thing+that w:|+our
  - weight: -0.48
    features: >
      act:mend field:testing field:testing? w:cancel+| w:clock w:como+se w:descar w:expens w:keyboa
      w:pago w:so+that w:|+name
  - weight: -0.49
    features: >
      field:accessibility? w:explai w:leave w:menu w:other+| w:page w:pela w:week w:you
  - weight: -0.5
    features: >
      w:is w:signin w:token+| w:wall w:|+acros
  - weight: -0.51
    features: >
      w:fetch w:read w:read+our w:signed+in w:split w:to+do
  - weight: -0.52
    features: >
      w:accept w:downlo w:email w:failed w:more+than w:sent w:submit w:use w:|+it
  - weight: -0.53
    features: >
      field:observability? w:bar w:checki w:comand w:field+| w:image w:modo w:reset w:up+how
      w:webhoo
  - weight: -0.54
    features: >
      field:observability w:fecha w:ja w:negati w:people
  - weight: -0.55
    features: >
      w:enviro w:logged w:on+every w:sabe w:sentid w:studen
  - weight: -0.56
    features: >
      w:addres+| w:ajusta w:bank w:public+| w:rename w:websoc w:|+ajusta
  - weight: -0.57
    features: >
      field:security field:security? w:button w:sharin w:simpli w:zoom w:|+al w:|+simpli
  - weight: -0.58
    features: >
      w:storie
  - weight: -0.59
    features: >
      w:0 w:it+down w:sugges w:write+up
  - weight: -0.6
    features: >
      w:alread w:in+with w:questi w:sao w:scenar w:true w:|+is
  - weight: -0.61
    features: >
      w:pagina w:signed w:|+client
  - weight: -0.62
    features: >
      w:confus w:formul w:|+databa
  - weight: -0.63
    features: >
      w:import w:say w:though w:timer
  - weight: -0.65
    features: >
      field:accessibility mood:question w:can+read w:print w:refact w:|+for
  - weight: -0.66
    features: >
      w:fail w:fake
  - weight: -0.67
    features: >
      w:again w:call w:correo w:foi w:one+|
  - weight: -0.68
    features: >
      w:reques w:user
  - weight: -0.69
    features: >
      w:port w:why+| w:writte
  - weight: -0.7
    features: >
      w:html w:or
  - weight: -0.71
    features: >
      w:caso w:conseg w:her
  - weight: -0.72
    features: >
      w:quick w:ship
  - weight: -0.73
    features: >
      w:archiv w:filter
  - weight: -0.76
    features: >
      w:le
  - weight: -0.78
    features: >
      w:name w:query w:|+de
  - weight: -0.82
    features: >
      w:1
  - weight: -0.83
    features: >
      w:better
  - weight: -0.84
    features: >
      w:attach w:read+|
  - weight: -0.85
    features: >
      w:comman w:|+remove
  - weight: -0.87
    features: >
      w:|+list
  - weight: -0.88
    features: >
      w:list w:manual
  - weight: -0.91
    features: >
      w:listin w:page+|
  - weight: -0.92
    features: >
      w:teste
  - weight: -0.93
    features: >
      w:empty
  - weight: -0.95
    features: >
      w:esta
  - weight: -0.96
    features: >
      w:endpoi
  - weight: -0.99
    features: >
      w:show w:wrong
  - weight: -1.0
    features: >
      field:law field:law?
  - weight: -1.16
    features: >
      longer:6
  - weight: -1.18
    features: >
      w:whethe
  - weight: -1.35
    features: >
      w:settin
