# Written by benchmarks/routing_train.py. Edit its data, not this file.
bias: -4.65
bands:
  - weight: 2.44
    features: >
      w:vario
  - weight: 2.21
    features: >
      w:become
  - weight: 1.85
    features: >
      w:separa
  - weight: 1.72
    features: >
      term:the_shape_of_the_system?
  - weight: 1.69
    features: >
      w:severa
  - weight: 1.67
    features: >
      term:the_shape_of_the_system+ w:tree
  - weight: 1.62
    features: >
      w:varia
  - weight: 1.59
    features: >
      w:stored
  - weight: 1.49
    features: >
      w:servic+|
  - weight: 1.46
    features: >
      field:distributed_work+
  - weight: 1.45
    features: >
      w:single
  - weight: 1.4
    features: >
      w:deskto
  - weight: 1.37
    features: >
      w:arquit+| w:has+to
  - weight: 1.36
    features: >
      act:devise>decisions w:entre
  - weight: 1.35
    features: >
      w:sistem
  - weight: 1.32
    features: >
      w:tablet
  - weight: 1.29
    features: >
      w:core w:store
  - weight: 1.27
    features: >
      w:modela
  - weight: 1.26
    features: >
      w:fronte
  - weight: 1.25
    features: >
      w:cien w:onto
  - weight: 1.22
    features: >
      w:region
  - weight: 1.21
    features: >
      w:centra
  - weight: 1.19
    features: >
      longer:12
  - weight: 1.18
    features: >
      w:model
  - weight: 1.17
    features: >
      term:state_and_messages? w:copie w:hold w:its+own
  - weight: 1.16
    features: >
      w:shared
  - weight: 1.15
    features: >
      w:server w:todo w:|+vamo
  - weight: 1.07
    features: >
      w:dato
  - weight: 1.06
    features: >
      w:disk
  - weight: 1.05
    features: >
      w:modelo
  - weight: 1.04
    features: >
      w:almace w:instan w:ledger w:per
  - weight: 1.02
    features: >
      w:guarda
  - weight: 1.01
    features: >
      w:comuni
  - weight: 1.0
    features: >
      w:wareho+|
  - weight: 0.99
    features: >
      field:distributed_work w:assume w:each+other
  - weight: 0.98
    features: >
      w:aparte w:editin w:tem+que
  - weight: 0.97
    features: >
      w:format w:later+| w:rule
  - weight: 0.96
    features: >
      w:angula w:flat+list w:proces
  - weight: 0.95
    features: >
      w:cachin
  - weight: 0.94
    features: >
      field:databases? w:betwee w:redux w:|+move
  - weight: 0.93
    features: >
      w:conver w:funcio+sin w:opinio+|
  - weight: 0.92
    features: >
      w:engine w:sub
  - weight: 0.91
    features: >
      w:equipo w:even+we w:servic
  - weight: 0.9
    features: >
      act:alter>term w:each w:it+was w:misma w:|+tiene
  - weight: 0.89
    features: >
      term:growth term:room_to_extend? w:sync+|
  - weight: 0.88
    features: >
      manner:upheaval manner:upheaval? w:arquit w:honest w:keep
  - weight: 0.87
    features: >
      field:system_structure manner:wish+ w:from+rest
  - weight: 0.86
    features: >
      w:moveme w:partid w:persis w:readin w:rest w:|+hold
  - weight: 0.85
    features: >
      w:everyo+s w:ou w:struct
  - weight: 0.84
    features: >
      w:year+of w:|+conver
  - weight: 0.83
    features: >
      term:moving_a_system+ w:column+|
  - weight: 0.82
    features: >
      object:decisions w:each+| w:estan w:lockfi w:mean+editin w:one+anothe w:reposi w:track+|
  - weight: 0.81
    features: >
      w:lift
  - weight: 0.8
    features: >
      w:em w:ever w:schema w:sobre+como w:uuid
  - weight: 0.79
    features: >
      field:databases+ w:cuadra w:cut w:have+severa w:on+disk w:one+proces w:tabela
  - weight: 0.78
    features: >
      w:later w:logica w:logica+de w:only+room w:track w:vamo w:|+is
  - weight: 0.77
    features: >
      w:debe w:sqlite
  - weight: 0.76
    features: >
      w:multip w:protob w:protob+| w:report+out w:sentid w:|+vale
  - weight: 0.75
    features: >
      field:databases w:disk+| w:many w:must+keep w:our+app w:schedu w:|+everyt
  - weight: 0.74
    features: >
      w:back+end w:event
  - weight: 0.73
    features: >
      w:both w:notebo+| w:own w:tiene w:usar w:|+quero
  - weight: 0.72
    features: >
      w:acros w:apart w:indepe w:is+admin w:monore w:stay+in w:tablet+|
  - weight: 0.71
    features: >
      w:blob w:client+| w:commun w:databa w:for+every w:system w:withou
  - weight: 0.7
    features: >
      w:cada w:de+xml w:ecs w:notebo w:read+them w:remode w:transc w:|+one
  - weight: 0.69
    features: >
      w:amount w:centra+| w:comput w:follow w:global w:if+we w:may+ever w:sistem+| w:|+keep
  - weight: 0.68
    features: >
      terms:2 w:histor w:today w:whiteb
  - weight: 0.67
    features: >
      terms:1 w:base w:design+our w:from+us w:instea w:intern w:is+our w:keepin w:propri w:tienda
      w:|+with
  - weight: 0.66
    features: >
      w:be w:blocki w:cada+client w:have w:partne
  - weight: 0.65
    features: >
      term:room_to_extend+ w:every+revisi w:keep+every w:revisi+of w:so w:year
  - weight: 0.64
    features: >
      w:antigu w:charge+| w:earlie w:off
  - weight: 0.63
    features: >
      term:room_to_extend w:inheri w:logic w:lugar w:no+lugar w:or w:sin w:them w:|+every
  - weight: 0.62
    features: >
      manner:sweeping+ term:a_design_choice? w:can+run w:overwr w:portat+| w:recipe+box w:schema+|
      w:tempor
  - weight: 0.61
    features: >
      act:examine>decisions w:banco w:intege w:migrac w:mil w:passa+ter w:vista w:|+projec
  - weight: 0.6
    features: >
      w:repart w:shared+folder w:signal w:that+other w:withou+breaki w:|+field
  - weight: 0.59
    features: >
      act:alter>other term:growth? w:catch+up w:direct w:editio w:forkin w:opinio w:por w:separa+|
      w:|+today
  - weight: 0.58
    features: >
      last:devise w:artist w:co w:estoqu w:every w:fase w:machin w:room w:versio w:|+let w:|+start
  - weight: 0.57
    features: >
      longer:20 w:client w:cron+| w:de+cada w:deben w:have+to w:my+tablet w:pipeli w:rather
      w:rather+than w:rule+from w:time w:to+seller
  - weight: 0.56
    features: >
      w:aparte+| w:arrive+| w:codeba w:deberi w:fronte+| w:servid+| w:thin w:tree+in
  - weight: 0.55
    features: >
      manner:wish manner:wish? w:balanc w:de+notifi w:nest w:saldo w:should+nest w:ter w:their+|
      w:usuari+| w:|+inheri w:|+publis
  - weight: 0.54
    features: >
      w:curren+| w:histor+de w:inside w:offlin w:review+archit w:with+no w:|+onto
  - weight: 0.53
    features: >
      manner:sweeping manner:sweeping? w:design w:distin+| w:grid w:into+its w:over w:propri+|
      w:render w:vez+| w:|+split
  - weight: 0.52
    features: >
      act:settle>term field:dependencies? term:moving_a_system? w:databa+| w:diez+vece w:ebook
      w:ingest+| w:mean w:out+to w:repres w:should+update w:ten+year w:vece+mas w:where w:|+cada
  - weight: 0.51
    features: >
      w:also w:anothe+| w:async w:everyt+in w:franch w:gatewa w:me+timeli w:migrac+| w:migran
      w:modelo+| w:modulo w:passa w:sensor w:table+or w:ten w:timeli+to w:to+scrub w:vale+pena
      w:|+have w:|+migran
  - weight: 0.5
    features: >
      w:assume+one w:codeba+from w:every+table w:frankf w:in+frankf w:in+virgin w:is+copied
      w:my+phone w:not+read w:pull+transc w:record w:save w:save+| w:stage w:stored+| w:third+party
      w:today+| w:transc+out w:virgin w:virgin+| w:web+| w:would+you w:|+cambia w:|+pull
  - weight: 0.49
    features: >
      w:conser w:intern+| w:just+one w:other+| w:revisi w:s+stored w:tauri+| w:to+erase w:turno+|
      w:vamo+abrir w:|+shift
  - weight: 0.48
    features: >
      w:collab w:deberi+vivir w:one+binary w:otra+| w:rodand w:tempor+| w:vivir w:we+regret
      w:wiki+page
  - weight: 0.47
    features: >
      w:ahora w:as w:be+in w:breaki w:can+only w:estado w:give+way w:global+single w:househ w:into
      w:market+where w:now w:object w:on+both w:versoe w:way+first
  - weight: 0.46
    features: >
      w:apart+| w:app+should w:camada w:client+or w:clinic w:develo w:langua+| w:moment w:other
      w:third w:tiene+sentid w:would+have w:|+be
  - weight: 0.45
    features: >
      w:backgr+job w:do+to w:evento+| w:everyt w:fase+| w:forkin+us w:laptop w:nightl+batch
      w:of+overwr w:overwr+row w:partit w:party w:redux+with w:replac+redux w:s+on w:serie
      w:signal+| w:stay+apart w:they+arrive w:we+let w:with+shared w:zustan w:|+three
  - weight: 0.44
    features: >
      manner:upheaval+ w:adapta w:alongs w:api w:built w:buyer w:dato+| w:dividi w:extend w:go+to
      w:i+touch w:isolat w:its w:must w:need w:networ+| w:plugga w:strate w:tabla w:up+when w:upgrad
      w:way+we w:|+give w:|+keepin w:|+refund w:|+tag
  - weight: 0.43
    features: >
      w:alcanc w:cambia+toda w:com w:end+encryp w:estoqu+| w:fit w:grpc w:last+one w:like+to
      w:parte+| w:sincro+| w:till+must w:to+vue w:when+shop w:|+diz w:|+till
  - weight: 0.42
    features: >
      act:settle>decisions w:conseq w:conseq+| w:extens w:funcio w:indepe+| w:keep+them w:mesmo
      w:nine w:plante w:sobre w:talk w:time+| w:trabaj w:|+backup w:|+url
  - weight: 0.41
    features: >
      w:almace+| w:can+use w:comun w:comun+| w:curren w:disagr w:driven w:end+from w:engine+|
      w:firmwa w:for+each w:front+end w:have+two w:it+bad w:merge+two w:not+one w:portat w:regret
      w:s+only w:sair+do w:suppor+both w:that+take w:ui w:with+depend w:would+fit w:|+when
  - weight: 0.4
    features: >
      w:arrive w:cambia w:data w:dele+| w:editen w:guarda+histor w:indexa w:instea+of w:journa
      w:linter w:make w:modulo+| w:quiere w:than+one w:tiempo+| w:up+at w:whiche w:|+money
      w:|+subscr
  - weight: 0.39
    features: >
      field:system_structure? w:catch w:come+in w:descri+in w:each+with w:editor w:goe+| w:move+all
      w:one w:out+into w:pasare w:pasare+de w:publis w:record+| w:tired w:upgrad+| w:write+guide
      w:|+open w:|+vista
  - weight: 0.38
    features: >
      w:author+| w:balanc+or w:build+that w:celula w:chunk w:compil w:conten w:copie+of w:e w:entreg
      w:give+teache w:in+every w:ingred w:live+| w:model+| w:only+ever w:packag w:parent+at
      w:pick+up w:pipeli+| w:pollin w:postgr w:small w:turno w:way
  - weight: 0.37
    features: >
      w:adapte w:agora w:answer+| w:archit+md w:are+stored w:break w:como+modela w:deve+ficar
      w:distin w:ficar w:in+our w:linear w:mongo w:need+their w:of w:of+data w:quiero w:recomp
      w:simula w:thread+| w:undern w:unico w:vez+de w:workfl w:year+| w:yjs w:|+many w:|+not
      w:|+phone w:|+stand
  - weight: 0.36
    features: >
      act:write>decisions field:embedded_systems field:embedded_systems? w:along w:be+separa w:cola
      w:cursor w:diz w:event+table w:flat w:hosted+instan w:interf+| w:it+possib w:json+column w:may
      w:nat w:packag+| w:pedido+com w:precis+aceita w:tempo w:they+can w:vao w:|+deploy w:|+run
      w:|+yet
  - weight: 0.35
    features: >
      act:write>term w:adr w:ao+mesmo w:as+they w:de+saldo w:depend w:device w:fix+that w:ios+|
      w:land w:mesmo+tempo w:mover w:networ w:pedido w:sair w:single+| w:tambie w:tienda+| w:touch
      w:vale w:was w:wrong w:|+design w:|+tool
  - weight: 0.34
    features: >
      act:make>term field:embedded_systems+ w:arquit+de w:coluna w:dato+de w:dele w:front w:invent+|
      w:involv w:on+same w:other+projec w:plugin+in w:pueda w:should+go w:split+it w:task w:we+keep
      w:when+someon w:while w:whiteb+at w:with+differ w:|+order w:|+redo
  - weight: 0.33
    features: >
      w:anymor w:anymor+| w:as+tabela w:change w:de+montag w:de+otra w:enxerg w:flow+| w:know+about
      w:mobile+| w:montag w:montag+| w:muda+modelo w:must+never w:old+client w:part w:perfor
      w:perfor+| w:prisma w:replie w:replie+| w:seam+are w:trap w:turnin w:us+off w:usuari w:vez
      w:view+| w:when+i w:where+seam w:with w:with+new w:|+introd w:|+lo
  - weight: 0.32
    features: >
      field:operations? w:adapte+| w:ast w:ast+| w:buyer+money w:conexi+| w:de+proyec w:despue
      w:do+about w:electr w:for+all w:hold+buyer w:is+one w:layout w:let+partne w:market w:module
      w:money+until w:monoli w:monore+com w:notici w:num+monore w:outra w:reescr w:reposi+num
      w:scrub w:sentid+que w:sin+conexi w:sua w:thi+repo w:to+stay w:twelve w:two+region w:you+do
      w:|+compil w:|+versio
  - weight: 0.31
    features: >
      field:mobile w:acopla w:actual+| w:anade+prueba w:avalia+acopla w:branch w:con w:crate
      w:export+| w:goe w:good w:i+change w:id+| w:interf w:many+| w:my+readin w:new w:one+sqlite
      w:order+| w:proces+| w:reason+| w:sense+to w:system+| w:table+| w:tiempo w:till w:timeli
      w:to+go w:trail w:workin+| w:|+did w:|+old w:|+plan
  - weight: 0.3
    features: >
      act:ask>term w:can+keep w:co+op w:commun+plugin w:compar+two w:de+que w:doe+that w:email+|
      w:etapa w:evento w:format+| w:game w:graphq+| w:habria w:habria+que w:hay+que w:let+people
      w:nao+pode w:number+of w:old w:one+in w:op w:should w:table+with w:uno+con w:vue w:wareho
      w:|+lab w:|+nat w:|+pedido w:|+plante w:|+please w:|+title
  - weight: 0.29
    features: >
      field:distributed_work? w:author w:autome w:be+rerun w:conten+| w:copied w:every+module
      w:faz+sentid w:id w:into+separa w:motor w:now+| w:other+s w:primar w:propoe+arquit
      w:que+implic w:right+| w:sample+| w:self+hosted w:shop+s w:tener w:to+build w:to+uuid w:us
      w:while+we w:with+its w:yet w:|+adapta
  - weight: 0.28
    features: >
      act:alter>designs w:append w:back w:criar w:depend+do w:everyo w:four+copie w:gato w:gato+|
      w:german+custom w:guide+for w:langua w:leg w:leg+| w:linked w:no+sistem w:on+server w:pot
      w:precis w:que w:rabbit w:rest+| w:should+keep w:tell+them w:that+happen w:them+to w:to
      w:to+addres w:walled w:walled+off w:we+can w:you+get w:|+also w:|+banco w:|+german w:|+need
  - weight: 0.27
    features: >
      act:ask>other act:examine>term field:mobile+ w:acros+| w:allow+many w:at+what w:con+cola
      w:cron w:de+indexa w:engine+so w:every+older w:exist w:factur w:get+my w:gpu w:have+that w:hub
      w:i+d w:in+hub w:ingest w:inteir w:introd w:is+it w:lento w:machin+| w:messag+| w:money
      w:move+us w:my+journa w:my+note w:my+notebo w:never+be w:not+exist w:older+versio w:one+off
      w:plan+only w:run+on w:server+must w:somewh+| w:stock w:sus w:tira w:to+add w:todo+| w:turn
      w:up+mid w:what+exist w:who+s w:|+aguant w:|+androi w:|+commen w:|+rent w:|+tira
  - weight: 0.26
    features: >
      w:abrir w:aos+pouco w:around+them w:cambia+format w:captur w:commen w:donde+deberi w:dua w:eu
      w:format+de w:happen w:how+would w:instea+| w:it+can w:json w:lay+out w:lived w:modelo+de
      w:necesi+que w:on+user w:one+big w:para+parcei w:pouco w:pouco+| w:requis+de w:right
      w:s+behalf w:sqlite+| w:them+versio w:theme+| w:tie w:tienen+que w:title w:to+send w:to+store
      w:touche w:versio+format w:vivir+logica w:voce w:when+it w:|+com w:|+donde w:|+guarda
      w:|+invite w:|+junta w:|+passa w:|+tie
  - weight: 0.25
    features: >
      act:devise field:interfaces_between_programs+ term:a_design_choice w:about+it w:all+twelve
      w:aplica w:arquiv+do w:articl w:audio w:baseme w:can+have w:capa w:colour+| w:conver+codeba
      w:conver+existi w:decide+| w:device+| w:direct+| w:dua+pessoa w:edit w:em+modulo w:encryp
      w:existi+one w:fed w:fed+by w:i+edit w:in+baseme w:in+client w:is+free w:keep+both w:mesma
      w:move w:nas w:pena w:plugin+de w:que+e w:shard w:shippi w:stock+| w:there+s w:twelve+packag
      w:two w:we+pay w:|+as w:|+shard
  - weight: 0.24
    features: >
      w:album w:backen+| w:betwee+them w:bus w:can+you w:case+in w:crate+| w:diez w:differ+card
      w:en+capa w:escola w:get+around w:given w:gone w:hereda w:hereda+| w:in+instal w:in+sideba
      w:index w:is+gone w:matriz w:nada+de w:need+full w:of+item w:one+i w:parsin w:pasar w:possib
      w:precis+de w:queue+| w:redo w:refere+from w:seller+| w:send w:settle w:specia w:surviv
      w:throug+them w:what+they w:what+would w:would+piece w:|+change w:|+game w:|+make w:|+nada
  - weight: 0.23
    features: >
      act:order field:interfaces_between_programs? term:growth+ w:anade w:angula+to w:aparec+no
      w:arrang w:change+price w:common w:count+as w:cut+it w:day+now w:deep w:en w:from+angula
      w:intege+minor w:it+cost w:it+just w:junto w:junto+| w:lo+que w:minor w:minor+unit w:model+for
      w:moment+| w:notifi w:offlin+| w:plu+curren w:pode w:rastre w:respon+to w:romper w:scramb
      w:sistem+de w:stock+is w:stored+as w:subscr+| w:tabla+de w:that+page w:to+releas w:unit+plu
      w:untang w:view w:volta w:wait w:what+s w:will+be w:with+way w:|+anade w:|+last w:|+otra
      w:|+reserv w:|+restru w:|+so w:|+tell
  - weight: 0.22
    features: >
      last:ask manner:opinion manner:opinion? w:anadir w:bike w:bike+| w:branch+| w:callin w:certo
      w:chama w:cifrad w:custom w:de+vez w:docume+clas w:doe+it w:en+portat w:enrolm+| w:feel+that
      w:get+rid w:halfwa+throug w:here+| w:hr w:i+lose w:in+two w:json+file w:junta w:local+disk
      w:moved w:mudari w:need+tree w:otra w:positi w:propia w:put w:que+eu w:que+pasar w:quiero+que
      w:razona w:receta w:relati w:rid w:rid+of w:run+headle w:s3 w:sala+| w:second+wareho w:self
      w:sem w:set+of w:severa+| w:should+become w:stream+| w:su+propia w:tauri w:tengo w:three
      w:user+s w:|+addres w:|+deskto w:|+saca w:|+select w:|+write
  - weight: 0.21
    features: >
      w:140 w:accoun+| w:add+export w:all+app w:answer w:behalf+| w:birth w:build+from w:catalo
      w:com+mil w:corrig w:cuando+vuelva w:cut+off w:de+negoci w:deberi+poder w:define+requis w:deve
      w:ella w:en+misma w:folder w:for+choosi w:grande w:have+one w:ids w:implic w:in+new w:inclui
      w:limite+| w:migrat+from w:my+laptop w:my+recipe w:on+our w:one+instal w:only w:operat
      w:or+one w:page+on w:passke+| w:propoe w:rerun w:restor w:run+in w:so+on w:so+they w:sola
      w:svg+| w:swap w:tangle w:thing+| w:tienen w:undo+| w:vece w:web w:what+will w:|+conser
      w:|+propoe w:|+quiero w:|+sem w:|+they w:|+we
  - weight: 0.2
    features: >
      act:make>other field:performance w:anothe w:app w:break+| w:clas+for w:clicka w:como w:copie+|
      w:cursor+| w:deploy+key w:doing w:encryp+sync w:este w:export+are w:family w:flatma w:goe+out
      w:guarda+| w:i w:invent w:laptop+| w:logo w:make+sense w:migra w:my+flatma w:nuestr
      w:of+global w:on+my w:out+as w:own+| w:parcei w:postgr+| w:prueba+de w:que+paso w:rule+|
      w:s+wrong w:servid w:slow w:stay w:tarefa+| w:tecnic w:thinki w:to+change w:to+intege
      w:tree+of w:tree+| w:volta+| w:will+we w:wrong+with w:|+fed w:|+migra w:|+schedu w:|+video
  - weight: 0.19
    features: >
      w:acros+whole w:apagar w:aplica+| w:app+in w:archit+| w:artist+| w:binary+| w:caja w:celery
      w:check+who w:choice+is w:compon+| w:desenh+arquit w:direto w:end+| w:go w:implem+it
      w:in+betwee w:instal+| w:intern+networ w:know+how w:lab w:me+out w:muda w:new+tab w:no+celula
      w:on+intern w:para+postgr w:party+app w:pasta+por w:perten w:podcas+| w:price+| w:revisa
      w:severa+artist w:should+stay w:si w:sign w:stuff w:suban w:task+| w:them+into w:top
      w:with+two w:|+hand w:|+histor w:|+put w:|+revisa w:|+save w:|+their w:|+transf
  - weight: 0.18
    features: >
      act:make>checks field:outside_services? manner:vague+ term:state_and_messages+ w:are+three
      w:atribu w:bad w:belong w:can+be w:casa+| w:cola+| w:conver+| w:crashe w:d w:de+compar
      w:disagr+| w:frankf+while w:hand+them w:in+each w:in+second w:kafka w:legacy w:lo+antigu
      w:look+at w:m+tempte w:me+how w:ningun w:not+enough w:on+to w:over+their w:permis w:php
      w:planil w:png w:por+fase w:propio w:reestr w:refaz+tela w:rellen w:resour w:shop w:size+|
      w:so+| w:sola+| w:static+site w:store+zone w:tempte w:tempte+to w:todo+sistem w:tokyo
      w:tokyo+| w:while+everyo w:|+essa w:|+i w:|+inclui w:|+reestr
  - weight: 0.17
    features: >
      act:ask>findings w:000 w:add+them w:behalf w:billio+row w:bom w:caixa w:debe+tener w:decisi
      w:define w:empres w:erase w:even w:exist+for w:fan w:file+| w:for+good w:headle w:hosted
      w:import+core w:import+into w:just w:land+in w:laptop+is w:local w:minha+nota w:one+databa
      w:only+what w:own+proces w:partne+| w:people+s w:picked+up w:planif w:por+postgr w:read+everyt
      w:reconc w:replay w:sample w:sense w:separa+dato w:servic+so w:slow+down w:state w:tabla+|
      w:tarefa w:tener+su w:terraf w:their+own w:thi+in w:three+copie w:to+postgr w:to+you w:tool
      w:tre w:vaga w:where+each w:win+| w:xml w:|+colour w:|+my w:|+over w:|+reconc w:|+render
  - weight: 0.16
    features: >
      field:games? field:interfaces_between_programs w:add w:all w:ao w:apart+from w:arquiv
      w:before+| w:believ w:bus+| w:case+| w:cli+| w:cluste+| w:course+| w:deploy w:deserv w:discor
      w:edito w:entien+| w:esquem w:flight+| w:for+year w:functi+| w:gera w:go+| w:househ+| w:i+use
      w:in+level w:lay w:me+where w:mid w:move+my w:next+year w:no+signal w:not+believ w:ocr w:of+it
      w:opinia w:or+should w:our+deploy w:own+copy w:paymen w:please w:produc w:projec w:quedar
      w:recurr+| w:runner+| w:s+file w:seguir w:should+just w:showin w:shut w:ta w:tabela+| w:tenga
      w:tenga+su w:that+way w:to+drop w:we+ve w:which+should w:withou+being w:work w:|+lay
      w:|+migrat w:|+mobile w:|+necesi w:|+pode w:|+regist w:|+sessio w:|+turn w:|+whatev
  - weight: 0.15
    features: >
      manner:opinion+ mood:statement w:acros+my w:aluno w:antigo w:are+just w:are+naive w:block
      w:brand w:checko+| w:custom+record w:data+over w:deixa w:doe w:e+exager w:en+client w:enable+|
      w:engine+for w:everyo+else w:exager w:exager+| w:flow w:for+one w:from+back w:from+databa
      w:from+intege w:from+other w:growin w:how+it w:in+editor w:is+right w:is+single w:it+to w:kind
      w:kind+of w:limite w:messag w:migrar w:naive w:naive+local w:offer+them w:organi+| w:ou+e
      w:our+timest w:over+| w:parent w:pra w:primer+| w:proyec w:reach w:read+it w:rework w:s+intern
      w:saving w:sequen w:server+| w:solo w:spread w:static w:storag+layer w:sync+my w:teste+|
      w:them+| w:thread w:tipo+| w:to+stop w:transf w:up+afterw w:vender w:week+off w:wrappe+|
      w:you+put w:|+audito w:|+bookin w:|+catch w:|+como w:|+contro w:|+instea w:|+ou w:|+quando
      w:|+settle w:|+talk w:|+those
  - weight: 0.14
    features: >
      act:alter act:write w:api+de w:api+para w:api+with w:behind w:betwee+page w:bin w:charge
      w:colour w:comum w:coordi w:d+love w:data+model w:delete+thing w:despue+| w:disagr+about
      w:ejecut w:en+servic w:end+to w:eso w:everyo+in w:execuc w:flag+is w:for+flight w:gantt+view
      w:give+them w:grocer w:has+two w:herram w:how+you w:i+m w:in+json w:ingred+| w:is+not
      w:layout+| w:leader+| w:login+with w:mas+client w:matrix+| w:mi+movil w:node+| w:nuestr+modelo
      w:on+tablet w:online w:our+librar w:parece w:parque w:passke w:people+keep w:pixel+| w:prueba
      w:que+mi w:refere w:routin w:rust w:said w:scorin w:servic+centra w:shape w:so+it w:summar
      w:talk+to w:tempo+de w:than w:their+name w:to+end w:toda w:trade w:up+by w:we+re w:workfl+|
      w:|+ahora w:|+are w:|+bookma w:|+break w:|+criar w:|+depend w:|+docume w:|+newsle w:|+photo
      w:|+podcas w:|+review w:|+room w:|+se w:|+stop w:|+sus w:|+take w:|+toda w:|+work w:|+workfl
  - weight: 0.13
    features: >
      act:mend>documents manner:later manner:later? object:findings term:a_design_choice+ w:accesi
      w:add+page w:aguant w:any w:aos w:as+opcoe w:box w:checko w:consid w:coorde+| w:core+|
      w:de+migrac w:de+rastre w:editor+| w:feed w:foreve+| w:game+is w:given+what w:lado+|
      w:ledger+to w:near w:no+notebo w:nothin+is w:nueva w:older w:on+severa w:opcoe w:over+three
      w:past w:pizza+| w:pode+enxerg w:power w:proper w:recove w:sem+intern w:so+para w:someon+with
      w:stop w:su+propio w:take+over w:theme w:they+should w:three+year w:timest+are w:title+|
      w:to+severa w:transl w:visita w:wareho+stock w:we w:why+| w:wide w:win w:workfl+engine w:would
      w:|+api w:|+consid w:|+corrig w:|+hoje w:|+ios w:|+nao w:|+pdf w:|+pick w:|+resolv w:|+saving
      w:|+send w:|+settin w:|+tengo w:|+time
  - weight: 0.12
    features: >
      act:settle>requirements field:analytics field:identity+ w:afterw w:afterw+| w:all+our
      w:around+for w:asking+| w:aunque w:backup+| w:betwee+| w:busca+| w:cada+uno w:canal w:classe+|
      w:codigo+| w:did w:divisa w:dos+person w:downti w:downti+| w:each+time w:effect w:feed+|
      w:field w:going w:just+make w:know+where w:leitur+| w:live+update w:manage w:mandal w:necesi
      w:negoci w:num w:only+get w:outbox w:please+| w:podemo w:por+evento w:primer w:privat
      w:quero+opinia w:readin+| w:recome w:recome+| w:regra w:regra+de w:scatte w:shape+| w:site
      w:somewh w:sozinh w:sozinh+| w:string+| w:team w:tem w:text+file w:to+them w:to+us w:troca
      w:two+of w:vpn w:wrappe w:you+model w:|+editor w:|+entreg w:|+even w:|+hook w:|+ignore
      w:|+live w:|+mandal w:|+server w:|+worker
  - weight: 0.11
    features: >
      act:devise>requirements act:devise>term act:examine>checks field:localisation
      term:the_shape_of_the_system w:about+80 w:add+their w:agreed w:along+with w:anidad w:anidad+|
      w:are+they w:be+made w:bother w:budget+| w:choice w:con+evento w:consul+| w:copy w:de+login
      w:discou w:discus w:disena w:do+frete w:draft w:driver+| w:edge+case w:editar w:ejempl
      w:enrolm w:essa w:fact w:falar w:ficam w:fila+entre w:first+| w:flight w:fold w:fold+them
      w:from w:german w:gettin w:hook+for w:inspec w:into+small w:key+per w:kotlin w:line+| w:linea
      w:los w:lose w:make+thi w:medico w:off+from w:parte w:pizza w:port+whole w:post w:printi+|
      w:puedan w:que+quedar w:quero w:refere+| w:replac+rest w:resolv w:rework+it w:s+in w:sala
      w:se+pierde w:seller w:sequen+| w:sheet w:should+mobile w:someti w:startu+| w:stop+that
      w:survey w:that+| w:timest w:to+top w:total+| w:two+| w:type w:type+column w:undo w:untang+it
      w:vai w:watch w:webdav w:widget+| w:with+type w:work+| w:write+adr w:wrong+| w:you+| w:|+app
      w:|+con w:|+disena w:|+fix w:|+fold w:|+hasta w:|+implem w:|+muda w:|+precis w:|+printi
      w:|+quick w:|+sin w:|+test
  - weight: 0.1
    features: >
      field:system_structure+ terms:3 w:abre w:antigu+| w:backen w:batch w:be+| w:bloque w:board+|
      w:both+| w:bottom+| w:break+my w:build+nothin w:code+on w:come w:como+voce w:compar+| w:conexi
      w:corrid+| w:critiq+our w:custom+upload w:depend+on w:else+s w:enable w:entreg+| w:extern
      w:for+everyo w:fork w:freela w:going+from w:graph w:hay+solo w:hold+key w:how+other
      w:in+reques w:js+| w:keep+going w:lado w:let w:level w:list+of w:live w:local+time w:lot
      w:make+them w:must+not w:must+stay w:mutati w:na+api w:need+chart w:notifi+| w:nurse+need
      w:of+every w:of+its w:on+first w:our+five w:paso w:perder w:permis+| w:picked w:pierde w:pixel
      w:prod w:public+api w:quero+so w:recipe w:seu w:share w:sincro w:spend w:that+do w:that+fail
      w:they+get w:to+new w:to+our w:to+take w:toml w:topic w:topic+per w:we+store w:what+it w:wiki
      w:winner w:with+separa w:|+all w:|+big w:|+build w:|+config w:|+databa w:|+define w:|+each
      w:|+invita w:|+look w:|+or w:|+partit w:|+reescr w:|+undo w:|+whoeve
  - weight: 0.09
    features: >
      field:analytics? w:20 w:agent w:agente w:al+dia w:alcanc+| w:alter w:alter+| w:around
      w:at+time w:being w:belong+in w:binary w:both+set w:can+see w:casa w:catalo+| w:choosi
      w:comput+on w:curren+throug w:de+fila w:design+system w:diff w:discon+| w:disena+| w:do+not
      w:dos w:draw w:driver w:exchan w:existe w:expedi w:expedi+| w:fine w:forgot+passwo w:gantt
      w:give w:hold+one w:host w:host+severa w:inteir+| w:key+| w:last w:launch w:leitur w:like+|
      w:lock w:login+| w:medico+| w:mismo w:no+downti w:not+take w:of+api w:of+thi w:one+is
      w:only+have w:openin+second w:out w:passwo+link w:pedido+de w:pile w:proces+de w:re+openin
      w:record+have w:respon w:retrie+| w:rewrit+or w:saca w:scheme+| w:scope+| w:slice+| w:subir
      w:talk+me w:talk+only w:test+it w:thi+on w:to+projec w:turn+out w:type+| w:use+| w:wait+|
      w:wasm w:withou+forkin w:write+runboo w:yet+| w:|+data w:|+muestr w:|+privat w:|+querem
      w:|+right w:|+s3 w:|+single w:|+someth w:|+transl w:|+what w:|+why w:|+withou
  - weight: 0.08
    features: >
      act:make field:programming+ w:action w:activi w:activi+| w:adr+| w:after+my w:all+my
      w:arquiv+| w:audito w:back+after w:boolea w:cache w:cadast w:callin+each w:cambio w:chart+on
      w:code+come w:como+texto w:conclu w:custom+email w:d+like w:das w:dashbo+with w:define+escopo
      w:delete+| w:discon w:edicio w:enough+| w:escopo w:escrib+en w:every+servic w:explic w:extrac
      w:fix w:fix+typo w:float+in w:free+| w:give+me w:graphq w:has w:have+them w:hoje w:i+keep
      w:into+it w:invita+| w:invite w:libro w:libro+puede w:llegue w:minha w:moving+from w:muestr
      w:nightl w:nuevo w:one+set w:other+direct w:outgro w:outsid w:page+in w:party+author w:pasta
      w:pena+dividi w:people+to w:preco w:quietl w:reason w:redise w:remain w:reorga w:report+page
      w:result+| w:see+| w:ser w:serie+store w:server+can w:servic+that w:sessio+length w:settle+|
      w:she+could w:sideba w:sin+parar w:someth+that w:startu w:suppor w:table w:texto+| w:them+out
      w:them+publis w:thermo w:thi+| w:those w:three+servic w:ticket+| w:time+serie w:to+bottom
      w:to+| w:typo+in w:url+| w:value+| w:ve+outgro w:we+get w:when+there w:which+is w:with+our
      w:withou+them w:wordin w:worker+| w:|+accoun w:|+audio w:|+before w:|+catalo w:|+descri
      w:|+explic w:|+faz w:|+friend w:|+get w:|+hay w:|+kid w:|+nos w:|+nothin w:|+redise w:|+sendin
      w:|+sensor w:|+some w:|+splitt w:|+store
  - weight: 0.07
    features: >
      act:examine>designs act:write>checks field:dependencies field:localisation? field:testing+
      w:admin+page w:along+| w:androi w:app+talk w:archiv+| w:are w:block+| w:bookma w:both+use
      w:builde+| w:c+| w:can+do w:capa+de w:carve w:chain w:compar w:core+import w:corrid w:counti
      w:de+turno w:destin w:diz+que w:edge w:entien w:erro w:everyb+else w:everyt+assume w:everyt+we
      w:existi+accoun w:exit+code w:fifty w:fifty+time w:film w:gatewa+| w:going+back w:gym w:ignore
      w:in+memory w:inclus w:job+can w:keep+growin w:keep+workin w:light w:link+is w:name+is
      w:naviga+| w:new+schema w:no+topo w:nuevo+| w:on+any w:once+| w:onde w:our w:our+instal
      w:oursel w:part+of w:person+detail w:plug w:podcas w:poder w:pondri w:progra w:projet+|
      w:quebra+| w:querem w:ready w:refres+| w:regist+their w:reinte+| w:repite w:reshap w:s
      w:s+patien w:save+file w:saving+| w:segred w:servic+with w:should+talk w:some+of w:ten+thousa
      w:that+doe w:them+as w:throug+how w:to+ask w:to+backgr w:to+server w:topo w:transp w:tre+vece
      w:untang+them w:update w:us+| w:we+could w:websit w:what+doe w:what+each w:what+give
      w:where+would w:write+tutori w:|+backfi w:|+billin w:|+book w:|+carve w:|+collec w:|+core
      w:|+curren w:|+next w:|+reshap w:|+see w:|+signup w:|+snapsh w:|+stock w:|+tela w:|+troca
      w:|+untang
  - weight: 0.06
    features: >
      act:prove>other act:write>documents w:50 w:addres w:after+login w:antigo+| w:anybod
      w:aplica+en w:async+| w:atende w:barra+latera w:build w:c w:came+from w:can+follow w:checkb
      w:choke w:choke+on w:client+en w:comma w:comma+| w:config w:contri+| w:correc+it w:creati
      w:cria w:custom+want w:datase w:de+sesion w:dead w:deadli w:dentro w:doe+not w:domini
      w:domini+| w:each+team w:end w:entre+servic w:escrit w:escrit+| w:every+time w:exerci
      w:for+api w:forum w:fuera+| w:git w:hasta w:health+record w:hidden+| w:holdin w:identi
      w:in+doc w:inicio+de w:it+is w:js w:leak+| w:link+| w:login+will w:love w:man w:man+page
      w:mezcla+| w:mi+app w:micros+siendo w:mistak+for w:mod w:nada w:newsle w:next+parame w:note+|
      w:of+render w:old+one w:on+for w:one+slot w:one+table w:online+| w:open+| w:owner+| w:pagina+|
      w:parame+after w:passed w:pena+separa w:permit w:quote w:receip+is w:refato w:region+|
      w:report+builde w:resear+how w:reused w:root w:run+of w:saber w:screen+for w:se+puede
      w:self+hostin w:sesion w:shift w:siendo w:source+of w:split+| w:status w:straig+to w:substi
      w:suit+us w:tag w:tamanh w:tell w:they+were w:think+it w:thousa w:to+50 w:to+utc w:traili
      w:traili+comma w:trust+| w:uno w:util+py w:valid w:vanish w:vanish+| w:want+their w:we+have
      w:websit+| w:which+part w:whole+app w:with+my w:wrappi w:|+acerta w:|+admin w:|+correc
      w:|+cria w:|+cut w:|+electr w:|+eu w:|+job w:|+permit w:|+print w:|+reprod w:|+retry
      w:|+studen w:|+summar w:|+switch
  - weight: 0.05
    features: >
      act:examine field:mobile? manner:unknowns manner:unknowns? object:checks w:add+regres w:admin
      w:agreed+| w:anothe+s w:anythi w:autent w:backup w:bounda+| w:buscar w:channe w:cobro w:collec
      w:collid w:column w:consen w:cope w:critiq w:de+arquiv w:de+saida w:deleti w:design+screen
      w:do+when w:docume w:docume+it w:donde w:drag+| w:each+one w:each+releas w:eat w:ello w:ello+|
      w:email+in w:entiti w:enviro+| w:esm w:esm+| w:fall+back w:five+servic w:game+| w:glob
      w:has+old w:headle+| w:here w:into+someth w:is+wrong w:it+has w:item+| w:itself w:itself+|
      w:jogado w:latera+| w:loggin+librar w:longer w:look+into w:m w:make+checko w:march+| w:matrix
      w:mes w:mistak w:moro w:motore w:motore+de w:my+old w:need+its w:new+| w:no+longer w:no+way
      w:nota+del w:note+should w:num+servic w:of+one w:ofx w:only+on w:or+on w:orm+| w:otro+|
      w:page+where w:papel+| w:parcel w:part+| w:pasan w:passar w:passar+por w:per+page w:piece
      w:plugin+| w:prd w:proces+with w:projec+file w:propon w:publis+event w:put+line w:rearra
      w:red+| w:regist+no w:regres+test w:reinte w:rent w:repo w:requis w:resume w:router w:s+one
      w:s+right w:saida w:salari w:second+after w:seeing w:sensib+first w:should+only w:show+me
      w:signup w:spread+| w:suit w:tambem+| w:tell+me w:teste+do w:thi+to w:to+host w:to+merge
      w:toda+as w:too+| w:two+mainta w:typo w:unders+| w:usuari+no w:versio+of w:when+key w:when+my
      w:whenev+i w:with+each w:worrie w:write+test w:|+caixa w:|+critiq w:|+delive w:|+edge
      w:|+escrev w:|+event w:|+expiry w:|+lock w:|+modelo w:|+pesqui w:|+propon w:|+teste
  - weight: 0.04
    features: >
      act:make>findings field:user_interfaces+ manner:tiny+ w:200 w:actual+exerci w:aponta w:app+|
      w:at+once w:banco+| w:be+worth w:browse+| w:celula+| w:claim+to w:cloud w:code+out w:con+dato
      w:coorde w:cope+with w:corrig+| w:course w:custom+| w:daemon w:date+| w:de+busca w:de+redond
      w:delive+| w:descue+| w:difere w:dispos w:do+agenda w:draggi+them w:em+servic w:en+readme
      w:engine+from w:englis+| w:entorn w:entry w:escopo+da w:etique+| w:expres+parser w:fail+if
      w:find+edge w:finish+| w:flashc w:for+order w:for+second w:foreve w:frete w:full w:genera+|
      w:giant w:go+from w:good+| w:grocer+| w:guest+| w:hand+off w:heroku w:holida+| w:how+could
      w:how+much w:hoy w:in+readme w:in+step w:in+their w:is+2 w:is+| w:it+claim w:it+do w:it+only
      w:keep+asking w:key+in w:kid w:kubern w:landin w:landin+page w:line+betwee w:lint+|
      w:list+edge w:load w:loaded w:login+page w:manten w:march w:monoli+| w:moved+betwee w:my+front
      w:my+vault w:need+new w:note+on w:object+storag w:on+empty w:one+per w:opinio+on w:or+do
      w:outro w:pacote w:para+que w:pay w:perfil w:plu w:questi+in w:reachi w:react w:recomm+|
      w:redond w:reposi+| w:restri w:result w:retrie w:route w:run w:runboo+for w:say+to w:school+|
      w:se+guarda w:second w:servic+para w:shared+core w:should+own w:sort+that w:stand w:storag+|
      w:string w:sucurs w:team+| w:ten+page w:test+in w:that w:that+all w:their w:them+on w:to+fix
      w:toca w:travel w:trimes w:twice+for w:ultimo w:upgrad+note w:usan w:user+| w:using+thi
      w:utc+| w:va w:video w:when+two w:write+requir w:|+acha w:|+avalia w:|+decide w:|+empty
      w:|+given w:|+now w:|+permis w:|+push w:|+restri w:|+si w:|+stored w:|+team w:|+tem w:|+who
  - weight: -0.04
    features: >
      act:ask>documents act:compare>checks act:compare>term act:devise>findings act:devise>other
      field:outside_services field:payments+ w:200+zoom w:404+| w:500 w:600 w:7 w:8080 w:8080+|
      w:900 w:accent+| w:accoun+email w:action+| w:agains+its w:ahi w:ainda w:algo+de w:algo+|
      w:amigo w:amigo+| w:anythi+| w:anywhe w:approv+their w:arrow w:as+foto w:as+test w:asiste
      w:asking+how w:at+200 w:at+their w:at+which w:attrib w:audit+thi w:averig w:aws w:backfi
      w:barra w:be+using w:bell w:biblio+| w:bio w:bio+| w:black w:botao w:bought w:bought+sofa w:br
      w:brace w:break+it w:bring+in w:bump+| w:by+custom w:by+red w:by+what w:cache+key w:call+it
      w:cambia+nombre w:can+meilis w:can+still w:cartao w:case+enough w:cero+| w:chapte w:chatbo
      w:check+in w:choose+one w:claim+| w:clicki+pay w:client+keep w:clock+| w:close+tab w:closed+|
      w:com+teste w:comand+que w:comeca w:comman+line w:comple w:con+permis w:con+please w:concre
      w:concre+que w:confun w:contad w:convie w:could+one w:could+read w:count+is w:covera+|
      w:cuenta+| w:cumple w:curly w:curly+brace w:cut+| w:dark+theme w:data+| w:date+for
      w:date+picker w:de w:de+comuni w:de+data w:de+meno w:de+nota w:de+pedido w:de+portad
      w:de+punto w:de+trocar w:de+uso w:dead+| w:deal+with w:dejalo w:deslig+| w:desliz w:diga
      w:digit+code w:digit+| w:direcc+| w:do+everyt w:double+clicki w:double+curly w:down+|
      w:downlo+withou w:drop+| w:duplic+| w:easy+to w:ele+| w:else+is w:email+withou w:encodi
      w:endere w:enforc w:enforc+it w:engage w:entre+amigo w:env+var w:epic w:epic+into w:esse
      w:even+for w:except w:exchan+rate w:exclui w:extrat w:fake+clock w:faltam w:faq w:fatura
      w:fatura+| w:fetcha w:ficher w:file+format w:file+that w:find+| w:first+one w:five w:fix+it
      w:flag+| w:folder+or w:for+small w:forget w:foto+dos w:free+slot w:free+tier w:friend
      w:from+stdin w:frozen w:fun w:german+| w:gibber w:give+people w:goe+to w:gps+positi w:grado
      w:grant w:grown w:guia+de w:habit+tracke w:hacer+que w:hambur+for w:happy w:happy+path
      w:have+it w:having w:histor+| w:hittin+wrong w:home+page w:hoster+need w:i+open w:i+remove
      w:in+api w:in+chat w:in+here w:in+its w:in+spread w:in+test w:inbox w:integr+test w:is+shutti
      w:is+so w:is+wall w:it+from w:it+go w:it+sound w:it+stay w:it+throug w:japane w:kit w:know+|
      w:kotlin+| w:la w:la+| w:last+month w:last+releas w:lib w:librar+we w:link+sent w:list+what
      w:loan w:locale w:loop+| w:losing w:loud+custom w:made+to w:mainta w:make+app w:mas+|
      w:me+checkl w:me+manual w:mean+| w:meilis+cope w:mezcla w:mistyp w:mitad w:mock+up w:montar
      w:monthl w:mornin+| w:mouse+| w:mum+could w:my+downlo w:my+machin w:myself+| w:need+screen
      w:never+find w:newest+first w:next+six w:no+hay w:no+sabe w:nobody+notice w:not+do
      w:not+finish w:not+port w:nothin+stop w:number+at w:number+on w:numero+en w:nurse w:off+by
      w:on+as w:on+how w:on+iphone w:on+order w:on+top w:one+happy w:one+loud w:one+still w:open+on
      w:option+| w:orient w:our+custom w:outgoi w:own+expens w:padrao w:padre w:para+calcul
      w:parcel+| w:parent+portal w:partie w:passin w:paste+one w:path+case w:pay+charge w:pedir+cita
      w:pela+api w:people+do w:people+use w:peso w:pet w:plan+for w:plan+| w:plataf w:plataf+|
      w:play w:playin w:playli w:pop+up w:por+sms w:port+anythi w:pr+| w:previe+| w:primei+|
      w:princi w:privat+| w:probar+| w:progra+de w:prompt+| w:proxy w:pull w:puttin w:qualit
      w:que+isso w:que+pide w:que+situac w:quebra w:quicks+is w:quiz w:rapido w:raspbe w:raspbe+pi
      w:raw w:receta+| w:referr w:rein w:rein+it w:reload w:rely w:rely+on w:remove+| w:renew
      w:replac w:return+200 w:review+how w:revoga w:ring w:roda w:rodar+em w:rol w:rompe w:root+|
      w:roteir w:s+at w:sabien w:salvo w:screen+work w:script+| w:se+ejecut w:se+pueda w:seam
      w:search+result w:seat w:sectio w:see+first w:seria w:servic+return w:sessao+de
      w:sessio+expiry w:shoppi w:shortl w:should+do w:should+open w:shown+only w:shutti
      w:shutti+down w:sideba+| w:single+number w:situac w:sixty w:sku w:slip w:snapsh w:snippe+in
      w:so+i w:so+people w:sofa w:sofa+for w:solo+diagno w:solver w:some+sort w:someon+who
      w:someth+i w:somewh+to w:spellc w:ssh w:sso w:staff+wear w:starte w:state+acros w:stdin+|
      w:still+be w:string+in w:su+base w:suppli w:suppor+bundle w:suppor+staff w:syntax w:table+of
      w:te w:teenag w:tell+whethe w:temo w:tempo+| w:ten+minute w:termin+| w:test w:that+expire
      w:that+part w:their+email w:they+have w:thi+app w:thing+on w:those+step w:throug+| w:thumb
      w:tidy+it w:tier w:timer+| w:tip w:to+3 w:to+anothe w:to+break w:to+date w:to+field w:to+left
      w:to+mean w:to+read w:to+renew w:to+reorde w:to+set w:toast w:token+are w:token+de w:tra
      w:tracki w:troubl w:trust w:turn+thi w:twice+| w:ultima+actual w:under+ten w:unlock+| w:up
      w:up+as w:url w:us+to w:usabil w:user+do w:valor w:var w:vea w:vendor+| w:veo w:vez+que
      w:visito w:vista+de w:vite+| w:wareho+staff w:we+stop w:well+as w:what+did w:what+else
      w:what+parent w:what+someon w:what+| w:whatev+get w:when+order w:when+search w:where+are
      w:window+| w:with+exampl w:withou+losing w:withou+mouse w:workou w:would+be w:yes w:yes+|
      w:yoga w:you+in w:zoom+| w:|+anyone w:|+appoin w:|+back w:|+boton w:|+card w:|+choosi
      w:|+column w:|+concre w:|+dejalo w:|+deslig w:|+device w:|+doe w:|+draft w:|+editar w:|+emoji
      w:|+enforc w:|+eso w:|+evalua w:|+existe w:|+free w:|+git w:|+idea w:|+improv w:|+long
      w:|+medica w:|+memory w:|+mentio w:|+passin w:|+pro w:|+query w:|+refres w:|+rein w:|+reorga
      w:|+reques w:|+revoke w:|+self w:|+sentry w:|+seria w:|+servid w:|+short w:|+staff w:|+strang
      w:|+su w:|+suppor w:|+templa w:|+todo w:|+total w:|+upload w:|+warn w:|+which
  - weight: -0.05
    features: >
      act:make>requirements field:identity w:0+even w:0+| w:1970 w:1970+| w:2+| w:3+en w:31 w:8 w:a
      w:access w:aceler w:aceler+| w:aconte w:add+automa w:add+side w:after+i w:after+seekin
      w:ajusta+| w:al+reve w:alarm w:algun w:anade+opcion w:are+four w:around+it w:as+1970
      w:as+first w:as+it w:asked+for w:asking+for w:audiob w:aware w:aware+call w:backwa w:backwa+|
      w:badly w:baja+| w:bank+statem w:basket w:bateri w:before+i w:before+we w:bem w:bit w:booked+|
      w:build+to w:buildi w:buildi+| w:by+callin w:cada+| w:caduqu+| w:callba+| w:candid w:cantid
      w:cantid+3 w:carpet+| w:cero w:check+so w:childr w:cita w:cli w:cli+s w:close+it
      w:colour+blind w:comerc w:comman+palett w:compan w:compos+yml w:compro+de w:confer
      w:config+for w:conta+| w:contro w:cor w:covera w:criter+on w:criter+| w:css w:csv+| w:cuatro
      w:custom+ask w:custom+keep w:cypres w:da+conta w:daily+| w:dar+zoom w:date+with w:dato+con
      w:de+api w:de+baja w:de+desfaz w:de+espera w:de+mi w:de+pagina w:deberi+probar w:decent
      w:defini w:derrub w:descob+que w:desde+que w:desfaz w:design+matrix w:deslig w:devolu+|
      w:diario+de w:diff+| w:differ+custom w:digest w:disena+pantal w:dni w:do+anunci w:dos+vece
      w:draw+line w:droppe w:ds w:ds+store w:emoji w:employ w:en+calcul w:en+carrit w:en+guia
      w:en+su w:entrar+| w:entrie+| w:env w:es+lo w:escape w:escrev+passo w:escrib w:estati w:estour
      w:even+with w:expiri w:expiry w:failed+| w:false+| w:favico w:favor w:few+short w:file+in
      w:filena w:filter+by w:firmwa+| w:first+launch w:five+time w:flutte+| w:for+exchan w:for+no
      w:for+offlin w:for+| w:format+for w:formul+| w:foto w:fotogr w:fotogr+| w:friend+wordin
      w:from+enviro w:from+merged w:gap w:geocod w:get+good w:gift+card w:give+out w:go+about w:gpl
      w:gpx w:guessi w:guia+para w:hacer+| w:hay w:helper w:helpin w:hiding w:higher w:histor+tab
      w:hook+it w:how+long w:i+try w:icon+is w:idea+into w:image+in w:import+| w:impost w:impost+|
      w:in+change w:in+page w:in+ten w:incogn w:indice w:input+are w:instru+| w:intent w:into+ticket
      w:invali+| w:it+easy w:it+really w:join w:leftov w:legend w:ligado w:linha+| w:list+way
      w:load+| w:lookup w:low+| w:lune+| w:mai+claro w:mark+order w:md w:me+every w:me+honest
      w:memori+no w:memory+| w:mensua w:merged w:mientr w:minimo+que w:module+s w:monday+| w:month+s
      w:mouse w:move+over w:moving+platfo w:my+hand w:nao+e w:natura w:need+runboo w:new+user
      w:no+guia w:no+one w:nobody w:nombre+| w:none w:nossa w:not+asking w:number+| w:nunca
      w:oculta+| w:of+order w:of+page w:of+real w:old+domain w:on+here w:on+window w:one+free
      w:one+or w:one+s w:one+time w:only+red w:opcao+de w:open+it w:option+for w:our+aws
      w:our+enviro w:our+error w:our+xml w:owner+can w:painel w:panel+| w:para+de w:para+ler
      w:parser+de w:pas+| w:people+what w:people+will w:petici+de w:pie+de w:plan+de w:platfo+|
      w:pleasa w:plu+help w:portal+| w:portug w:post+to w:pr w:presup w:quebra+quando w:quien
      w:quoted w:read+only w:readab+by w:recipe+| w:recorr w:redeem w:redise+| w:rehaz w:reliab
      w:reliab+| w:reques+from w:resear w:reve w:revenu w:revisa+si w:rotate w:s+just w:saem+com
      w:safe+| w:same+instal w:se+quedan w:se+vea w:second+person w:seekin w:segfau+on w:self+servic
      w:sem+querer w:sent+to w:sessoe w:seven+| w:shoppe+| w:should+pickin w:show+them w:sign+in
      w:sketch w:sketch+screen w:sleep+| w:slug w:so+we w:social+| w:someho w:someho+| w:someon+else
      w:sound+like w:space w:space+| w:sql w:star+keep w:star+rating w:step+three w:sube
      w:sugges+how w:swappe w:swappe+| w:take+| w:taken w:tell+people w:templa w:that+can
      w:that+matter w:that+sign w:there+standa w:they+see w:thi+branch w:thing+stand w:throug+moving
      w:tighte w:timezo w:timezo+aware w:titulo w:to+2 w:to+log w:to+me w:to+readme w:to+shoppe
      w:to+work w:tocar w:toggle+in w:treino w:trip+up w:try+on w:tsx+| w:tuesda w:tv+| w:typed+|
      w:typing w:unders+what w:upgrad+guide w:url+for w:use+thi w:used+to w:user+id w:uso w:utcnow
      w:van w:vecino w:vended w:video+call w:volunt+need w:wake w:wallet w:want w:want+to w:webhoo+|
      w:weight w:well+enough w:what+person w:what+you w:when+they w:who+could w:who+is w:who+lost
      w:whole+page w:widget w:with+fake w:with+keyboa w:with+that w:withou+checki w:would+look
      w:xml+import w:yarn w:zoom+para w:|+after w:|+anybod w:|+aplica w:|+arquiv w:|+bateri
      w:|+behavi w:|+borra w:|+covera w:|+deixa w:|+diagno w:|+dime w:|+double w:|+end w:|+filter
      w:|+green w:|+groupe w:|+kill w:|+levant w:|+listad w:|+media w:|+nice w:|+plu w:|+pueda
      w:|+quebra w:|+quem w:|+rehaz w:|+rememb w:|+second w:|+since w:|+sketch w:|+slice w:|+slug
      w:|+sube w:|+survey w:|+tighte w:|+token w:|+warnin
  - weight: -0.06
    features: >
      act:examine>findings act:prove>checks field:localisation+ w:48 w:6 w:aa+| w:above w:accent
      w:achiev w:achiev+| w:actual w:aftern w:agenci w:agenda+em w:agrega+salida w:altern
      w:altern+to w:analyt w:anexo w:anybod+can w:are+writte w:assert+| w:at+all w:bad+is w:barcod
      w:be+free w:best w:bindin w:blanco w:board w:botone w:bump+versio w:buy w:can+tell w:carous
      w:caso+raro w:cell w:charac+| w:charge+custom w:check+if w:clave+| w:coffee w:cofoun w:come+up
      w:como+deberi w:consol+log w:consol+| w:consul w:cookbo+of w:copia+| w:corner w:could+not
      w:count+of w:counte+as w:cuaren w:cuaren+petici w:cubrel w:de+codigo w:de+curso w:de+hora
      w:de+inicio w:de+integr w:de+interf w:de+tarea w:de+tarjet w:declin w:declin+| w:demai w:depth
      w:descom w:detail w:dime w:do+carrin w:do+with w:door+code w:drop+unused w:dry w:dry+run
      w:dua+veze w:due+date w:editar+| w:ela w:ele w:em+que w:email+from w:emit w:empiez w:en+blanco
      w:en+regist w:end+of w:enter w:espera w:etsy w:etsy+s w:ex w:factor w:fail+| w:fall w:famili
      w:faster w:favour w:featur+should w:feel w:flutte w:for+later w:from+url w:gasto+| w:get+out
      w:get+render w:gimnas w:glove w:glove+| w:gradle w:grafic+de w:hand+| w:headin w:health+check
      w:hide+| w:house w:house+| w:how+bad w:how+i w:i+get w:i+have w:i+sent w:idea w:ignora
      w:import w:in+addres w:in+review w:intern+can w:invest w:it+feel w:it+must w:keep+hittin
      w:keep+their w:late w:lectur+| w:left+| w:leitor w:let+custom w:librer w:limit+it w:locall
      w:locall+| w:log+how w:make+sure w:manter w:maquin+| w:meno+| w:minimo w:mkdoc w:more+social
      w:mornin w:mundo+| w:my+cofoun w:name+with w:nao w:neste w:no+tiene w:non+techni w:not
      w:not+though w:nota+de w:nothin+to w:now+that w:oculta w:of+common w:of+loadin w:on+whatev
      w:one+run w:one+shop w:one+wareho w:open+intern w:otra+web w:outro+usuari w:outro+| w:overvi
      w:packag+have w:packag+is w:page+that w:pairin w:palett w:para+genera w:para+lancar w:parse
      w:pdf+export w:pdf+librar w:pela+primei w:people+can w:people+delete w:people+think w:perfil+|
      w:permis+por w:pesqui w:pharma w:picker w:placa w:plan+compar w:plano+gratui w:playwr
      w:podcas+player w:por+de w:por+outro w:portad w:practi w:primei+vez w:printa w:printe+|
      w:priori+| w:progre+bar w:propos+| w:provee w:proxim w:pull+in w:pull+reques w:puso
      w:puso+etique w:python w:que+deberi w:que+es w:que+hacer w:que+le w:que+mis w:quicks w:quiet
      w:quital+| w:rate+limit w:rating w:reader+| w:ready+before w:recebe w:receiv w:recipe+for
      w:recupe w:reject w:remove+them w:render+as w:rent+remind w:replac+it w:report+| w:requis+|
      w:reserv+con w:resizi+termin w:review w:revoke w:reward w:run+whatev w:ruta w:salida+en
      w:salvar w:satisf w:scan w:school w:scrape w:screen+where w:se+passar w:se+ve w:sectio+|
      w:securi+tab w:sensib+| w:server+on w:sessao w:share+one w:sharin w:shop+owner w:since+upgrad
      w:soluci w:soma w:somewh+sensib w:spec+ts w:spelli w:staff w:start+| w:stdin w:stick+around
      w:streak w:su+cuenta w:subtit w:sugges+friend w:suport w:sure+it w:swatch w:symbol w:term
      w:that+panel w:that+would w:them+from w:there+are w:thi+thing w:think w:though+it w:tilde+|
      w:to+be w:to+consol w:todavi w:told w:trim w:trim+it w:trying w:up+to w:up+two w:us+anythi
      w:usable w:util+| w:value+yaml w:variab+| w:vazame w:vazame+de w:vendor w:verify+for w:versao
      w:video+| w:visibl+to w:vuelve w:warn w:wcag w:wcag+aa w:we+print w:wear w:wear+glove w:well+|
      w:whatsa w:which+featur w:who+see w:will+happil w:wish w:with+swatch w:wizard+| w:work+with
      w:worksp w:wrap w:year+in w:your w:|+aceita w:|+come w:|+cubrel w:|+en w:|+encryp w:|+for
      w:|+gente w:|+health w:|+hotel w:|+intern w:|+mkdoc w:|+module w:|+mostra w:|+owner w:|+parser
      w:|+patch w:|+pin w:|+profes w:|+pupil w:|+reader w:|+return w:|+saldo w:|+separa w:|+should
      w:|+sincro w:|+timeta w:|+trim w:|+visiti w:|+wareho
  - weight: -0.07
    features: >
      act:mend>checks field:dependencies+ field:product_planning+ w:00+| w:1+0 w:5+| w:90
      w:accoun+is w:acepta+| w:add+docstr w:add+some w:afford w:ai w:al+comand w:alguem+conseg
      w:altern+| w:anchor w:aparec+como w:aparec+inteir w:api+key w:apple w:arabic w:atrasa
      w:back+in w:baffli w:bien w:bigges+custom w:billin w:borra w:boton w:bulk w:buscad w:by+|
      w:cada+franqu w:cadena w:cadena+de w:callba w:cambia+| w:caminh+| w:can+charge w:carry
      w:cart+| w:cashie+can w:clippy w:com+mao w:como+| w:comple+en w:con+cada w:config+file
      w:confir+| w:confus+| w:conseg+se w:consul+por w:consum+de w:contac w:contro+so w:corrup
      w:could+use w:counci w:coupon w:ctrl w:cual+| w:dashbo+| w:databa+passwo w:dbt w:de+como
      w:de+horari w:de+outra w:define+minimo w:delete+for w:design+it w:diario w:diary
      w:diary+entrie w:do+in w:do+other w:drawin w:each+of w:else w:em+histor w:emplea w:en+json
      w:encuen w:end+in w:entran w:entrie w:errado w:error+del w:escolh+de w:escrib+prueba w:execut
      w:expect+in w:expire w:expiry+date w:export+to w:expose+| w:fail+on w:feed+reader w:feedba+|
      w:ficou w:file+name w:find+nothin w:five+second w:fixed+| w:flask w:float w:for w:for+app
      w:for+more w:for+that w:for+when w:franqu w:functi w:garant w:garant+que w:geomet
      w:geomet+packag w:gestor w:gitign w:give+it w:go+back w:go+for w:green+| w:grey+| w:groupe
      w:groupe+by w:haga w:hammer w:hammer+api w:have+not w:help+page w:helpfu w:hit w:hittin
      w:hora+| w:horari+| w:html+in w:i+drop w:i+ll w:if+someon w:in+as w:in+footer w:in+geomet
      w:in+parall w:into+step w:ios w:ipad w:is+on w:just+say w:just+tell w:just+verdic w:kitche
      w:leap+day w:libera w:listen+on w:livre w:login w:loud w:mal w:marco w:media w:member+|
      w:mes+| w:migra+para w:mine w:minha+senha w:mode+| w:monday w:motiva w:my+accoun w:next+to
      w:no+meu w:no+patche w:noite w:nos+convie w:not+know w:note+for w:number+in w:nurse+s
      w:of+scope w:on+receip w:on+that w:origin w:ought w:our+bigges w:our+server w:our+servic
      w:our+user w:out+| w:packet w:page+is w:para+eu w:passo+| w:patche+| w:pausa w:pausa+|
      w:paused w:paused+| w:pay+for w:pedind w:people+need w:person+s w:pi w:plano w:podem w:poke
      w:pone w:portal w:pressi w:previo w:probar+en w:produt w:promet w:prove+nothin w:python+|
      w:quando+dua w:que+entra w:que+fica w:que+ja w:que+librer w:que+solo w:quem+abre w:queria
      w:quick w:quicke w:quit w:rama w:reacha w:read+file w:readab w:really+need w:record+of
      w:redese w:refund+| w:regist+| w:regres w:rep w:restar+| w:reword w:rework+that w:roubad
      w:rs+| w:ruim w:run+code w:s+accoun w:saved+| w:securi+camera w:sei w:sem+parar w:semana
      w:semico w:shift+| w:ship+| w:should+be w:should+each w:single+use w:sirvan w:size+one
      w:skippe+| w:slow+| w:small+screen w:smalle+versio w:so+thing w:sortin w:source w:specif
      w:stderr w:stderr+| w:story w:strip w:summer+| w:take+its w:tarjet+| w:telefo+de w:term+|
      w:teste+garant w:that+app w:that+follow w:their+gps w:there+someth w:they+differ w:thi+projec
      w:tidy w:timeta w:tipo+de w:to+back w:to+what w:token+in w:tomorr+| w:try+| w:undefi
      w:update+| w:vem w:verdic w:vierne w:visiti w:wav w:we+ll w:we+run w:we+show w:we+start
      w:what+people w:which+are w:with+obviou w:with+semico w:with+their w:with+us w:with+warnin
      w:word+for w:wrote w:you+trust w:z w:|+ci w:|+consum w:|+fecha w:|+guia w:|+hash w:|+leavin
      w:|+limit w:|+out w:|+partne w:|+passwo w:|+percen w:|+plain w:|+port w:|+queria w:|+reword
      w:|+robo w:|+screen w:|+ship w:|+sold w:|+speed w:|+stagin w:|+tauri w:|+tidy w:|+toolti
      w:|+treat w:|+try w:|+typing w:|+user w:|+wire
  - weight: -0.08
    features: >
      act:ask>decisions last:alter w:16+| w:30 w:about+one w:act w:addres+visibl w:all+night
      w:anunci+| w:are+missin w:arredo w:as+custom w:assess+| w:at+end w:aument w:automa+check w:axe
      w:baffle w:baixar w:be+listed w:be+used w:bearer w:biblio+boa w:big+step w:boa w:bucket
      w:build+next w:build+| w:cambio+| w:can+reach w:care w:charac w:chat+| w:check+that
      w:com+acesso w:coming+back w:consum w:contai w:contai+| w:cookie+is w:cookin w:court
      w:cover+it w:cpf w:date+on w:de+acceso w:de+acepta w:de+client w:de+conexi w:de+diez w:de+usar
      w:decide w:defini+| w:descob w:differ w:dime+que w:dist w:done+| w:durati w:easier w:empeza+|
      w:error+| w:estari w:fastes+| w:few w:fila+| w:filter+| w:findin+only w:folder+| w:for+teache
      w:for+thi w:forwar w:four+digit w:from+my w:from+one w:gente w:go+on w:half w:hand
      w:hardly+any w:high w:hundre w:hypoth w:i+give w:idea+| w:import+from w:import+take w:imprim
      w:in+it w:in+locals w:in+march w:in+way w:intera w:intere+| w:invali w:is+dead w:is+set
      w:is+too w:it+if w:it+obviou w:it+s w:ja w:javasc w:just+your w:known w:lancar w:letra
      w:letter w:letter+| w:like w:limiti w:listad w:listad+de w:listed w:little w:logged+in
      w:mark+| w:markdo+render w:mile w:minuto+| w:mira+que w:mislea w:modal w:monito+| w:move+to
      w:multi w:nan+when w:negati+| w:newsle+went w:next+person w:ni w:nice+| w:node+16 w:of+trial
      w:on+last w:on+open w:on+thi w:one+column w:one+see w:opcao w:openin w:order+by w:ought+to
      w:our+databa w:out+where w:out+why w:pacien+| w:packag+json w:padloc w:pager w:para+conver
      w:parar w:parent+should w:parser+should w:passwo+reset w:payrol w:pedido+| w:pickle w:pictur+|
      w:pix w:plain+langua w:pop w:pricin w:public+holida w:quarte w:quarte+| w:que+adivin
      w:que+caso w:que+dato w:que+precis w:quedo w:quem+foi w:random+| w:rate+limiti w:readme+table
      w:real+| w:really+came w:redi w:reescr+mensaj w:remove w:report+we w:return+| w:role+so
      w:run+throug w:s+api w:s+mark w:s+mislea w:saem w:safari w:sai w:salida w:scanni w:search+find
      w:select w:sentry w:sessio+| w:set+| w:share+link w:sharp w:shell w:sign+our w:single+page
      w:size w:snippe w:some+kind w:sound+| w:stale w:start w:step+at w:step+| w:stop+| w:summer
      w:swap+padloc w:tap+| w:testin w:text+in w:that+into w:them+so w:there+| w:tilde w:to+downlo
      w:to+old w:toggle w:token+after w:treat w:two+hundre w:up+after w:up+halfwa w:use+to
      w:user+how w:user+keep w:venta w:visibl w:vulner w:want+my w:we+lose w:weeken w:weeken+|
      w:welcom+| w:when+readin w:yaml+| w:you+go w:zero+| w:zip w:|+acros w:|+aument w:|+automa
      w:|+bring w:|+browse w:|+close w:|+count w:|+extrac w:|+fake w:|+findin w:|+five w:|+four
      w:|+kick w:|+pessoa w:|+priori w:|+qual w:|+record w:|+removi w:|+replac w:|+rework w:|+search
      w:|+servic w:|+shared w:|+somebo w:|+spec
  - weight: -0.09
    features: >
      field:operations+ field:programming w:2+0 w:30s w:30s+| w:accept+criter w:acros+page
      w:add+unit w:agree w:airflo w:algum w:all+way w:answer+its w:api+return w:apunta w:area+do
      w:ask+first w:ask+| w:assina w:assist w:at+same w:at+| w:back+office w:back+to w:be+30s w:beta
      w:bigges w:binari w:busine w:cada+versio w:call+in w:caminh w:can w:can+open w:case+sensit
      w:cashie w:change+its w:change+my w:changi w:chart+has w:checkl w:clave w:clicki w:closed
      w:coisa w:color w:coment w:compan+s w:compar+table w:compil+| w:compla+about w:compla+|
      w:concur w:connec w:conta+de w:cosa w:crea w:curl+| w:dag w:de+memori w:de+public w:deal
      w:delive w:dia w:differ+thing w:do+manual w:dot+| w:elegir w:empeza w:en+cada w:enviro+variab
      w:error+de w:estar w:existi w:expens+| w:fastes w:favori w:fetche w:fica w:fila+de w:first+run
      w:fixtur+| w:fluxo+de w:folder+that w:font+| w:form+into w:from+our w:from+there w:full+text
      w:get+at w:get+me w:go+or w:gratui w:gratui+| w:guide w:handov w:has+its w:haz w:heard
      w:heartb w:hotel w:http w:human w:id+is w:idle w:image+will w:imagem w:in+folder w:indexe+|
      w:ingres w:instal+sh w:invoic+| w:is+back w:it+goe w:it+use w:kanban+board w:key+is w:keyboa
      w:landlo w:last+row w:last+week w:leave+| w:let+third w:lettin w:lo+minimo w:lune w:making
      w:manage+| w:mao w:markdo+| w:millio+row w:millon w:millon+de w:mum w:musica+| w:must+have
      w:my+mum w:need+to w:never+reconn w:new+svg w:newest w:nivel w:no+go w:no+new w:no+vuelva
      w:nombre+de w:not+be w:on+friday w:on+shared w:on+with w:one+page w:one+you w:ordem w:organi
      w:our+intern w:our+snapsh w:out+with w:own+messag w:page+size w:para+invita w:paragr w:parall
      w:parar+no w:parte+do w:pasta+public w:path w:path+to w:people+sign w:pi+| w:picker+| w:pide
      w:pie w:place w:planni w:point+out w:por+donde w:prefer+| w:prepar w:proof w:protec
      w:prueba+para w:prueba+| w:que+ningue w:que+podria w:quero+sua w:quick+| w:quital w:ran
      w:rank+them w:raro w:reconn+once w:recurr+invoic w:redire w:refact w:report+card w:reques+for
      w:resize w:resolv+| w:respon+| w:roundi w:row+of w:s+clear w:salary w:scope w:script+that
      w:secret w:segfau w:senha+do w:sensit+| w:servic+worker w:set+up w:side+| w:sitema w:sittin
      w:sittin+in w:sleep+timer w:slot w:sobe w:some+people w:someth+about w:sorted w:src w:storef
      w:surnam w:tal w:tal+cual w:tamper w:target w:techni w:tela+| w:ten+| w:that+i w:they+ve
      w:thi+week w:thirty w:tick w:tile w:to+book w:to+it w:to+match w:togeth+| w:torren w:turn+my
      w:turned w:tutor w:tv w:u w:useful w:veze+| w:video+with w:vite w:vuelva+pasar w:walk+throug
      w:way+for w:week+s w:went+out w:why+doe w:with+every w:with+someth w:worth w:wrong+way
      w:year+old w:zone w:|+audit w:|+calend w:|+cashie w:|+crea w:|+date w:|+drop w:|+escrib
      w:|+from w:|+haz w:|+lower w:|+point w:|+quital w:|+quote w:|+sale w:|+schema w:|+scope
      w:|+segfau w:|+svg w:|+swap w:|+tablet w:|+twilio w:|+unread w:|+usuari
  - weight: -0.1
    features: >
      act:settle manner:settled manner:settled? object:designs w:14 w:404 w:acepta w:acepte w:acresc
      w:algori w:alread+have w:alread+| w:api+| w:approv+| w:archit+list w:argume+| w:at+rest w:baja
      w:biblio w:body w:booked w:bookin w:budget w:build+on w:built+it w:by w:carpet w:check+|
      w:code+with w:codigo w:codigo+de w:coloca+no w:como+se w:contin w:cookbo w:da w:dame
      w:de+error w:demo+| w:depend+| w:deveri+ser w:dia+| w:dictio w:digita w:doc w:domain+|
      w:dos+pacien w:down+how w:drop w:easy w:editor+for w:em+csv w:entra+en w:enviad w:event+|
      w:everyo+just w:eviden+| w:eye w:faz w:filtro+por w:for+next w:for+our w:forma+de w:found
      w:friend+| w:get+back w:gorele w:gorele+yml w:habit w:hardly w:have+eleven w:hay+| w:here+s
      w:hover w:how+will w:i+can w:identi+| w:if+one w:improv w:in+gorele w:in+schedu w:instru
      w:into+piece w:iphone w:is+called w:issue w:it+off w:it+ok w:keycha w:kitche+| w:let+user
      w:lighte w:linha w:link+in w:ll+see w:loyalt+scheme w:matter w:matter+| w:me+which w:medica
      w:mensaj+de w:metric+| w:meu w:mush w:my+pi w:n w:na w:nearly w:nessa w:new+contri w:nivei
      w:nombre+del w:nome+do w:notice w:object+| w:of+main w:of+them w:off+| w:offlin+mode w:ok+that
      w:one+handed w:ordena+por w:overha w:para w:parser w:patche w:people+who w:pequen w:piece+we
      w:plugin w:porque w:possib+| w:profes w:q w:que+client w:rara w:red w:regrou+it w:repo+|
      w:rerun+| w:restau w:review+of w:right+to w:runner+want w:runnin w:s+data w:salen w:say+why
      w:se+entien w:segund+| w:sellin w:should+| w:shown w:side w:sigue w:six+year w:skippe
      w:someth+to w:spec+are w:speech w:speed w:spot w:stat w:subcom w:swap+shift w:tarda w:target+|
      w:them+in w:to+archit w:to+double w:to+for w:to+mush w:to+my w:to+render w:todo+client w:too
      w:trial+| w:ts+| w:turn+it w:unknow w:uno+| w:up+with w:up+| w:userna w:venda w:ver w:visito+|
      w:way+round w:web+server w:webhoo w:what+can w:what+could w:which+would w:white w:worked w:x
      w:|+alguie w:|+constr w:|+cover w:|+dame w:|+deprec w:|+go w:|+hardly w:|+link w:|+load
      w:|+minha w:|+nadie w:|+overha w:|+pharma w:|+reset w:|+runner w:|+substi w:|+teache w:|+that
      w:|+thumbn
  - weight: -0.11
    features: >
      act:mend>term field:identity? field:operations w:2+millio w:add+it w:add+rate w:adult w:affect
      w:affect+us w:allow w:anonym w:any+way w:appear w:assess w:availa w:badge+| w:be+nice w:behavi
      w:browse w:by+hand w:cada+vez w:caso w:checke w:circul w:circul+| w:cobrar w:compos
      w:con+ejempl w:config+| w:convit w:cortam+do w:criter+de w:custom+to w:daily w:dark w:de+barra
      w:de+excel w:de+sistem w:debug w:delete+unused w:descri+each w:desde w:elixir w:else+|
      w:estamo+mandan w:even+when w:eviden w:failur w:fazer w:font w:goal w:green+dot w:hopele
      w:hopele+| w:how+far w:how+releas w:in+1 w:in+five w:in+issue w:in+one w:in+order w:in+to
      w:index+| w:indexe w:instal+step w:is+suppos w:isso+| w:it+all w:it+in w:keyclo+| w:kiosk
      w:leavin w:librar+would w:limit+on w:lista+vazia w:listin+| w:live+previe w:loadin w:locked
      w:log+in w:look+like w:look+on w:manual+| w:meant+for w:memori+| w:menu+latera w:mixpan
      w:mixpan+| w:mood w:music w:musica w:naviga w:neighb w:nome w:not+start w:not+tell
      w:nota+fiscal w:of+our w:offer+| w:on+each w:on+paper w:one+more w:or+just w:pad w:paid+|
      w:paper w:para+gerar w:partir w:passo+passo w:pasted w:petici w:phone w:please+sort w:prefer
      w:pres w:privad w:pro w:provid w:pueden w:qualqu+coisa w:query+| w:queue+depth w:releas
      w:rethin w:right+in w:route+| w:saved+search w:sensit w:servid+de w:sh w:should+i
      w:should+look w:sidewa w:siguen w:stand+out w:start+with w:subjec w:subjec+| w:table+to w:take
      w:tela w:teste+de w:than+it w:that+affect w:they+ll w:thing w:time+in w:tiny w:to+gues
      w:to+one w:tudo w:ultima w:unit w:uns w:use+them w:vece+| w:ventan w:verifi w:vs w:warnin+|
      w:we+ask w:weigh+up w:where+they w:whoeve+is w:with+everyt w:work+on w:would+i w:x86
      w:|+everyo w:|+everyw w:|+meu w:|+procur w:|+readme w:|+rethin w:|+sign w:|+sort w:|+usa
      w:|+walk
  - weight: -0.12
    features: >
      act:alter>decisions act:describe>other field:search_engines field:search_engines? w:1+| w:17
      w:aa w:abando+| w:about w:active w:admin+| w:al+cambia w:alone w:alone+| w:app+just w:approa
      w:are+to w:are+you w:arregl+| w:as+altern w:aviso w:backof w:beside w:book w:borrow
      w:bottom+bar w:brasil+| w:button+| w:by+one w:caller w:cancel+| w:carry+on w:catego w:catego+|
      w:certif w:claro w:cola+de w:constr+| w:copy+of w:cost w:cuando w:day+they w:de+carreg
      w:de+devolu w:do+for w:doe+what w:dot w:enough+for w:enviro w:exampl+| w:exist+| w:false
      w:faz+| w:feedba w:fixa w:for+us w:from+second w:google w:hace w:handin w:her+tablet
      w:hold+about w:holida w:in+file w:in+half w:in+queue w:in+with w:inicia w:item w:last+item
      w:leap w:me+throug w:median w:mejor w:merge w:mergin w:mergin+two w:metron w:minuto w:nice
      w:non w:none+| w:note w:nothin w:notifi+centre w:numa w:on+small w:one+go w:only+| w:or+no
      w:or+not w:or+right w:our+own w:out+which w:output+| w:outra+pessoa w:oye w:pane+|
      w:paper+only w:para+tre w:pasa w:patien w:pickle+load w:pista w:player+are w:point+to w:pon
      w:pouca w:prove+who w:python+3 w:qr w:reconn w:reconn+| w:removi w:reorde+| w:replic
      w:reques+| w:reset+link w:reword+them w:rs w:safe+to w:se+perde w:sold+out w:stall+at
      w:still+get w:table+for w:tag+| w:tarea w:telefo+| w:that+only w:thi+change w:thing+that
      w:thing+we w:throug w:toolba+| w:tudo+que w:use+withou w:using w:verdad+| w:view+for w:viewer
      w:wanted w:watche w:we+call w:weathe+api w:what+goe w:where+people w:with+curl w:you+are
      w:you+sure w:|+acresc w:|+add w:|+ante w:|+any w:|+deja w:|+direcc w:|+format w:|+mergin
      w:|+mis w:|+mock w:|+nightl w:|+pon w:|+report w:|+star w:|+statu w:|+thing w:|+will w:|+ya
  - weight: -0.13
    features: >
      field:games field:payments field:performance+ w:accide+| w:annoyi w:apaga w:badge w:blind
      w:caduqu w:case+for w:caught w:caught+| w:choose w:club w:code w:confli w:de+acesso
      w:de+config w:de+lista w:de+progre w:del+modulo w:differ+| w:dotdot w:double+| w:down
      w:draft+| w:drive w:ejempl+de w:em+requis w:es w:escala w:feel+like w:fichei w:filtro+de
      w:fiscal w:fluxo w:footer w:forma w:free w:from+acros w:gauge w:get+caught w:goe+in w:gues
      w:have+look w:hora w:integr+| w:issue+| w:it+ought w:just+by w:kick w:know+it w:knowin
      w:librar w:long+line w:lot+of w:lote w:mailer w:mailer+| w:mano+| w:mapa+| w:match w:memory
      w:modo w:move+from w:not+work w:null w:open w:order+histor w:overla w:panel w:party+| w:point
      w:pro+| w:procur w:prompt w:provid+s w:punto+| w:pushe w:qual w:quem+tem w:querer w:report
      w:restar w:robo w:s+ticket w:sao w:se+perdem w:shuffl w:social w:someth+| w:song w:sort+it
      w:spec+| w:spell+out w:stay+on w:stay+| w:storag w:stretc w:switch+to w:tambem w:that+must
      w:their+compan w:there+any w:three+plan w:timeou w:to+keep w:tomorr w:transf+isso w:ts
      w:twelve+column w:unit+test w:valida w:way+| w:we+send w:who+has w:who+they w:with+empty
      w:wordin+| w:would+not w:|+allow w:|+cookie w:|+email w:|+ningue w:|+pushe w:|+shoppe
      w:|+shuffl w:|+six w:|+solo w:|+spell w:|+suite w:|+thi
  - weight: -0.14
    features: >
      act:describe>term w:5 w:about+them w:accoun w:aceita w:adivin w:agpl w:algo+que w:argume
      w:as+one w:auth w:automa w:better w:by+cent w:called w:can+change w:coming w:coveri w:curl
      w:da+para w:de+produc w:deploy+| w:diagno+| w:direcc+de w:do+they w:drag w:each+run w:file
      w:fixtur w:float+| w:for+people w:gb w:handed w:handed+| w:happil w:hide w:hour+| w:in+range
      w:includ+| w:indica w:is+in w:java w:keyclo w:limit w:lista+de w:meal w:meilis w:melhor+no
      w:mi+cuenta w:monito w:no+change w:one+at w:one+client w:or+go w:or+is w:our+packag w:paid
      w:pane w:pantal w:pantal+de w:para+as w:pelo w:phone+| w:pickin w:pool w:popup w:port+|
      w:print w:produc+| w:profil w:propon+como w:public w:py+| w:que+gente w:que+produt
      w:range+module w:releas+note w:review+| w:rival w:same w:seven w:should+see w:stall w:state+in
      w:state+| w:stripe w:their+first w:ticket w:to+talk w:to+whoeve w:twilio w:up+in w:versu
      w:viewed w:we+alread w:whatev w:whole w:writin w:|+autoco w:|+daemon w:|+script w:|+there
  - weight: -0.15
    features: >
      act:describe>decisions field:privacy? w:3 w:abando w:accide w:agenda+| w:aqui w:as+well
      w:be+one w:blank w:brasil w:bundle w:by+accide w:can+refund w:cent w:click+| w:conta
      w:conver+de w:creden w:da+loja w:de+correo w:de+otro w:de+verdad w:dispos+| w:docstr w:em+toda
      w:existi+archit w:failed w:foi+descon w:for+thirty w:fortun w:foto+de w:gasto w:hash w:icon
      w:img w:imposs w:in+export w:is+just w:kanban w:keep+it w:keep+what w:kill w:large w:librer+de
      w:ll w:low w:mas w:mb w:meant w:melhor+| w:mete w:never w:newcom+| w:nothin+| w:numero w:obra
      w:obra+| w:pasar+| w:perde w:person w:preset w:preset+| w:proble+| w:pupil w:que+lo w:rank
      w:recurr w:regrou w:report+only w:resizi w:reveal w:rewrit+them w:scanne w:short+step w:sold
      w:start+on w:suppos w:suppos+to w:that+start w:them+locall w:they+d w:three+differ w:toda+vez
      w:tokeni w:unread w:vazia w:verdad w:vet w:view+where w:what+our w:window w:|+alguem
      w:|+archiv w:|+balanc w:|+find w:|+mete w:|+never w:|+player w:|+previe w:|+rank w:|+refere
      w:|+regrou w:|+viewer
  - weight: -0.16
    features: >
      last:compare manner:tiny manner:tiny? w:about+to w:acesso+| w:admin+can w:agenda w:arrast+|
      w:autoco w:away+| w:blog w:can+pull w:case w:change+it w:chop w:clock w:close w:conser+|
      w:convin w:copia+de w:cortam w:de+todo w:do+| w:due w:ending w:endpoi+| w:escolh w:from+web
      w:gerar w:get w:gift w:github w:guide+| w:http+client w:i+ve w:in+projec w:in+thi w:left+in
      w:mailbo w:mano w:marcar w:me+same w:meanin w:mit w:mode+that w:na+tela w:night+| w:no+se
      w:on+using w:perdem w:pictur w:podria w:posted w:punto w:que+cortam w:remind+| w:rota w:set
      w:should+two w:simpli+it w:sit w:solved w:statem w:team+s w:that+we w:them+togeth w:they+be
      w:to+live w:used w:variav w:vouche w:walk w:weekly+| w:what+that w:where+you w:who+know
      w:who+viewed w:workin+after w:write+one w:zoom w:|+chop w:|+da w:|+do w:|+explai w:|+loyalt
      w:|+memori w:|+scroll
  - weight: -0.17
    features: >
      term:state_and_messages w:added w:asked w:baixa w:behave w:better+| w:big w:byte w:call w:chat
      w:child w:child+s w:comman+| w:con+su w:de+base w:deprec w:domain w:en+movil w:flaky w:form+|
      w:grafic w:happen+when w:helm w:helm+chart w:in+plain w:inform w:interv w:is w:is+misera
      w:it+be w:it+| w:lector+de w:licenc w:list+in w:map w:markdo w:mayor w:misera w:music+player
      w:node w:not+trust w:note+to w:npm w:of+their w:ok w:on+phone w:paste w:people+see w:pick+|
      w:questi+| w:raise w:re w:remind w:sdk w:should+get w:signed+in w:six w:statu+is w:tarjet
      w:teache+| w:tenant w:termin w:they+do w:to+try w:tour+for w:trial w:tsx w:used+| w:why+do
      w:write+down w:you+expect w:|+offer w:|+proces w:|+raise w:|+somewh w:|+update
  - weight: -0.18
    features: >
      w:16 w:4 w:at w:at+our w:box+| w:build+them w:bun w:by+editin w:change+that w:coisa+| w:compru
      w:de+mapa w:descon+| w:die+| w:dump w:empty+state w:estamo w:expens w:expose w:extra w:far
      w:functi+in w:give+each w:got w:how+to w:i+need w:in+javasc w:into+three w:kb w:ler
      w:login+for w:mercha w:migrat+script w:millio w:modera w:mostra w:nova w:page+for w:pela
      w:pytest w:que+| w:read+our w:relato w:spell w:su w:surviv+| w:they+are w:throug+what w:throw
      w:to+public w:to+pull w:to+write w:turn+up w:value w:ve+alread w:we+should w:well w:which+one
      w:who w:with+it w:wizard w:yml+| w:|+anythi w:|+bump w:|+choose w:|+got w:|+it w:|+mail w:|+me
      w:|+no w:|+page w:|+pagina w:|+puede w:|+quai w:|+tab w:|+upgrad
  - weight: -0.19
    features: >
      field:documentation field:observability? w:agains w:arm+archit w:as+its w:becaus+we w:boot
      w:bring w:column+in w:consta w:cuenta+de w:de+pago w:deberi+verse w:decide+que w:descri+existi
      w:design+| w:findin w:for+new w:forty w:forty+line w:friday+| w:go+with w:gps w:logged
      w:merge+| w:module+| w:move+it w:nan w:next+| w:no+idea w:number w:of+my w:other+is
      w:page+with w:paysli w:pedir w:probar w:run+as w:s+addres w:s+no w:script w:search+box
      w:so+quero w:to+start w:togeth w:unique w:ve w:verse w:we+know w:|+cuando w:|+doc w:|+file
      w:|+genera w:|+here w:|+into w:|+nosso w:|+public w:|+resume w:|+true
  - weight: -0.2
    features: >
      act:alter>requirements w:able w:able+to w:adicio w:arm w:arm64+archit w:assert w:away w:bar+|
      w:can+| w:descri+old w:divide w:do+client w:excel w:for+arm64 w:for+them w:hambur
      w:line+functi w:mai w:matche w:micros+| w:no w:on w:on+arm w:passo w:pick w:pod w:py
      w:qual+servic w:quando w:read+from w:repeti w:se+queda w:semana+| w:these w:throug+it
      w:to+other w:welcom w:zero w:|+adicio w:|+arregl w:|+defaul w:|+has w:|+nobody w:|+though
  - weight: -0.21
    features: >
      act:compare>other mood:question w:app+decide w:atuali w:carrin w:ci w:clear w:compro w:constr
      w:contri w:counte w:cpu+use w:crash+report w:devuel w:enough w:everyw+| w:export
      w:export+featur w:ffmpeg w:file+it w:four w:guia w:lector w:leer w:mandan w:mensaj w:mentio+it
      w:migrat w:order+table w:our+menu w:out+of w:owner w:plain w:salon w:should+someon w:side+of
      w:slider w:their+accoun w:they w:token+| w:tudo+| w:we+do w:we+need w:yml w:|+falta w:|+refact
      w:|+seller w:|+tenant w:|+think
  - weight: -0.22
    features: >
      act:write>other field:credentials field:programming? object:requirements w:attach+pdf
      w:chave+de w:cpu w:date w:de+sms w:defaul+port w:descon w:devolu w:dialog w:do+modulo w:drawer
      w:dueno w:enlace w:especi w:form w:from+their w:head+| w:in+header w:it+into w:length w:long
      w:memori w:meno w:my+head w:need+| w:negati w:port+to w:recrea w:releas+| w:seed w:time+zone
      w:true+| w:weathe w:you+re w:|+name w:|+two
  - weight: -0.23
    features: >
      w:add+missin w:agrega w:arregl w:bounda w:comand w:dar w:deja w:dev w:displa+| w:double w:head
      w:it+up w:link w:lower w:main w:mock w:mqtt w:myself w:pacien w:pago+| w:reserv w:saved
      w:securi w:segund w:sure w:take+it w:to+their w:waitin w:with+same w:|+agrega w:|+integr
  - weight: -0.24
    features: >
      act:ask>requirements field:performance? manner:and_build_it manner:and_build_it? w:40
      w:again+| w:ask+for w:best+| w:build+it w:compon w:count w:demo w:estao w:if+you w:in+backgr
      w:is+that w:listen w:loyalt w:missin+from w:mundo w:newcom w:obviou w:once w:percen+| w:propos
      w:prove w:qualqu w:range w:readin+my w:round w:run+tour w:scope+it w:servic+de w:short
      w:sit+in w:sound w:telefo w:todo+mundo w:tolera w:toolti w:wall+of w:you+can w:|+atuali
  - weight: -0.25
    features: >
      act:examine>requirements w:backgr w:calcul+de w:checki w:credit w:decima w:decima+| w:die
      w:direcc w:fila w:grafan w:hook w:in+my w:integr w:invoic w:it w:it+out w:lista w:plan
      w:primei w:proble w:search+| w:second+| w:since w:stoppe w:variab w:which+of w:word w:zone+|
      w:|+qualqu w:|+reorde w:|+volunt
  - weight: -0.26
    features: >
      act:compare act:mend w:app+keep w:appoin w:attach w:blueto+scale w:change+defaul w:compon+in
      w:cual w:diagno w:explai w:friday w:give+up w:guest w:hacer w:horari w:loop w:me w:mentio
      w:not+| w:ordena w:para+quem w:query w:sabe w:se w:serve w:table+in w:tracke w:twice w:usa
      w:|+on
  - weight: -0.27
    features: >
      manner:fault manner:fault? w:banner w:broker w:broker+restar w:cancel w:change+to w:compla
      w:de+dato w:digit w:error w:hint w:is+off w:it+down w:let+you w:mail w:mainte w:minute w:most
      w:only+one w:output w:queue w:there w:to+each w:tour w:voce+organi w:|+someon w:|+websoc
  - weight: -0.28
    features: >
      act:alter>documents act:examine>other w:alguem w:chart w:correo+| w:dropdo w:falta w:out+for
      w:scenar w:search w:to+pick w:toolba w:websoc+| w:what+should w:who+can w:|+log w:|+mira
      w:|+other w:|+sugges
  - weight: -0.29
    features: >
      w:at+table w:bill+at w:cualqu w:day w:diner w:diner+split w:each+paying w:entend w:entra
      w:formul w:her w:html w:let+diner w:levant w:menu+| w:own+phone w:pantal+| w:random
      w:recurr+event w:rewrit+it w:row w:safe w:screen+| w:see w:sent w:sleep w:teste w:unused
      w:wipe w:you w:|+archit w:|+people w:|+you
  - weight: -0.3
    features: >
      w:audit w:backgr+| w:card+| w:dessa w:do w:duplic w:exampl w:help w:input w:json+| w:know+what
      w:layer w:nadie w:office w:promis w:signin w:tax w:think+of w:warnin w:weekly w:went w:which
      w:|+baixa w:|+docker w:|+parent
  - weight: -0.31
    features: >
      act:describe term:moving_a_system w:alguie w:chave w:consol w:green w:includ w:leave w:mira
      w:quai w:week w:|+set
  - weight: -0.32
    features: >
      act:make>decisions w:bank w:be+able w:click w:for+recurr w:in+app w:into+storie w:let+me
      w:on+every w:puede w:queda w:reserv+| w:statu w:submit w:sync+comman w:when+you w:|+show
  - weight: -0.33
    features: >
      field:observability last:describe w:are+not w:arrast w:calend+| w:crash w:hook+| w:log w:look
      w:mapa w:my w:reset w:score w:so+that w:storie+| w:time+out w:|+use
  - weight: -0.34
    features: >
      w:2 w:copia w:create w:de+novo w:delete w:detect w:done w:librar+| w:nested w:onboar w:pdf
      w:presen w:someon w:|+merge
  - weight: -0.35
    features: >
      manner:irreversible manner:irreversible? w:again w:come+out w:confor w:confor+suite w:del
      w:downlo w:fecha w:get+it w:in w:into+one w:nos w:one+shared w:settin+page w:timer w:|+al
      w:|+could w:|+expose w:|+rewrit
  - weight: -0.36
    features: >
      field:accessibility w:card+in w:confus w:contra w:displa w:month w:ningue w:nombre w:pago
      w:platfo w:someth w:to+hook
  - weight: -0.37
    features: >
      w:all+| w:filtro w:label w:melhor w:quem w:questi w:readme w:scale w:some w:split+bill
      w:writte w:yaml
  - weight: -0.38
    features: >
      w:ask w:bookin+| w:confir w:expect w:pas w:passwo+| w:skip
  - weight: -0.39
    features: >
      act:mend>other act:settle>other w:percen w:up+how w:worker w:|+check w:|+instal
  - weight: -0.4
    features: >
      act:ask>checks field:credentials? field:security field:security? w:base+de w:csv w:de+reserv
      w:end+up w:if w:leak w:menu w:pin w:public+| w:read w:signed w:simpli w:sms w:somebo w:wall
      w:week+| w:|+simpli
  - weight: -0.41
    features: >
      w:al w:algo w:criter w:fail w:field+| w:has+no w:hour w:look+| w:pagina+de w:rewrit
      w:should+we w:step w:transa+|
  - weight: -0.42
    features: >
      act:ask>designs w:conseg w:drift w:monta w:rate w:s+| w:screen w:what+do w:write+up w:|+monta
  - weight: -0.43
    features: >
      w:deveri w:scroll w:tab w:true w:|+client w:|+how w:|+only
  - weight: -0.44
    features: >
      w:blueto w:bump w:chart+| w:member w:nasty w:que+se w:settin w:to+do
  - weight: -0.45
    features: >
      field:product_planning field:product_planning? w:fake w:featur w:night w:tap w:transa
  - weight: -0.46
    features: >
      w:custom+s w:mode w:player w:reques w:show w:|+remove
  - weight: -0.47
    features: >
      w:foi w:journe w:live+in w:priori w:storie w:suite+| w:though
  - weight: -0.48
    features: >
      field:documentation? w:accept w:ante+de w:anunci w:decide+what w:out+what w:sync
  - weight: -0.49
    features: >
      last:mend w:can+read w:esta w:if+i w:people w:return w:token w:what w:|+can
  - weight: -0.5
    features: >
      w:card w:cookie w:paying w:reader w:reorde
  - weight: -0.51
    features: >
      w:arm64 w:becaus w:button w:correo w:printe w:verify
  - weight: -0.52
    features: >
      w:next w:sort
  - weight: -0.53
    features: >
      w:ante w:before w:check
  - weight: -0.54
    features: >
      w:addres+| w:calend w:grey w:normal w:|+rename
  - weight: -0.55
    features: >
      w:0 w:bar
  - weight: -0.56
    features: >
      w:text
  - weight: -0.57
    features: >
      w:docker w:endpoi w:use w:|+de
  - weight: -0.58
    features: >
      field:user_interfaces? w:mark w:read+| w:|+read
  - weight: -0.59
    features: >
      w:featur+| w:sugges w:what+to w:|+list
  - weight: -0.6
    features: >
      w:we+use
  - weight: -0.62
    features: >
      w:how+should w:image w:rename w:say w:under w:|+our
  - weight: -0.63
    features: >
      field:testing field:testing? w:cover w:filter w:suite
  - weight: -0.64
    features: >
      field:law field:law? w:bill w:list w:one+|
  - weight: -0.65
    features: >
      w:fetch
  - weight: -0.66
    features: >
      w:comman
  - weight: -0.67
    features: >
      longer:6 w:archiv w:user
  - weight: -0.68
    features: >
      w:previe w:spec
  - weight: -0.69
    features: >
      w:after w:manual w:one+of
  - weight: -0.7
    features: >
      w:1 w:approv w:listin w:page+| w:try
  - weight: -0.71
    features: >
      act:devise>designs
  - weight: -0.72
    features: >
      field:accessibility? w:le
  - weight: -0.73
    features: >
      w:missin w:ship w:still
  - weight: -0.74
    features: >
      w:port
  - weight: -0.75
    features: >
      w:test+|
  - weight: -0.76
    features: >
      w:whethe
  - weight: -0.77
    features: >
      w:could
  - weight: -0.8
    features: >
      w:left
  - weight: -0.81
    features: >
      w:everyw w:websoc
  - weight: -0.83
    features: >
      w:shoppe
  - weight: -0.84
    features: >
      w:alread
  - weight: -0.87
    features: >
      w:empty
  - weight: -0.88
    features: >
      w:archit
  - weight: -0.91
    features: >
      w:name
  - weight: -0.97
    features: >
      w:defaul
  - weight: -0.98
    features: >
      w:anyone
  - weight: -1.0
    features: >
      w:find
  - weight: -1.02
    features: >
      w:page
  - weight: -1.03
    features: >
      w:is+there w:pagina
  - weight: -1.11
    features: >
      w:passwo
