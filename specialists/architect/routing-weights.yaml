# Written by benchmarks/routing_train.py. Edit its data, not this file.
bias: -4.49
bands:
  - weight: 2.36
    features: >
      w:vario
  - weight: 2.27
    features: >
      w:become
  - weight: 1.86
    features: >
      w:separa
  - weight: 1.74
    features: >
      term:the_shape_of_the_system+
  - weight: 1.73
    features: >
      term:the_shape_of_the_system?
  - weight: 1.68
    features: >
      w:tree
  - weight: 1.65
    features: >
      w:severa
  - weight: 1.63
    features: >
      w:varia
  - weight: 1.58
    features: >
      w:stored
  - weight: 1.54
    features: >
      w:servic+|
  - weight: 1.46
    features: >
      w:single
  - weight: 1.43
    features: >
      field:distributed_work+ w:has+to
  - weight: 1.42
    features: >
      w:entre
  - weight: 1.41
    features: >
      w:deskto
  - weight: 1.35
    features: >
      w:arquit+|
  - weight: 1.34
    features: >
      act:devise>decisions
  - weight: 1.33
    features: >
      w:cien
  - weight: 1.32
    features: >
      w:core w:store
  - weight: 1.3
    features: >
      w:fronte w:sistem
  - weight: 1.29
    features: >
      w:tablet
  - weight: 1.28
    features: >
      w:onto
  - weight: 1.25
    features: >
      w:modela w:region
  - weight: 1.23
    features: >
      w:centra
  - weight: 1.22
    features: >
      w:hold
  - weight: 1.2
    features: >
      term:state_and_messages?
  - weight: 1.19
    features: >
      longer:12 w:server w:shared
  - weight: 1.17
    features: >
      w:copie w:model
  - weight: 1.15
    features: >
      w:todo
  - weight: 1.11
    features: >
      w:each+other w:|+vamo
  - weight: 1.08
    features: >
      w:its+own
  - weight: 1.07
    features: >
      w:format w:instan w:wareho+|
  - weight: 1.05
    features: >
      w:disk
  - weight: 1.04
    features: >
      w:editin w:per
  - weight: 1.03
    features: >
      w:assume
  - weight: 1.02
    features: >
      w:guarda
  - weight: 1.01
    features: >
      w:almace w:ledger w:redux
  - weight: 0.99
    features: >
      w:aparte w:dato w:flat+list w:tem+que
  - weight: 0.98
    features: >
      field:databases? field:distributed_work
  - weight: 0.97
    features: >
      w:cachin w:opinio+|
  - weight: 0.96
    features: >
      w:engine
  - weight: 0.95
    features: >
      w:comuni w:later+| w:modelo w:rule
  - weight: 0.94
    features: >
      term:growth
  - weight: 0.93
    features: >
      w:reposi
  - weight: 0.92
    features: >
      field:system_structure w:angula w:keep
  - weight: 0.91
    features: >
      w:funcio+sin
  - weight: 0.9
    features: >
      manner:upheaval manner:upheaval? term:moving_a_system+ w:equipo w:honest w:misma w:persis
  - weight: 0.89
    features: >
      w:even+we w:everyo+s w:have+severa
  - weight: 0.88
    features: >
      term:room_to_extend? w:rest
  - weight: 0.87
    features: >
      w:betwee w:each w:it+was w:year+of w:|+move w:|+tiene
  - weight: 0.86
    features: >
      w:arquit w:servic w:sub w:|+conver
  - weight: 0.85
    features: >
      object:decisions w:conver w:estan w:lift w:readin w:|+hold
  - weight: 0.84
    features: >
      w:ou w:proces w:schema w:sobre+como
  - weight: 0.83
    features: >
      manner:wish+ w:lockfi
  - weight: 0.82
    features: >
      act:alter>term w:column+| w:from+rest w:many w:own
  - weight: 0.81
    features: >
      w:one+anothe w:our+app w:struct w:sync+| w:vamo
  - weight: 0.8
    features: >
      w:back+end w:mean+editin w:moveme
  - weight: 0.79
    features: >
      w:cut w:sqlite
  - weight: 0.78
    features: >
      w:multip w:one+proces w:|+vale
  - weight: 0.77
    features: >
      term:room_to_extend+ w:blob w:each+| w:logica w:logica+de w:partid
  - weight: 0.76
    features: >
      w:apart w:client+| w:later w:only+room w:tabela w:|+is w:|+keep
  - weight: 0.75
    features: >
      field:databases+ terms:2 w:codeba w:em w:sentid w:track w:track+| w:uuid w:withou
  - weight: 0.74
    features: >
      w:comput w:disk+| w:on+disk w:protob w:protob+| w:tablet+| w:tiene
  - weight: 0.73
    features: >
      field:databases w:cada w:cuadra w:de+xml w:debe w:for+every w:if+we w:stay+in w:|+quero
      w:|+with
  - weight: 0.72
    features: >
      w:acros w:centra+| w:commun w:usar
  - weight: 0.71
    features: >
      manner:sweeping+ w:ever w:indepe w:monore w:notebo w:notebo+| w:schedu
  - weight: 0.7
    features: >
      w:blocki w:ecs w:|+every
  - weight: 0.69
    features: >
      w:amount w:databa w:mil w:remode w:report+out w:system w:|+field
  - weight: 0.68
    features: >
      w:both w:earlie w:is+admin w:must+keep w:read+them
  - weight: 0.67
    features: >
      w:design+our w:event w:histor w:servid+| w:|+everyt
  - weight: 0.66
    features: >
      w:be w:global w:intern w:logic w:partne w:propri w:sin w:that+other
  - weight: 0.65
    features: >
      act:examine>decisions w:artist w:direct w:every+revisi w:keep+every w:overwr w:pipeli
      w:revisi+of w:tienda w:with+no
  - weight: 0.64
    features: >
      term:room_to_extend terms:1 w:base w:gatewa w:is+our w:off w:portat+| w:sistem+| w:whiteb
      w:year
  - weight: 0.63
    features: >
      longer:20 w:can+run w:follow w:from+us w:intege w:lugar w:no+lugar w:or w:recipe+box w:repart
      w:|+one
  - weight: 0.62
    features: >
      w:every w:may+ever w:so
  - weight: 0.61
    features: >
      term:growth? w:charge+| w:client w:fase w:have w:separa+|
  - weight: 0.6
    features: >
      w:antigu w:catch+up w:estoqu w:forkin w:instea w:migrac w:offlin w:opinio w:rather
      w:rather+than w:room w:shared+folder w:tempor w:transc w:|+cada w:|+start
  - weight: 0.59
    features: >
      w:banco w:co w:deberi w:editio w:keepin w:passa+ter w:schema+| w:signal w:their+| w:them
      w:to+seller w:vista w:|+projec
  - weight: 0.58
    features: >
      term:a_design_choice? w:curren+| w:fronte+| w:have+to
  - weight: 0.57
    features: >
      field:dependencies? w:arrive+| w:cada+client w:deben w:design w:into+its w:nest w:should+nest
      w:today w:|+publis
  - weight: 0.56
    features: >
      last:devise w:aparte+| w:async w:cron+| w:grid w:inheri w:inside w:my+tablet w:propri+|
      w:repres w:withou+breaki
  - weight: 0.55
    features: >
      manner:wish manner:wish? w:also w:app+should w:stored+| w:ter w:today+| w:versio w:|+onto
  - weight: 0.54
    features: >
      w:passa w:por w:render w:rodand w:rule+from w:save w:thin w:tree+in w:|+have w:|+let
  - weight: 0.53
    features: >
      manner:sweeping manner:sweeping? w:ebook w:review+archit w:save+| w:ten+year w:vale+pena
      w:|+today
  - weight: 0.52
    features: >
      act:settle>term w:distin+| w:frankf w:histor+de w:in+frankf w:in+virgin w:object w:stage
      w:third+party w:virgin w:virgin+| w:|+backup
  - weight: 0.51
    features: >
      w:de+cada w:de+notifi w:diez+vece w:every+table w:out+to w:saldo w:serie w:tempor+| w:time
      w:vece+mas w:vez+| w:where w:wiki+page w:|+cambia
  - weight: 0.5
    features: >
      w:camada w:codeba+from w:househ w:ingest+| w:modelo+| w:revisi w:third w:to+erase w:turno+|
      w:|+inheri
  - weight: 0.49
    features: >
      w:assume+one w:everyt+in w:fase+| w:franch w:machin w:mean w:migrac+| w:record w:s+stored
      w:table+or w:usuari+| w:we+let w:|+shift w:|+split
  - weight: 0.48
    features: >
      act:alter>other w:balanc w:develo w:end+encryp w:is+copied w:langua+| w:me+timeli w:migran
      w:other w:otra+| w:should+update w:tabla w:timeli+to w:to+scrub w:we+regret w:would+you
      w:zustan w:|+migran w:|+three
  - weight: 0.47
    features: >
      w:adapta w:anothe+| w:as w:be+in w:built w:client+or w:just+one w:moment w:of+overwr
      w:one+binary w:over w:overwr+row w:party w:redux+with w:replac+redux w:sensor w:tauri+|
      w:web+| w:with+shared w:|+when
  - weight: 0.46
    features: >
      w:apart+| w:collab w:databa+| w:deberi+vivir w:everyt w:for+each w:give+way w:intern+|
      w:market+where w:my+phone w:parte+| w:plugga w:pull+transc w:they+can w:transc+out w:vivir
      w:way+first w:|+pull w:|+stand
  - weight: 0.45
    features: >
      w:alongs w:breaki w:can+only w:come+in w:forkin+us w:guarda+histor w:mesmo w:nightl+batch
      w:not+read w:partit w:suppor+both w:ten w:they+arrive w:tiene+sentid w:trabaj w:upgrad
      w:versoe
  - weight: 0.44
    features: >
      term:moving_a_system? w:ahora w:alcanc w:api w:clinic w:dato+| w:dividi w:end+from w:estado
      w:evento+| w:fit w:go+to w:like+to w:portat w:signal+| w:sobre w:stay+apart w:vamo+abrir
      w:|+keepin w:|+tag w:|+url
  - weight: 0.43
    features: >
      w:buyer w:com w:extend w:global+single w:keep+them w:modulo+| w:monoli w:move+all w:must
      w:nine w:not+one w:packag w:would+fit w:write+guide w:|+be
  - weight: 0.42
    features: >
      manner:upheaval+ w:cambia+toda w:do+to w:engine+| w:estoqu+| w:front+end w:grpc w:indepe+|
      w:indexa w:into w:its w:live+| w:make w:modulo w:of w:on+both w:other+| w:pasare w:pasare+de
      w:pipeli+| w:quiere w:s+on w:small w:till+must w:up+when w:when+shop w:|+till
  - weight: 0.41
    features: >
      w:author+| w:backgr+job w:balanc+or w:cambia w:conser w:editen w:in+our w:merge+two w:need
      w:now w:one w:out+into w:regret w:s+only w:strate w:thread+| w:tiempo+| w:time+| w:wareho
      w:way+we w:would+have w:|+diz w:|+give w:|+run w:|+subscr
  - weight: 0.4
    features: >
      w:archit+md w:conseq w:conseq+| w:descri+in w:firmwa w:funcio w:i+touch w:isolat w:it+bad
      w:may w:parent+at w:publis w:tired w:to+vue w:turno w:ui w:up+at w:upgrad+| w:with+depend
  - weight: 0.39
    features: >
      act:settle>decisions w:arrive w:celula w:compil w:each+with w:have+two w:ingred w:journa
      w:last+one w:linter w:networ+| w:notici w:sair+do w:simula w:talk w:undern w:while w:|+many
      w:|+order w:|+refund
  - weight: 0.38
    features: >
      act:make>term act:write>decisions field:mobile+ w:almace+| w:can+use w:coluna w:copie+of
      w:data w:e w:goe+| w:hosted+instan w:in+every w:it+possib w:laptop w:linear w:model+|
      w:need+their w:other+projec w:part w:prisma w:than+one w:thi+repo w:us+off w:vez+de w:view+|
      w:whiche w:|+deploy
  - weight: 0.37
    features: >
      w:adapte w:are+stored w:be+separa w:build+that w:como+modela w:comun w:comun+| w:conten
      w:curren w:dato+de w:deve+ficar w:distin w:give+teache w:invent+| w:mongo w:pick+up w:plante
      w:pollin w:postgr w:primar w:record+| w:seam+are w:system+| w:timeli w:unico w:where+seam
      w:yjs w:|+yet
  - weight: 0.36
    features: >
      w:answer+| w:ao+mesmo w:catch w:cola w:despue w:diz w:event+table w:export+| w:extens w:ios+|
      w:json+column w:know+about w:mesmo+tempo w:mover w:only+ever w:pedido+com w:scrub w:tempo
      w:vale w:when+someon w:year+| w:|+money w:|+old
  - weight: 0.35
    features: >
      field:embedded_systems field:embedded_systems? w:along w:arquit+de w:as+they w:ast w:ast+|
      w:cursor w:device w:do+about w:editor w:ficar w:instea+of w:of+data w:old+client w:recomp
      w:sincro+| w:split+it w:stock w:that+take w:way w:workfl w:|+compil w:|+phone w:|+vista
  - weight: 0.34
    features: >
      w:adr w:agora w:backen+| w:de+saldo w:dele+| w:entreg w:flat w:must+never w:nat w:order+|
      w:outra w:tienda+| w:till w:twelve w:was w:whiteb+at w:|+introd w:|+open w:|+redo
  - weight: 0.33
    features: >
      field:system_structure? w:acopla w:avalia+acopla w:branch w:break w:chunk w:crate w:disagr
      w:front w:game w:graphq+| w:interf+| w:networ w:packag+| w:perfor w:perfor+| w:pueda
      w:single+| w:task w:trail w:we+can w:|+design w:|+lo
  - weight: 0.32
    features: >
      field:embedded_systems+ w:adapte+| w:anade+prueba w:author w:de+montag w:de+otra w:doe+that
      w:enxerg w:fix+that w:good w:involv w:langua w:leg w:leg+| w:let+people w:mobile+| w:module
      w:montag w:montag+| w:muda+modelo w:nao+pode w:replie w:replie+| w:should+go w:table+with
      w:to+stay w:touch w:usuari w:vao w:|+aguant w:|+not w:|+please
  - weight: 0.31
    features: >
      w:actual+| w:anymor w:anymor+| w:buyer+money w:can+keep w:co+op w:compar+two w:driven
      w:format+| w:hold+buyer w:id+| w:money+until w:motor w:move+us w:my+readin w:on+same
      w:one+sqlite w:op w:other+s w:pedido w:plugin+in w:quiero w:reescr w:sentid+que w:sua w:sus
      w:tambie w:turnin w:vez w:we+keep w:when+i w:|+adapta w:|+plan w:|+title
  - weight: 0.3
    features: >
      act:order w:as+tabela w:de+proyec w:depend w:deve w:electr w:flow+| w:german+custom
      w:guide+for w:i+change w:interf w:lento w:market w:monore+com w:not+exist w:num+monore
      w:number+of w:parsin w:pasar w:precis+aceita w:reposi+num w:sair w:self+hosted w:to+go w:trap
      w:two+region w:uno+con w:while+we w:with+differ w:with+new w:you+do w:|+did w:|+german
      w:|+tool w:|+versio
  - weight: 0.29
    features: >
      w:acros+| w:arquiv+do w:autome w:conexi+| w:dele w:depend+do w:etapa w:factur w:faz+sentid
      w:for+all w:habria w:habria+que w:hay+que w:hub w:in+hub w:into+separa w:is+one w:land
      w:layout w:no+sistem w:offlin+| w:proces+| w:que w:que+implic w:reason+| w:seller+| w:shop+s
      w:sin+conexi w:sqlite+| w:to+build w:turn w:up+mid w:view w:when+it w:wrong w:yet w:|+com
      w:|+invite
  - weight: 0.28
    features: >
      act:ask>other act:examine>term act:write>term w:around+them w:bus w:can+you w:case+in w:change
      w:decide+| w:email+| w:encryp w:four+copie w:goe w:i+d w:id w:in+client w:ingest w:introd
      w:keep+both w:many+| w:my+notebo w:new w:now+| w:pode w:propoe+arquit w:put w:right+|
      w:them+to w:theme+| w:tie w:to w:to+uuid w:voce w:with w:workin+| w:|+also w:|+banco w:|+lab
      w:|+nat w:|+need w:|+pedido w:|+rent w:|+tie
  - weight: 0.27
    features: >
      field:mobile w:aos+pouco w:at+what w:betwee+them w:captur w:de+indexa w:de+que w:engine+so
      w:every+module w:exist w:gone w:happen w:have+that w:hr w:in+betwee w:is+gone w:is+it
      w:lay+out w:my+journa w:my+note w:never+be w:on+server w:pouco w:pouco+| w:quiero+que
      w:respon+to w:sense+to w:server+must w:somewh+| w:tell+them w:tener w:that+happen
      w:them+versio w:tiempo w:to+add w:to+send w:versio+format w:what+exist w:you+get w:|+androi
  - weight: 0.26
    features: >
      act:alter>designs act:ask>term w:abrir w:articl w:be+rerun w:cambia+format w:capa w:colour+|
      w:commun+plugin w:con+cola w:conten+| w:copied w:cut+off w:differ+card w:direct+|
      w:donde+deberi w:enrolm+| w:every+older w:get+my w:how+would w:inteir w:let+partne w:linked
      w:mesma w:moment+| w:old w:older+versio w:one+i w:one+in w:para+parcei w:pena w:possib w:pot
      w:precis w:rabbit w:sample+| w:sem w:settle w:should w:tienen+que w:to+store w:two w:untang
      w:vivir+logica w:will+be w:|+donde w:|+game w:|+guarda w:|+plante
  - weight: 0.25
    features: >
      w:artist+| w:can+have w:con w:conver+existi w:de+vez w:docume+clas w:eu w:existi+one
      w:format+de w:gato w:gato+| w:gpu w:index w:intege+minor w:is+free w:lived w:messag+| w:minor
      w:minor+unit w:model+for w:nada+de w:necesi+que w:of+item w:one+off w:only w:permis
      w:plu+curren w:plugin+de w:precis+de w:que+e w:que+eu w:requis+de w:run+headle w:sala+|
      w:severa+artist w:shippi w:should+keep w:specia w:tabla+de w:that+page w:title w:to+addres
      w:to+releas w:todo+| w:unit+plu w:volta w:vue w:wait w:|+junta w:|+make w:|+otra w:|+they
  - weight: 0.24
    features: >
      w:about+it w:acros+whole w:album w:allow+many w:angula+to w:aplica w:append w:crate+| w:criar
      w:cron w:deberi+poder w:device+| w:end+| w:este w:fed w:fed+by w:from+angula w:halfwa+throug
      w:i+edit w:instea+| w:nuestr w:on+our w:projec w:redo w:rest+| w:set+of w:severa+| w:sistem+de
      w:surviv w:table+| w:thing+| w:we+pay w:web w:what+s w:what+would w:who+s w:with+its
      w:|+commen w:|+con w:|+deskto w:|+passa
  - weight: 0.23
    features: >
      field:distributed_work? field:operations? field:system_structure+ term:a_design_choice w:anade
      w:answer w:ao w:aos w:back w:baseme w:birth w:brand w:callin w:com+mil w:commen w:coordi
      w:copie+| w:cut+it w:de+negoci w:deep w:diez w:dua w:edit w:everyo w:get+around w:in+baseme
      w:in+instal w:in+sideba w:it+can w:it+just w:json w:junto w:junto+| w:matriz w:on+user
      w:operat w:queue+| w:refere+from w:rework w:right w:s+behalf w:send w:stay w:stock+| w:there+s
      w:tira w:undo+| w:vece w:xml w:|+addres w:|+anade w:|+fix w:|+nada w:|+tira
  - weight: 0.22
    features: >
      field:interfaces_between_programs+ manner:opinion manner:opinion? w:all+twelve w:aparec+no
      w:branch+| w:build+from w:catalo w:celery w:certo w:chama w:choice+is w:conver+codeba
      w:count+as w:day+now w:em+modulo w:en+misma w:en+portat w:family w:flatma w:goe+out w:implic
      w:it+cost w:json+file w:local+disk w:lose w:machin+| w:money w:muda w:mudari w:my+flatma
      w:need+tree w:propio w:que+pasar w:rastre w:refere w:romper w:run+on w:s3 w:scramb w:seguir
      w:self w:shard w:should+become w:so+| w:stored+as w:tengo w:throug+them w:twelve+packag
      w:walled w:walled+off w:with+two w:would+piece w:|+histor w:|+reserv w:|+restru w:|+save
      w:|+shard
  - weight: 0.21
    features: >
      act:devise w:000 w:add+export w:app w:arrang w:before+| w:bike w:bike+| w:can+be
      w:change+price w:como w:compon+| w:doing w:dua+pessoa w:en+capa w:evento w:feel+that w:given
      w:grande w:have+one w:here+| w:hereda w:hereda+| w:i w:i+lose w:junta w:logo w:migrat+from
      w:my+recipe w:nas w:need+full w:or+one w:partne+| w:passke+| w:pasta+por w:picked+up
      w:por+postgr w:price+| w:propoe w:razona w:reconc w:second+wareho w:servid w:sola w:stream+|
      w:swap w:tecnic w:tienen w:tree+of w:volta+| w:what+they w:|+last w:|+propoe w:|+reconc
      w:|+select w:|+so w:|+tell w:|+transf w:|+whatev
  - weight: 0.2
    features: >
      field:interfaces_between_programs? field:outside_services? field:performance manner:vague+
      w:140 w:accoun+| w:anadir w:audio w:bom w:break+| w:caja w:cuando+vuelva w:cursor+|
      w:define+requis w:deploy+key w:direto w:doe+it w:ella w:going w:headle w:import+core w:inclui
      w:lo+antigu w:modelo+de w:next+year w:of+global w:one+big w:one+instal w:page+on w:perten
      w:plan+only w:png w:podcas+| w:positi w:postgr+| w:prueba+de w:receta w:s+intern w:should+stay
      w:so+on w:stock+is w:suban w:ta w:tarefa+| w:tauri w:them+into w:to+intege w:touche w:tree+|
      w:us w:|+as w:|+my w:|+put w:|+saca w:|+video
  - weight: 0.19
    features: >
      w:all w:apagar w:binary+| w:bus+| w:cifrad w:clas+for w:course+| w:custom w:empres w:escola
      w:file+| w:folder w:frankf+while w:get+rid w:go w:hosted w:know+how w:lab w:ledger+to w:me+out
      w:me+where w:move w:new+tab w:ningun w:no+celula w:notifi w:out+as w:own+| w:parcei w:por+fase
      w:propia w:reach w:relati w:rellen w:rid w:rid+of w:scatte w:servic+so w:shut w:si w:stuff
      w:su+propia w:sync+my w:three+copie w:top w:while+everyo w:will+we w:with+way w:you+put
      w:|+fed
  - weight: 0.18
    features: >
      last:ask term:state_and_messages+ terms:3 w:all+app w:anothe w:apart+from w:app+in w:are+three
      w:atribu w:behalf+| w:betwee+| w:cola+| w:d w:decisi w:deserv w:disagr+| w:each+time
      w:for+choosi w:for+good w:from w:guarda+| w:i+use w:implem+it w:in+editor w:in+two w:instal+|
      w:invent w:kafka w:limite+| w:lo+que w:look+at w:m+tempte w:not+enough w:on+to w:or+should
      w:own+proces w:passke w:people+s w:que+paso w:revisa w:rule+| w:s+wrong w:size+| w:static
      w:subscr+| w:tabela+| w:tempte w:tempte+to w:tenga w:tenga+su w:thinki w:to+postgr
      w:todo+sistem w:tre w:user+s w:week+off w:what+will w:which+should w:wrong+with w:|+hand
      w:|+instea w:|+revisa w:|+schedu w:|+settin
  - weight: 0.17
    features: >
      field:games? w:add w:add+them w:aguant w:aplica+| w:bad w:casa+| w:clicka w:core+|
      w:custom+record w:define w:draft w:encryp+sync w:end+to w:even w:exist+for w:export+are w:feed
      w:flight+| w:hand+them w:househ+| w:in+second w:is+single w:local w:minha+nota w:move+my
      w:no+signal w:organi+| w:otra w:over+their w:party+app w:planif w:planil w:quero w:reestr
      w:refaz+tela w:rerun w:resour w:run+in w:separa+dato w:slow w:so+para w:sola+| w:static+site
      w:tabla+| w:them+| w:to+end w:tool w:up+by w:win+| w:|+colour w:|+conser w:|+essa w:|+reestr
      w:|+their w:|+we
  - weight: 0.16
    features: >
      act:ask>findings act:make>checks manner:opinion+ w:aluno w:api+with w:are+naive w:arquiv
      w:billio+row w:cada+uno w:check+who w:cli+| w:colour w:common w:de+compar w:deploy
      w:desenh+arquit w:despue+| w:discor w:edito w:en w:entien+| w:erase w:eso w:fan w:flow
      w:for+one w:gantt+view w:how+it w:in+new w:intern+networ w:is+not w:laptop+is w:laptop+|
      w:mi+movil w:migra w:naive w:naive+local w:not+believ w:ocr w:on+intern w:on+tablet
      w:one+databa w:opinia w:our+deploy w:our+timest w:own+copy w:para+postgr w:parent w:paymen
      w:que+mi w:read+everyt w:read+it w:refere+| w:rust w:said w:showin w:sign w:sozinh w:sozinh+|
      w:store+zone w:su+propio w:svg+| w:tarefa w:task+| w:team w:that+way w:their+own w:thread
      w:tipo+| w:title+| w:to+drop w:tokyo w:tokyo+| w:up+afterw w:vender w:wrappe+| w:|+audito
      w:|+catch w:|+migra w:|+mobile w:|+pdf w:|+pode w:|+quiero w:|+see w:|+turn
  - weight: 0.15
    features: >
      act:make>other act:mend>documents w:are+just w:asking+| w:backen w:behalf w:believ w:belong
      w:chart+on w:checko+| w:cluste+| w:d+love w:data+model w:de+migrac w:de+teste w:deixa w:ejecut
      w:enable+| w:engine+for w:for+flight w:for+year w:from+intege w:functi+| w:ids w:import+into
      w:in+each w:kind w:kind+of w:kotlin w:lay w:layout+| w:legacy w:live+update w:mandal w:mid
      w:moved w:my+laptop w:near w:nothin+is w:nuestr+modelo w:php w:please w:power w:primer+|
      w:privat w:prueba w:quedar w:recurr+| w:replay w:rework+it w:runner+| w:sala w:stop w:tangle
      w:terraf w:theme w:thi+in w:three w:timest+are w:to+change w:to+stop w:to+you w:update
      w:withou+being w:withou+forkin w:workfl+engine w:you+| w:|+app w:|+bookin w:|+change
      w:|+contro w:|+criar w:|+editor w:|+i w:|+lay w:|+mandal w:|+migrat w:|+necesi w:|+pick
      w:|+podcas w:|+settle w:|+write
  - weight: 0.14
    features: >
      field:identity+ object:findings w:acesso w:acros+my w:any w:api+de w:api+para w:caixa w:come
      w:comum w:conver+| w:data+over w:debe+tener w:e+exager w:en+servic w:enrolm w:everyo+else
      w:exager w:exager+| w:flag+is w:from+back w:from+databa w:from+other w:game+is w:gera
      w:give+me w:go+| w:going+from w:herram w:i+m w:in+json w:in+level w:is+right w:limite w:manage
      w:mas+client w:matrix+| w:migrar w:no+notebo w:of+it w:offer+them w:older w:ou+e w:our+librar
      w:over+| w:parque w:picked w:pixel+| w:pizza+| w:pra w:proyec w:replac+rest w:restor
      w:result+| w:s+file w:scorin w:servic+centra w:so+it w:so+they w:state w:survey w:talk+to
      w:tem w:tener+su w:three+year w:to+severa w:transf w:visita w:vpn w:we+ve w:workfl+| w:|+are
      w:|+bookma w:|+descri w:|+inclui w:|+muda w:|+or w:|+ou w:|+over w:|+photo w:|+room w:|+send
      w:|+sin w:|+sus
  - weight: 0.13
    features: >
      act:alter act:settle>requirements field:interfaces_between_programs w:archit+| w:audito
      w:betwee+page w:bloque w:bottom+| w:budget+| w:canal w:case+| w:charge w:checko w:choice
      w:consid w:coorde+| w:delete+thing w:divisa w:en+client w:entreg+| w:esquem w:feed+| w:flight
      w:foreve+| w:hook+for w:ingred+| w:inspec w:it+to w:just w:just+make w:land+in w:launch
      w:like+| w:lot w:make+sense w:me+how w:negoci w:node+| w:on+severa w:online w:only+what
      w:over+three w:parece w:people+keep w:puedan w:quero+opinia w:report+builde w:resolv w:saving
      w:seller w:sem+intern w:shape w:should+just w:sincro w:slow+down w:solo w:spend w:storag+layer
      w:text+file w:than w:them+out w:they+get w:to+top w:trade w:two+| w:undo w:vaga w:where+each
      w:why+| w:win w:work w:work+| w:worker+| w:wrappe w:|+como w:|+consid w:|+depend w:|+hoje
      w:|+ios w:|+newsle w:|+querem w:|+render w:|+review w:|+saving w:|+sem w:|+talk w:|+worker
      w:|+workfl
  - weight: 0.12
    features: >
      manner:later manner:later? term:a_design_choice+ term:growth+ w:25 w:add+page w:add+their
      w:afterw w:afterw+| w:all+our w:around+for w:as+opcoe w:aunque w:board+| w:busca+|
      w:callin+each w:como+voce w:config w:corrig w:dead w:did w:doe w:draw w:edge+case w:effect
      w:ejempl w:everyo+in w:execuc w:falar w:field w:fold w:fold+them w:give+them w:given+what
      w:grocer w:growin w:have+them w:hold+key w:inteir+| w:into+small w:leitur+| w:login+| w:medico
      w:minha w:necesi w:nueva w:on+my w:only+get w:opcoe w:other+direct w:outbox w:pode+enxerg
      w:podemo w:por+evento w:port+whole w:readin+| w:recome w:recome+| w:recove w:regra w:regra+de
      w:routin w:s+in w:sample w:save+file w:sequen w:seu w:someon+with w:string+| w:take+over
      w:tempo+de w:teste+para w:their+name w:them+publis w:to+projec w:watch w:we w:webdav w:would
      w:|+ahora w:|+api w:|+fold w:|+hook w:|+live w:|+nao w:|+nothin w:|+quick w:|+resolv
      w:|+server w:|+take w:|+tengo w:|+test w:|+toda w:|+undo
  - weight: 0.11
    features: >
      act:examine>checks w:action w:app+| w:at+time w:back+| w:backup+| w:be+| w:bin w:block
      w:builde+| w:classe+| w:column w:como+texto w:creati w:das w:de+fila w:de+rastre w:dos+person
      w:end w:exchan w:extrac w:first+| w:german w:gettin w:going+to w:graph w:how+you w:key+per
      w:key+| w:know+where w:lado+| w:leader+| w:linea w:list+of w:los w:nada w:only+have w:past
      w:please+| w:primer w:printi+| w:querem w:root w:s w:se+pierde w:serie+store w:server+|
      w:someti w:somewh w:spec+for w:startu+| w:strang w:test+it w:texto+| w:that+| w:those
      w:time+serie w:timest w:to+them w:two+of w:type+column w:us+| w:use+| w:wareho+stock w:we+re
      w:what+it w:wide w:wiki w:with+type w:write+adr w:|+big w:|+define w:|+entreg w:|+hasta
      w:|+ignore w:|+implem w:|+partit w:|+printi w:|+quando w:|+reescr w:|+regist w:|+sessio
      w:|+those w:|+time w:|+what w:|+work
  - weight: 0.1
    features: >
      w:20 w:about+80 w:addres w:along+with w:antigo w:antigu+| w:back+after w:be+made w:boolea
      w:both+set w:break+my w:can+do w:code+on w:codigo+| w:comput+on w:core+import w:corrid+|
      w:curren+throug w:custom+upload w:custom+want w:de+login w:defaul+| w:disagr+about w:do+not
      w:downti w:downti+| w:enable w:every+servic w:fact w:fila+entre w:fix w:fork w:has+two
      w:hold+one w:i+keep w:in+change w:in+reques w:instal w:invita+| w:js+| w:lock w:login+with
      w:make+thi w:mi w:mod w:mutati w:on+first w:openin+second w:outro w:outsid w:page+in w:part+of
      w:parte w:party+author w:people+to w:perder w:permis+| w:pizza w:post w:prod w:produc
      w:projet+| w:public+api w:que+quedar w:re+openin w:saca w:scope+| w:screen+for w:sense
      w:settle+| w:shape+| w:sheet w:shop w:sideba w:site w:that+fail w:thermo w:they+should w:toda
      w:transl w:untang+it w:untang+them w:we+store w:what+give w:whole+app w:with+one w:with+test
      w:withou+them w:wrong+| w:you+model w:|+accoun w:|+backfi w:|+billin w:|+core w:|+cut
      w:|+precis w:|+right w:|+stop w:|+transl w:|+untang
  - weight: 0.09
    features: >
      act:devise>requirements field:analytics field:localisation field:localisation? w:agente
      w:backup w:batch w:belong+in w:bookma w:both+| w:bother w:c w:casa w:catalo+| w:choosi
      w:conexi w:consul+| w:copy w:critiq+our w:de+turno w:define+escopo w:design+system w:discou
      w:disena w:do+frete w:edicio w:editar w:else+s w:expedi w:expedi+| w:float+in w:free+| w:gantt
      w:give w:how+other w:keep+workin w:lado w:leitur w:libro w:libro+puede w:local+time w:medico+|
      w:muestr w:must+not w:must+stay w:need+chart w:nurse+need w:of+api w:once+| w:one+set w:pasta
      w:pena+dividi w:pierde w:pile w:pixel w:record+have w:redact w:refres+| w:region+| w:reused
      w:send+them w:server+can w:should+mobile w:spread w:talk+me w:that+do w:three+servic
      w:to+bottom w:to+server w:toml w:turn+out w:uno w:where+would w:winner w:with+separa w:wordin
      w:workin w:|+config w:|+disena w:|+even w:|+friend w:|+hay w:|+lock w:|+look w:|+muestr
      w:|+privat w:|+redact w:|+requir w:|+s3 w:|+sensor w:|+withou
  - weight: 0.08
    features: >
      act:examine>designs act:make>documents term:the_shape_of_the_system w:10 w:adr+| w:after+my
      w:alter w:alter+| w:anybod w:app+talk w:are+they w:binary w:both+use w:cambio w:capa+de
      w:carve w:d+like w:dashbo+with w:deadli w:descri w:discus w:dos w:emaile w:enough+|
      w:entre+servic w:escrib+en w:essa w:everyt+assume w:find+edge w:for+everyo w:full+| w:gatewa+|
      w:has w:host w:host+severa w:impede w:in+full w:instal+guide w:invite w:is+open w:isso
      w:item+| w:job+can w:js w:line+betwee w:line+| w:link+is w:live w:llegue w:messag w:monoli+|
      w:naviga+| w:nightl w:not+take w:notifi+| w:of+thi w:off+from w:onde w:one+is w:oursel
      w:papel+| w:para+isso w:passwo+link w:pay w:pedido+de w:poder w:pondri w:reason w:recipe
      w:refere+page w:reorga w:result w:rewrit+or w:run+of w:servic+that w:sin+parar w:startu
      w:suppor w:them+as w:to+take w:to+us w:to+utc w:too+| w:transp w:troca w:type w:type+|
      w:update+instal w:url+| w:wait+| w:want+their w:wasm w:we+could w:we+get w:what+each
      w:whatev+you w:whenev+i w:yet+| w:|+before w:|+break w:|+build w:|+carve w:|+catalo w:|+databa
      w:|+get w:|+impede w:|+invita w:|+next w:|+nos w:|+sendin w:|+single w:|+some w:|+someth
  - weight: 0.07
    features: >
      act:devise>term act:make>findings act:write>documents w:10+| w:activi w:activi+| w:agreed
      w:al+dia w:alcanc+| w:androi w:async+| w:block+| w:box w:broken w:c+| w:come+back w:compar
      w:compar+| w:corrid w:cria w:custom+email w:depend+on w:destin w:discon+| w:diz+que w:domini
      w:domini+| w:donde w:each+releas w:eat w:edge w:entren w:everyt+we w:exempl w:existi+accoun
      w:extern w:fine w:five+servic w:foreve w:forgot+passwo w:git w:going+back w:hay+solo
      w:headle+| w:health+record w:hidden+| w:inbox+| w:into+it w:itself w:itself+| w:keep+going
      w:last w:level w:light w:love w:make+them w:march+| w:method w:mezcla+| w:mismo w:na+api
      w:name+is w:new+schema w:note+| w:of+render w:on+for w:on+refere w:one+table w:open+to
      w:open+| w:our+five w:out w:outgro w:paso w:pena+separa w:permit w:person+detail w:podcas
      w:preco w:proces+with w:progra w:quero+so w:quietl w:ready w:refato w:remain w:rent w:repo
      w:reshap w:respon w:roto w:s+patien w:saving+| w:scheme+| w:segred w:sequen+| w:servic+with
      w:sesion w:slice+| w:some+of w:someth+that w:split+monoli w:straig+to w:substi w:talk+only
      w:tell+me w:ten+thousa w:that+doe w:they+were w:thi+on w:think+it w:thousa w:to+merge w:to+new
      w:toda+as w:travel w:tre+vece w:user+| w:vai w:value+| w:ve+outgro w:versio+of w:when+my
      w:widget+| w:with+my w:with+our w:|+all w:|+audit w:|+avalia w:|+book w:|+confir w:|+cria
      w:|+faz w:|+kid w:|+mentio w:|+permit w:|+reshap w:|+se w:|+strang
  - weight: 0.06
    features: >
      act:make act:make>designs act:prove>other field:user_interfaces mood:statement w:admin+page
      w:agent w:aplica+en w:are w:arquiv+| w:atende w:avalia w:barra+latera w:behind w:came+from
      w:can+drop w:can+see w:cloud w:code+out w:code+| w:con+evento w:config+in w:datase w:de+sesion
      w:delete+| w:delive+| w:diff w:discon w:disena+| w:door w:driver+| w:each+team w:editor+|
      w:email+in w:escopo w:escrit w:ficam w:find+out w:fix+whatev w:freela w:graphq w:guest+|
      w:hasta w:haz+que w:identi w:in+memory w:inicio+de w:it+with w:it+would w:jogado w:keep+growin
      w:know w:kubern w:lancam w:lancam+| w:let w:login+in w:m w:make+checko w:march w:mis w:mobile
      w:monta+plano w:moro w:moving+from w:multi w:newsle w:no+covera w:no+downti w:no+way
      w:nota+del w:nuevo w:num+servic w:of+its w:old+one w:our w:projet w:publis+event w:redise
      w:redond+| w:remove+dead w:requis w:resear+how w:reset+| w:salari w:sensib+first
      w:settin+screen w:shift w:should+own w:should+talk w:split+| w:stand w:status w:stray
      w:suit+us w:tamanh w:tell w:thi+| w:throug+how w:to+ask w:to+backgr w:to+page w:trust+|
      w:two+mainta w:ultimo w:unders+| w:usan w:usuari+no w:util+py w:valid w:video w:what+doe
      w:which+part w:write+runboo w:you+find w:|+acerta w:|+audio w:|+both w:|+caixa w:|+curren
      w:|+data w:|+docume w:|+edge w:|+electr w:|+eu w:|+expiry w:|+redise w:|+snapsh w:|+splitt
      w:|+studen
  - weight: 0.05
    features: >
      act:examine act:prove act:write manner:unknowns manner:unknowns? w:200 w:8 w:accesi w:all+my
      w:along+| w:ante+que w:are+still w:being w:billio w:broken+link w:build+nothin w:by+side
      w:cadast w:can+follow w:client+en w:cobro w:conclu w:connec+| w:contri+| w:convid w:course
      w:dashbo w:de+arquiv w:de+busca w:de+redond w:deleti w:deskto+app w:detail+| w:dialog+for
      w:difere w:doe+not w:drag+| w:driver w:em+servic w:engine+from w:enviro+| w:escrit+|
      w:everyb+else w:existe w:fail+every w:film w:filter+| w:find+| w:for+api w:for+missin w:giant
      w:go+from w:good+| w:got+my w:gym w:handle w:has+old w:hazlo w:here w:heroku w:hoje w:how
      w:how+much w:hoy w:i+signed w:in+readme w:in+step w:in+their w:into+someth w:is+2 w:it+is
      w:limpa w:limpa+| w:look+into w:mainta+| w:mes w:micros+siendo w:mistak+for w:motore
      w:motore+de w:my+front w:need+its w:note+on w:num w:odd w:of+every w:on+any w:only+allow
      w:or+do w:out+how w:own+servic w:parcel w:pasan w:passar w:passar+por w:piece w:print+|
      w:printi w:progre w:projec+file w:que+alguem w:quita w:rail w:real w:redond w:regist+their
      w:replic+| w:resume w:retrie+| w:router w:run w:s+right w:saber w:see+| w:servic+para
      w:sesion+| w:show+up w:side+by w:siendo w:signed+out w:six+digit w:smtp w:snapsh+test
      w:sort+that w:source+of w:stolen w:tag w:tambem+| w:thi+to w:to+come w:to+host w:to+instal
      w:to+our w:to+| w:toca w:trippi w:update+readme w:user+input w:utc+| w:v2 w:va w:with+each
      w:worrie w:you+lose w:|+admin w:|+correc w:|+each w:|+escape w:|+event w:|+feed w:|+hazlo
      w:|+pause w:|+permis w:|+quita w:|+retry w:|+signup w:|+stock w:|+team w:|+tela w:|+who
      w:|+whoeve w:|+why
  - weight: 0.04
    features: >
      last:write object:checks w:abre w:abused w:abused+| w:acerta w:after+first w:agreed+| w:anidad
      w:anidad+| w:anothe+s w:at+once w:basket+| w:be+worth w:break+thi w:came w:can+try w:celula+|
      w:chain w:change+| w:channe w:cobert+| w:code+at w:code+come w:collid w:compar+misma w:coorde
      w:copiar w:covera+on w:cuenta w:custom+say w:custom+| w:dado+| w:descue+| w:devtoo w:devtoo+|
      w:diagra w:diagra+| w:do+meu w:docume+de w:doe+pdf w:draggi+them w:each+has w:ello w:ello+|
      w:em+doi w:em+vez w:entien w:esm w:esm+| w:etique+| w:every+time w:expiry+| w:explic
      w:failed+sign w:for+archiv w:for+order w:for+remapp w:from+any w:full w:game+| w:genera+|
      w:get+to w:head+office w:helper+| w:holdin w:how+could w:if+that w:in+throug w:inject+|
      w:it+has w:it+only w:keep+asking w:kid w:latera+| w:leader w:lectur w:link+to w:locals+|
      w:lock+it w:loggin+librar w:longer w:manten w:matrix w:me+what w:my+old w:my+passwo w:my+vault
      w:no+longer w:no+topo w:note+should w:nuevo+| w:object+storag w:obliga w:one+slot w:only+on
      w:or+are w:or+on w:orm+| w:otro+| w:our+instal w:out+at w:pacote w:page+to w:paquet w:para+que
      w:plausi w:plausi+| w:playli+| w:prd w:propon w:put+in w:quicks w:quote w:race w:race+|
      w:reachi w:rearra w:remapp w:reposi+| w:s+one w:s+test w:saying w:second w:self+hostin w:ser
      w:setup w:share w:should+only w:show+me w:sign+ins w:signup w:size w:so+i w:spread+|
      w:storag+| w:sucurs w:suit w:summar w:team+| w:test+fail w:tester w:that w:that+all w:them+for
      w:them+on w:thrott w:ticket+| w:to+anyone w:to+get w:topic w:topic+per w:topo w:trip
      w:upgrad+note w:user+guide w:vuelva w:we+only w:when+there w:work+in w:worksp+| w:wrappi
      w:write+spec w:|+acha w:|+convie w:|+empty w:|+explic w:|+form w:|+improv w:|+issue w:|+job
      w:|+pesqui w:|+por w:|+propon w:|+route w:|+store w:|+stored w:|+tem
  - weight: -0.04
    features: >
      act:compare>checks act:mend>checks act:write>requirements w:12+| w:3+en w:500 w:accide+|
      w:accoun+email w:aceler w:aceler+| w:acha+botao w:adopt w:agains+its w:agent+| w:aggreg
      w:algun w:allowe w:amenaz w:amigo+| w:anunci+| w:anyone+with w:anythi+| w:approv+their
      w:archiv+| w:are+four w:as+change w:asiste w:at+my w:aware w:aware+call w:be+using w:biblio+|
      w:bigger w:bigger+compan w:bigges w:bio w:bio+| w:black w:blow w:blow+up w:booked+| w:bottom
      w:brace w:buildi w:buildi+| w:bump+| w:busca w:buy w:by+callin w:by+step w:cache+key w:cada+|
      w:callba w:caminh+| w:can+they w:cantid w:cantid+3 w:carpet+| w:carrit+| w:case+are
      w:case+enough w:cero+| w:chatbo w:chunk+| w:claim+| w:clippy w:closed+| w:code+is w:com+mao
      w:comand+que w:compla+about w:concre w:concre+que w:confun w:congel w:contad w:convie w:corner
      w:cortad w:could+one w:could+read w:cpf+dos w:cumple w:curly w:curly+brace w:custom+ask
      w:daily+| w:dark+theme w:databa+url w:date+picker w:date+| w:dato+con w:de+data w:de+hora
      w:de+ler w:de+outra w:de+pagina w:de+portad w:deal+with w:deberi+probar w:declin w:declin+|
      w:defect w:dejalo w:descob w:descob+que w:diga w:digest w:digit+code w:direcc+|
      w:disena+pantal w:do+everyt w:dot+| w:double+curly w:down+what w:down+| w:downlo+withou
      w:durati+| w:early w:electr+for w:email+withou w:emptie w:en+calcul w:en+carrit w:en+mapa
      w:en+navega w:en+regist w:en+su w:encodi w:ending+differ w:enter w:entre+amigo w:es+lo w:esa
      w:estima w:every+keystr w:exchan+rate w:explai+in w:expres w:fail+about w:false+|
      w:file+instea w:file+that w:finish+| w:first+one w:flood w:fluxo+de w:for+forty w:for+no
      w:for+second w:form+is w:forum w:fosse w:foto w:frame w:free w:friend w:friend+wordin
      w:from+enviro w:from+fork w:from+merged w:from+stdin w:frozen w:fun w:geomet w:geomet+packag
      w:get+good w:get+lost w:gibber w:grande+| w:grant w:group+them w:grown w:guest+can w:hacer+que
      w:hacer+| w:hambur+for w:hand+before w:happy w:happy+path w:hardly w:have+| w:having w:hay
      w:headin w:helpfu w:here+are w:hide+| w:hittin+send w:hittin+wrong w:how+i w:huge w:hurt
      w:i+write w:idea+| w:in+api w:in+browse w:in+chat w:in+code w:in+geomet w:in+here w:in+inbox
      w:in+spread w:integr+test w:intent w:into+ticket w:into+troubl w:is+hardco w:is+shutti
      w:it+first w:it+go w:it+more w:it+must w:it+should w:it+sound w:iten w:k w:keystr w:keystr+|
      w:last+releas w:latera w:lesson w:lifeti w:ligado+| w:like+it w:line+ending w:link+sent
      w:list+way w:listen+to w:locale w:log+| w:logado w:loja w:long+| w:loop+| w:lost+their w:mac
      w:mail+| w:malfor w:man w:man+page w:me+checkl w:me+manual w:memori+no w:mensua w:merged
      w:mes+| w:mese w:minha+senha w:minimo+que w:minu w:mock+up w:modern w:monthl w:mornin w:mouse
      w:moving w:mum w:my+downlo w:my+hand w:my+machin w:my+mum w:nao+e w:networ+tab w:next+six
      w:no+compro w:no+hay w:nos+| w:not+asking w:not+do w:not+port w:note+in w:numero+en w:obviou+|
      w:of+file w:of+order w:of+page w:ok+| w:on+as w:on+how w:on+iphone w:one+happy w:one+short
      w:one+still w:one+time w:only+by w:only+line w:only+me w:only+red w:open+in w:open+on
      w:option+for w:or+electr w:our+aws w:our+custom w:our+dialog w:our+enviro w:own+expens
      w:padrao w:page+is w:palett+for w:para+de w:para+nos w:partie w:pas+| w:passin w:passwo+is
      w:path+case w:patter w:pedir+cita w:pela+api w:people+with w:permis+por w:pessoa
      w:phone+number w:photo+| w:pie+de w:plain+text w:plan+| w:pleasa w:por+defect w:port+anythi
      w:previe+| w:price+are w:probar+| w:pueden w:put+them w:pytest+| w:quanti w:que+faz w:que+pide
      w:quem+usa w:queria+que w:quicke w:quien+puede w:raw w:re+render w:receiv w:receta+| w:recorr
      w:redese w:referr w:rein w:rein+it w:rely w:rely+on w:remove+them w:render+entire w:renomb
      w:reorga+| w:replic w:report+back w:report+| w:review+how w:rich w:rich+text w:ring w:rompe
      w:rs+| w:s+at w:s+name w:salen+en w:salta w:salvo+| w:screen+work w:se+puede w:se+quedan
      w:se+va w:se+ve w:search+result w:sectio w:see+first w:sem+querer w:send+code w:senha+|
      w:sessao w:shell w:shop+to w:should+do w:should+includ w:should+that w:shutti w:shutti+down
      w:sideba+| w:site+genera w:six+month w:sku w:slack w:snippe+in w:so+people w:solver
      w:some+sort w:someon+has w:someth+i w:song w:sound+like w:spark w:staff+can w:staff+wear
      w:step+by w:still+be w:straig w:subtit w:syntax+error w:t w:table+driven w:tauri+or w:te
      w:tell+which w:tell+you w:termin+| w:text+editor w:tf w:that+can w:that+down w:that+matter
      w:that+return w:their+email w:their+passwo w:their+phone w:them+from w:they+differ w:they+see
      w:thinki+they w:thirty+day w:those+step w:throug+by w:throug+pr w:tidy+it w:tilde+| w:timezo
      w:timezo+aware w:tip w:titulo w:to+achiev w:to+anothe w:to+draw w:to+find w:to+left w:to+log
      w:to+me w:to+visito w:token+is w:tracki w:trigge w:trocad w:try+to w:turn+thi w:two+factor
      w:type+in w:typed+| w:ultima+actual w:under+ten w:unlock+| w:up w:up+to w:utcnow w:veo
      w:verdic w:video+call w:visor w:visor+de w:vizinh w:wareho+staff w:we+print w:we+put
      w:webhoo+| w:well+as w:were w:what+did w:what+you w:whatev+is w:when+only w:where+are
      w:which+| w:with+fake w:with+keyboa w:workou w:would+be w:would+look w:ya w:yes w:yes+|
      w:you+whethe w:your+email w:|+anybod w:|+back w:|+branch w:|+buscad w:|+compar w:|+concre
      w:|+contri w:|+cover w:|+dejalo w:|+descue w:|+desde w:|+diff w:|+editar w:|+emplea w:|+error
      w:|+existe w:|+failed w:|+flag w:|+free w:|+freela w:|+gift w:|+git w:|+google w:|+group
      w:|+groupe w:|+hardly w:|+in w:|+just w:|+keyboa w:|+levant w:|+long w:|+mark w:|+model
      w:|+modern w:|+new w:|+parser w:|+passin w:|+pressi w:|+profes w:|+query w:|+recomm w:|+rein
      w:|+renomb w:|+revoke w:|+rework w:|+robo w:|+saldo w:|+shop w:|+site w:|+staff w:|+survey
      w:|+templa w:|+warn
  - weight: -0.05
    features: >
      act:devise>findings field:dependencies+ w:1+4 w:3+2 w:4+| w:48 w:5 w:8080 w:8080+| w:a w:aa+|
      w:aba w:add+commen w:add+docstr w:after+i w:after+seekin w:agenda+em w:ahi w:algo+de
      w:altern+| w:anade+opcion w:anexo w:anyone+who w:anyone+| w:anythi+in w:aparec+inteir
      w:api+key w:apunta+en w:are+stale w:are+writte w:around+it w:as+it w:asked+for w:axe w:badge+|
      w:bank+statem w:bateri w:before+we w:bem w:bien w:blanco+| w:botao+de w:boton+de w:bracke
      w:build+to w:bump+versio w:by+red w:cache+| w:cada+franqu w:can+tell w:candid w:cell w:cero
      w:change+when w:charge+custom w:check+if w:check+to w:cita w:cli w:click+throug w:close+tab
      w:coffee w:color+in w:comman+line w:comman+palett w:commen+to w:compro+de w:con+cada w:concat
      w:config+file w:config+for w:consol+| w:cosa w:counte+as w:criter+| w:cronom w:csv+| w:ctrl
      w:cuatro w:cupon w:custom+keep w:cut+| w:da+api w:da+conta w:dar+zoom w:date+that w:de+codigo
      w:de+comuni w:de+curso w:de+espera w:de+impres w:de+inicio w:de+integr w:de+pedido w:de+uso
      w:decent w:decide w:demues w:demues+que w:desde+que w:design+matrix w:dialog+| w:diario+de
      w:differ+way w:dni+de w:do+with w:docume w:drop w:dry w:dry+run w:duplic+| w:ele w:em+histor
      w:email w:emit w:en+guia w:end+in w:end+of w:endpoi+that w:enforc w:enforc+it w:engage
      w:entrie+| w:error+messag w:error+| w:especi+| w:eval w:event+| w:expiry+date w:favico w:favor
      w:favour w:few+short w:file+in w:find+nothin w:finish w:fire w:firefo w:five+tab w:five+time
      w:fixed+| w:flag+| w:flicke w:fluxo w:fly w:fly+| w:font+| w:for w:for+exchan w:for+later
      w:format+for w:franqu w:german+| w:gestor w:get+render w:gettin+starte w:goe+straig w:goe+to
      w:golden w:golden+file w:gps+positi w:grado w:habit+tracke w:haga w:helper w:helpin w:hiding
      w:home+page w:hook+it w:hoster+need w:house w:house+| w:http+| w:hundre w:i+only w:i+try
      w:icon+is w:icono w:idea+into w:image+will w:impost w:impost+| w:in+addres w:in+review
      w:in+ten w:ingres w:input+are w:invali+| w:invest+| w:is+called w:is+missin w:is+so w:isso+|
      w:it+at w:it+easy w:it+somewh w:iterat w:jargon w:keep+hittin w:know+| w:lanzam w:late
      w:lay+it w:layer+| w:librar+we w:list+on w:list+what w:list+| w:listo w:load+| w:lock+screen
      w:log+in w:lookup w:loud+custom w:low+| w:maquin+| w:marca w:mark+| w:mean+| w:media w:meno+|
      w:mentio+in w:mistur w:mkdoc w:mode+| w:monday+| w:money+| w:more+than w:movil w:moving+platfo
      w:need+runboo w:new+owner w:new+user w:newest w:newlin w:no+one w:no+puede w:nossa w:nurse
      w:of+old w:of+our w:on+here w:on+import w:on+lock w:on+top w:on+whatev w:one+column w:one+free
      w:one+loud w:one+or w:one+s w:open+intern w:openin w:orient w:out+my w:outgoi w:owner+can
      w:packet w:paid+| w:panel+| w:para+calcul w:para+genera w:para+ler w:parent+portal
      w:parent+should w:paso+de w:pdf+librar w:people+need w:people+think w:people+use w:people+what
      w:pi w:placa w:playin w:plu+help w:pop+up w:portad w:portal w:portal+| w:portug w:presup+|
      w:primei+| w:pro w:prompt+| w:puedo w:push w:puttin w:que+demues w:que+es w:que+probar
      w:que+situac w:que+solo w:quedan w:quoted w:readab+by w:redeem w:refres+them w:regist
      w:regist+| w:remind+schedu w:removi w:render+as w:rent+remind w:replac w:report+we w:restri
      w:revisa+si w:reword w:robo w:rodar w:rs w:ruim w:run+code w:s+mark w:safari+| w:safe+|
      w:se+pueda w:seam w:seat w:seekin w:segfau+on w:segund+| w:senha+do w:sentry w:serve+para
      w:served w:server+on w:settin+| w:should+pickin w:show+them w:shown+only w:since+upgrad
      w:situac w:sketch w:smalle w:snapsh w:so+thing w:so+we w:solo+diagno w:soluci w:someho
      w:someho+| w:someon+who w:somewh+to w:spec+ts w:staff w:state+acros w:step+three w:string+in
      w:su+base w:su+cuenta w:sugges+friend w:suma w:suppor+| w:swappe w:swappe+| w:symbol
      w:tab+togeth w:take+| w:taken w:tal w:tal+cual w:teache w:teenag w:tell+people w:tentat
      w:teste+do w:testin w:that+expire w:that+sign w:there+standa w:thi+app w:thi+branch
      w:thi+projec w:thing+on w:throug+moving w:tick w:tighte w:timeta w:to+api w:to+double
      w:to+field w:to+mean w:to+people w:to+read w:tocar w:toggle+in w:token+are w:tray w:try+on
      w:tv+| w:unders+what w:up+two w:url+can w:us+to w:usabil w:use+thi w:vacia w:valida+| w:valor
      w:variab+| w:vazame w:vazame+de w:vecino w:vendor w:versao w:video+| w:visito w:vite
      w:volunt+need w:wallet w:want+to w:warn w:wcag w:wcag+aa w:well+| w:what+parent w:whatsa
      w:when w:wiki+| w:with+link w:withou+checki w:wizard+for w:wizard+| w:zero+| w:|+aplica w:|+at
      w:|+bateri w:|+borra w:|+boton w:|+busca w:|+clicki w:|+diagno w:|+doe w:|+emoji w:|+enforc
      w:|+export w:|+for w:|+golden w:|+kill w:|+librar w:|+listad w:|+lower w:|+memory w:|+mkdoc
      w:|+nice w:|+owner w:|+reader w:|+redi w:|+reques w:|+restri w:|+return w:|+reword w:|+second
      w:|+self w:|+servid w:|+shared w:|+since w:|+sketch w:|+sort w:|+state w:|+step w:|+teste
      w:|+tighte w:|+typo w:|+warnin
  - weight: -0.06
    features: >
      act:ask>documents act:examine>findings field:outside_services last:make w:00+| w:12 w:200+zoom
      w:6 w:acepta+| w:achiev+| w:act w:aftern w:agrega+salida w:ajusta+| w:al+comand w:al+reve
      w:alarm w:algori w:alguma w:all+night w:apple w:arredo w:as+first w:asking+for w:assert+|
      w:at+200 w:at+all w:at+which w:atrasa w:audit w:audit+| w:bad+is w:barcod w:be+free w:be+used
      w:bearer w:branch+name w:budget w:by+custom w:cadena w:cadena+de w:callba+| w:cambio+|
      w:caminh w:carrin+| w:cashie+can w:chapte w:childr w:choose+one w:clave+| w:cli+s w:clock+|
      w:cobert+do w:come+from w:come+up w:como+deberi w:como+funcio w:como+| w:compan w:compan+s
      w:comple+en w:compos+yml w:consum+de w:conta+| w:contai w:corrig+| w:count+of w:coupon w:css
      w:curl+| w:de+progre w:define+minimo w:defini+| w:demai w:design+it w:diary w:diary+entrie
      w:dictio w:differ w:differ+custom w:differ+thing w:dime+si w:do+anunci w:do+in w:dot w:ds
      w:ds+store w:dua+veze w:ela w:elemen w:else+is w:employ w:env+var w:enviad w:escrev w:espera
      w:estati w:even+though w:exerci w:explic+en w:export w:expose+| w:fake+clock w:faster
      w:featur+should w:file+as w:firmwa+| w:five+second w:fix+| w:flask w:float w:folder+or w:font
      w:for+offlin w:four+digit w:from+second w:from+url w:gasto+| w:get+out w:gift+card w:github+|
      w:glove w:glove+| w:grafic+de w:guide+| w:half w:hand w:has+its w:health+check w:high w:hit
      w:hostna w:hostna+| w:how+bad w:how+long w:i+ll w:image+in w:in+footer w:in+march w:in+packag
      w:in+page w:incluy w:incogn w:intern+can w:invali w:it+really w:job w:just+verdic w:kit
      w:kitche w:known w:label+| w:left+| w:let+third w:librer w:ligado w:link+do w:lista+|
      w:listen+on w:lodash w:log+how w:logger w:mai+claro w:manage+| w:manter w:mao w:mark+order
      w:me+every w:medica w:member+| w:mergin w:mergin+two w:mientr w:millon w:millon+de w:mine
      w:module+s w:move+over w:nan+when w:ningue+acha w:no+guia w:noite w:nombre+de w:none
      w:not+though w:note+for w:numa w:one+settin w:order w:our+error w:our+xml w:outro+usuari
      w:para w:para+invita w:parse w:parser+de w:pedind w:people+will w:pequen+| w:pesqui
      w:petici+de w:picker w:plain+langua w:plan+compar w:podcas+player w:podria+hacer w:pointe
      w:por+outro w:post+to w:practi w:probar+en w:propos+| w:que+abre w:que+adivin w:que+deberi
      w:que+entra w:que+fica w:que+hacer w:que+mis w:quebra w:queria w:quiz w:reacha w:reader+|
      w:readme+| w:ready+before w:recebe w:recipe+| w:redesi w:redire w:refund+| w:reques+from
      w:requis+| w:reve w:revoke w:reward w:rodar+em w:roubad w:run+whatev w:s+just w:sai
      w:salida+en w:salvar w:satisf w:scope w:screen+where w:se+passar w:securi+camera w:securi+tab
      w:sem+parar w:semico w:sent+to w:seven+| w:shift+| w:ship+| w:shop+owner w:shoppe+|
      w:should+open w:should+| w:shuffl w:single+use w:sketch+screen w:sold+out w:someth+to w:spellc
      w:spelli w:stale+| w:star+keep w:start+| w:starte w:stdin w:stdin+| w:straig+into w:sugges+how
      w:summer+| w:swatch w:syntax w:take+four w:tell+whethe w:templa w:that+panel w:there+someth
      w:tilde w:tipo+de w:to+be w:to+my w:to+shoppe w:to+what w:to+work w:today+s w:token+after
      w:told w:tomorr+| w:troubl w:tuesda w:up+on w:url+for w:usage w:user+do w:uso w:van w:var
      w:vece+| w:verify+for w:versu w:viewer w:visibl+to w:wav w:we+run w:we+show w:we+start w:wear
      w:wear+glove w:weight w:weird w:well+enough w:what+else w:when+list w:when+readin w:when+they
      w:which+featur w:who+lost w:whoeve w:whole+page w:with+exampl w:with+semico w:with+swatch
      w:with+warnin w:write+it w:year+in w:you+go w:zip w:zoom+para w:|+apunta w:|+automa w:|+behavi
      w:|+come w:|+consum w:|+corrig w:|+covera w:|+en w:|+encryp w:|+end w:|+fecha w:|+gente
      w:|+health w:|+hotel w:|+idea w:|+inform w:|+intern w:|+mergin w:|+most w:|+out w:|+percen
      w:|+pharma w:|+plu w:|+queria w:|+redesi w:|+shuffl w:|+sincro w:|+suppor w:|+todo w:|+treat
      w:|+unread w:|+wareho
  - weight: -0.07
    features: >
      act:examine>documents field:operations field:product_planning+ w:1+0 w:31 w:600 w:900 w:acaba
      w:accept+criter w:acepta w:achiev w:add+some w:add+unit w:admin+| w:agree w:ai w:alguem+conseg
      w:allow w:analyt w:anonym w:anybod+can w:arabic w:archit+list w:are+missin w:are+you w:arrow
      w:as+test w:ask+first w:at+rest w:aviso w:badge w:badly w:baffli w:before+i w:borrow w:build+|
      w:bulk w:by+| w:cada+versio w:call+it w:cambia+| w:can+reach w:care w:carous w:caso+raro
      w:change+its w:charac+| w:chat+| w:claim w:code+it w:codigo+por w:cofoun w:coisa w:confer
      w:config+| w:conseg+se w:conta+de w:contra+| w:cookie+is w:copia+| w:cor w:cover+it w:cpf
      w:cuaren w:cuaren+petici w:cubrel w:cypres+| w:da w:dashbo+| w:day+they w:de+acceso w:de+tarea
      w:de+usar w:delete+for w:depth w:derrub w:diff+| w:dni w:each+of w:else w:em+que w:emoji
      w:empiez w:en+json w:encuen w:englis w:enviro+variab w:evalua w:evenin w:factor w:fail+on
      w:feedba+| w:fichei w:for+app w:for+more w:for+our w:for+thi w:forwar w:from+my w:from+one
      w:functi w:gap w:gitign w:give+out w:go+back w:go+on w:gorele w:gorele+yml w:gpl w:groupe
      w:groupe+by w:higher w:hopele w:hopele+| w:hover w:i+can w:i+get w:i+give w:i+sent w:import+|
      w:in+gorele w:in+it w:is+back w:is+suppos w:it+if w:join w:just+say w:just+tell w:just+your
      w:kanban+board w:landlo w:leap+day w:leave+| w:leftov w:legend w:link+in w:lint w:lista+de
      w:little w:ll+see w:login w:lost w:lune w:lune+| w:make+sure w:marco+| w:markdo+render w:md
      w:memori+| w:memory+| w:millio+row w:minimo w:mistyp w:monday w:monito+| w:move+to w:my+cofoun
      w:need+to w:neste w:new+svg w:ni w:nice+| w:no+tiene w:no+vuelva w:nombre+| w:non+techni
      w:not+tell w:novo w:of+real w:of+scope w:on+last w:on+open w:one+shop w:or+cypres w:origin
      w:ought w:our+databa w:our+server w:out+why w:pacien+| w:packag+is w:parser+should w:passo+|
      w:pausa w:pausa+| w:pay+for w:people+delete w:peso w:pi+| w:plano+gratui w:playwr+or w:pop
      w:por+de w:postin w:pr w:pressi w:pricin w:printe+| w:proof w:prueba+para w:pull+reques
      w:punto+| w:puso w:puso+etique w:python+| w:que+caso w:que+dato w:quien w:quit w:quital+|
      w:rama w:random+| w:rara w:real+| w:really+need w:record+of w:reliab w:reliab+| w:replac+it
      w:report+card w:requir+| w:restar+| w:return+| w:review+of w:reword+them w:room+| w:ruta
      w:saem+com w:salary w:search+find w:second+person w:sensib+| w:sessio+| w:sessoe w:sharin
      w:sign+in w:sleep+timer w:smalle+versio w:sobe w:somewh+sensib w:sound+| w:source w:spinne
      w:star+rating w:starve w:stick+around w:still+get w:streak w:strip w:stripe+| w:summer
      w:suport w:sure+it w:table+of w:taggin w:take+its w:tamper w:ten+| w:teste+| w:text+in
      w:that+app w:that+follow w:thi+thing w:thi+week w:though+it w:to+2 w:to+archit w:to+downlo
      w:to+it w:to+match w:treat w:trip+up w:tsx+| w:tutor w:up+after w:use+to w:user+how w:user+id
      w:value+yaml w:venta w:ver w:vierne w:visiti w:vuelva+pasar w:waitli w:walk+throug w:we+ll
      w:websit w:welcom+| w:whatev w:when+order w:where+they w:who+see w:with+curl w:work+with
      w:write w:you+sure w:|+acros w:|+appoin w:|+bring w:|+ci w:|+cubrel w:|+dime w:|+extrac
      w:|+five w:|+four w:|+load w:|+minha w:|+module w:|+patch w:|+playwr w:|+qual w:|+readme
      w:|+same w:|+short w:|+spinne w:|+stagin w:|+su
  - weight: -0.08
    features: >
      act:ask>decisions act:describe>other field:games object:designs term:state_and_messages w:404
      w:90 w:above w:accent+| w:accoun+is w:acros+page w:action+| w:actual w:addres+visibl w:afford
      w:agenci w:all+way w:approv+| w:area+do w:as+custom w:assess+| w:assist w:at+same w:automa+|
      w:baixar w:be+listed w:behind+| w:best w:big+step w:board w:booked w:borra w:br w:by w:calcul
      w:calcul+de w:call+in w:called w:can+charge w:cargo w:carpet w:carry w:case+sensit w:cashie
      w:changi w:coming+back w:confir+| w:consul+por w:contro+so w:cookbo+of w:corrup w:cortam+do
      w:counci w:court w:data+| w:date+on w:de+acepta w:de+client w:de+conexi w:de+config
      w:de+interf w:de+memori w:de+nota w:delive w:devolu+| w:dime+que w:done+| w:draft+| w:drawin
      w:easier w:editar+| w:elegir w:email+from w:emplea w:en+cada w:entran w:entrar w:error+del
      w:estar w:estari w:etsy w:etsy+s w:even+when w:expect+in w:expira w:faq w:feed+reader w:feel
      w:ficou w:fila+de w:flutte w:focu w:for+next w:for+teache w:for+that w:for+when w:fotogr
      w:fotogr+| w:found w:from+our w:fuera w:funcao w:gimnas w:go+or w:green+| w:grey+| w:guessi
      w:hand+| w:hardly+any w:hay+| w:header w:heard w:heartb w:here+s w:i+have w:id+is
      w:import+take w:imprim w:in+as w:in+locals w:in+parall w:index+| w:indice w:inicia w:inteir+em
      w:intere+| w:into+step w:is w:it+feel w:it+in w:it+obviou w:it+use w:keyclo+| w:let+custom
      w:like w:limit w:linha+| w:listad w:listad+de w:listed w:livre w:locall w:locall+| w:long+line
      w:loud w:memory w:metric w:migra+para w:modal w:motiva w:mundo+| w:new+contri w:newsle+went
      w:no+go w:no+new w:no+patche w:nos+convie w:not w:not+start w:not+work w:number+in w:nurse+s
      w:of+common w:of+loadin w:of+trial w:offlin+mode w:old+domain w:on+receip w:on+that w:one+page
      w:order+by w:otra+web w:ought+to w:our+intern w:out+| w:pager w:para+conver w:para+eu
      w:pasta+public w:patche+| w:person+s w:phone w:pie w:place w:plataf w:plataf+| w:poke
      w:por+donde w:prepar w:priori+| w:produt w:profes w:protec w:prove+nothin w:provee w:proxim
      w:proxy w:prueba+| w:public+holida w:python+3 w:que+le w:que+librer w:que+lo w:que+ningue
      w:quedo w:quero+sua w:quick w:read+file w:really+came w:receip w:recipe+for w:redi w:redise+|
      w:regrou+it w:remove+| w:rep w:reques+| w:reserv+con w:resize w:rethin w:roadma w:role+so
      w:run+throug w:s+accoun w:salen w:salida w:salvo w:same+instal w:script+that w:semana
      w:sensit+| w:set+| w:share+link w:sharp w:should+be w:should+each w:sign+our w:single+page
      w:size+one w:slow+| w:small+screen w:sold w:sortin w:specif w:sube w:techni w:that+into
      w:them+so w:they+ll w:they+ve w:throug w:tidy w:tiny w:token+in w:trim w:trim+it w:turn+my
      w:typo w:unit w:uno+| w:up+| w:visibl w:vuelve w:wake w:we+send w:weeken w:weeken+|
      w:what+people w:which+are w:who+could w:widget w:word+for w:workin+after w:writin w:you+trust
      w:|+alguie w:|+cashie w:|+custom w:|+deixa w:|+doc w:|+everyw w:|+fake w:|+from w:|+guia
      w:|+kick w:|+leave w:|+leavin w:|+partne w:|+port w:|+progra w:|+quem w:|+refres w:|+rememb
      w:|+removi w:|+replac w:|+rethin w:|+schema w:|+speed w:|+sube w:|+substi w:|+svg w:|+tab
      w:|+tauri w:|+tidy w:|+trim w:|+try
  - weight: -0.09
    features: >
      last:alter manner:settled manner:settled? w:30 w:about+one w:accide w:affect w:affect+us
      w:algum w:answer+its w:aparec+como w:api+return w:ask+| w:back+in w:baffle w:biblio+boa
      w:binari w:bit w:boa w:body w:botao w:bucket w:bug+| w:build+next w:built+it w:buscad
      w:by+accide w:cartao w:charac w:check+that w:com+acesso w:como+se w:compar+table w:compil+|
      w:concur w:connec w:consul w:cookin w:crash+report w:curl w:cypres w:daily w:dame w:de+barra
      w:de+diez w:deal w:dime w:do+other w:docstr w:double+| w:drive w:droppe w:empeza+| w:error+de
      w:escrib+prueba w:estamo+mandan w:eviden+| w:execut w:failed+| w:fastes+| w:fazer w:folder+|
      w:form+into w:from+there w:full+text w:gente w:geocod w:habit w:handov w:have+not w:help+page
      w:hold+about w:hora+| w:hotel w:hypoth w:i+drop w:if+someon w:import w:import+from w:in+export
      w:in+issue w:in+schedu w:in+to w:in+way w:instal+step w:into+piece w:invest w:ios w:iphone
      w:is+dead w:is+on w:is+too w:issue w:it+goe w:it+off w:key+is w:kitche+| w:lettin w:lighte
      w:limit+it w:lista+vazia w:locked w:loyalt+scheme w:markdo+| w:matter w:matter+| w:meu w:mile
      w:minute+| w:minuto+| w:mira+que w:mislea w:mixpan w:mixpan+| w:musica+| w:must+have
      w:my+accoun w:n w:name+with w:nearly w:never+reconn w:nivei w:nivel w:nome+do w:not+be
      w:now+that w:numero w:object+| w:on+shared w:on+with w:one+handed w:one+more w:one+see
      w:ordena+por w:out+where w:output+| w:own+messag w:palett w:para+lancar w:para+tre w:paragr
      w:parame w:party+| w:pasted w:path w:payrol w:pela+primei w:people+sign w:pickle w:piece+we
      w:podem w:point+out w:por+sms w:porque w:possib+| w:presup w:primei+vez w:provid w:punto
      w:quando+dua w:que+ja w:quem+foi w:quick+| w:quiet w:rank+them w:readab w:reconn+once
      w:recurr+invoic w:reescr+mensaj w:refact w:reject w:reorde+| w:resizi+termin w:revenu w:review
      w:s+api w:s+clear w:s+data w:s+mislea w:safari w:saved+| w:scanne w:scrape w:share+one w:side
      w:sigue w:sirvan w:sittin w:sittin+in w:skippe+| w:slug w:social w:some+kind w:someon+else
      w:spot w:start+on w:stat w:step+at w:swap+shift w:tarda w:tarde w:tarjet+| w:than+it
      w:that+affect w:that+i w:that+would w:there+are w:there+| w:think w:throug+| w:tile w:to+book
      w:to+old w:to+readme w:toggle w:too w:torren w:try+| w:trying w:turn+it w:undefi w:up+halfwa
      w:up+with w:update+| w:url w:vended w:veze+| w:video+with w:want+my w:we+lose w:what+can
      w:what+person w:wish w:with+everyt w:with+us w:worked w:wrote w:yaml+| w:zoom+| w:|+accept
      w:|+add w:|+anyone w:|+constr w:|+dame w:|+deprec w:|+drop w:|+format w:|+mostra w:|+passwo
      w:|+plain w:|+priori w:|+procur w:|+sale w:|+scope w:|+shoppe w:|+slug w:|+swap w:|+tablet
      w:|+thi w:|+token w:|+toolti w:|+twilio w:|+usuari w:|+wire
  - weight: -0.1
    features: >
      w:16+| w:3 w:about+them w:acepte w:al+cambia w:alread+| w:as+altern w:at+| w:back+office
      w:backof w:be+nice w:blanco w:boot w:boton w:build+on w:busine w:by+one w:can w:cenari
      w:change+my w:chart+has w:checkl w:clicki w:closed w:code+with w:com+teste w:compla+|
      w:confus+| w:contai+| w:could+use w:counte w:custom+to w:dark w:de+acesso w:de+como w:de+excel
      w:de+relato w:demo+| w:depend+| w:design+| w:dialog w:down+how w:drop+unused w:due+date
      w:durati w:easy w:editor+for w:else+| w:em+requis w:em+toda w:empeza w:en+blanco w:errado
      w:escolh w:estour w:existi w:eye w:false w:far w:fastes w:favori w:fica w:fila+| w:findin+only
      w:first+run w:forma+de w:foto+de w:friend+| w:get+back w:give+it w:gratui w:gratui+| w:hittin
      w:how+far w:how+will w:http w:human w:idle w:if+one w:imagem w:indexe+| w:instal+sh w:intera
      w:is+set w:it+ok w:ja w:javasc w:last+item w:last+month w:leitor w:letra w:letter w:letter+|
      w:librar w:lo+minimo w:look+on w:manual+| w:marco w:me+same w:merge w:mi+cuenta w:music
      w:my+pi w:neighb w:nessa w:nice w:no+meu w:node+16 w:nota+fiscal w:notifi+centre w:of+main
      w:of+them w:off+| w:ok+that w:on+friday w:on+small w:on+thi w:one+at w:one+you w:option+|
      w:organi w:out+with w:padloc w:page+size w:pantal w:parar+no w:partir w:pasar+| w:passo
      w:patien w:pelo w:phone+| w:pide w:pix w:planni w:platfo+| w:previo w:pro+| w:procur w:promet
      w:provid+s w:quarte w:quarte+| w:rating w:readme+table w:really w:resolv+| w:restau w:right+to
      w:rota w:saem w:say+why w:sdk w:se+entien w:segfau w:sei w:sensit w:set+up w:shown w:side+|
      w:siguen w:sitema w:sleep+| w:snippe w:some+people w:someth+about w:sorted w:spec+are w:subjec
      w:subjec+| w:swap+padloc w:that+only w:thirty w:time+in w:to+back w:to+gues w:to+render
      w:todavi w:traili w:trial+| w:tv w:unknow w:uns w:us+anythi w:useful w:userna w:venda w:walk
      w:warnin+| w:way+for w:way+| w:went+out w:what+could w:will+happil w:with+every w:with+obviou
      w:with+someth w:worth w:x86 w:|+any w:|+autoco w:|+calend w:|+date w:|+email w:|+explai
      w:|+findin w:|+green w:|+help w:|+mis w:|+nadie w:|+never w:|+previe w:|+record w:|+screen
      w:|+segfau w:|+servic w:|+ship w:|+teache w:|+that
  - weight: -0.11
    features: >
      act:settle field:performance+ manner:tiny+ w:1+| w:14 w:30s w:30s+| w:aa w:active w:alone
      w:alone+| w:alread+have w:any+way w:api+| w:app+just w:apunta w:are+to w:arregl+| w:as+well
      w:assess w:assina w:availa w:away+| w:be+30s w:beta w:biblio w:blind w:book w:caso w:catego+|
      w:checke w:cola+de w:coloca+no w:color w:compos w:con+ejempl w:consta w:crash w:crea
      w:criter+de w:dbt w:de+baja w:de+carreg w:de+error w:de+lista w:de+public w:delete+unused
      w:deveri+ser w:dia+| w:do+manual w:do+they w:dos+pacien w:em+csv w:entra+en w:entrar+| w:env
      w:escrib w:exit w:faz+| w:fixa w:for+people w:get+at w:got w:gues w:have+look w:her+tablet
      w:hide w:how+releas w:identi+| w:in+1 w:in+half w:in+queue w:includ+| w:is+misera w:item
      w:kanban w:keyclo w:lancar w:last+row w:let+user w:live+previe w:logged+in w:look+like w:lote
      w:making w:mano+| w:map w:match w:meant+for w:mensaj+de w:misera w:mood w:night+| w:nome
      w:nunca w:one+go w:one+run w:or+no w:our+own w:our+snapsh w:overvi w:oye w:pad w:paid
      w:paper+only w:parar w:parte+do w:people+who w:petici w:picker+| w:pictur+| w:pon w:pres
      w:privad w:propon+como w:public w:que+client w:quem+abre w:query+| w:questi+| w:raise w:ran
      w:releas w:report w:right+in w:roundi w:row+of w:sao w:school w:se+perde w:sellin
      w:servic+worker w:sh w:should+i w:should+look w:skippe w:stall+at w:start+with w:step+|
      w:stop+| w:storef w:suppos w:suppos+to w:surnam w:target w:teste+de w:them+in w:these w:thing
      w:thing+we w:todo+client w:togeth+| w:tomorr w:toolba+| w:transf+isso w:trust w:tsx
      w:use+withou w:user+keep w:view+for w:viewed w:visito+| w:wanted w:way+round w:week+s
      w:weigh+up w:what+goe w:which+would w:whoeve+is w:why+doe w:with+their w:would+i w:wrong+way
      w:year+old w:z w:|+aceita w:|+ante w:|+archiv w:|+browse w:|+crea w:|+deja w:|+go w:|+limit
      w:|+meu w:|+point w:|+pon w:|+pupil w:|+quote w:|+raise w:|+somebo w:|+thumbn w:|+usa w:|+user
      w:|+will
  - weight: -0.12
    features: >
      act:write>checks field:payments w:2+millio w:abando+| w:accent w:acesso+| w:add+it w:adivin
      w:agpl w:airflo w:aqui w:as+one w:auth w:autoco w:be+one w:brasil+| w:can+open w:can+refund
      w:cancel+| w:cart+| w:cent w:circul+| w:clave w:coment w:coming w:confli w:constr+| w:copy+of
      w:dag w:databa+passwo w:de+horari w:de+sistem w:dia w:die+| w:differ+| w:doc w:doe+what
      w:domain+| w:enough+for w:escala w:everyo+just w:eviden w:expens+| w:expire w:faz w:feedba
      w:file w:filena w:for+new w:forma w:gauge w:gb w:goe+in w:green+dot w:hace w:happen+when
      w:have+eleven w:icon w:idea w:in+with w:indica w:integr+| w:invoic+| w:issue+| w:it+all
      w:it+ought w:just+by w:kiosk w:last+week w:leap w:leavin w:listin+| w:loadin w:low w:me+throug
      w:me+which w:mejor w:musica w:na w:next+| w:non w:none+| w:note w:nothin w:obra w:obra+|
      w:on+paper w:on+phone w:only+| w:or+just w:or+not w:or+right w:order+histor w:our+packag
      w:outra+pessoa w:paper w:para+gerar w:parall w:parser+| w:path+to w:pedido+| w:people+can
      w:person w:pista w:pouca w:preset w:preset+| w:prove+who w:qual w:que+podria w:querer
      w:queue+depth w:raro w:regrou w:reprod w:reset+link w:reveal w:runner+want w:saved+search
      w:soma w:speech w:spell+out w:switch+to w:table+for w:tambem w:three+plan w:timeou w:to+for
      w:to+whoeve w:ts w:ts+| w:tudo w:turned w:u w:unread w:view+where w:we+call w:where+people
      w:who+they w:who+viewed w:wordin+| w:work+on w:x w:zone w:|+allow w:|+mock w:|+pessoa
      w:|+regrou w:|+report w:|+reset w:|+runner w:|+search w:|+spell w:|+statu w:|+thing
  - weight: -0.13
    features: >
      act:mend>term field:search_engines field:search_engines? last:examine w:2+0 w:aceita
      w:algo+que w:apaga w:approa w:aument w:automa w:beside w:bookin w:carry+on w:catego w:caught+|
      w:certif w:circul w:claro w:cobrar w:conser+| w:contin w:cookbo w:cost w:cuando w:da+loja
      w:de+devolu w:dist w:drag w:ejempl+de w:exampl+| w:fall w:famili w:fetche w:filtro+de
      w:fixtur+| w:flutte+| w:get+caught w:in+range w:indexe w:ipad w:is+just w:keep+it w:keycha
      w:know+it w:knowin w:left+in w:libera w:licenc w:list+in w:ll w:lot+of w:mal w:mapa+| w:marcar
      w:mb w:meal w:meno w:menu+latera w:mit w:month+s w:naviga w:negati+| w:never w:no+se w:opcion
      w:our+servic w:out+which w:overha w:packag+json w:para+as w:patche w:pickle+load w:player+are
      w:playwr w:please+sort w:point+to w:port+| w:prefer+| w:prompt w:pushe w:qualqu+coisa
      w:que+precis w:quital w:range+module w:reconn+| w:repo+| w:reques+for w:restar w:safe+to
      w:se+perdem w:secret w:should+get w:sit w:six w:six+year w:spec+| w:speed w:stall w:stand+out
      w:tag+| w:take w:tarea w:tarjet w:that+must w:that+start w:there+any w:thi+change
      w:three+differ w:to+keep w:to+talk w:to+write w:vazia w:verdad+| w:verifi w:we+ask
      w:weathe+api w:whole w:would+not w:|+aument w:|+bump w:|+contra w:|+direcc w:|+offer
      w:|+overha w:|+pushe w:|+quital w:|+refere w:|+script w:|+solo w:|+viewer w:|+ya
  - weight: -0.14
    features: >
      act:ask>requirements act:describe>decisions w:about w:annoyi w:away w:below w:by+cent
      w:cada+vez w:caller w:child w:child+s w:chop w:clean w:club w:codigo w:de+correo w:de+produc
      w:debug w:del+modulo w:deploy+| w:do+for w:es w:existi+archit w:few w:ffmpeg w:float+|
      w:foi+descon w:fortun w:gerar w:get+me w:goal w:handed w:handed+| w:hash w:horari+| w:imposs
      w:in+projec w:is+in w:java w:keyboa w:kick w:kill w:linha w:link+| w:mailer w:mailer+|
      w:meanin w:meilis w:melhor+| w:metric+| w:move+from w:mush w:newcom+| w:nothin+| w:number
      w:offer+| w:on+each w:ordem w:page+with w:pane w:perde w:pickin w:posted w:profil w:py+| w:q
      w:qr w:que+produt w:readme w:reconn w:rerun+| w:rival w:runnin w:s+ticket w:saved w:scanni
      w:servid+de w:should+see w:sidewa w:spell w:statem w:stay+on w:stay+| w:stretc w:table+to
      w:target+| w:tela w:tela+| w:telefo+| w:them+togeth w:they+d w:throug+what w:to+live w:to+mush
      w:to+one w:to+public w:to+pull w:to+start w:tudo+que w:twelve+column w:twilio w:use+them
      w:variav w:ventan w:we+alread w:who+has w:why+do w:write+one w:you+are w:|+alguem w:|+chop
      w:|+cookie w:|+escrib w:|+everyo w:|+loyalt w:|+sign w:|+six w:|+typing w:|+walk
  - weight: -0.15
    features: >
      act:alter>decisions field:identity? field:payments+ field:privacy? w:admin+can w:agenda+|
      w:argume+| w:arrast+| w:asked w:big w:billin w:blog w:brasil w:browse w:by+editin w:can+pull
      w:chat w:compru w:conver+de w:coveri w:diagno+| w:exist+| w:gasto w:how+to w:http+client
      w:i+ve w:in+one w:in+order w:mano w:median w:melhor+no w:metron w:minuto w:music+player
      w:na+tela w:nan w:nothin+to w:open w:or+go w:or+is w:pane+| w:que+gente w:quem+tem w:rank
      w:recurr w:relato w:releas+note w:remind+| w:report+only w:rewrit+them w:seven w:should+two
      w:slot w:someth+| w:sort+it w:state+in w:state+| w:storag w:they+be w:thing+that w:total
      w:trial w:using w:ve+alread w:well w:what+our w:with+empty w:write+down w:|+nightl w:|+rank
      w:|+there
  - weight: -0.16
    features: >
      field:credentials manner:tiny manner:tiny? w:17 w:abando w:added w:adult w:alguem w:as+its
      w:at w:back+to w:baja w:better w:bottom+bar w:build+them w:by+hand w:byte w:carrin w:case
      w:change+that w:click+| w:con+su w:convin w:copia+de w:count w:cuenta+de w:de+base w:de+verdad
      w:direcc+de w:each+run w:enough w:enviro w:export+featur w:extra w:feel+like w:flaky w:footer
      w:for+thirty w:for+us w:from+acros w:get w:gps w:in+five w:lector+de w:librar+would
      w:librer+de w:mentio+it w:mode+that w:modo w:monito w:no+change w:nova w:ordena w:overla
      w:panel w:perdem w:pool w:prefer w:repeti w:solved w:stale w:their+compan w:them+locall
      w:they+are w:turn+up w:unit+test w:used w:valida w:value w:verdad w:welcom w:what+that w:who
      w:you w:|+balanc w:|+pagina
  - weight: -0.17
    features: >
      act:describe>term act:write>other last:compare w:16 w:about+to w:accoun w:behave w:better+|
      w:bun w:caduqu w:can+change w:choose w:code w:codigo+de w:conta w:cortam w:creden w:da+para
      w:de+otro w:descon+| w:drawer w:elixir w:empty+state w:ending w:estamo w:everyw+| w:explai
      w:form+| w:friday+| w:functi+in w:github w:guia w:handin w:hora w:hour+| w:i+need w:img
      w:into+three w:it+be w:leer w:mailbo w:mayor w:meant w:mete w:millio w:next+to w:no w:node
      w:on+using w:one+client w:point w:que+cortam w:re w:se+queda w:second+| w:short+step
      w:should+someon w:simpli+it w:so+quero w:statu+is w:stripe w:surviv+| w:team+s w:their+accoun
      w:they w:toda+vez w:tokeni w:tour+for w:ultima w:vet w:vs w:we+know w:weekly+| w:when+you
      w:where+you w:which+one w:you+expect w:|+daemon w:|+got w:|+it w:|+mail w:|+mete w:|+no
      w:|+player w:|+proces w:|+public w:|+qualqu w:|+somewh w:|+star w:|+suite
  - weight: -0.18
    features: >
      act:alter>documents act:alter>requirements w:able w:able+to w:agenda w:arm+archit w:baixa
      w:bar+| w:behavi w:bring w:bundle w:caught w:column+in w:de+mapa w:de+todo w:deberi+verse
      w:deprec w:descri+existi w:descri+old w:dispos+| w:do+| w:enlace w:filtro+por w:fiscal
      w:forty+line w:grafic w:helm w:helm+chart w:keep+what w:login+for w:loop w:markdo
      w:migrat+script w:module+| w:npm w:of+their w:other+is w:page+for w:parser w:pick+| w:pod
      w:red w:respon+| w:route+| w:same w:script w:segund w:set w:su w:sure w:tenant w:throug+it
      w:used+| w:ve w:verse w:webhoo w:|+anythi w:|+atuali w:|+do w:|+has w:|+into w:|+nobody
      w:|+pin w:|+puede w:|+quai w:|+scroll w:|+though w:|+true
  - weight: -0.19
    features: >
      field:programming object:requirements w:app+decide w:assert w:change+it w:clear w:close
      w:de+sms w:digit w:domain w:dotdot w:due w:dueno w:dump w:en+movil w:estao w:excel w:fixtur
      w:form w:from+web w:gift w:give+each w:in+javasc w:in+plain w:it+into w:ler w:mensaj w:merge+|
      w:mqtt w:not+trust w:of+my w:paysli w:podria w:popup w:pupil w:qual+servic w:s+addres w:sit+in
      w:slider w:to+other w:unique w:we+should w:who+know w:|+arregl w:|+da w:|+falta w:|+page
      w:|+seller
  - weight: -0.2
    features: >
      manner:and_build_it manner:and_build_it? w:argume w:can+| w:checki w:coisa+| w:constr w:contri
      w:cpu+use w:cual w:de+pago w:decide+que w:do+client w:double w:down w:file+it w:forty
      w:go+with w:inform w:it+| w:large w:lector w:line+functi w:matche w:micros+| w:myself
      w:no+idea w:note+to w:on w:once w:pantal+de w:passwo+| w:paste w:people+see w:pequen
      w:percen+| w:produc+| w:propos w:read+our w:remind w:resizi w:search+box w:they+do w:togeth
      w:tudo+| w:|+cuando w:|+genera w:|+integr w:|+link w:|+name w:|+resume w:|+upgrad
  - weight: -0.21
    features: >
      act:ask>checks act:compare>other w:4 w:arm w:attach+pdf w:becaus+we w:compla w:consol w:dev
      w:die w:entend w:expose w:failed w:findin w:for+them w:from+their w:google w:holida
      w:in+header w:know+what w:loyalt w:mai w:main w:mandan w:mas w:memori w:mercha w:modera
      w:move+it w:ok w:on+arm w:order+table w:probar w:py w:que+| w:round w:run+as w:s+no w:side+of
      w:teache+| w:ticket w:vouche w:wall+of w:we+do w:with+it w:wizard w:you+re w:|+here w:|+memori
      w:|+ningue w:|+nosso w:|+refact
  - weight: -0.22
    features: >
      w:at+our w:box+| w:call w:dar w:demo w:displa+| w:dropdo w:exampl w:four w:grafan w:head
      w:in+thi w:is+off w:kb w:newcom w:our+menu w:owner w:pago+| w:pedir w:pictur w:rewrit+it
      w:salon w:seed w:semana+| w:serve w:table+in w:telefo w:termin w:that+we w:to+try w:true+|
      w:waitin w:|+choose
  - weight: -0.23
    features: >
      field:programming? mood:question w:40 w:add+missin w:arregl w:bug w:cancel w:chave+de w:compro
      w:cpu w:endpoi+| w:friday w:guest w:head+| w:invoic w:is+that w:migrat w:mostra w:my+head
      w:prove w:qualqu w:quando w:range w:reset w:se w:securi w:see w:their+first w:throw
      w:time+zone w:token+| w:tolera w:toolti w:typing w:weathe w:|+me w:|+reorde w:|+tenant w:|+two
  - weight: -0.24
    features: >
      act:examine>other field:observability? w:build+it w:change+to w:ci w:de+dato w:defaul+port
      w:desde w:divide w:do+modulo w:duplic w:integr w:interv w:layer w:length w:logged w:long
      w:missin+from w:need+| w:out+of w:pela w:pick w:port+to w:pytest w:read+from w:releas+|
      w:review+| w:servic+de w:sound w:we+need w:websoc+| w:with+same w:yml+| w:zoom w:|+log
      w:|+people w:|+think
  - weight: -0.25
    features: >
      w:again+| w:arm64+archit w:best+| w:case+for w:clock w:correo+| w:decima w:decima+| w:deja
      w:descon w:detect w:devuel w:expens w:for+arm64 w:happil w:lista w:listen w:lower w:nombre
      w:not+| w:null w:output w:pdf w:proble+| w:readin+my w:recrea w:reserv+| w:signed+in w:take+it
      w:usa w:voce+organi w:|+file w:|+find w:|+someon w:|+volunt w:|+websoc
  - weight: -0.26
    features: >
      act:compare w:agains w:backgr w:banner w:card+| w:compon w:entra w:hambur w:in+backgr w:in+my
      w:input w:let+you w:log w:mock w:most w:pantal+| w:primei w:queue w:random w:reserv w:run+tour
      w:sabe w:scope+it w:tour w:warnin w:what+should w:word w:zero w:|+docker w:|+on
  - weight: -0.27
    features: >
      act:make>decisions w:adicio w:app+keep w:attach w:atuali w:blueto+scale w:devolu w:direcc
      w:hint w:html w:includ w:it w:it+up w:levant w:me w:nadie w:sync+comman w:wall w:weekly
      w:you+can w:zone+| w:|+adicio w:|+defaul w:|+other w:|+rewrit w:|+you
  - weight: -0.28
    features: >
      manner:fault manner:fault? term:moving_a_system w:ask+for w:broker w:broker+restar
      w:change+defaul w:date w:del w:dessa w:especi w:give+up w:it+down w:link w:mentio w:out+for
      w:pacien w:search+| w:stoppe w:which+of w:yml w:|+show
  - weight: -0.29
    features: >
      w:2 w:arrast w:calend+| w:chave w:compon+in w:credit w:criter w:fila w:into+one w:into+storie
      w:librar+| w:mail w:mundo w:notice w:para+quem w:plan w:safe w:sent w:short w:storie+|
      w:todo+mundo w:toolba w:week w:|+sugges
  - weight: -0.3
    features: >
      act:describe>documents act:examine>requirements w:at+table w:be+able w:bill+at w:bounda
      w:chart w:comand w:day w:diagno w:diner w:diner+split w:each+paying w:her w:hook w:let+diner
      w:mainte w:my w:obviou w:only+one w:own+phone w:query w:recurr+event w:row w:scenar w:score
      w:skip w:to+pick w:wipe w:|+al w:|+baixa
  - weight: -0.31
    features: >
      field:performance? field:security field:security? last:describe w:alguie w:bump w:menu+|
      w:plain w:rate w:search w:since w:statu w:tax w:to+each w:to+their w:variab w:who+can
      w:|+archit w:|+mira w:|+set
  - weight: -0.32
    features: >
      w:backgr+| w:confir w:error w:formul w:in+app w:it+out w:nested w:office w:on+every w:onboar
      w:pagina+de w:quai w:think+of w:timer w:twice w:|+could w:|+use
  - weight: -0.33
    features: >
      act:describe w:confor w:confor+suite w:falta w:for+recurr w:hacer w:let+me w:one+shared
      w:percen w:proble w:promis w:which
  - weight: -0.34
    features: >
      field:documentation manner:irreversible manner:irreversible? w:al w:appoin w:come+out w:copia
      w:create w:fail w:json+| w:mira w:pago w:rewrit w:screen+| w:settin+page w:someth w:submit
      w:unused w:|+parent w:|+remove
  - weight: -0.35
    features: >
      last:mend w:de+novo w:delete w:look w:scale w:signin w:so+that w:someon w:up+how w:|+merge
  - weight: -0.36
    features: >
      field:observability w:all+| w:if+you w:in w:mapa w:minute w:monta w:pas w:queda w:screen
      w:signed w:teste w:there w:time+out w:up+in w:writte w:yaml w:|+monta
  - weight: -0.37
    features: >
      w:again w:agrega w:cualqu w:green w:mode w:ningue w:tracke w:|+agrega
  - weight: -0.38
    features: >
      w:ante w:are+not w:ask w:base+de w:displa w:fecha w:get+it w:leave w:negati w:presen w:sleep
      w:some w:split+bill w:tap w:write+up
  - weight: -0.39
    features: >
      act:settle>other w:confus w:csv w:downlo w:horari w:night w:platfo w:public+| w:questi
      w:settin w:should+we w:simpli w:week+| w:what+do w:|+check w:|+instal w:|+simpli
  - weight: -0.4
    features: >
      w:algo w:bank w:check w:click w:done w:field+| w:hook+| w:melhor w:nos w:printe w:read w:tab
      w:to+hook w:worker w:|+expose
  - weight: -0.41
    features: >
      act:ask>designs field:credentials? w:anunci w:de+reserv w:do w:if w:pin w:priori w:que+se
      w:somebo w:sync w:went w:|+only
  - weight: -0.42
    features: >
      act:mend w:card+in w:custom+s w:expect w:label w:print w:puede w:s+| w:true
  - weight: -0.43
    features: >
      field:accessibility w:blueto w:bookin+| w:player w:quem w:return w:|+read
  - weight: -0.44
    features: >
      w:fake w:journe w:scroll w:to+do
  - weight: -0.45
    features: >
      w:ante+de w:end+up w:featur w:reques w:transa+| w:|+how
  - weight: -0.46
    features: >
      w:drift w:filtro w:if+i w:suite+| w:what
  - weight: -0.47
    features: >
      w:correo w:leak w:look+| w:month w:nasty w:say w:sms w:step w:|+client
  - weight: -0.48
    features: >
      field:documentation? w:conseg w:contra w:deveri w:member w:menu w:transa
  - weight: -0.49
    features: >
      w:hour w:though w:verify
  - weight: -0.5
    features: >
      field:product_planning field:product_planning? w:cookie w:featur+| w:filter w:foi w:grey
      w:reorde w:show
  - weight: -0.51
    features: >
      w:arm64 w:can+read w:docker w:has+no w:next w:people w:reader w:storie w:text w:token
      w:|+rename
  - weight: -0.52
    features: >
      w:addres+| w:image w:live+in w:rename
  - weight: -0.53
    features: >
      w:accept w:decide+what w:normal w:sort
  - weight: -0.54
    features: >
      w:calend
  - weight: -0.55
    features: >
      w:help w:paying
  - weight: -0.56
    features: >
      w:before w:comman w:|+can
  - weight: -0.57
    features: >
      w:card w:mark w:previe
  - weight: -0.58
    features: >
      w:bar w:chart+| w:cover w:esta w:read+| w:use
  - weight: -0.59
    features: >
      act:mend>other w:approv w:out+what w:sugges w:under w:we+use
  - weight: -0.6
    features: >
      w:list
  - weight: -0.61
    features: >
      w:fetch w:|+de
  - weight: -0.62
    features: >
      w:becaus w:button w:what+to
  - weight: -0.63
    features: >
      w:bill w:one+|
  - weight: -0.64
    features: >
      field:testing field:testing?
  - weight: -0.65
    features: >
      w:page+|
  - weight: -0.66
    features: >
      field:user_interfaces? w:how+should w:suite w:try w:user
  - weight: -0.67
    features: >
      w:one+of w:spec w:|+our
  - weight: -0.68
    features: >
      w:archiv
  - weight: -0.69
    features: >
      w:0 w:left w:manual
  - weight: -0.7
    features: >
      w:defaul w:everyw w:listin w:still
  - weight: -0.71
    features: >
      w:missin w:port w:|+list
  - weight: -0.73
    features: >
      w:find w:websoc
  - weight: -0.74
    features: >
      w:endpoi
  - weight: -0.75
    features: >
      field:law field:law? longer:6 w:le
  - weight: -0.77
    features: >
      w:passwo
  - weight: -0.78
    features: >
      act:devise>designs w:1 w:ship
  - weight: -0.81
    features: >
      w:after w:alread
  - weight: -0.83
    features: >
      w:test+|
  - weight: -0.84
    features: >
      w:whethe
  - weight: -0.85
    features: >
      w:archit
  - weight: -0.86
    features: >
      w:anyone w:shoppe
  - weight: -0.89
    features: >
      w:could
  - weight: -0.91
    features: >
      field:accessibility? w:name
  - weight: -0.93
    features: >
      w:empty
  - weight: -1.02
    features: >
      w:pagina
  - weight: -1.04
    features: >
      w:page
  - weight: -1.08
    features: >
      w:is+there
