# Written by benchmarks/routing_train.py. Edit its data, not this file.
bias: -3.24
bands:
  - weight: 2.49
    features: >
      w:engine
  - weight: 2.09
    features: >
      w:region
  - weight: 2.03
    features: >
      w:servic
  - weight: 1.86
    features: >
      w:ai
  - weight: 1.78
    features: >
      w:|+querem
  - weight: 1.74
    features: >
      w:in+throug
  - weight: 1.73
    features: >
      w:varia
  - weight: 1.71
    features: >
      w:share+dialog
  - weight: 1.62
    features: >
      w:revenu w:stored
  - weight: 1.57
    features: >
      w:become
  - weight: 1.41
    features: >
      w:proces
  - weight: 1.38
    features: >
      w:grid
  - weight: 1.37
    features: >
      w:entre w:querem
  - weight: 1.36
    features: >
      w:copie w:flat w:indepe
  - weight: 1.35
    features: >
      w:edit w:portal
  - weight: 1.32
    features: >
      w:has+to
  - weight: 1.3
    features: >
      w:assume
  - weight: 1.29
    features: >
      w:storag
  - weight: 1.27
    features: >
      field:distributed_work+ w:transf
  - weight: 1.25
    features: >
      w:deskto
  - weight: 1.23
    features: >
      field:distributed_work
  - weight: 1.21
    features: >
      w:single
  - weight: 1.2
    features: >
      w:centra w:timeli w:vao
  - weight: 1.19
    features: >
      w:sistem
  - weight: 1.18
    features: >
      w:proces+|
  - weight: 1.17
    features: >
      w:|+vamo
  - weight: 1.16
    features: >
      w:give+teache w:money
  - weight: 1.13
    features: >
      w:comuni w:tem+que
  - weight: 1.12
    features: >
      w:engine+|
  - weight: 1.11
    features: >
      w:win w:|+keep
  - weight: 1.08
    features: >
      w:is+admin w:ledger w:paso w:|+conver w:|+idea
  - weight: 1.07
    features: >
      w:dinhei w:with+no w:|+podcas
  - weight: 1.05
    features: >
      w:almace w:histor w:screen+from
  - weight: 1.04
    features: >
      w:follow
  - weight: 1.03
    features: >
      w:into+its
  - weight: 1.02
    features: >
      w:may
  - weight: 1.01
    features: >
      w:planni w:rule w:severa
  - weight: 1.0
    features: >
      w:lockfi w:spring
  - weight: 0.99
    features: >
      w:funcio+sin
  - weight: 0.97
    features: >
      w:delete+their
  - weight: 0.96
    features: >
      act:devise>decisions w:dado+| w:vario
  - weight: 0.95
    features: >
      longer:12 manner:upheaval manner:upheaval? w:data w:everyo+s w:have+to w:how+would w:later+|
      w:persis
  - weight: 0.94
    features: >
      act:alter>designs w:negoci+de w:withou
  - weight: 0.93
    features: >
      w:extens w:recurr+| w:rethin w:system w:|+rethin
  - weight: 0.92
    features: >
      w:dato w:id+| w:it+if w:servic+| w:tablet
  - weight: 0.91
    features: >
      w:indexa w:|+quien
  - weight: 0.9
    features: >
      w:edit+| w:script+into
  - weight: 0.89
    features: >
      w:captur w:come+in w:make+thi
  - weight: 0.88
    features: >
      w:hold w:left+| w:ter w:|+today
  - weight: 0.87
    features: >
      w:mil w:we+let w:would+have w:|+quiero
  - weight: 0.86
    features: >
      w:stock+| w:two+|
  - weight: 0.85
    features: >
      act:devise w:both w:|+inheri
  - weight: 0.84
    features: >
      longer:20 w:even+we w:includ+| w:wiki+page w:|+hoje w:|+work
  - weight: 0.83
    features: >
      w:algo+de w:camada w:de+comuni w:modelo+de w:sub w:|+field
  - weight: 0.82
    features: >
      act:ask>decisions w:acros w:angula w:moveme w:passke w:raw w:surviv
  - weight: 0.81
    features: >
      act:settle>decisions w:deben w:disk w:must+keep w:transc w:uuid
  - weight: 0.8
    features: >
      w:bigger w:bigger+compan w:other+s
  - weight: 0.79
    features: >
      w:conver w:paying w:separa w:today w:with+our w:|+with
  - weight: 0.78
    features: >
      w:backen w:can+drop w:each+| w:every+table w:protob w:protob+| w:teache w:|+build
  - weight: 0.77
    features: >
      w:agente w:are+still w:copie+of w:each w:ingest+| w:mis+amigo w:partid w:per w:postgr w:purcha
      w:simula w:|+code w:|+please w:|+respon
  - weight: 0.76
    features: >
      w:choice w:co w:debe w:into w:tablet+| w:tree
  - weight: 0.75
    features: >
      w:film w:for+every w:id w:market w:proyec w:yjs
  - weight: 0.74
    features: >
      w:app+de w:cada+client w:can+use w:famili w:fase w:inheri w:interf+| w:us w:|+hold w:|+split
  - weight: 0.73
    features: >
      field:machine_learning? w:aparte w:format w:organi+| w:school+| w:stream+|
  - weight: 0.72
    features: >
      manner:sweeping+ w:cobro w:electr w:go w:monoli w:rest w:|+entreg
  - weight: 0.71
    features: >
      w:centra+| w:clinic w:editor w:lift w:motor w:setup w:ten w:too+| w:year+of w:zustan
  - weight: 0.7
    features: >
      w:curren+| w:earlie w:indepe+| w:monore+com w:num+monore w:pivot w:postgr+| w:read+them
      w:reposi+num
  - weight: 0.69
    features: >
      w:consen w:find+me w:notebo+| w:withou+breaki w:|+get
  - weight: 0.68
    features: >
      w:core w:fit w:flow w:partne w:projec+| w:report+out w:sistem+de w:tempor
  - weight: 0.67
    features: >
      field:outside_services? object:decisions w:love w:me+how w:notebo w:rather w:rather+than
      w:scatte w:scrub w:sync+| w:wareho+| w:who+they
  - weight: 0.66
    features: >
      w:edicio w:feel w:it+go w:its+own w:migrac w:only+room w:stay+in w:up+to w:vamo
  - weight: 0.65
    features: >
      w:forkin w:party+app w:rellen w:vamo+abrir w:view w:|+precis
  - weight: 0.64
    features: >
      w:grown w:isolat w:page+where w:plugin
  - weight: 0.63
    features: >
      field:system_structure? w:core+import w:do+meu w:restru w:sair+do w:serie w:shard w:two+region
      w:wareho+stock w:when+someon w:|+core w:|+shard w:|+untang
  - weight: 0.62
    features: >
      manner:sweeping manner:sweeping? w:beat w:elija w:elija+que w:enrolm w:hosted w:nao+pode
      w:|+not w:|+projec w:|+separa w:|+take
  - weight: 0.61
    features: >
      act:order field:distributed_work? w:admin+can w:blocki w:crate w:de+xml w:editin w:involv
      w:offlin w:one+anothe w:one+shared w:plugga w:seeing w:studio w:tangle w:you+model
  - weight: 0.6
    features: >
      w:antigu w:artist w:budget+| w:commun w:haz+que w:later w:make w:make+me w:may+ever w:on+disk
      w:organi w:overha w:pode w:replay w:runner+| w:survey w:|+did w:|+kid w:|+let w:|+overha
  - weight: 0.59
    features: >
      w:autome w:device w:fronte w:goe+| w:it+was w:nest w:not+one w:plugin+in w:portat+| w:redux
      w:should+nest w:|+each w:|+everyt
  - weight: 0.58
    features: >
      manner:wish manner:wish? w:de+fila w:equipo w:instan w:own w:rastre w:rehaz w:stage w:today+|
      w:write+guide w:|+confir w:|+rehaz w:|+stand
  - weight: 0.57
    features: >
      w:catch+up w:four+copie w:lost w:rival w:trabaj w:track+| w:wallet w:|+when
  - weight: 0.56
    features: >
      act:alter>other field:databases? w:agenci w:app w:at+once w:author+| w:commun+plugin w:enxerg
      w:happen w:ingest w:inside w:interf w:negoci w:one+binary w:rodand w:third+party w:|+junta
  - weight: 0.55
    features: >
      w:all+my w:cien w:device+| w:gatewa w:get+me w:partit w:plugin+| w:por w:readin w:separa+dato
      w:servid+| w:that+other w:|+one w:|+restru w:|+start
  - weight: 0.54
    features: >
      w:cut w:de+notifi w:fase+| w:figure+out w:finger w:of+our w:on+same w:passwo+page w:redux+with
      w:replac+redux w:schedu w:sort+out w:trimme w:|+money
  - weight: 0.53
    features: >
      w:cambia+toda w:can+run w:count+as w:de+indexa w:disk+| w:feel+like w:grpc w:kafka w:natura
      w:para+salir w:parque w:pas+| w:primei w:respon w:signal w:tauri w:whiteb
  - weight: 0.52
    features: >
      act:make field:databases w:ao w:aparte+| w:back+end w:behalf+| w:breaki w:build+that w:custom
      w:esse w:forkin+us w:libro w:libro+puede w:networ+| w:passo+passo w:splitt w:substi
      w:ticket+sale w:to+server w:whiche
  - weight: 0.51
    features: >
      w:around+them w:cron+| w:cuadra w:em+modulo w:ever w:factur w:handov w:path w:podcas w:slow
      w:subscr w:third w:three+step w:|+publis
  - weight: 0.5
    features: >
      field:payments? w:before+any w:can+follow w:collab w:core+| w:everyw+| w:into+separa w:party
      w:plante w:propri w:reestr w:room w:sair w:second+wareho w:we+want w:|+reestr
  - weight: 0.49
    features: >
      mood:statement w:as w:build w:conexi+| w:crate+| w:editio w:franch w:last+one w:many
      w:my+notebo w:onde w:passa+ter w:publis w:pull+transc w:receip w:sin+conexi w:system+|
      w:their+accoun w:transc+out w:upgrad w:what+each w:|+big w:|+move w:|+push w:|+survey
      w:|+sustit
  - weight: 0.48
    features: >
      w:almace+| w:append w:browse+| w:carer w:carer+who w:constr w:develo w:exist+for w:figure
      w:graphq+| w:househ w:live w:old+one w:pague w:pasare w:pasare+de w:playwr+| w:projec w:redsy
      w:so+i w:stock w:that+take w:v1 w:|+figure w:|+pull
  - weight: 0.47
    features: >
      w:cover+new w:migrac+| w:nat w:object w:out+into w:para+que w:parsin w:piece w:quiero
      w:sistem+| w:someth+| w:them+to w:versoe w:vet w:|+como w:|+have w:|+redo w:|+stop
  - weight: 0.46
    features: >
      w:accoun+| w:believ w:branch w:cadast w:code+it w:comun w:comun+| w:dado w:data+over
      w:de+proyec w:expiri w:guide+for w:have+severa w:necesi+que w:nuestr w:save+| w:single+|
      w:tempor+| w:tienda w:view+of w:|+deskto w:|+necesi w:|+refund w:|+video
  - weight: 0.45
    features: >
      w:back w:can+keep w:de+cada w:decide+que w:desenh+| w:despue+| w:json+file w:junta w:nothin+is
      w:of w:part w:passo w:planne w:server w:subscr+| w:team+| w:us+| w:with w:would+piece
  - weight: 0.44
    features: >
      field:system_structure w:allow+many w:design+our w:distin+| w:escrit+| w:get+us w:guarda
      w:habit+tracke w:hay+que w:hoje w:my+tablet w:pode+enxerg w:quietl w:s+stored w:save
      w:their+own w:tiempo+| w:to+erase w:tudo w:video w:|+cada
  - weight: 0.43
    features: >
      w:aa w:app+should w:are+| w:asiste w:cada w:con w:cycle w:despue w:door+code w:frankf w:ignore
      w:in+frankf w:in+virgin w:ir w:it+more w:non+techni w:offlin+| w:own+proces w:passo+para
      w:rotati w:they+are w:virgin w:virgin+| w:wait w:would+fit
  - weight: 0.42
    features: >
      w:amount w:app+| w:cartao+salvo w:cron w:dato+de w:each+other w:of+visito w:our+app w:reason
      w:sale w:should+get w:sign+in w:stock+is w:throug+| w:went w:|+commen w:|+onto
  - weight: 0.41
    features: >
      act:devise>other w:behalf w:codeba+from w:como w:contai+| w:cursor w:manage+| w:migra w:modelo
      w:must+never w:nas w:otra w:por+fase w:price+| w:que w:replac+rest w:social+| w:sqlite+|
      w:stored+| w:summer+| w:them+versio w:till+must w:to+be w:todo w:usuari+| w:versio+format
      w:we+know w:whatev+get w:when+shop w:worksp w:would w:yet w:|+merge w:|+migra w:|+my w:|+till
  - weight: 0.4
    features: >
      act:devise>requirements w:agent w:along+with w:backgr+job w:built w:catch w:confor
      w:confor+suite w:could+be w:criar w:day+they w:esquem w:flat+list w:format+de w:help w:idea+|
      w:level w:lo+antigu w:one+in w:other w:pollin w:repres w:s+on w:salvo+| w:should+update w:sin
      w:their+| w:thin w:turn w:upgrad+| w:versio w:|+guest w:|+shift
  - weight: 0.39
    features: >
      field:mobile+ w:actual+| w:any w:arquit+de w:chave w:else+s w:game w:growin w:mi w:primar
      w:proces+de w:remode w:sale+| w:sqlite w:thread+| w:to+seller w:to+uuid w:where w:who
      w:|+androi w:|+help w:|+migrat w:|+que
  - weight: 0.38
    features: >
      object:designs w:acros+all w:agent+| w:as+custom w:billio+row w:com w:exist w:imagin w:intern
      w:of+global w:offer+| w:only w:precis+aceita w:renami w:route w:salir w:sincro+| w:untang
      w:vista w:with+separa w:|+create w:|+imagin
  - weight: 0.37
    features: >
      w:anothe+| w:author w:chunk w:disena w:ello w:ello+| w:extend w:free+| w:hereda w:hereda+|
      w:implem+| w:one+is w:overwr w:puedan w:quien w:receip+to w:reconc w:rule+from w:servid
      w:share w:should+keep w:signal+| w:suppor+both w:taken w:them w:throwi w:todo+| w:want
      w:whole+app w:with+differ w:word w:|+area w:|+cli w:|+disena w:|+hand w:|+nat w:|+reconc
      w:|+saca
  - weight: 0.36
    features: >
      act:alter act:make>findings w:ahora w:arabic+reader w:balanc w:compan+| w:conten w:counci
      w:ebook w:featur+for w:habria w:habria+que w:ios w:on+paper w:paper w:portat w:renew w:speech
      w:sustit w:tauri+| w:to+renew w:to+vue w:undern w:up+at w:we+keep w:will+be w:with+their
      w:work+out w:would+you w:|+banco w:|+fix w:|+quero w:|+talk
  - weight: 0.35
    features: >
      w:achar w:adapta w:all+four w:alongs w:anymor w:anymor+| w:apagar w:compan w:compil w:define
      w:editen w:for+good w:format+| w:forty+minute w:from+us w:gettin w:goe w:i+change w:instal+|
      w:invest+que w:ios+| w:journa w:legacy w:logic w:merge w:motore w:motore+de w:move
      w:nuestr+modelo w:plenty+of w:s+only w:saldo w:so w:that+cover w:them+out w:till w:up+when
      w:van w:vez+| w:view+as w:way w:while+we w:|+docume w:|+plan w:|+plenty w:|+rent w:|+run
      w:|+three
  - weight: 0.34
    features: >
      act:make>designs w:arrive+| w:backen+| w:coffee w:digita w:disagr w:domini w:domini+| w:door
      w:end+encryp w:fifty w:fifty+time w:first+| w:in+it w:langua+| w:let+people w:mandar
      w:me+timeli w:monthl w:necesi w:no+reason w:office w:onto w:openin+second w:over w:php
      w:re+openin w:so+we w:struct+for w:tabela w:theme+| w:timeli+to w:to+scrub w:where+each
      w:|+backup w:|+hay w:|+open w:|+removi
  - weight: 0.33
    features: >
      w:agente+| w:be w:code+at w:cut+off w:en+markdo w:funcio w:get+someon w:if+we w:lento w:lleval
      w:mainta+| w:mejor+| w:minimo+| w:more+social w:one+instal w:someon+to w:still+mainta w:stream
      w:they+can w:thi+to w:thousa w:to+come w:to+stay w:with+new w:you+lose w:|+change w:|+lleval
      w:|+make w:|+need w:|+retry w:|+task w:|+versio
  - weight: 0.32
    features: >
      w:archit+md w:ast w:ast+| w:backwa w:backwa+| w:can+only w:case+in w:compan+s w:de+montag
      w:deep w:direct+| w:do+to w:driven w:final w:five+servic w:fronte+| w:keep w:laptop w:leg
      w:leg+| w:manage w:mitad w:mongo w:montag w:montag+| w:muda+modelo w:num w:para+invita
      w:primer w:que+implic w:requir w:role w:summer w:thi w:thi+in w:three w:tired w:up+mid
      w:walled w:walled+off w:we w:|+compil w:|+deploy w:|+introd w:|+map w:|+phone w:|+plante
  - weight: 0.31
    features: >
      w:ao+mesmo w:buscar w:cluste+| w:cuando+vuelva w:cut+it w:data+| w:distin w:editor+for w:eu
      w:fed w:fed+by w:firm w:is+allowe w:layout w:mesmo+tempo w:nao w:need w:new+onboar w:on+both
      w:other+projec w:papel+| w:plenty w:produt+| w:protot w:restor w:screen w:settle+| w:side
      w:specia w:team w:that+would w:to+answer w:to+run w:user+s w:where+i w:|+most w:|+newsle
      w:|+transf w:|+vista
  - weight: 0.3
    features: >
      field:interfaces_between_programs+ w:aggreg w:assina w:busine w:buyer+money w:coming
      w:compon+| w:critiq+our w:dos w:dump+| w:en+dos w:hold+buyer w:ids w:in+dump w:intern+|
      w:invite w:langua w:left+on w:leitur+| w:look+for w:money+until w:not+read w:off w:one+custom
      w:otra+| w:our+librar w:proyec+| w:suppor+want w:swap w:tempo w:to+intege w:we+store
      w:you+trust w:|+double w:|+event w:|+instea w:|+see w:|+what
  - weight: 0.29
    features: >
      field:games? w:admin w:album w:all+twelve w:artist+| w:async w:be+rerun w:belong+to
      w:conver+codeba w:de+compar w:earn w:effect w:every+older w:everyt+assume w:factur+|
      w:fix+that w:from+rest w:in+memory w:job w:job+can w:mi+app w:migrat+from w:multip
      w:older+versio w:our w:page+to w:partne+| w:paso+de w:s+file w:school w:sem w:severa+artist
      w:shared w:size+| w:table+to w:twelve+packag w:verdad+| w:|+keepin w:|+put w:|+where w:|+yet
  - weight: 0.28
    features: >
      w:alcanc w:cancel w:cifrad w:co+op w:com+mil w:comput w:dele+| w:each+role w:everyt+in
      w:everyw w:for+forty w:german+custom w:kid w:lay+it w:like+to w:minimo w:on+here w:op w:or+go
      w:page+with w:pipeli+| w:por+evento w:refere w:relati w:requis+de w:self w:seu w:to+you
      w:tracke w:two w:what+happen w:when+i w:whiteb+at w:with+| w:|+german w:|+lab w:|+substi
      w:|+tell w:|+withou
  - weight: 0.27
    features: >
      last:compare w:along w:angula+to w:assume+one w:cada+franqu w:catalo+| w:config+for w:conser
      w:dashbo w:descri+in w:design+system w:discus w:end+to w:errado w:event w:fix w:franqu
      w:from+angula w:gone w:hand+them w:is+gone w:it+possib w:just+one w:like w:lived w:logica
      w:logica+de w:lugar w:made+to w:mean w:medico w:next+year w:nine w:no+lugar w:not+enough
      w:part+of w:playwr w:pra w:see+which w:showin w:techni w:to+end w:wiki w:|+criar w:|+how
  - weight: 0.26
    features: >
      field:embedded_systems+ w:000 w:aparec+no w:can+see w:de+migrac w:de+vez w:ecra w:engine+so
      w:entreg w:escolh w:even w:fact w:for+each w:for+year w:guest w:guest+s w:habit w:have+that
      w:how+will w:introd w:janela w:machin w:money+| w:month w:my+journa w:networ w:never+be w:new
      w:no+accoun w:no+sistem w:notici w:of+data w:of+who w:old w:on+any w:optimi w:outgro w:over+|
      w:pagina+inicia w:pode+ir w:propoe+arquit w:removi w:same+instal w:server+must w:shop+s
      w:six+digit w:suppli w:talk+only w:tell+them w:tira w:to w:ve+outgro w:vem w:which+part
      w:workfl w:|+define w:|+faz w:|+follow w:|+many w:|+partit w:|+se w:|+tira
  - weight: 0.25
    features: >
      act:settle field:identity+ w:140 w:acces w:arma w:branch+agains w:callin+each w:cover
      w:de+saldo w:deberi w:dialog+for w:electr+for w:food w:for+second w:forma+de w:from+databa
      w:gpu w:has+been w:have+them w:haz w:hosted+instan w:instea w:just+make w:lose w:messag+|
      w:mirar w:my+laptop w:nightl+batch w:on+user w:or+electr w:other+direct w:precis+de w:prueba
      w:run w:s+behalf w:save+file w:small w:start+| w:step+| w:store+zone w:style w:tauri+or
      w:them+publis w:they+arrive w:tokyo w:tokyo+| w:uno+con w:what+would w:who+lost w:|+arma
      w:|+game w:|+haz w:|+lo w:|+order w:|+short w:|+subscr
  - weight: 0.24
    features: >
      act:examine>other w:acabam w:as+tabela w:betwee+them w:cambia+format w:cheape w:close+|
      w:conten+| w:create w:de+rastre w:entre+servic w:entry w:from+one w:get+around w:guarda+histor
      w:if+they w:in+betwee w:map w:merge+two w:mesmo w:nada w:new+schema w:only+ever w:only+|
      w:paper+only w:rail w:redo w:respon+| w:salvo w:saving+| w:servic+with w:static+site w:tabla
      w:ten+year w:thirty w:to+for w:unico w:unit+test w:untang+it w:util+| w:wareho w:when+it
      w:work w:|+acabam w:|+nao w:|+render w:|+sort
  - weight: 0.23
    features: >
      act:prove>other field:testing+ last:alter w:are+just w:ask+to w:atacar w:audio w:be+forgot
      w:contra+por w:conver+existi w:databa w:dato+| w:de+verdad w:declin w:declin+| w:dele w:detail
      w:discor w:dua w:eleven w:enlace+magico w:every w:everyt w:existi+one w:extrac w:fine w:fotogr
      w:fotogr+| w:i+want w:idea w:in+every w:in+sideba w:in+their w:inteir+| w:into+three w:is+not
      w:its w:kit w:left w:magico w:meio w:meio+do w:metade w:moment w:more w:move+my w:move+them
      w:must w:my+note w:next+to w:on+tablet w:perdem+| w:perfor w:perfor+| w:pile w:primei+|
      w:printi+| w:rust w:s+patien w:same w:schema+| w:servic+centra w:servic+so w:svg+| w:tecnic
      w:three+copie w:to+us w:tree+in w:vai w:verdad w:year w:|+printi
  - weight: 0.22
    features: >
      w:allowe+to w:apart w:api+with w:banner+| w:button+| w:como+modela w:coorde+| w:cut+|
      w:de+todo w:e+exager w:engine+from w:escrev+passo w:exager w:exager+| w:export+are w:first
      w:grande w:host+severa w:inteir w:it+feel w:keycha w:know+where w:limite+| w:mandal w:misma
      w:most w:multi w:ou+e w:pantal+para w:passa w:payrol w:pierde w:plain+text w:plugin+de
      w:primei+versao w:refere+from w:requir+| w:scanni w:sensor w:that+happen w:thi+| w:tool
      w:vez+de w:web+| w:with+per w:wizard+for w:|+ios w:|+mandal w:|+ou w:|+schedu
  - weight: 0.21
    features: >
      act:write>documents w:aceite w:acopla w:amigo w:anade w:area w:arquiv+do w:avalia+acopla
      w:belong w:budget w:callin w:canal w:coluna w:confir+it w:critiq w:decoup w:en+portat
      w:en+servic w:etapa w:every+revisi w:firmwa w:fit+for w:flag+is w:huge w:in+level w:it+cost
      w:it+from w:keep+every w:keep+growin w:lado+| w:lay w:leitur w:let w:local+disk w:match+|
      w:me+to w:need+their w:next w:note+should w:now+that w:on+what w:onboar w:pueda w:que+e
      w:que+eu w:que+solo w:rehaz+pantal w:resize w:revisi+of w:run+headle w:s3 w:saving w:seller+|
      w:should+go w:single+number w:string w:suite+take w:than+one w:thief w:time w:time+| w:title
      w:to+releas w:tour+| w:trail w:|+addres w:|+anade w:|+book w:|+break w:|+critiq w:|+decoup
      w:|+lay w:|+scrub
  - weight: 0.2
    features: >
      last:ask w:anade+prueba w:api w:around+for w:arrive w:billio w:bos w:bother w:can+not w:code+|
      w:con+cola w:confir w:d w:deberi+poder w:define+escopo w:desist w:doc+| w:driver w:faz+|
      w:foto+| w:from+intege w:has+two w:have+eleven w:in+second w:intege w:kanban w:linter w:logo
      w:minha w:mobile+| w:monoli+| w:motiva w:my+hand w:ningue+entend w:old+client w:parte+|
      w:produc w:rabbit w:romper w:root w:run+in w:sala+| w:sample w:se+perdem w:sem+intern w:sirvan
      w:static w:store w:strate w:task+| w:their w:tie w:trust w:user+id w:ya w:year+| w:|+fed
      w:|+pdf w:|+plugin w:|+rememb w:|+reserv w:|+tie w:|+tool w:|+turn
  - weight: 0.19
    features: >
      act:make>documents w:adapte+| w:antigu+| w:articl w:bad+is w:betwee+| w:cartao w:chain
      w:clicka w:club w:code w:cola w:con+codigo w:daemon w:dar w:de+otra w:detail+| w:diez+vece
      w:disagr+| w:dua+pessoa w:each+with w:erase w:evento+| w:execuc w:flow+| w:for+that w:going
      w:graph w:guarda+| w:how+bad w:ingred+| w:ins w:is+wrong w:it+can w:keep+what w:logic+|
      w:mas+client w:matrix+| w:matriz w:missin+| w:non w:pantal w:para w:pizza+| w:podemo
      w:podria+hacer w:propia w:push w:querer+| w:read+throug w:rework+it w:saca w:self+hosted
      w:set+of w:so+on w:su+propia w:suban w:sync+my w:tabla+| w:tempo+de w:to+one w:tre w:vece+mas
      w:want+someth w:which+would w:wrappi w:|+edge w:|+flow w:|+nothin
  - weight: 0.18
    features: >
      field:mobile w:about+80 w:acros+| w:add+their w:as+they w:autori w:branch+| w:brand w:charge+|
      w:cursor+| w:day+now w:dialog w:discon+| w:downti w:downti+| w:em w:for w:for+podcas w:forma
      w:free w:gap w:hoy w:in+doc w:index w:it+for w:jeito w:keep+it w:let+partne w:log+in w:mailbo
      w:mean+editin w:meu+jogo w:migrar w:misse w:muda w:ok+| w:papel w:planif w:por+postgr
      w:primer+| w:quedar w:querem+que w:reach w:rememb w:rerun w:reserv+en w:sample+|
      w:should+become w:siempr w:siempr+| w:sketch+screen w:social w:sola w:string+| w:tener
      w:throug+them w:tiempo w:tipo+| w:to+addres w:touch w:tracke+offer w:twelve w:up+afterw w:vpn
      w:wasm w:whatev w:you+| w:|+bookin w:|+bring w:|+catch w:|+depend w:|+invest w:|+room
      w:|+write
  - weight: 0.17
    features: >
      act:make>checks field:embedded_systems field:embedded_systems? w:acepta w:acros+whole w:atende
      w:baseme w:bus w:come+back w:conexi w:define+requis w:depend+do w:derrub w:dog w:entreg+|
      w:escopo w:find w:hold+one w:implic w:in+baseme w:in+inbox w:in+instal w:into+small w:invest
      w:is+single w:keep+them w:lab w:ll+do w:lo+que w:market+where w:mean+| w:mete w:meu+app w:mid
      w:minha+nota w:mode+with w:modela w:mover w:my+accoun w:my+recipe w:need+full w:not+exist
      w:note+by w:out+as w:outbox w:para+parcei w:pasta+por w:png w:propio w:recoge w:recupe
      w:runner w:second w:sequen w:sessoe w:slow+down w:solver w:standa w:state+for w:tabela+|
      w:task w:ten+thousa w:tengo w:text+file w:they+do w:thi+thing w:to+drop w:toda w:track
      w:tree+| w:typing w:verifi w:visito+| w:way+we w:where+would w:with+obviou w:with+shared
      w:workfl+engine w:you+get w:|+mete w:|+nada w:|+over w:|+pantal w:|+regist
  - weight: 0.16
    features: >
      object:documents w:accord w:all+our w:bad w:both+use w:break+my w:cambia w:capa w:change+price
      w:commit w:conver+| w:do+what w:enough+| w:evenin w:family w:flutte w:for+teache w:in+new
      w:it+is w:journe w:key+per w:laptop+is w:live+previe w:mode+for w:modulo w:move+over
      w:my+readin w:new+tab w:no+topo w:on+severa w:only+me w:order+| w:paso+para w:paso+paso
      w:pick+up w:previo w:que+pasar w:queria+que w:queue+| w:ready w:refaz+tela w:reinte+| w:repite
      w:resume w:revisi w:say+which w:sign w:smalle w:table+| w:tambem+| w:that+page w:three+year
      w:tick w:to+change w:topo w:us+off w:valid w:versao+| w:webdav w:what+exist w:what+it
      w:what+to w:while w:with+its w:wordin w:|+con w:|+escolh w:|+title
  - weight: 0.15
    features: >
      manner:no_code manner:no_code? w:48 w:allowe w:along+| w:anothe+s w:arquiv w:as+opcoe w:away
      w:back+| w:blind w:build+nothin w:can+you w:client+| w:come w:compar+two w:connec w:copie+|
      w:crashe w:de+entrad w:de+que w:deploy+key w:deskto+app w:en+mi w:entrad w:entrad+|
      w:escrib+en w:exchan w:expedi w:expedi+| w:for+free w:frankf+while w:front+end w:fuera+para
      w:get+lost w:give w:give+way w:goe+out w:hand+off w:histor+| w:hover w:id+is w:if+one
      w:instea+of w:isso w:it+on w:land w:landlo w:meal w:model w:monta w:nada+de w:node+| w:of+api
      w:of+item w:one+i w:opcoe w:ought w:out+to w:outro w:parent w:path+to w:people+keep w:perdem
      w:please+| w:previe+| w:protec w:qualqu+coisa w:readin+| w:recomp w:reorde+| w:reshap
      w:s+intern w:sectio w:self+servic w:should+we w:state w:state+acros w:stay+apart w:tf w:those
      w:tienda+| w:to+merge w:trocar w:way+first w:while+everyo w:|+bookma w:|+cambia w:|+com
      w:|+every w:|+monta w:|+otra w:|+reshap w:|+sem w:|+url
  - weight: 0.14
    features: >
      field:databases+ w:adapte w:appoin+| w:be+worth w:bottom+| w:build+it w:cada+uno w:caixa
      w:celula w:cola+| w:colour+| w:comum w:contri+| w:cope w:cope+| w:curren w:date+| w:deal
      w:diff w:discon w:do+anunci w:donde+dueno w:ejecut w:encryp+sync w:export+| w:flight+|
      w:for+just w:game+| w:give+them w:headle w:hr w:inspec w:into+it w:keep+both w:know
      w:live+update w:machin+| w:mesma w:mezcla+| w:multi+region w:my+passwo w:my+phone w:no+downti
      w:no+signal w:on+row w:or+right w:pantal+donde w:perceb w:prisma w:receip+is w:redese
      w:refere+| w:review+| w:sectio+| w:server+can w:servid+con w:settle w:someon+with w:startu+|
      w:struct w:tienen+que w:to+ask w:to+cut w:verdic+| w:vue w:what+that w:will+we w:window+|
      w:|+ahora w:|+as w:|+colour w:|+cover w:|+label w:|+last w:|+live w:|+new w:|+stagin w:|+tauri
      w:|+those
  - weight: 0.13
    features: >
      act:write>checks w:acros+my w:amenaz w:antigo w:api+de w:aplica w:approa w:birth w:can+call
      w:ci w:client w:cobra w:commen w:common w:contad w:custom+email w:d+love w:debe+tener w:deposi
      w:did w:divide w:en+cada w:enable+| w:every+servic w:everyo+else w:fan w:fatura w:fatura+|
      w:for+right w:get+rid w:give+it w:go+throug w:header+| w:herram w:hook+for w:host w:is+out
      w:it+in w:js+| w:kotlin w:layout+for w:let+third w:name+| w:need+chart w:never w:not+know
      w:nurse+need w:older w:phone+| w:please w:poder w:priori+| w:progra w:que+cambia w:queda+fuera
      w:receta w:record+have w:refres+| w:reorga w:replic w:replie w:replie+| w:resolv w:resour
      w:rid w:rid+of w:run+on w:s+me w:skippe+| w:split+| w:start w:talk w:tener+su w:that+we
      w:there+s w:ticket+| w:to+postgr w:user+| w:usuari w:van+| w:walk w:watch w:write+runboo
      w:|+arabic w:|+comput w:|+constr w:|+convie w:|+escrev w:|+give w:|+go w:|+hoy w:|+implem
      w:|+mobile w:|+por w:|+quando w:|+replac w:|+resolv w:|+save w:|+select w:|+under
  - weight: 0.12
    features: >
      w:abrir w:activi w:activi+| w:al+dia w:also w:anunci+| w:apart+from w:are+naive w:back+office
      w:barra+latera w:bigges+custom w:both+| w:catalo w:choice+is w:circul+| w:cluste w:contra
      w:de+login w:do+not w:edito w:escola w:escrit w:esta+rama w:event+table w:fila+| w:flujo
      w:head+office w:here+| w:histor+de w:i+d w:i+give w:idea+only w:in+two w:includ w:inicia
      w:is+one w:is+| w:keepin w:level+| w:like+| w:linear w:login+| w:march+| w:markdo+| w:mas+|
      w:motor+de w:naive w:naive+local w:not+believ w:not+take w:number+of w:number+on w:of+overwr
      w:once+| w:one w:opinio+| w:our+bigges w:our+deploy w:our+timest w:overwr+row w:pacote
      w:page+in w:paquet w:para+client w:parcei w:port+whole w:privat+| w:reinte w:respon+to
      w:s+data w:s+no w:screen+for w:server+| w:shared+core w:slice+| w:soport w:specif w:spread
      w:storef w:su w:text+in w:their+name w:theme w:thi+on w:to+go w:unit w:vuelve w:way+|
      w:week+off w:where+we w:with+each w:|+conser w:|+i w:|+lose w:|+schema w:|+stored
  - weight: 0.11
    features: >
      field:dependencies? w:androi w:any+way w:api+para w:are+three w:authen w:banco w:banner
      w:browse w:bundle+| w:buyer w:by+step w:carreg w:celery w:certif w:como+| w:cumple w:d+like
      w:deixa w:disagr+about w:docume w:en+capa w:estan w:evento w:flag w:fluxo w:forty w:from+other
      w:get w:going+from w:halfwa+throug w:header w:human w:i+keep w:import+from w:is+printe w:it+do
      w:it+only w:it+under w:keyclo+| w:let+custom w:line+| w:llamad w:local w:meno+de w:morado
      w:need+screen w:num+servic w:object+storag w:on+iphone w:our+front w:out+what w:own+copy
      w:per+custom w:plug w:power w:practi w:precis w:profil w:que+isso w:que+paso w:que+quedar
      w:replic+| w:ruta w:s+one w:scramb w:serie+store w:servic+de w:servic+para w:servic+por
      w:should w:sketch+it w:so+para w:sola+| w:split+monoli w:step+by w:storag+| w:su+propio
      w:svelte+| w:tabela+de w:tem w:that+fail w:their+passwo w:time+serie w:timest+are w:undo+|
      w:usar w:varian+| w:wait+| w:way+for w:we+are w:we+can w:will w:|+arrow w:|+audito w:|+divide
      w:|+existe w:|+lock w:|+record
  - weight: 0.1
    features: >
      act:settle>requirements field:performance manner:later manner:later? object:findings w:30
      w:acepta+| w:aplica+| w:are w:binary+| w:bookma w:busca+| w:casa+| w:chart+on w:check+who
      w:config w:copy+of w:corrig w:custom+s w:de+acepta w:docume+de w:dos+person w:driver+| w:edge
      w:etique w:etique+| w:fail+if w:fila+entre w:filesy w:flatte w:from w:game+is w:grocer+|
      w:guest+can w:how+do w:i+do w:in+our w:in+to w:inbox w:instea+| w:intern+networ w:is+2 w:is+in
      w:job+| w:jogo w:local+time w:march w:millon w:millon+de w:month+| w:mutati w:ningun
      w:no+celula w:obliga w:oculta+| w:on+intern w:on+our w:one+off w:only+allow w:our+intern
      w:painel w:passpo w:pasta+public w:people+get w:people+who w:picked+up w:pile+up w:printi
      w:prod w:propoe w:queria w:rama w:read+everyt w:really+do w:record w:reused w:say+1
      w:second+person w:sem+querer w:someon+who w:someth w:someti w:sozinh w:sozinh+| w:spend
      w:suit+us w:sus w:table+of w:that+only w:they+get w:to+add w:too w:under+ten w:use+| w:ven
      w:we+d w:who+s w:withou+being w:workin+| w:write+down w:|+curren w:|+even w:|+expiry w:|+hook
      w:|+parent w:|+propoe w:|+queria w:|+sendin w:|+suite
  - weight: 0.09
    features: >
      act:compare>checks field:mobile? w:all+way w:anyone+with w:app+feel w:arquiv+| w:articl+on
      w:at+what w:before+| w:bigges w:bike w:bike+| w:both+side w:caduqu w:change+on w:comput+|
      w:define+minimo w:dump w:e w:eat w:everyb+else w:everyo+in w:float+in w:for+flight
      w:for+managi w:gettin+starte w:git w:grocer w:how+in w:in+log w:in+readme w:ingred w:intere
      w:it+so w:kiosk w:layer+| w:ledger+to w:losing w:lot w:managi w:mes w:moved w:no+covera w:ok
      w:outro+| w:packag+| w:pizza w:planil w:possib w:projet w:proxy w:prueba+de w:que+gente
      w:readme+is w:rework w:s+in w:scheme+| w:scorin w:self+hostin w:tambie w:ten+| w:them+|
      w:there+any w:tienen w:to+backgr w:to+see w:transa+| w:typed w:until w:varian w:ver w:weeken
      w:weeken+| w:widget w:with+link w:withou+forkin w:|+bot w:|+card w:|+carry w:|+config
      w:|+contri w:|+find w:|+histor w:|+inclui w:|+mis w:|+modulo w:|+patien w:|+pode w:|+progra
      w:|+rebuil w:|+requir w:|+same w:|+share w:|+sin w:|+stock w:|+team w:|+undo w:|+whoeve
      w:|+workfl
  - weight: 0.08
    features: >
      last:prove manner:upheaval+ manner:wish+ w:20 w:aceita w:aceler w:aceler+| w:ad w:add+export
      w:answer w:ante+de w:apart+| w:aplica+en w:are+to w:ask+| w:aument w:avalia w:being w:boolea
      w:bounda w:by+change w:checkb w:choose w:click+| w:collid w:contac+form w:convit w:crashe+on
      w:credit w:de+arquiv w:de+export w:deadli w:defaul+to w:diario+de w:diez w:ella w:email+in
      w:email+| w:empeza+| w:entend w:entien+| w:escala w:escolh+de w:existi w:field w:fine+|
      w:first+versio w:folk w:for+me w:for+next w:foreve+| w:good+| w:group w:hand w:hub w:i+edit
      w:i+never w:in+hub w:in+proces w:inbox+| w:inclui w:iphone+| w:is+copied w:it+all w:junto
      w:junto+| w:just w:know+what w:kubern w:look+into w:los w:make+checko w:micros+| w:move+us
      w:my+diary w:need+it w:newsle w:not+reach w:oculta w:odd w:on+call w:our+contac
      w:parent+portal w:pedir+cita w:por+mes w:proces+memory w:pushe w:python w:que+podria
      w:readme+| w:report+page w:retrie+| w:root+| w:run+of w:run+three w:sala w:schema w:second+one
      w:see+| w:shape+| w:should+offer w:somewh+| w:starte w:startu w:starve w:suit w:tell+me
      w:thing+| w:title+| w:to+match w:untang+them w:versao w:vez w:vuelva w:was w:what+parent
      w:whatsa w:where+it w:where+to w:wire w:workfl+| w:you+go w:|+accept w:|+adapta w:|+aument
      w:|+electr w:|+never w:|+old w:|+pushe w:|+step w:|+toda w:|+try
  - weight: 0.07
    features: >
      act:write>other field:analytics manner:vague manner:vague? w:about+to w:agenda+| w:amount+|
      w:ante w:aos+pouco w:archit+| w:at+3 w:bloque w:both+set w:carve w:cli w:cli+| w:code+on
      w:comma+| w:conta+de w:coordi w:copiar w:covera+on w:criter+de w:custom+upload w:design+screen
      w:differ+card w:dime w:ecs w:editor+| w:enable w:escrib+test w:ever+get w:every+time w:flatma
      w:flight w:for+hour w:fork w:gantt+view w:gatewa+| w:gera w:graphq w:guest+| w:happen+when
      w:headle+| w:hold+key w:homewo w:how+you w:import+core w:in+reques w:in+test w:in+way w:in+|
      w:increm w:insura w:is+down w:it+claim w:land+in w:latera+| w:leader+| w:light w:loja w:matrix
      w:metric w:migrat w:minute w:module+s w:moving+from w:my+flatma w:name+is w:near w:need+new
      w:need+tree w:notice w:nurse+s w:only+for w:only+what w:operat w:our+instal w:para+postgr
      w:pasta w:permis w:pot w:pouco w:pouco+| w:print+| w:put+it w:quien+puede w:recomm+|
      w:relato+| w:rent w:restar+| w:retire w:said w:saida w:scroll w:segred w:seguir w:seller
      w:sellin w:sequen+| w:shadow w:shoppi+list w:six w:slow+| w:someho w:someho+| w:su+cuenta
      w:subir w:summar w:take+| w:teste+do w:their+phone w:them+on w:they+should w:timest w:to+back
      w:to+feel w:to+left w:to+new w:toda+as w:traili+comma w:transp w:turn+up w:util w:variab+|
      w:visito w:we+only w:we+pay w:weigh w:what+i w:what+someon w:would+it w:wrappe w:|+acerta
      w:|+back w:|+carve w:|+copyri w:|+cria w:|+guia w:|+its w:|+snapsh w:|+splitt w:|+tela
      w:|+weigh w:|+while
  - weight: 0.06
    features: >
      w:able w:able+to w:accesi w:add w:afterw w:afterw+| w:alguna w:answer+| w:approv+| w:at+table
      w:aunque w:back+after w:baixar w:bill+at w:block w:build+from w:buildi+| w:caja w:camera
      w:capa+de w:cita w:code+out w:convid w:custom+ask w:dashbo+| w:de+saida w:defaul+| w:diary
      w:diner w:diner+split w:docume+it w:doe+anythi w:double w:draw+up w:each+paying w:ejempl
      w:empeza w:fluxo+de w:for+everyo w:for+now w:freela w:genera+comman w:growin+| w:have
      w:hay+solo w:in+header w:in+produc w:in+step w:is+reacha w:it+should w:itself w:itself+| w:js
      w:keyclo w:let+diner w:limite w:link+in w:mb w:millio+row w:mis w:move+all w:mundo+| w:my+game
      w:need+| w:neithe w:notifi+| w:of+date w:of+render w:ofx w:one+set w:online w:own+phone
      w:packag+into w:passwo+link w:pensam w:people+s w:people+sign w:person w:photo+| w:pick
      w:plain w:provid w:que+deberi w:quebra+| w:quiere w:region+| w:render w:roto w:router w:saber
      w:server+should w:shape w:should+look w:sin+parar w:since+option w:six+month w:skip+three
      w:solo w:stop w:stop+that w:svelte w:than w:them+for w:to+get w:to+stop w:toca w:transl
      w:turn+my w:tutor w:up+by w:using+thi w:v2 w:vendor+| w:verdic w:video+call w:view+where
      w:visual w:what+do w:widget+| w:withou+them w:workin w:your w:|+both w:|+dime w:|+invite
      w:|+no w:|+pagina w:|+pensam w:|+resume w:|+right w:|+route w:|+s3 w:|+scope w:|+some w:|+sus
      w:|+teste w:|+time w:|+whatev
  - weight: 0.05
    features: >
      act:alter>findings last:mend w:1+5 w:alert w:all+in w:anythi+about w:builde w:c+| w:channe
      w:clase+docume w:connec+| w:cria w:custom+want w:dashbo+with w:de+relato w:de+sesion
      w:defini+| w:delete+thing w:dentro w:design w:destin w:doe+| w:em+servic w:feed+| w:for+choosi
      w:hang w:have+two w:hay w:help+articl w:how+much w:i+still w:inicio+de w:inteir+em
      w:into+someth w:is+using w:lado w:laptop+| w:llegan w:loader w:locati w:locati+| w:login+with
      w:mainta w:messag w:mezcla w:moment+| w:must+stay w:my+old w:night+| w:null w:on+their
      w:one+databa w:out+there w:output+is w:own+servic w:pagame w:page+on w:pasan w:plan+only
      w:podria w:regist+no w:remain w:remove+| w:replac w:resear+how w:routin w:row w:s+there
      w:se+guarda w:she+could w:sheet w:should+not w:site+at w:spec+are w:spread+| w:table+with
      w:there w:thermo w:to+utc w:top w:total+| w:trimes w:twice+for w:typo w:value+| w:vouche
      w:when+there w:when+we w:will+not w:wrappe+| w:|+caixa w:|+in w:|+inject w:|+levant w:|+librer
      w:|+ningue w:|+pick w:|+skip w:|+tengo
  - weight: 0.04
    features: >
      act:alter>checks field:documentation+ field:identity? field:operations? field:outside_services
      field:privacy? manner:irreversible manner:irreversible? manner:settled manner:settled? w:80
      w:add+them w:after w:antigo+contin w:arabic w:archiv+| w:as+it w:bateri w:been w:break+thi
      w:can+be w:clas+for w:cloud w:code+come w:colour w:com+as w:con+permis w:copied w:correc+it
      w:direct w:dividi w:do w:doc w:doi w:domain w:each+one w:egg w:elegir w:en+readme w:entorn
      w:entrar+| w:erro w:every+second w:faz w:fix+typo w:flashc w:fold w:fold+them w:fuera w:gantt
      w:get+my w:gimnas w:go+from w:greyed w:greyed+out w:hacer w:have+three w:hazlo w:helper+|
      w:hold+about w:househ+| w:i+close w:i+ll w:impost w:impost+| w:in+for w:is+pale w:is+still
      w:it+easy w:it+has w:key+| w:linea w:list+| w:lock w:lost+| w:many+| w:memory+| w:migran
      w:milest w:minimu w:moro w:mum+could w:my+doorbe w:new+| w:not+find w:nueva w:of+thi
      w:off+from w:offer+them w:only+get w:opened w:ought+to w:our+five w:palavr w:pale w:pale+grey
      w:party+author w:passe w:passpo+scan w:patien w:people+can w:piped w:positi w:princi
      w:projet+| w:readab+for w:rebuil w:red+| w:replac+server w:runboo+for w:say+| w:search+engine
      w:second+after w:see w:server+sessio w:sessio+length w:sessio+with w:shut w:single+page
      w:sit+in w:skippe w:slice w:some w:some+of w:stand w:sua w:tabla+de w:teache+say w:test+that
      w:teste+| w:them+into w:throug w:to+single w:to+top w:token+acros w:topic w:topic+per
      w:tree+of w:trocan w:tudo+| w:tunnel w:typo+in w:unders+| w:undo w:unsubs w:until+box
      w:used+to w:user+can w:user+how w:vender w:welcom w:with+test w:|+bateri w:|+contro w:|+fold
      w:|+hazlo w:|+look w:|+menu w:|+migran w:|+reprod w:|+server w:|+single w:|+so w:|+table
      w:|+tag w:|+ticket w:|+transl
  - weight: -0.04
    features: >
      act:devise>findings act:mend>designs act:prove act:prove>documents
      field:interfaces_between_programs manner:vague+ w:3+12 w:45 w:6 w:7 w:8+| w:aba w:accoun+is
      w:add+case w:add+quiet w:add+user w:affect w:affect+us w:all+other w:all+use w:analis w:anchor
      w:anexo w:anythi+in w:apostr w:are+done w:are+you w:around+leap w:arrow+point w:as+its
      w:as+well w:asking+how w:assert+| w:at+99 w:attach+| w:attend w:atuali+do w:audiob w:autent
      w:auth0 w:auth0+| w:author+header w:averag w:aware w:aware+call w:away+| w:bate w:batter
      w:before+launch w:beginn w:bin w:bio w:bio+| w:black w:blanco+| w:block+it w:bottom w:bought
      w:breaki+| w:bullet w:button+are w:by+how w:by+red w:callin+endpoi w:can+cancel w:canva
      w:carpet w:caso+limite w:catego+| w:cause w:cause+| w:change+how w:change+number w:change+when
      w:chatbo w:choose+| w:cinco w:claim w:clara w:clara+| w:clave+de w:closed+| w:cloudf w:code+in
      w:codeba w:coding+| w:comeca w:coment+| w:compar+keyclo w:compla+about w:compru+algo w:conect
      w:conta+| w:cookie+is w:correc w:counte+in w:criter+on w:cual+| w:cuando+se w:cuaren
      w:cuaren+petici w:cuenta w:cupone w:custom+record w:d+verify w:databa+passwo w:de+gasto
      w:de+leer w:de+trocar w:decemb w:decode+| w:dejamo w:del+modulo w:delete+button
      w:delive+addres w:descar+nomina w:deserv w:design+| w:dialog+| w:diff+| w:do+banco w:do+frete
      w:do+manual w:doe+what w:done+| w:dos+| w:downlo+| w:durant w:each+of w:easy w:elixir w:em+doi
      w:em+toda w:en w:en+calend w:en+grafic w:en+json w:en+su w:encode w:encode+| w:enough+to
      w:entera w:entrar w:esa+pantal w:escena w:escrit+en w:esta+abando w:estoqu w:even+for
      w:ex+funcio w:examen w:exempl w:extra w:failed+| w:falla w:faltam w:faltan w:faq+|
      w:favico+404 w:file+as w:find+it w:findin w:first+launch w:first+one w:first+run w:flask
      w:flesh w:flesh+out w:font+| w:for+my w:for+same w:force w:forgot w:forgot+passwo w:forum+|
      w:free+weeken w:from+browse w:from+math w:from+zero w:fuera+| w:fuga w:fuga+de w:gain w:giro
      w:goal+| w:gratui w:gratui+| w:gues+what w:hambur+for w:hay+fuga w:health+check w:high
      w:histor+del w:hole w:hostna w:hostna+| w:how+releas w:html+saniti w:i+drop w:i+open w:i+try
      w:image+will w:image+| w:import+que w:in+1 w:in+addres w:in+page w:inclui+| w:infini
      w:ingres+| w:inner w:intege+minor w:interc w:into+piece w:invita w:is+full w:is+hardco
      w:is+open w:is+two w:it+lose w:it+sound w:its+name w:its+title w:junta+as w:just+your
      w:key+for w:leap+year w:leitor w:ler+| w:lib w:linha+| w:list+of w:list+on w:list+way
      w:lista+vazia w:llegad w:llegad+| w:local+file w:low+| w:mac w:mark+order w:mask w:math
      w:math+random w:me+manual w:mejora w:member+s w:meno w:migrat+| w:minor w:minor+unit w:mod
      w:modern w:module w:must+not w:my+delive w:my+own w:nada+| w:named w:nao+tem w:nas+| w:naviga
      w:need+printa w:nem w:nginx w:no+tiene w:not+compil w:not+return w:nothin+check w:object+|
      w:oculto w:of+every w:of+page w:of+scope w:on+raspbe w:one+client w:one+column w:one+you
      w:opcion+para w:open+app w:open+intern w:or+no w:or+not w:orderi w:orderi+| w:our+cli
      w:our+menu w:our+slack w:out+who w:outro+client w:pacote+de w:padrao+do w:palett+for
      w:para+atuali w:para+elegir w:para+tre w:parser+choke w:parte+do w:pasar w:passin w:patch
      w:patien+can w:payout w:paypal w:people+use w:perfil w:pet w:photo+are w:pi w:pi+| w:piece+we
      w:pista+| w:pix+| w:plant w:plu+curren w:por+| w:post+to w:postgr+syntax w:prd w:previe+pane
      w:proban w:promis+| w:propon w:puede+descar w:pull+in w:pulsar w:punto+| w:que+dejamo
      w:que+escena w:que+esta w:que+situac w:quebra+quando w:quero+sua w:quicks+is w:rama+de
      w:rate+| w:recien w:recien+llegad w:recomm+one w:recurr w:recurr+invoic w:recycl w:refaz
      w:refuse+to w:rein w:rein+it w:replac+it w:replac+| w:restau+| w:return+200 w:return+|
      w:revoki w:runtim w:s+payout w:s+wrong w:sabe+que w:same+thing w:schedu+| w:script+de
      w:script+| w:scroll+| w:se+da w:se+queda w:second+becaus w:see+each w:segura w:server+on
      w:sessio+timer w:should+two w:shown+only w:sign+| w:situac w:smtp w:so+people w:sobre+como
      w:son w:space w:space+| w:spill w:spin w:star+keep w:still+be w:stop+one w:stored+as
      w:stripe+| w:symbol w:symlin w:take+forty w:take+four w:tax w:tenemo w:tester w:text
      w:than+once w:that+affect w:them+green w:they+try w:thing+to w:thread+into w:throug+what
      w:timezo w:timezo+aware w:to+2 w:to+any w:to+field w:to+find w:to+our w:to+read w:toggle
      w:token+is w:tono w:too+small w:traceb+| w:trap w:troubl+page w:tutori+that w:two+line
      w:two+pixel w:una w:unit+plu w:unzip w:up+again w:up+agains w:update+readme w:usabil+do
      w:usamo w:utcnow w:util+py w:ux w:valor+padrao w:value+yaml w:versu w:vierne+| w:vuelta
      w:want+my w:we+build w:we+got w:we+import w:we+launch w:we+ll w:what+can w:when+readin
      w:whethe+they w:which+we w:wide w:with+all w:with+apostr w:with+fake w:with+react
      w:with+screen w:workou w:write+that w:wrong+with w:wrong+| w:yester+s w:yoga+sessio
      w:you+expect w:you+find w:you+know w:you+sure w:yourse w:zero+| w:|+aluno w:|+auth0 w:|+batter
      w:|+block w:|+changi w:|+column w:|+cron w:|+essa w:|+flesh w:|+group w:|+html w:|+ignore
      w:|+listad w:|+mandan w:|+mas w:|+mask w:|+mejora w:|+modern w:|+passin w:|+path w:|+pause
      w:|+plu w:|+propon w:|+quebra w:|+query w:|+refaz w:|+rein w:|+resend w:|+revoki w:|+sale
      w:|+site w:|+tenemo w:|+warnin
  - weight: -0.05
    features: >
      field:machine_learning field:product_planning+ w:100 w:3+en w:404+| w:95 w:aa+| w:about+it
      w:accoun w:accoun+with w:aconte w:after+five w:after+my w:algo w:algum w:anybod w:anyone+|
      w:api+return w:are+four w:are+writte w:argume+| w:at+thi w:axe w:be+using w:beta+| w:birthd
      w:blanco w:bloque+| w:blueto+scale w:bookin+form w:boot+| w:brace w:broken w:button+next
      w:by+callin w:by+changi w:byte w:cadast+| w:cafe w:calend+| w:calmer w:calmer+layout w:cantid
      w:cantid+3 w:car w:card+detail w:carrit+| w:case+| w:cenari w:chapte w:chat+| w:check+you
      w:checko w:claim+| w:clean+it w:clone w:clone+| w:close+tab w:clue w:clue+what w:cobert+do
      w:cobrar+| w:cobre w:comand+de w:comman+line w:compar+misma w:comple+| w:compon+in
      w:compos+file w:con+cada w:con+su w:concer w:confus+everyo w:conseg+ler w:cortad w:could+it
      w:count+is w:count+of w:count+say w:cronom+| w:curly w:curly+brace w:custom+twice
      w:custom+write w:dado+de w:date+for w:date+picker w:date+with w:day+| w:de w:de+ajuste
      w:de+base w:de+config w:de+cuenta w:de+foto w:de+impres w:de+iten w:de+ler w:de+mercad
      w:de+outro w:de+punto w:defect w:depend w:depth w:did+not w:digit+| w:do+about w:do+arquiv
      w:do+in w:docume+clone w:dos+campo w:double+curly w:draggi+them w:drawn w:drop+unused w:duckdb
      w:elemen w:empiez w:empty+list w:en+blanco w:en+carrit w:en+guia w:en+manual w:enforc
      w:enforc+it w:entry+| w:env w:env+var w:escrib+prueba w:every+new w:everyo+| w:explic w:extern
      w:factur+del w:fail+on w:fechar+| w:feel+on w:fetcha w:fetche+whatev w:file+name w:filter+by
      w:filtro+por w:firing w:first+boot w:font w:for+api w:for+handwr w:for+no w:for+shift
      w:from+my w:funcio+| w:genera+passwo w:gente+no w:get+drawn w:get+one w:gibber w:gitign+|
      w:given+| w:golden w:golden+file w:gorout w:gorout+leak w:gzip w:hammer w:hammer+api
      w:hand+before w:happen+in w:has+its w:higher w:hora w:how+it w:hueco w:i+be w:i+m w:icon+is
      w:if+any w:import+take w:in+code w:in+contri w:in+parall w:in+spread w:intro w:is+called
      w:is+for w:it+out w:it+ran w:it+really w:juego w:justif w:keep+workin w:know+| w:la w:la+|
      w:landed w:last+releas w:launch w:leafle w:length+from w:let+them w:licenc+of w:like+it
      w:limiti w:limpa w:limpa+| w:link+do w:llegar w:llegar+ver w:mai+claro w:median+| w:medico+|
      w:mercad w:mercad+pago w:midnig w:mile+de w:mistak w:much+that w:must+do w:mvp+| w:my+whole
      w:nadie+encuen w:narrow w:never+find w:newest+first w:ni+se w:no+clue w:no+login w:normal
      w:not+asking w:number+at w:on+badge w:on+is w:on+screen w:one+free w:one+or w:open+issue
      w:openin w:option+for w:otra+web w:our+databa w:our+markdo w:our+servic w:out+how w:page+are
      w:pager w:parser+should w:people+see w:pie+de w:planne+pick w:player+are w:pleasa w:poke
      w:por+defect w:porfa w:porfa+| w:premiu w:pricin+page w:princi+| w:produc+review w:progra+de
      w:progre+bar w:prueba+para w:que+pide w:quebra w:quem+tem w:raspbe w:raspbe+pi w:rate+limiti
      w:reacha+from w:react+| w:really+need w:recent w:recibi w:recipe+| w:refres w:refuse w:reliab
      w:reliab+| w:renomb w:reorga+| w:repart w:report+back w:reques+from w:resear w:reset+|
      w:respec w:revien w:revien+con w:right w:roadma+md w:room+| w:run+it w:s+given w:saturd
      w:saturd+| w:saved+search w:saved+| w:se+va w:securi+camera w:semana w:sessio+expiry
      w:set+them w:set+| w:setup+prompt w:should+try w:show+them w:si+rama w:signat w:silent w:site
      w:sku w:sleep+timer w:someth+that w:spark w:sso w:stall w:stall+at w:state+in w:stay+same
      w:straig+to w:suspen w:swappe w:swappe+| w:syntax+error w:that w:that+down w:that+run
      w:their+compan w:themse w:thing+stand w:though+they w:three+servic w:throug+by w:throug+gate
      w:tilde w:tiny w:to+3 w:to+anyone w:to+gitign w:to+store w:to+subscr w:to+work w:todo+client
      w:token+for w:tra w:transf+betwee w:travel w:trigge w:troca+| w:tv+| w:twenty w:ultima+actual
      w:unders w:unders+what w:unknow w:up+two w:usable+with w:usado w:usage w:vacio w:vacio+|
      w:valida+| w:vanish w:var w:variab w:ventan w:vier w:viewed w:wander w:wcag w:wcag+aa w:we+pas
      w:we+regret w:we+run w:what+doe w:what+our w:what+| w:when+search w:whenev+i w:which+file
      w:who+is w:wiki+| w:winner w:with+cost w:with+exampl w:with+way w:word+count w:world+|
      w:would+| w:wrong+way w:xml w:you+try w:you+with w:zsh+| w:|+anythi w:|+apunta w:|+assert
      w:|+calcul w:|+choose w:|+clean w:|+clicki w:|+cpf w:|+cronom w:|+docker w:|+durati w:|+encuen
      w:|+enforc w:|+excel w:|+explic w:|+flip w:|+golden w:|+guide w:|+health w:|+justif w:|+keyboa
      w:|+librar w:|+limita w:|+output w:|+panel w:|+quem w:|+renomb w:|+reorga w:|+respec w:|+round
      w:|+saldo w:|+second w:|+slice w:|+strang w:|+suspen w:|+timeta w:|+total w:|+treat w:|+trial
      w:|+verify w:|+volunt
  - weight: -0.06
    features: >
      act:ask>findings act:compare>designs field:privacy+ w:0+even w:1+1 w:12+| w:40+000 w:99
      w:accent+| w:access w:active w:add+login w:add+unit w:after+each w:after+seekin w:aftern w:age
      w:agreed w:agrega+salida w:any+custom w:anywhe w:app+in w:archit w:articl+| w:at+all
      w:audit+thi w:auth w:backup w:baixo w:baixo+| w:baja+| w:bat w:best+replac w:board+|
      w:botao+de w:bracke w:by+what w:callba+to w:cambia+nombre w:can+do w:can+ship w:can+tell
      w:can+they w:cargo w:case+sensit w:change+its w:chart+has w:choosi w:ci+| w:client+or w:climb
      w:cold w:cold+| w:commen+| w:compos+yml w:confid w:congel w:copia+de w:correc+| w:corrid
      w:countr+| w:couple w:covera+for w:cron+expres w:cuando+hay w:da+loja w:dad w:databa+url
      w:date+that w:de+ambien w:de+busca w:de+carreg w:de+cobert w:de+homolo w:de+horari w:de+lo
      w:de+uso w:decode w:deixar w:demai+| w:deslig+| w:differ+way w:digit+code w:divisa w:divisi
      w:doe+not w:doi+| w:due+date w:durati+parser w:e+que w:earn+place w:editar w:en+histor
      w:en+regist w:encryp w:envia w:enviro+variab w:esa w:esquec w:estour w:etsy w:etsy+s w:event+|
      w:expect+in w:expose+| w:fail+about w:failed+sign w:featur w:feria w:ficou w:file+that w:fire
      w:flippi w:flood w:flujo+de w:fly w:fly+| w:focu w:folder+that w:for+one w:format+into w:foto
      w:from+callba w:from+outsid w:from+second w:fuzzy+matchi w:get+back w:global w:go+wrong
      w:green+| w:guesse w:hacer+que w:having w:help+people w:helpfu w:helpin w:histor+tab
      w:home+page w:homolo w:how+we w:i+need w:ical w:in+editor w:in+issue w:in+june w:in+stock
      w:index+| w:inicio w:input+| w:instru+for w:is+that w:it+happen w:it+proper w:it+somewh
      w:item+| w:k w:keep+their w:killed w:killed+| w:leadin w:leadin+zero w:least w:lectur+|
      w:librer w:lifeti w:ligado+| w:link+on w:locals w:log+you w:lts w:mas+de w:md+| w:meetin
      w:mend w:meno+| w:mergin w:mergin+two w:mese w:mis+| w:mistyp w:mode+| w:moving w:much w:mundo
      w:my+dad w:my+ex w:na+tela w:navega+| w:newlin w:ningue w:no+color w:no+distin w:no+guia
      w:no+readme w:nobody+can w:nombre+| w:not+instal w:nota+fiscal w:numero+de w:objeti w:of+text
      w:on+first w:on+friday w:on+receip w:on+save w:on+that w:on+workin w:one+see w:one+shop
      w:only+key w:open+for w:open+source w:other+people w:other+websit w:our+pdf w:out+whethe
      w:overfl w:page+for w:page+so w:pantal+de w:para+baixo w:para+genera w:para+pedir w:parcel+|
      w:passwo+flow w:paying+| w:pedido+com w:people+throug w:people+to w:perder w:pick+best w:plan
      w:plan+for w:plano+de w:playli+| w:podem w:poe w:pondri w:ponla w:pool w:pro w:publis+event
      w:puede+hacer w:pull+reques w:puttin w:qual w:quero+so w:rate+limit w:recome w:recome+|
      w:recove+| w:refres+them w:regra w:regra+de w:remind+schedu w:revisa+si w:revoke+api w:risky
      w:roundi w:run+code w:s+bookin w:s+still w:salary w:salida+en w:salvar w:saniti w:say+they
      w:sdk w:se+quedan w:seekin w:sell+| w:sensit+| w:sentid+que w:served w:shop+owner w:shop+|
      w:should+open w:sign+ins w:single+use w:slip w:slot+| w:smoke w:some+other w:someth+for
      w:sort+parame w:spelli w:squash w:ssh w:staff+wear w:stuck w:stuck+at w:suppor+bundle w:swatch
      w:syntax+| w:take+minute w:tal w:tal+cual w:teach w:tecla w:tell+whethe w:text+| w:that+expire
      w:that+goe w:that+i w:that+out w:that+s w:their+email w:them+throug w:these+day w:they+have
      w:three+| w:throw w:thumbn w:tidy+it w:tmp w:to+date w:to+downlo w:to+home w:todo+mundo
      w:token+are w:token+de w:took w:touche w:tray w:treino w:tutori+| w:unlock w:up+as w:url+can
      w:use+it w:use+withou w:variav+de w:vazia w:vecino w:verify+it w:visiti+some w:volunt+need
      w:walk+me w:wanted w:wareho+staff w:way+round w:webhoo+de w:what+custom w:what+was w:when+list
      w:when+two w:whethe+there w:which+are w:why+do w:window+path w:wishli w:with+it w:with+swatch
      w:write+help w:|+at w:|+branch w:|+cuenta w:|+data w:|+deslig w:|+driver w:|+duplic w:|+error
      w:|+has w:|+loggin w:|+lot w:|+media w:|+melhor w:|+mend w:|+mergin w:|+objeti w:|+plug
      w:|+poe w:|+ponla w:|+price w:|+pueda w:|+re w:|+redi w:|+she w:|+ship w:|+smalle w:|+tecla
      w:|+thrott w:|+thumbn w:|+traili
  - weight: -0.07
    features: >
      act:compare act:compare>other act:make>other field:interfaces_between_programs?
      field:localisation w:1970 w:1970+| w:31 w:600 w:about+them w:acesso w:add+automa w:add+rate
      w:add+that w:airflo w:alread+have w:anade+opcion w:anyone+who w:app+decide w:app+talk
      w:as+1970 w:as+plain w:at+top w:at+| w:atribu w:averig w:aviso+de w:ayuda w:backlo w:bearer
      w:betwee+page w:bill+double w:board+usable w:boceto w:bucket w:build+next w:builde+|
      w:busine+rule w:cadena w:cadena+de w:caduqu+| w:call+in w:cambia+id w:candid w:catego w:cdn
      w:check+so w:check+to w:checki+| w:clock+| w:come+up w:comple+en w:compra w:consul+por
      w:contri+al w:cortam w:cosa w:css w:cup w:cup+into w:cup+| w:custom+would w:da+para w:dag
      w:dalton w:databa+that w:dbt w:de+diez w:de+lista w:de+produc w:de+teste w:de+turno w:declar
      w:depart w:depend+| w:desde+que w:design+matrix w:desliz w:devolu+| w:devolv w:diz w:do+carrin
      w:do+rodape w:doc+so w:draw+line w:ds w:ds+store w:duplic+| w:easier+to w:ele+| w:email+from
      w:enough+for w:entra+no w:epico w:even+though w:eviden w:exam w:exclui w:expiry w:fake+clock
      w:fala w:faz+troca w:fazer w:fica w:file+in w:file+is w:fill w:fish w:fish+comple w:five+tab
      w:fixtur+| w:folder+or w:for+export w:for+guest w:for+order w:for+remapp w:from+our w:garden
      w:gasto+| w:genera w:geomet w:geomet+packag w:get+you w:give+out w:go+about w:goe+straig
      w:grande+| w:green+dot w:grey+| w:grow w:ha w:halvin w:halvin+recipe w:handwr w:have+it
      w:hide+| w:hiding w:hittin+send w:hittin+wrong w:holdin w:hook+it w:horari+| w:hoster w:how+i
      w:how+long w:i+remove w:imposs w:in+api w:in+folder w:in+geomet w:in+place w:in+range
      w:in+review w:in+thi w:in+wiki w:is+cancel w:it+s w:it+stay w:join w:jumper w:just+add
      w:knowin w:kotlin+| w:levant w:like+our w:limit+it w:limit+| w:line+betwee w:ll w:loadin
      w:lodash w:make+kanban w:make+sure w:mano w:mark+| w:me+out w:meanin w:memori+no w:mistur
      w:model+for w:modelo+| w:mornin+| w:my+downlo w:my+wall w:na+api w:naviga+| w:newest
      w:no+compro w:no+idea w:normal+| w:nos+convie w:nos+| w:note+to w:novo+| w:of+old w:on+anothe
      w:on+as w:on+how w:on+pricin w:one+invoic w:only+have w:opcao+de w:open+| w:order+in w:orient
      w:orm w:our+enviro w:palett w:panel+de w:para+nos w:parall w:parent+should w:parse w:partir
      w:pay+for w:paymen w:pedido+como w:pena+separa w:petici+| w:plan+de w:plano+| w:planti
      w:platfo+| w:pres w:probar+ante w:probar+| w:protec+| w:put+them w:quai+dado w:quando+dua
      w:que+aviso w:que+cortam w:que+librer w:quero w:quicks w:quote w:range+module w:rank+them
      w:rapido w:read+it w:readab+by w:recarg w:recipe+turn w:recorr w:reescr+mensaj w:regist+their
      w:reject w:remapp w:reprod w:reques+for w:restar w:right+in w:right+there w:right+| w:rompe
      w:rs w:rss+feed w:run+tour w:s+mark w:s+| w:sabe+por w:salen+en w:say+she w:say+yes w:se+pueda
      w:see+first w:segfau w:self+hoster w:send+code w:sensib+first w:sensib+| w:sensit w:serial
      w:serve w:serve+them w:servic+return w:sessao w:shell+| w:should+includ w:should+own
      w:should+pickin w:sign+our w:slack w:so+much w:soluci w:some+people w:somewh+sensib w:song
      w:sort+them w:sound+| w:spec+| w:stale+| w:stderr w:stderr+| w:story w:sure+it w:switch+off
      w:switch+to w:tab+togeth w:take+it w:temo w:templa w:tentat w:term+| w:test+plan w:that+way
      w:therap w:to+api w:to+first w:to+open w:to+readme w:to+say w:to+use w:to+visito w:token+after
      w:tour w:tracki w:traz w:tuesda w:turma w:turma+| w:us+anythi w:usual w:valor w:vazame
      w:vazame+de w:veze w:visibl+in w:visive w:voce w:volume w:way+back w:we+put w:web+server
      w:weekly+| w:weird w:well+as w:what+people w:what+you w:which+one w:who+see w:wire+it
      w:with+someth w:with+that w:with+what w:wizard w:wordin+| w:yaml+| w:yester w:you+put w:zsh
      w:|+add w:|+appoin w:|+arquiv w:|+come w:|+date w:|+desde w:|+diagno w:|+diz w:|+draft
      w:|+emoji w:|+folk w:|+form w:|+free w:|+git w:|+halvin w:|+host w:|+inform w:|+ja w:|+logo
      w:|+nobody w:|+opinio w:|+out w:|+player w:|+pressi w:|+reset w:|+segfau w:|+serve w:|+since
      w:|+sincro w:|+su w:|+visiti
  - weight: -0.08
    features: >
      act:describe>decisions act:mend>checks act:mend>other field:outside_services+ manner:opinion+
      w:1+4 w:19 w:2+0 w:200+zoom w:30+second w:500 w:8 w:above w:accide w:add+it w:add+median
      w:add+second w:ago w:ago+still w:ahi w:al+comand w:analyt w:annoy w:app+keep w:are+stale
      w:argume w:around+| w:as+many w:as+you w:at+200 w:at+first w:at+time w:at+which w:attemp
      w:ayudam w:baffli w:be+able w:be+listed w:behave w:blow w:blow+up w:body w:botao w:boton+de
      w:bottom+bar w:bump+versio w:busca+provee w:by+accide w:by+cent w:campo w:can+open
      w:can+refund w:carrin+| w:cent w:cero+| w:childr w:choose+one w:classe+| w:clave+| w:clip+|
      w:cockpi w:cockpi+| w:com+acesso w:com+mao w:comand+que w:compla+| w:comple w:concre
      w:concre+que w:confli w:counte+as w:cpf+dos w:crea w:cuatro w:de+data w:deveri w:dia+|
      w:diagno w:direcc+| w:django w:dni w:do+modulo w:doming w:doming+| w:donde+deberi w:donor
      w:downlo+withou w:draft+| w:dry w:dry+run w:early w:embuti w:emit w:end+of w:engage w:entien
      w:entren w:envio w:es+lo w:especi+| w:estamo+mandan w:even+when w:existi+archit w:failur
      w:falar w:favor+| w:februa w:few+short w:ficher w:fila w:find+nothin w:find+| w:fiscal w:flip
      w:float+| w:footer w:for+exchan w:for+more w:format+for w:fosse w:frame w:free+slot
      w:free+tier w:from+stdin w:from+url w:front+| w:gate w:gate+| w:gato w:gato+| w:girar w:given
      w:glove w:glove+| w:go+on w:go+| w:godot w:grant w:guessi w:how+far w:hundre w:hunt w:i+can
      w:icone w:icono+de w:identi+| w:if w:in+here w:in+json w:in+schedu w:inform+| w:instal+sh
      w:intent w:is+there w:is+wall w:it+first w:it+work w:jump+to w:june w:keyboa+| w:kitche
      w:kitche+| w:last+row w:launch+| w:leap+day w:leftov w:lista+| w:listed w:locale w:locall
      w:locall+| w:lock+screen w:loyalt+scheme w:lune+| w:m w:mal w:mano+| w:manten w:many+time
      w:matter w:matter+| w:me+checkl w:me+| w:menu+latera w:mientr w:minimo+que w:mira+que w:mixpan
      w:mixpan+| w:modo+oscuro w:monore w:nao+e w:neste+reposi w:next+month w:no+new w:no+nome
      w:nomina+de w:not+see w:not+start w:novo w:obviou+| w:occasi w:of+main w:on+lock w:on+my
      w:on+order w:one+go w:origin w:orm+| w:oscuro w:pacien+| w:packag+have w:packet w:pagina+para
      w:param w:parar+no w:passar w:passar+por w:patch+it w:paused w:paused+| w:people+with
      w:perfil+| w:person+| w:pick+| w:pin+down w:pipeli w:pixel w:place+| w:play w:pone w:pouca
      w:price w:produc+| w:prompt+| w:proper+| w:provee+de w:puede w:puedo w:punto w:quedo w:quem
      w:quick+| w:rara w:readin+my w:ready+before w:recept w:red w:reembo w:reques+is w:rerun+|
      w:reset+link w:roda w:row+of w:rule+| w:s+right w:sacar w:safari+| w:safe+| w:sai w:salida
      w:say+it w:scale w:scope w:se+puede w:sell w:sentry w:shoppe+| w:should+they w:side+compar
      w:sideba+| w:since+upgrad w:size+one w:slot w:sobe w:sold w:solo+quiero w:someon+s w:spinne
      w:strang w:stumbl w:stumbl+| w:sugere w:sum w:swap+it w:tell+which w:ten+minute w:term
      w:their+gps w:there+standa w:thi+projec w:thinki+they w:thread w:thrott w:tier w:time+as
      w:to+double w:to+offer w:to+other w:to+render w:to+reorde w:to+shoppe w:tomorr+| w:transi
      w:trippi w:turn+it w:turn+thi w:twelve+column w:uso w:vended w:veo w:verde w:verde+|
      w:verify+for w:view+| w:vivir+logica w:vote w:wear w:wear+glove w:when+order w:whole+page
      w:wipe w:with+my w:work+| w:world w:xml+import w:yarn w:year+in w:yml+| w:you+like w:zone
      w:|+allow w:|+autoco w:|+ayudam w:|+choosi w:|+concre w:|+corrig w:|+count w:|+crea w:|+donde
      w:|+emplea w:|+five w:|+friend w:|+from w:|+gente w:|+green w:|+hotel w:|+hunt w:|+leavin
      w:|+leitor w:|+packag w:|+quai w:|+quote w:|+reopen w:|+spinne w:|+sum w:|+toolti w:|+usa
      w:|+user w:|+wareho
  - weight: -0.09
    features: >
      act:make>decisions act:write field:credentials last:write w:5+| w:abre w:abre+app
      w:accept+criter w:action+| w:add+docstr w:addres+on w:adopt w:agpl w:ajuste w:algo+| w:all
      w:all+app w:ambien w:ano w:anunci w:anythi w:aparec+como w:app+pela w:are+too w:as+differ
      w:as+one w:as+test w:audit+| w:authen+| w:autoco w:backgr w:be+| w:becaus w:behavi w:betwee
      w:biblio+boa w:boa w:break w:build+fail w:build+log w:cache+key w:cambia+| w:can+have w:cero
      w:check+if w:column+| w:coment w:compro+de w:comput+on w:con+please w:conclu w:consol+log
      w:contad+de w:cookbo+of w:could+go w:countr w:cronom w:ctrl+c w:daily+| w:de+codigo w:de+curso
      w:de+error w:de+excel w:de+memori w:de+reserv w:de+tarjet w:delete+for w:descom w:descue+|
      w:deslig w:deveri+ser w:differ+thing w:digest w:direto w:diz+que w:draggi w:draw w:else+is
      w:email+addres w:end+date w:end+in w:englis w:entrie+| w:everyb+| w:eviden+| w:expira
      w:file+with w:fixa w:flow+for w:garant w:garant+que w:gauge w:get+out w:get+them w:goe+to
      w:greet w:guide+into w:haga w:headph w:helped w:here+s w:hesita w:http w:hurt w:i+wish w:img
      w:in+backgr w:in+front w:incogn w:indexe+| w:into+spanis w:invest+| w:it+ought w:it+take
      w:keep+going w:kill w:letra w:libera w:list+in w:listad w:listad+de w:lo w:log+how w:look+|
      w:loop+| w:me w:mensaj+de w:mesa w:micros+siendo w:mine w:mit w:model+| w:modulo+de w:motori
      w:mvp w:need+runboo w:new+owner w:nombre+del w:note+in w:number w:of+common w:of+what
      w:on+open w:on+thi w:one+per w:opcion w:output+| w:page+is w:para+de w:para+lancar w:paragr
      w:parser+de w:pedido+de w:pequen+| w:permis+| w:peso w:phone w:playli w:por+donde w:printa
      w:proper w:propos+how w:push+| w:q w:que+dato w:que+es w:que+faz w:que+ningue w:queue+depth
      w:quital+| w:race w:readme+table w:recipe+for w:redeem w:referr w:regrou+it w:releas+note
      w:remove+dead w:report w:report+| w:restab w:reward w:role+| w:roteir w:s+accoun w:s+clear
      w:s+pupil w:sabien w:se+perde w:seam+are w:seat w:sem+parar w:sensib w:seria w:sh+| w:short+|
      w:should+someon w:siendo w:sketch+how w:spanis w:spec+for w:star+rating w:start+on
      w:step+three w:straig+into w:subtit w:sugges+how w:telefo+| w:test+covera w:teste+garant
      w:them+so w:three+time w:tidy w:to+my w:to+regist w:to+whoeve w:today+s w:top+| w:torren
      w:trocad w:trust+it w:us+to w:used w:user+get w:using w:viewer w:voce+organi w:walk+throug
      w:we+alread w:we+start w:what+else w:whatev+is w:where+seam w:with+unit w:with+warnin w:worst
      w:would+we w:yml w:|+aceita w:|+boton w:|+button w:|+direcc w:|+export w:|+failed w:|+filter
      w:|+freela w:|+guarda w:|+limit w:|+long w:|+next w:|+ordena w:|+parser w:|+permit w:|+photo
      w:|+pro w:|+revoke w:|+saving w:|+seria w:|+servic w:|+shoppe w:|+svg w:|+tablet w:|+tidy
      w:|+tracki
  - weight: -0.1
    features: >
      act:ask>documents field:documentation field:user_interfaces? manner:unknowns manner:unknowns?
      w:10 w:12 w:4 w:accent w:al+cambia w:al+reve w:alone w:alone+| w:apple w:arrast+| w:as+foto
      w:ask+first w:at+rest w:automa+| w:barcod+| w:bash w:basket w:be+in w:biblio+| w:bit
      w:booked+| w:br w:brasil+| w:bring w:build+to w:bulk w:bun w:buscad w:by+one w:called
      w:can+reach w:check+whethe w:child w:child+s w:clip w:com+teste w:compru w:cor w:corrig+|
      w:court w:covera w:csv+| w:cupon w:dark+mode w:de+2 w:de+descar w:de+devolu w:de+outra
      w:de+produt w:de+| w:deal+with w:deve+ficar w:dime+que w:direcc+de w:disena+pantal w:displa+|
      w:dollar w:dot+| w:down+| w:drag+| w:drawin w:easy+to w:email+to w:emaili w:emoji w:en+mapa
      w:ending w:entran w:envio+| w:estar w:estima w:everyt+| w:exampl+| w:exit+code w:favour
      w:feed+reader w:few w:filter+| w:five+time w:fix+| w:flicke w:for+small w:for+ten w:for+|
      w:foto+dos w:found w:full w:gitign w:give+people w:go+red w:grado w:hand+| w:have+look
      w:headin w:heartb w:help+me w:i+could w:i+get w:i+write w:icono w:id+scan w:idempo w:if+someon
      w:in+as w:in+roadma w:indice w:instal+step w:jump w:keep+asking w:legend w:let+us w:ligado
      w:limit+on w:listen+on w:little w:locals+| w:look+on w:loud w:man w:man+page w:map+| w:marco
      w:matchi w:mejor w:mensua w:menu+| w:move+from w:mush w:my+next w:my+vault w:need+its
      w:new+contri w:no+puede w:no+vuelva w:nomina w:not+finish w:note+for w:numero+en w:of+real
      w:of+their w:on+last w:ontem w:our+test w:out+from w:out+where w:packag+json w:padrao w:parar
      w:pdf+| w:pelo w:plu+help w:podcas+player w:por+correo w:postco w:pr+| w:privat+note
      w:qual+servic w:que+adivin w:que+le w:quicke w:random+| w:real+| w:really+came w:recove
      w:redise+pantal w:regret w:releas w:reload w:reopen w:resizi+termin w:reve w:review+archit
      w:review+of w:run+whatev w:safari w:scenar+for w:search+result w:share+sheet w:shared+folder
      w:shoppi w:shorte w:side+| w:simpli+it w:sixty w:solo+diagno w:some+kind w:sortin w:source+of
      w:stdin+| w:succee w:suma w:suport w:ta w:tab+| w:taking w:telefo+de w:thirty+day w:to+know
      w:to+mush w:todavi w:togeth+| w:toque w:toque+| w:ts+| w:tv w:two+factor w:url+for w:user+keep
      w:vacia w:vez+que w:vierne w:visibl+to w:vuelva+pasar w:we+stop w:webhoo+| w:what+they
      w:what+will w:white w:with+curl w:withou+checki w:worked w:write+it w:you+in w:you+re
      w:|+alguie w:|+all w:|+browse w:|+busca w:|+cancel w:|+check w:|+codigo w:|+enlace w:|+forwar
      w:|+gift w:|+groupe w:|+link w:|+memori w:|+mostra w:|+nice w:|+now w:|+profil w:|+pupil
      w:|+recomm w:|+self w:|+spec w:|+speed
  - weight: -0.11
    features: >
      act:ask>designs field:credentials? w:00+| w:1+| w:17 w:a w:acces+| w:add+side w:addres
      w:admini w:after+pastin w:all+night w:approv+their w:based w:be+nice w:bell w:bem w:build+on
      w:cada+vez w:carry w:centre w:circul+import w:color w:compil+| w:count w:de+admini w:de+agenda
      w:de+conexi w:de+correo w:de+pagina w:de+portad w:delete w:delete+unused w:demo+|
      w:desenh+fluxo w:doe+it w:em+csv w:em+que w:emptie w:en+misma w:en+paso w:end w:entra+|
      w:escape w:existe w:fall w:false+| w:fechar w:fetche w:fila+de w:fixed+| w:get+render w:gradle
      w:guia+de w:helm w:helm+chart w:hit w:hook w:hoster+need w:html+in w:i+have w:i+touch
      w:in+month w:in+user w:inicio+| w:intera w:intern+can w:into+troubl w:is+shutti w:it+must
      w:it+use w:it+would w:iterat w:just+say w:keep+playin w:last+month w:last+week w:lectur
      w:list+what w:making+their w:maquin w:me+every w:me+what w:memori+| w:mobile+app w:mouse+|
      w:my+machin w:nessa w:new+accoun w:no+change w:no+hay w:no+meu w:no+se w:node w:nossa w:not+do
      w:nothin+to w:nova w:nuevo+| w:of+listin w:old+phone w:our+server w:out+| w:over+their
      w:own+expens w:oye w:passo+| w:pastin w:patche w:pay w:people+need w:pesqui w:pessoa+|
      w:petici w:picker w:pin+| w:portal+| w:posted+to w:price+are w:promet w:quem+foi w:rating
      w:reconn+| w:rely w:rely+on w:render+as w:report+card w:rol w:rss w:ruim w:s+api w:salta
      w:se+ve w:shutti w:shutti+down w:slugif w:sold+out w:somewh+to w:sorted w:state+| w:stdin
      w:stick+around w:t w:tenga w:tenga+su w:testin w:that+do w:to+achiev w:to+consol w:to+friend
      w:to+hook w:to+log w:to+servic w:to+| w:town w:tracki+page w:transa w:tried w:trip+up w:try+on
      w:turn+out w:tutori w:use+someth w:use+to w:venda w:wake w:we+say w:we+show w:where+they
      w:will+happil w:withou+mouse w:would+i w:yes w:yes+| w:|+aplica w:|+borra w:|+cache w:|+eso
      w:|+forgot w:|+improv w:|+intern w:|+nightl w:|+profes w:|+prove w:|+reader w:|+robo
      w:|+settle w:|+statu w:|+token w:|+typing w:|+warn
  - weight: -0.12
    features: >
      w:14 w:30s w:30s+| w:90 w:acceso w:achiev+| w:add+missin w:addres+visibl w:aguant w:alguma
      w:am w:api+| w:area+do w:arredo w:ask w:async+| w:be+30s w:before w:bien w:bienve w:bom
      w:brasil w:broke w:built+it w:buy w:by w:by+email w:by+hand w:callba+| w:caught+| w:cem
      w:changi w:cli+s w:clicki+pay w:client+en w:codigo+de w:coloca+no w:come+from w:coming+back
      w:coupon w:curl+| w:custom+keep w:dar+zoom w:de+barra w:de+bienve w:de+interf w:de+progre
      w:descri w:descri+each w:descri+existi w:despue+de w:dia+del w:differ+| w:do+someth w:doing
      w:donati w:double+clicki w:down+to w:dua+veze w:enter w:estoqu+| w:ex w:exchan+rate
      w:export+featur w:faster w:favor w:file+| w:filena w:flutte+| w:fortun w:geocod w:get+caught
      w:go+for w:google+| w:grafic+| w:guided w:i+use w:id+in w:imprim w:in+change w:ini w:instru+|
      w:ipad w:is+thi w:issue+| w:javasc w:key+is w:lancar w:live+| w:load w:look+like w:make+them
      w:marca w:mayor w:media w:medica w:metric+| w:mobile w:montar w:movil w:must+have w:name+with
      w:nan w:networ+tab w:newsle+went w:night w:no+sabe w:not+be w:on+top w:on+whatev w:one+wareho
      w:onto+it w:opcao w:option+| w:own+level w:pacien w:padloc w:pagina+| w:pairin w:para+ler
      w:patter w:pay+charge w:people+what w:percen+| w:permit w:pharma w:picker+| w:plain+langua
      w:plan+compar w:plu w:pod w:prefer+| w:preset w:preset+| w:pricin w:prove+nothin w:py+|
      w:quero+opinia w:read+only w:realis w:rearra w:refund w:regist+| w:rememb+me w:report+we
      w:reques+| w:rewrit w:seam w:search+| w:second+step w:securi w:select w:servic+worker w:sidewa
      w:simila w:sincro w:smalle+versio w:socio w:soma w:some+sort w:sound w:spacin+| w:store+|
      w:sua+opinia w:swap+padloc w:swap+shift w:switch w:tell+people w:test+for w:teste+de
      w:teste+para w:that+they w:their+defaul w:time+in w:tipo+de w:to+edit w:type+column w:unlock+|
      w:user+do w:ver+| w:video+| w:vulner w:we+lose w:week+s w:weigh+up w:whenev w:with+every
      w:with+type w:would+be w:wrap w:write+one w:yoga w:zoom+| w:|+billin w:|+calend w:|+celula
      w:|+ctrl w:|+evalua w:|+fake w:|+first w:|+load w:|+model w:|+owner w:|+pin w:|+plain
      w:|+return w:|+script w:|+servid w:|+si w:|+spacin w:|+switch w:|+though
  - weight: -0.13
    features: >
      act:examine act:examine>findings act:make>requirements w:0+| w:acros+page w:api+key
      w:arm+archit w:as+altern w:backgr+| w:better+| w:big w:billin w:borrow w:bring+it
      w:build+screen w:bundle w:busca w:by+editin w:by+| w:caminh+| w:centre+| w:check+| w:checko+|
      w:colgad w:comerc w:corrup w:de+baja w:de+espera w:de+markdo w:defaul+port w:die w:difere
      w:do+other w:do+with w:draft w:each+module w:each+run w:enrolm+| w:estamo w:expiry+date
      w:expose w:faq+md w:fastes+| w:five+second w:for+it w:for+when w:fora w:four+digit w:friend
      w:from+back w:fun+| w:fuzzy w:get+good w:gps+positi w:hambur w:hook+| w:hopele w:hopele+|
      w:hotel w:idle w:if+i w:if+so w:in+march w:into+proper w:it+time w:keep+hittin w:label+|
      w:last+item w:lay+out w:librar+would w:line w:link+| w:log+| w:make+it w:me+same w:mentio
      w:mentio+it w:minuto w:mock+up w:my+eye w:ningue+sabe w:no w:number+| w:on+each w:or+in
      w:or+on w:ordem w:our+packag w:paid+| w:panel+| w:para+eu w:party+| w:pequen w:point+to w:pop
      w:port+to w:pressi w:presup+| w:printe w:public+holida w:que+client w:que+probar
      w:queda+colgad w:query+| w:rent+remind w:rewrit+or w:right+now w:rotate+| w:s w:screen+where
      w:seven+| w:sh w:should+stay w:sittin w:sittin+in w:sleep+| w:so+thing w:statu+is w:tela+de
      w:tenant w:text+on w:that+can w:that+work w:there+are w:they w:they+be w:though+it w:time+zone
      w:titulo w:to+have w:to+people w:to+what w:tomorr w:toolti w:trim w:trim+it w:try+|
      w:two+hundre w:typed+| w:used+| w:venta w:visiti w:vite+| w:weathe+api w:web w:what w:what+goe
      w:with+us w:|+archiv w:|+avalia w:|+balanc w:|+decide w:|+delete w:|+do w:|+file w:|+format
      w:|+four w:|+loyalt w:|+meu w:|+percen w:|+previe w:|+read w:|+reques w:|+rework w:|+send
      w:|+sensor w:|+teache w:|+trim
  - weight: -0.14
    features: >
      act:examine>designs w:2+| w:acepte w:adult w:ainda w:alphab w:altern+to w:amigo+| w:answer+its
      w:appear w:are+missin w:arm w:arquit+| w:asked w:at+end w:back+to w:blueto w:borra w:caller
      w:campo+de w:card+number w:cart+| w:charac+| w:charge w:client+keep w:close w:close+it
      w:consta w:constr+| w:date+on w:de+acceso w:de+client w:de+desfaz w:de+inicio w:de+mapa
      w:de+mi w:desfaz w:design+it w:discou w:discov w:dispos+| w:do+editor w:dot w:editar+|
      w:entire w:entre+amigo w:estati w:favico w:favori w:feed w:for+people w:from+acros w:german+|
      w:get+in w:get+new w:get+throug w:gpx w:groupe w:groupe+by w:head w:i+sent w:idea+into
      w:in+export w:in+its w:in+ten w:indexe w:invali+| w:it+with w:know+it w:known w:les w:listin+|
      w:ll+see w:log w:logado w:long+line w:look+at w:m+tempte w:mai+intere w:mailer w:mailer+|
      w:mao w:me+which w:melhor+no w:member w:mes+| w:meu w:mi+cuenta w:minuto+| w:mismo
      w:monta+plano w:music w:n w:negati+| w:never+reconn w:new+svg w:next+person w:nice+| w:noite
      w:now+| w:nunca w:on+arm w:one+handed w:open+on w:opinia+| w:opinio+on w:option w:order+by
      w:our+snapsh w:our+user w:out+my w:own+messag w:own+| w:page+size w:para+gerar w:para+primei
      w:parece w:pause w:perde w:pie w:pista w:pix w:placa w:post w:provid+s w:que+abre w:quiet
      w:quit w:razona w:readab w:reconn+once w:rep w:repeti w:repo+| w:revoga w:s+messag w:saem+com
      w:safe w:search+box w:second+opinio w:senha+do w:senha+| w:sense+to w:sessio+| w:share+link
      w:show+| w:site+| w:succes w:syntax w:table+driven w:tempte w:tempte+to w:ten+second w:to+draw
      w:toolba+| w:ts w:u w:ultima w:usabil w:use+thi w:value w:variav w:versio+of w:waitli w:warn
      w:watche w:where+are w:|+anybod w:|+before w:|+ci w:|+da w:|+deja w:|+deprec w:|+employ
      w:|+end w:|+lexer w:|+mi w:|+or w:|+refres w:|+seller w:|+that
  - weight: -0.15
    features: >
      manner:tiny+ w:16+| w:add+some w:alarm w:apunta w:are+they w:arm64+archit w:be+made
      w:before+anyone w:beta w:board w:cambio+| w:caught w:checkl w:claro+| w:codigo+por
      w:compar+table w:confer w:consol+| w:contai w:contri w:contro+so w:copia+| w:course w:course+|
      w:cuenta+| w:custom+to w:dead+| w:deploy+| w:descue w:dia w:diagra w:diagra+| w:dictio w:die+|
      w:em+histor w:encuen w:endere w:enviad w:error+de w:especi w:even+with w:everyo+just w:exist+|
      w:expens+| w:export w:expres w:fastes w:faz+sentid w:fixtur w:for+arm64 w:friday+| w:from+web
      w:fun w:functi+| w:gb w:get+to w:grafan w:health+record w:help+page w:hidden w:i+lose
      w:in+half w:includ+what w:it+obviou w:it+one w:kb w:late w:lista+de w:monday+| w:month+s
      w:movil+| w:myself w:navega w:neighb w:new+user w:newcom+| w:next+| w:node+16 w:none+|
      w:on+projec w:one+at w:one+run w:ordena+por w:out+of w:out+with w:outgoi w:para+movil w:pausa
      w:pausa+| w:pedind w:please+sort w:prefer w:pro+| w:propon+como w:provee w:proxim w:python+3
      w:reader+| w:receiv w:render+| w:restau+backup w:reveal w:rodape w:run+throug w:search+find
      w:segund+| w:serve+para w:she w:shift+| w:sitema w:small+screen w:spot w:starti w:sure w:tag+|
      w:target w:that+panel w:that+part w:them+locall w:thi+app w:three+plan w:tile w:trade w:turnin
      w:twice w:use+them w:warnin+| w:went+out w:when+they w:with+code w:with+keyboa w:with+them
      w:work+on w:work+with w:year+old w:zoom+para w:|+desenh w:|+device w:|+estoqu w:|+handle
      w:|+here w:|+lower w:|+memory w:|+onde w:|+refact w:|+suppor
  - weight: -0.16
    features: >
      field:cloud_costs? field:search_engines field:search_engines? field:user_interfaces w:achiev
      w:agreed+| w:ajusta+| w:altern w:atrasa w:backof w:before+we w:bindin w:botone w:box+|
      w:caminh w:can+charge w:change+defaul w:charge+custom w:chart+librar w:chave+de w:clave
      w:con+ejempl w:curren+throug w:de+como w:deberi+vivir w:down+what w:durati w:empty+state
      w:entrie w:evalua+| w:expire w:fail+| w:file+it w:five w:for+app w:formul+| w:gift+card
      w:hardly+any w:he w:http+client w:in+queue w:invoic+| w:is+just w:is+misera w:is+missin
      w:is+suppos w:it+as w:leap w:leavin w:let+user w:librer+de w:locked w:loggin+librar w:lot+of
      w:mail+| w:maquin+| w:matche w:minu w:misera w:mouse w:nombre+de w:not+get w:not+though
      w:number+in w:of+trial w:one+page w:order+histor w:paid w:pane+| w:pasa w:passwo+reset
      w:pedido+| w:people+will w:phone+number w:pickle w:pide w:plano w:por+de w:portad w:propos+|
      w:re w:recebe w:reconn w:refund+| w:remove w:reorde w:revoke w:rich w:rich+text w:rota
      w:roubad w:salen w:scanne w:ship+| w:siguen w:stay+on w:still+get w:storef+| w:stretc w:subcom
      w:sube w:surviv+| w:tag w:text+editor w:that+say w:them+togeth w:they+ll w:thinki w:throug+how
      w:to+public w:to+put w:token+do w:two+of w:under w:up+after w:usan w:useful w:vaga w:ve+alread
      w:visibl w:vivir w:we+send w:we+should w:websit w:worker w:write w:wrote w:z w:zone+|
      w:|+editar w:|+procur w:|+produc w:|+puede w:|+studen w:|+sube w:|+timer w:|+twilio w:|+wirefr
  - weight: -0.17
    features: >
      act:describe>documents act:devise>designs w:404 w:abused w:abused+| w:acresc w:adding w:agenda
      w:agenda+em w:animat w:around w:at+my w:at+same w:becaus+we w:below w:biblio w:build+them
      w:consum+de w:creden w:criter w:dark+theme w:date w:de+imagen w:de+otro w:de+pago w:de+pantal
      w:demai w:differ w:dist w:do+we w:dos+vece w:drive w:ele w:en+servid w:endpoi+| w:espera
      w:export+to w:go+to w:goe+in w:hace w:hard w:helper w:imagen w:in+client w:in+screen
      w:invent+| w:iten w:lesson w:loan w:lose+their w:main w:make+each w:merge+| w:migrat+script
      w:minha+senha w:nos w:nothin w:on+with w:once+if w:one+more w:one+out w:one+table w:out+for
      w:pad w:page+that w:parser+| w:paysli w:people+think w:perten w:playin w:point w:possib+|
      w:post+| w:prepar w:presup w:que+mis w:queda w:quitar w:refato w:saved w:say+why w:screen+|
      w:se+que w:short w:simple w:so+they w:someth+to w:speed w:split+it w:staff w:suppor w:to+it
      w:togeth w:top+of w:treat w:tsx w:turned w:usa w:usable w:vea w:vista+de w:well+enough
      w:who+has w:with+everyt w:|+alguem w:|+app w:|+consum w:|+if w:|+just w:|+minha w:|+on
      w:|+star w:|+tenant
  - weight: -0.18
    features: >
      field:user_interfaces+ w:acessa w:after+i w:anyone w:aparec+inteir w:app+just w:as+adr
      w:attach+pdf w:baixa w:baja w:barcod w:be+one w:can+pull w:cashie+can w:charac w:closed
      w:cofoun w:como+restau w:contra+| w:curl w:dead+end w:decide+how w:descri+old w:devuel
      w:encryp+stored w:expect w:false w:featur+| w:for+later w:gpl w:hittin w:hour+| w:house
      w:house+| w:in+app w:in+device w:in+order w:interv w:into+step w:is+back w:issue w:kick+one
      w:leave+| w:letter w:letter+| w:limit w:livre w:low w:markdo+render w:mile w:mode+that
      w:music+player w:musica+| w:my+cofoun w:ni w:nice w:nivel w:not+port w:of+commen w:of+docume
      w:of+it w:on+| w:padre w:pin w:port+anythi w:pr w:profes w:pueden w:pupil+| w:questi+|
      w:quital w:receta+| w:record+it w:regrou w:resolv+| w:s+addres w:scrape w:secret w:shuffl
      w:sigue w:slider w:snippe+in w:sobre w:someon+has w:sort w:sort+it w:subjec w:subjec+| w:test
      w:their+signed w:tolera w:turno+| w:up+halfwa w:userna w:we+could w:websoc+| w:welcom+|
      w:what+we w:when+you w:which+should w:wirefr w:x w:|+admin w:|+anyone w:|+catalo w:|+cookie
      w:|+doc w:|+email w:|+import w:|+job w:|+nadie w:|+queue w:|+quick w:|+quital w:|+regrou
      w:|+set w:|+shuffl w:|+thi w:|+walk
  - weight: -0.19
    features: >
      act:alter>documents act:describe>other field:payments w:3 w:about+one w:algori w:anonym
      w:anybod+can w:aqui w:arregl+| w:boton w:card w:compar+| w:conseq w:conseq+| w:cpu+use
      w:de+acesso w:decisi w:delay w:docstr w:donde+se w:double+| w:drawer w:episod w:error+|
      w:eye+| w:far w:going+back w:handed w:handed+| w:http+| w:imagem w:in+my w:into+one
      w:into+ticket w:lector+de w:linha w:make+sense w:mandan w:manual+| w:meant+for w:migra+para
      w:not+work w:of+us w:off+| w:on+to w:on+using w:one+parent w:our+xml w:overni+|
      w:people+delete w:pnpm+| w:point+out w:por+que w:port+| w:previe w:privad w:procur w:proof
      w:que+precis w:record+of w:regist w:regres w:resche w:role+so w:screen+work w:se+entien
      w:see+their w:seed w:sei w:sms w:spellc w:still w:straig w:suppor+staff w:suppos w:suppos+to
      w:tamper w:terraf w:they+ve w:thi+week w:timeou w:troca w:troubl w:uns w:ve w:vite w:we+ask
      w:we+do w:we+print w:what+person w:what+should w:where+you w:zip w:|+acresc w:|+atuali
      w:|+encryp w:|+thing
  - weight: -0.2
    features: >
      w:add+test w:adivin w:automa w:bar+| w:bring+in w:broker w:broker+restar w:by+custom w:column
      w:compla w:confir+| w:contin w:contro w:coveri w:cpu w:cual w:cuando w:daily w:de+dato
      w:decide+what w:define+que w:desde w:desenh w:gerar w:global+single w:happil w:has w:head+|
      w:in+projec w:ingres w:key w:lookup w:mapa+| w:memori w:metron w:monday w:my+head w:neste
      w:obra w:obra+| w:of+my w:owner+can w:pane w:passwo+| w:people+| w:pull w:pytest w:que+fica
      w:recipe w:recrea w:reserv+con w:rest+| w:reword w:roadma w:robo w:servid+de w:shell
      w:should+i w:slug w:spacin w:step w:tap+| w:target+| w:that+follow w:to+keep w:to+pull
      w:toda+vez w:up+with w:update w:vale+pena w:vitest w:vitest+| w:volunt w:with+one w:wizard+|
      w:|+daemon w:|+patch w:|+pharma w:|+proces w:|+reword w:|+settin w:|+slug w:|+tab w:|+two
      w:|+update w:|+websoc
  - weight: -0.21
    features: >
      last:examine w:approv w:can+change w:change+my w:chart w:chop w:clas+| w:clear w:code+with
      w:codigo w:consum w:convin w:cookbo w:crash+report w:decide w:decide+| w:dos+pacien w:down
      w:due w:ejempl+de w:evalua w:existe+| w:filtro+de w:foi+descon w:forwar w:friday w:goal w:guia
      w:it+goe w:ja+existe w:kanban+board w:leak w:licenc w:logged+in w:lote w:moved+betwee
      w:nome+do w:one+time w:open w:outra+pessoa w:pago+| w:porque w:promis w:py w:quem+abre w:quiz
      w:report+only w:second+| w:sessio w:stand+out w:stop+| w:streak w:taggin w:tiene+sentid
      w:to+anothe w:told w:tudo+que w:vs w:with+depend w:|+acha w:|+chop w:|+nos w:|+point w:|+track
      w:|+vale w:|+who w:|+would
  - weight: -0.22
    features: >
      field:dependencies field:games field:localisation+ field:performance? last:describe
      manner:hands_off manner:hands_off? w:act w:agree w:applic w:applic+| w:behind w:cada+versio
      w:calcul+de w:carry+on w:check w:classe w:concur w:consul w:cpf w:de+tarea w:defini w:detect
      w:devolu w:donde w:en+client w:enviro+| w:every+module w:exampl w:execut w:factor w:fix+it
      w:frete w:friend+| w:functi+in w:hour w:icon w:improv w:in w:intere+| w:it+need w:lune
      w:me+your w:melhor+| w:not+trust w:note+| w:on+small w:one+short w:oursel w:para+conver
      w:parser w:pasar+| w:pela+primei w:pictur+| w:pon w:por+sms w:primei+vez w:print w:que+produt
      w:que+| w:recurr+event w:result w:script+that w:se+vea w:see+what w:semico w:sense w:set+up
      w:share+one w:should+| w:si w:skip w:tap w:them+in w:they+were w:thing w:think+of w:time+out
      w:to+break w:to+gues w:trial+| w:with+semico w:withou+losing w:write+adr w:|+after w:|+arregl
      w:|+audit w:|+escrib w:|+fecha w:|+pessoa w:|+pon w:|+scroll w:|+shortl w:|+someth
  - weight: -0.23
    features: >
      act:ask>other field:product_planning field:product_planning? w:abando+| w:any+of w:assist
      w:at+glance w:baffle w:beside w:big+step w:carous w:chat w:could w:decima w:decima+| w:do+|
      w:dotdot w:easier w:excel w:for+four w:forty+line w:foto+de w:handin w:handle w:home w:in+five
      w:instru w:invent w:isso+| w:librar+| w:line+functi w:marcar w:module+| w:mood w:musica
      w:nearly w:nome w:nosso w:one+proces w:overla w:overni w:parame w:pickin w:presen w:proble+|
      w:raise w:releas+| w:reposi+| w:rework+that w:s+ticket w:saem w:senha w:short+step
      w:should+see w:sound+like w:still+open w:team+s w:teenag w:thing+we w:weight w:when w:which
      w:who+can w:workin+after w:you+are w:|+any w:|+cuando w:|+hash w:|+kick w:|+page w:|+raise
      w:|+store w:|+troca
  - weight: -0.24
    features: >
      field:operations last:settle w:assert w:availa w:bill+| w:bug w:cachin w:calend w:callba w:can
      w:can+still w:checke w:claro w:collea w:compos w:confus+| w:crea+pantal w:cria+tela w:debug
      w:descar+| w:do+client w:firmwa+| w:flaky w:four w:go+with w:handle+| w:hardly w:have+not
      w:hypoth w:is+dead w:is+off w:is+so w:java w:jest w:know+about w:know+how w:missin+from
      w:mornin w:next+six w:notifi+centre w:packag+is w:que+entra w:range w:relato w:remind+|
      w:reword+them w:separa+| w:star w:termin w:turno w:twilio w:upload w:video+with w:who+know
      w:why w:|+automa w:|+custom w:|+hardly w:|+mock w:|+passwo w:|+public
  - weight: -0.25
    features: >
      act:ask act:settle>other w:2 w:acha w:al w:asking w:automa+check w:book+| w:cache w:case+for
      w:chart+| w:clean w:clicki w:comma w:comman+| w:compar w:dame w:databa+| w:de+api w:de+sms
      w:de+usar w:direcc w:for+them w:gues w:hide w:integr+| w:invali w:librar w:meant w:nothin+|
      w:other+is w:out w:paste w:pickle+load w:priori w:quoted w:read+from w:rotate w:should+each
      w:stay+| w:strip w:surnam w:they+see w:type w:veze+| w:we+call w:what+could w:|+dame
      w:|+should w:|+tiene
  - weight: -0.26
    features: >
      manner:fault manner:fault? w:16 w:blog w:booked w:cola+de w:dez w:dez+minuto w:em+requis
      w:essa w:este w:for+new w:give+each w:in+javasc w:integr w:it+to w:length w:login w:login+for
      w:mail w:make+app w:move+it w:newcom w:or+should w:pena w:prove w:quanti+| w:resizi
      w:rewrit+it w:rewrit+them w:score w:semana+| w:should+mobile w:statu w:stoppe w:tarjet+|
      w:telefo w:that+must w:think+it w:timer+| w:token w:tokeni w:well w:you+can w:|+archit
      w:|+deixa w:|+design w:|+into w:|+nosso w:|+state
  - weight: -0.27
    features: >
      act:ask>requirements act:examine>decisions manner:and_build_it manner:and_build_it? w:40 w:5
      w:about w:added w:are+we w:arregl w:before+i w:binari w:book w:build+me w:cashie w:change+it
      w:column+in w:cost w:datase w:employ w:es w:for+recurr w:get+it w:hint w:it+off w:json+|
      w:levar w:lexer w:long w:loyalt w:mensaj w:no+one w:ran w:rank w:runner+want w:scope+it
      w:sharin+dialog w:sketch w:solved w:stale w:statem w:su+base w:table+for w:table+in w:tamanh
      w:to+each w:unique w:unused w:va w:vale w:we+get w:would+not w:|+cashie w:|+could w:|+en
      w:|+expose w:|+qualqu w:|+rank w:|+runner w:|+six w:|+sketch
  - weight: -0.28
    features: >
      w:adr w:atuali w:build+| w:change+to w:config+| w:correo+| w:dejalo w:descon+| w:how+module
      w:implem+it w:label w:lighte w:mai w:mark w:modera w:not+tell w:one+s w:or+one w:panel w:place
      w:probar w:prompt w:propos w:que+ja w:se w:send w:set w:shortl w:should+do w:somebo w:stick
      w:tell w:think+throug w:to+try w:unidad w:unidad+| w:worksp+| w:|+dejalo w:|+revisa w:|+solo
      w:|+viewer
  - weight: -0.29
    features: >
      act:write>requirements field:payments+ w:accept w:admin+| w:anythi+| w:arrast w:coding
      w:de+pedido w:dessa w:differ+custom w:error w:find+out w:half w:indica w:loggin w:loop
      w:melhor w:mercha w:missin w:numa w:overvi w:posted w:qr w:quai w:queue w:repo w:search
      w:send+it w:split+bill w:to+write w:|+close w:|+mira
  - weight: -0.3
    features: >
      act:prove>checks w:apaga w:exit w:faq w:ffmpeg w:fichei w:form+into w:gasto w:glance
      w:going+to w:just+by w:me+honest w:median w:on+phone w:para+quem w:pasted w:pedido w:pessoa
      w:platfo w:pupil w:shown w:source w:three+differ w:weekly w:which+of w:would+look w:|+everyo
      w:|+priori
  - weight: -0.31
    features: >
      manner:tiny manner:tiny? w:calcul w:can+| w:ctrl w:data+model w:docker w:form w:google
      w:has+no w:invoic w:it+throug w:jwt w:leer w:let+me w:look w:note w:opinia w:ou w:que+lo
      w:run+as w:six+year w:snippe w:sync+comman w:thi+codeba w:throug+it w:to+severa w:tour+for
      w:vece+| w:view+for w:|+es w:|+explai w:|+true
  - weight: -0.32
    features: >
      w:abando w:adr+| w:at+our w:change+that w:coisa+| w:conver+de w:copia w:deleti w:drift
      w:en+movil w:eye w:from+their w:green w:her+tablet w:i w:input w:into+storie w:mislea w:not+|
      w:passwo w:popup w:proble w:reserv+| w:revisa w:s+mislea w:seven w:stripe w:talk+to
      w:them+proper w:|+can w:|+mail w:|+people w:|+review w:|+unread
  - weight: -0.33
    features: >
      w:adicio w:badge+| w:check+that w:depend+inject w:dev w:displa w:dropdo w:it+into w:ler
      w:mainte w:me+where w:mira w:mqtt w:nasty w:owner w:pnpm w:quando w:route+| w:shoppe w:spec
      w:these w:wall+of w:want+to w:with+same w:worker+| w:|+adicio w:|+bump w:|+drop w:|+rewrit
  - weight: -0.34
    features: >
      manner:opinion manner:opinion? w:acesso+| w:aviso w:behind+| w:by+side w:carrin w:compro
      w:cover+it w:cualqu w:descon w:doe w:estao w:if+you w:it+| w:kick w:let+you w:listen w:on
      w:order+table w:return w:review w:side+by w:spell+out w:sync w:url w:valida w:|+only w:|+spell
  - weight: -0.35
    features: >
      w:actual w:conser+| w:defaul w:deja w:deprec w:duplic w:give+me w:got w:guide+| w:it+be
      w:numero w:output w:percen w:remind w:since w:storie+| w:texto w:try w:|+baixa w:|+falta
      w:|+got w:|+their w:|+upgrad
  - weight: -0.36
    features: >
      w:agrega w:else+| w:emplea w:entra w:galler w:holida w:lector w:lower w:need+to w:only+one
      w:que+se w:start+with w:to+them w:up+in w:weathe w:wish w:|+agrega w:|+genera w:|+given
  - weight: -0.37
    features: >
      act:alter>requirements act:ask>checks act:mend>documents w:alguem w:arm64 w:break+| w:dark
      w:desenh+arquit w:deve w:drag w:end+up w:expens w:grey w:import+| w:large w:round w:way+to
      w:|+integr w:|+offer w:|+other w:|+think w:|+you
  - weight: -0.38
    features: >
      w:acros+every w:card+in w:clock w:cobrar w:it+up w:item w:lista w:mostra w:nested w:sign+up
      w:what+give
  - weight: -0.39
    features: >
      w:blank w:cart w:done w:hash w:horari w:md w:npm w:pictur w:quanti w:reason+| w:that+into
      w:true+| w:week+| w:yaml w:|+instal
  - weight: -0.4
    features: >
      w:badge w:base+de w:crash w:del w:order w:other+| w:waitin
  - weight: -0.41
    features: >
      act:describe w:come+out w:de+novo w:honest w:it w:our+own w:out+which w:pela w:read+our w:tab
      w:tarea w:tela w:test+| w:thing+that w:trial w:were
  - weight: -0.42
    features: >
      field:programming? w:agora w:best+| w:comand w:counte w:grafic w:keyboa w:so+quero w:up+|
      w:we+need w:|+log
  - weight: -0.43
    features: >
      w:ask+for w:failed w:for+us w:menu w:para+as w:read w:should+talk w:side+of w:stay w:thi+one
      w:warnin w:|+our w:|+rename
  - weight: -0.44
    features: >
      field:observability? w:cookie w:demo w:file w:filtro w:give+up w:left+in w:mapa w:mock
      w:monito w:pagina+de w:random w:readme w:restau w:salon w:sent w:settin+page w:stat w:we+use
  - weight: -0.45
    features: >
      w:case w:corner w:inject w:really w:signed+in w:so+that w:spell w:tarjet w:toolba w:what+are
  - weight: -0.46
    features: >
      act:write>decisions w:algo+que w:gps w:make+that w:proces+with w:s+just w:sleep w:|+sugges
  - weight: -0.47
    features: >
      act:mend w:alguie w:enviro w:github w:link w:on+every w:player w:token+| w:webhoo w:|+someon
  - weight: -0.48
    features: >
      field:accessibility? field:documentation? w:go+back w:leave w:lettin w:negati w:nombre
      w:timeta w:to+do w:writin w:zero w:zoom w:|+are w:|+is w:|+show
  - weight: -0.49
    features: >
      field:testing field:testing? w:all+| w:da w:modo w:nadie
  - weight: -0.5
    features: >
      field:observability w:again+| w:cancel+| w:downlo w:how+should w:scenar w:submit w:week
      w:|+acros
  - weight: -0.51
    features: >
      w:button w:call w:is w:more+than w:pago w:split w:|+name
  - weight: -0.52
    features: >
      object:requirements w:bank w:como+se w:reset
  - weight: -0.53
    features: >
      w:bar w:explai w:fecha w:one+of w:page w:people w:sentid
  - weight: -0.54
    features: >
      w:bump w:consol w:csv w:field+| w:logged w:signin w:studen
  - weight: -0.55
    features: >
      w:addres+| w:checki w:segund w:you w:|+al
  - weight: -0.56
    features: >
      w:email w:ja w:use
  - weight: -0.57
    features: >
      w:fail w:ordena w:pdf w:sabe w:websoc
  - weight: -0.58
    features: >
      w:fetch w:questi w:rename w:though w:|+it
  - weight: -0.59
    features: >
      w:descar w:sharin w:simpli w:|+simpli
  - weight: -0.6
    features: >
      w:ajusta w:public+| w:|+ajusta w:|+client w:|+databa
  - weight: -0.61
    features: >
      w:confus w:it+down w:up+how w:|+doe
  - weight: -0.62
    features: >
      w:0 w:can+read w:fake w:functi w:sao w:signed w:storie
  - weight: -0.63
    features: >
      w:import w:pagina w:refact w:wall
  - weight: -0.64
    features: >
      w:foi
  - weight: -0.65
    features: >
      w:in+with w:rate w:ship w:|+de
  - weight: -0.66
    features: >
      w:formul w:quick
  - weight: -0.67
    features: >
      w:one+| w:write+up
  - weight: -0.68
    features: >
      w:again w:alread w:writte
  - weight: -0.69
    features: >
      w:say w:sugges w:teste
  - weight: -0.7
    features: >
      w:correo w:port
  - weight: -0.71
    features: >
      w:her w:reques
  - weight: -0.72
    features: >
      w:conseg w:html w:image w:timer w:true w:|+list
  - weight: -0.73
    features: >
      mood:question w:user
  - weight: -0.74
    features: >
      w:or w:why+| w:|+for
  - weight: -0.75
    features: >
      w:audit w:query
  - weight: -0.76
    features: >
      field:security field:security?
  - weight: -0.79
    features: >
      field:accessibility w:empty
  - weight: -0.8
    features: >
      w:name
  - weight: -0.81
    features: >
      w:1 w:archiv w:filter
  - weight: -0.84
    features: >
      field:law field:law? w:caso w:le
  - weight: -0.85
    features: >
      w:attach
  - weight: -0.87
    features: >
      w:manual
  - weight: -0.88
    features: >
      w:endpoi w:list w:show
  - weight: -0.89
    features: >
      w:comman w:read+|
  - weight: -0.91
    features: >
      w:esta w:listin
  - weight: -0.93
    features: >
      w:better
  - weight: -0.99
    features: >
      w:page+|
  - weight: -1.01
    features: >
      w:|+remove
  - weight: -1.02
    features: >
      w:wrong
  - weight: -1.12
    features: >
      longer:6
  - weight: -1.3
    features: >
      w:whethe
  - weight: -1.51
    features: >
      w:settin
