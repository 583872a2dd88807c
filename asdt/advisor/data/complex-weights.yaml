# Written by benchmarks/routing_train.py. Edit its data, not this file.
bias: -4.53
bands:
  - weight: 2.33
    features: >
      w:servic
  - weight: 2.01
    features: >
      w:region
  - weight: 2.0
    features: >
      field:distributed_work+
  - weight: 1.92
    features: >
      w:engine
  - weight: 1.7
    features: >
      w:in+throug
  - weight: 1.63
    features: >
      w:|+querem
  - weight: 1.44
    features: >
      w:indepe
  - weight: 1.43
    features: >
      w:assume
  - weight: 1.35
    features: >
      longer:12
  - weight: 1.33
    features: >
      field:distributed_work
  - weight: 1.31
    features: >
      w:proces
  - weight: 1.28
    features: >
      w:portal
  - weight: 1.25
    features: >
      w:into+its
  - weight: 1.23
    features: >
      w:separa w:sistem
  - weight: 1.21
    features: >
      manner:upheaval manner:upheaval? w:querem w:servic+| w:withou
  - weight: 1.2
    features: >
      w:|+conver
  - weight: 1.18
    features: >
      w:backen
  - weight: 1.17
    features: >
      w:rule
  - weight: 1.16
    features: >
      w:|+vamo
  - weight: 1.14
    features: >
      act:devise>decisions w:plugin w:|+split
  - weight: 1.11
    features: >
      w:deben
  - weight: 1.09
    features: >
      w:setup w:severa
  - weight: 1.08
    features: >
      w:core
  - weight: 1.06
    features: >
      w:edit w:|+hold
  - weight: 1.05
    features: >
      w:planni w:year+of
  - weight: 1.04
    features: >
      w:later+|
  - weight: 1.03
    features: >
      w:entre w:hold w:stored
  - weight: 1.02
    features: >
      w:data
  - weight: 1.01
    features: >
      w:revenu w:would+have
  - weight: 1.0
    features: >
      act:ask>decisions w:ledger
  - weight: 0.99
    features: >
      w:camada
  - weight: 0.97
    features: >
      w:fase
  - weight: 0.96
    features: >
      w:|+quien
  - weight: 0.95
    features: >
      act:alter>other w:can+drop w:delete+their w:market
  - weight: 0.94
    features: >
      act:devise w:almace
  - weight: 0.93
    features: >
      w:histor w:vao w:worksp
  - weight: 0.92
    features: >
      w:ao w:protob w:protob+| w:|+keep
  - weight: 0.91
    features: >
      w:conver w:partid
  - weight: 0.9
    features: >
      w:famili w:|+idea
  - weight: 0.88
    features: >
      w:both w:tem+que
  - weight: 0.87
    features: >
      w:tablet
  - weight: 0.86
    features: >
      w:dato w:handov w:how+would
  - weight: 0.85
    features: >
      w:proces+| w:rehaz w:|+rehaz
  - weight: 0.84
    features: >
      w:postgr w:|+precis
  - weight: 0.83
    features: >
      w:app w:are+still w:debe w:restru w:rival
  - weight: 0.82
    features: >
      object:decisions w:it+if w:so+i
  - weight: 0.81
    features: >
      w:funcio+sin w:indepe+| w:modelo+de w:substi
  - weight: 0.8
    features: >
      manner:sweeping manner:sweeping? w:dado+| w:have+to w:|+build w:|+quiero
  - weight: 0.79
    features: >
      w:ai w:can+use w:hosted w:stock+|
  - weight: 0.78
    features: >
      w:electr w:later w:simula
  - weight: 0.77
    features: >
      w:centra w:centra+| w:door+code w:everyw+| w:fase+| w:|+take
  - weight: 0.76
    features: >
      w:we+let
  - weight: 0.75
    features: >
      w:back+end w:includ+| w:way w:with+our
  - weight: 0.74
    features: >
      w:app+de w:core+| w:extens w:lift w:shard w:vamo+abrir w:|+plan w:|+shard
  - weight: 0.73
    features: >
      w:autome w:captur w:disk+| w:other w:sistem+de w:yjs w:|+banco
  - weight: 0.72
    features: >
      w:office w:rellen w:rest w:|+work
  - weight: 0.71
    features: >
      w:edicio w:format w:make+me w:may w:sync+| w:system w:uuid
  - weight: 0.7
    features: >
      w:asiste w:day+they w:disk w:engine+| w:mis+amigo w:varia w:work
  - weight: 0.69
    features: >
      act:settle>decisions w:each w:flat w:throug+| w:us+off w:|+sustit
  - weight: 0.68
    features: >
      manner:sweeping+ w:admin+can w:chave w:enxerg w:has+to w:mil w:tablet+| w:two+region
  - weight: 0.67
    features: >
      w:arrive+| w:author w:clinic w:its+own w:old+one w:vamo w:vario w:|+junta
  - weight: 0.66
    features: >
      w:interf w:libro w:libro+puede w:|+move w:|+substi
  - weight: 0.65
    features: >
      w:cien w:driven w:each+other w:from+us w:interf+| w:last+one w:quien w:their+accoun w:|+confir
  - weight: 0.64
    features: >
      w:elija w:elija+que w:pode w:rodand w:scrub w:system+| w:with
  - weight: 0.63
    features: >
      longer:20 w:acros+all w:as w:become w:collab w:into+someth w:involv w:keepin w:move w:save
      w:that+other w:want+someth
  - weight: 0.62
    features: >
      field:system_structure field:system_structure? w:final w:lose w:onde w:partit w:portat+|
      w:storag
  - weight: 0.61
    features: >
      w:copie w:mi w:of+global w:stock w:transf w:want w:|+have
  - weight: 0.6
    features: >
      w:app+| w:feel+like w:game w:live w:my+note w:record w:thin
  - weight: 0.59
    features: >
      field:databases? w:all+my w:como w:party+app w:postgr+| w:seeing w:tauri w:tempor w:thousa
  - weight: 0.58
    features: >
      act:order w:con w:de+notifi w:deskto w:despue w:exist+for w:to+new w:todo w:withou+breaki
      w:|+deskto
  - weight: 0.57
    features: >
      w:cron+| w:openin+second w:organi+| w:re+openin w:ticket+sale w:what+each w:|+cada w:|+did
      w:|+let
  - weight: 0.56
    features: >
      w:built w:choice w:do+meu w:id w:rather w:rather+than w:their+own w:|+separa
  - weight: 0.55
    features: >
      field:outside_services? w:implem+| w:instal+| w:minimo+| w:theme w:would
  - weight: 0.54
    features: >
      w:cada w:for+every w:move+them w:other+s w:partne w:que w:redsy w:sair+do w:salvo
  - weight: 0.53
    features: >
      manner:wish manner:wish? w:curren+| w:de+compar w:extrac w:habria w:habria+que w:num w:per
      w:tienda w:to+stay w:vet w:|+one w:|+withou
  - weight: 0.52
    features: >
      w:desenh+| w:monoli w:month+| w:puedan w:settle w:ten+year w:that+take w:untang+it w:|+keepin
  - weight: 0.51
    features: >
      w:actual+| w:data+over w:ios+| w:my+tablet w:organi w:team w:write+guide w:|+entreg w:|+record
      w:|+video w:|+with
  - weight: 0.5
    features: >
      field:payments? w:agent w:almace+| w:browse+| w:compil w:develo w:escrit+| w:keep w:over w:own
      w:para+que w:precis+de w:sign+in w:we w:|+hoje w:|+phone
  - weight: 0.49
    features: >
      field:distributed_work? w:at+once w:cuadra w:edit+| w:even w:junta w:misma w:nuestr w:parque
      w:pode+enxerg w:sustit w:they+can w:to+server w:|+each
  - weight: 0.48
    features: >
      act:devise>requirements w:buyer w:design+our w:json+file w:otra+| w:por+fase w:replac+rest
      w:slow w:state w:to+seller w:web+| w:|+nao
  - weight: 0.47
    features: >
      field:games? w:end+to w:guest w:my+notebo w:quiero w:schedu w:sensor w:ter w:to+end
      w:wareho+stock
  - weight: 0.46
    features: >
      w:co w:co+op w:data+| w:fine w:intern+| w:of+data w:on+disk w:op w:redo w:stay+in w:surviv
      w:to+run w:up+at w:you+model w:|+order w:|+redo
  - weight: 0.45
    features: >
      w:breaki w:build+it w:constr w:dato+de w:editen w:graphq+| w:invite w:me+to w:one+anothe w:por
      w:proyec w:signal w:struct+for w:to+be w:today+| w:tudo w:|+field
  - weight: 0.44
    features: >
      act:settle w:arquit+de w:client+| w:cron w:digita w:has+been w:if+we w:nas w:of+them w:or+go
      w:para w:pile w:plante w:primar w:readin w:saldo w:single w:third w:versio w:whiteb
  - weight: 0.43
    features: >
      w:acros w:adapta w:build w:despue+| w:device w:each+role w:from+one w:idea w:intern w:monthl
      w:piece w:team+|
  - weight: 0.42
    features: >
      w:agent+| w:catch w:catch+up w:coffee w:com w:connec w:disena w:door w:dump+| w:for w:in+dump
      w:nada w:to+come w:us w:v1 w:|+disena
  - weight: 0.41
    features: >
      w:de+vez w:esquem w:guide+for w:happen w:have w:i+do w:job w:lay w:let+people w:multip
      w:out+into w:por+evento w:sair w:would+piece w:|+game w:|+lay
  - weight: 0.4
    features: >
      w:around+them w:cada+client w:cada+franqu w:crate w:everyt+assume w:exchan w:figure+out
      w:franqu w:import+from w:nao w:offlin w:on+both w:over+| w:pierde w:raw w:self w:should+update
      w:sin w:taken w:teache w:thi+to w:us+| w:|+fix
  - weight: 0.39
    features: >
      w:aparec+no w:arrive w:compan+s w:each+| w:ebook w:is+admin w:legacy w:let w:php w:same+instal
      w:save+| w:sistem+| w:up+to w:we+store w:where+each w:will+be w:with+per w:|+necesi
  - weight: 0.38
    features: >
      field:machine_learning? w:can+keep w:cartao w:dado w:daemon w:databa w:decide+que
      w:from+databa w:journa w:move+my w:offer+| w:por+postgr w:requir w:sellin w:servic+with
      w:transc w:untang w:when+it w:with+no w:|+get
  - weight: 0.37
    features: >
      act:devise>other w:aggreg w:bus w:contai+| w:engine+so w:errado w:film w:first+| w:give+it
      w:growin w:id+| w:instan w:introd w:migrac w:no+reason w:onto w:permis w:portat w:pra w:set+of
      w:upgrad w:work+out w:|+code w:|+introd
  - weight: 0.36
    features: >
      field:databases+ mood:statement w:ao+mesmo w:assume+one w:many w:mesmo+tempo w:no+sistem
      w:nuestr+modelo w:outro w:para+salir w:real w:record+have w:reestr w:sqlite w:vendor+|
      w:we+know w:|+bookin w:|+reestr
  - weight: 0.35
    features: >
      w:angula w:append w:chunk w:com+mil w:comput w:custom w:get+rid w:make w:old w:other+projec
      w:part w:rid w:rid+of w:role w:tempor+| w:them w:thi+in w:to+releas w:while w:workfl
  - weight: 0.34
    features: >
      field:databases last:ask w:anothe+| w:betwee+them w:factur w:figure w:funcio w:histor+|
      w:me+how w:missin+| w:modelo w:new w:pas w:rail w:redux w:room w:run+in w:server w:tool
      w:up+when w:|+figure w:|+guest w:|+room w:|+saca w:|+snapsh
  - weight: 0.33
    features: >
      field:interfaces_between_programs+ w:alcanc w:assina w:callin w:fact w:feel w:format+de
      w:get+me w:invest+que w:it+possib w:mean w:mitad w:non w:notebo+| w:on+row w:party w:phone+|
      w:resolv w:someth w:than+one w:that+would w:third+party w:to+you w:we+re w:would+you w:you+|
  - weight: 0.32
    features: >
      w:allowe+to w:async w:billio w:billio+row w:can+see w:code w:contra+por w:divide w:entreg
      w:for+managi w:lado w:lado+| w:langua w:left+on w:lo+que w:managi w:minimo w:networ+|
      w:on+here w:one+instal w:pantal w:proper w:thi+| w:to+change w:we+want w:which+part w:|+como
      w:|+everyt w:|+plante w:|+restru
  - weight: 0.31
    features: >
      act:make last:compare w:about+80 w:branch+agains w:define w:detail w:encryp w:entry w:fed
      w:fed+by w:fifty w:fifty+time w:fix w:implic w:ingest w:into w:let+third w:my+hand w:on+same
      w:one+shared w:own+| w:propoe+arquit w:que+implic w:read+them w:to+answer w:vai w:where
      w:workfl+engine w:wrappi w:|+define w:|+every w:|+fed w:|+lo w:|+three
  - weight: 0.3
    features: >
      field:mobile? w:believ w:ecra w:evento+| w:first+versio w:five+servic w:from+rest w:header+|
      w:hosted+instan w:into+it w:isso w:kit w:look+for w:meio w:meio+do w:migrat+from w:must+never
      w:my+recipe w:no+accoun w:notebo w:only+me w:out+to w:page+where w:plain+text w:price+|
      w:queria w:queria+que w:reconc w:reinte+| w:repite w:shop w:take w:three+copie w:tick w:todo+|
      w:trocar w:while+we w:|+hay w:|+queria w:|+quero w:|+rebuil w:|+reconc w:|+schedu
  - weight: 0.29
    features: >
      w:all+twelve w:any w:anyone+with w:break+my w:buscar w:codeba+from w:con+su w:conver+codeba
      w:design w:ir w:it+from w:markdo+| w:migran w:new+schema w:pode+ir w:romper w:server+can
      w:tabla+| w:ten w:thirty w:throwi w:twelve+packag w:wareho+| w:with+| w:year w:|+merge
      w:|+migran w:|+rememb w:|+see
  - weight: 0.28
    features: >
      field:mobile w:allowe w:api+de w:as+tabela w:balanc w:edge w:entreg+| w:eu w:grande w:mejor+|
      w:one+custom w:que+isso w:requir+| w:sem w:six+month w:techni w:way+|
  - weight: 0.27
    features: >
      w:abrir w:aceite w:atacar w:em w:entre+servic w:for+podcas w:forma+de w:fotogr w:fotogr+|
      w:into+separa w:logic w:matriz w:only+ever w:primei+| w:printi+| w:projet w:que+eu w:que+pasar
      w:requis+de w:run w:servid+| w:sincro+| w:suban w:three w:verifi w:what+happen w:what+to
      w:|+in w:|+printi
  - weight: 0.26
    features: >
      act:examine>other w:able w:able+to w:banco w:conser w:date+| w:de+otra w:event w:featur+for
      w:forty+minute w:from+intege w:goe+| w:hay+que w:insura w:it+on w:job+can w:mean+| w:micros+|
      w:migra w:otra w:pagina+inicia w:payrol w:perdem+| w:primer w:prueba w:prueba+de w:querem+que
      w:quiero+que w:resize w:saca w:see+| w:sem+intern w:serie w:servic+centra w:size+| w:sqlite+|
      w:su w:tell+them w:their+passwo w:thing+| w:to+uuid w:trabaj w:valid w:what+would w:|+divide
      w:|+migra w:|+que w:|+resolv w:|+where
  - weight: 0.25
    features: >
      manner:irreversible manner:irreversible? w:ahora w:angula+to w:be+worth w:board w:cifrad
      w:code+at w:config w:copie+| w:de+cada w:direct+| w:en+portat w:from+angula w:front+end
      w:leitur+| w:live+update w:made+to w:mesmo w:necesi w:nine w:propri w:read+throug w:s+no
      w:salir w:seller+| w:suppli w:tener w:to+one w:too+| w:with+link w:you+trust w:|+migrat w:|+my
      w:|+scope w:|+when
  - weight: 0.24
    features: >
      act:make>findings manner:later manner:later? w:30 w:allow w:anade+prueba w:autori w:back
      w:cambia w:comuni w:de+entrad w:drop w:entrad w:entrad+| w:ever w:existi w:flow+| w:for+good
      w:forma w:foto+| w:from w:hoje w:janela w:mete w:misse w:networ w:online w:only+allow w:passa
      w:primei+versao w:produc w:reinte w:reorga w:six+digit w:so w:song w:speech w:strate w:struct
      w:text+in w:way+of w:you+lose w:|+how w:|+inclui w:|+mete w:|+tauri
  - weight: 0.23
    features: >
      field:identity? w:amigo w:aplica w:articl+on w:artist w:bos w:cluste+| w:conexi+| w:confir+it
      w:conten w:custom+s w:cut+it w:depth w:e+exager w:etapa w:exager w:exager+| w:for+free
      w:have+that w:like w:log+in w:minha w:multi w:negoci w:nightl+batch w:ningue+entend w:on+any
      w:opinio+| w:ou+e w:part+of w:parte+| w:rebuil w:s+me w:self+hosted w:servid w:sin+conexi
      w:slow+down w:so+we w:svelte w:tangle w:they+arrive w:uno+con w:vista w:with+separa w:|+ou
      w:|+partit w:|+retry
  - weight: 0.22
    features: >
      act:make>checks act:make>designs w:000 w:acabam w:api w:area w:both+use w:cada+uno w:can+not
      w:chain w:club w:cola+| w:confir w:deskto+app w:device+| w:everyo w:free w:guide w:how+will
      w:isolat w:machin+| w:monoli+| w:my w:only w:own+copy w:proyec+| w:respon w:siempr w:siempr+|
      w:talk w:that+happen w:today w:tree w:usar w:workin w:|+acabam w:|+make w:|+reorde w:|+talk
  - weight: 0.21
    features: >
      act:write>documents w:admin w:arquiv+do w:bad w:bad+is w:behalf+| w:code+| w:con+codigo
      w:de+que w:design+system w:desist w:do+anunci w:en+servic w:enrolm w:fine+| w:flujo w:food
      w:for+me w:game+is w:guarda w:guest+can w:histor+de w:how+bad w:i+need w:idea+| w:if+they
      w:in+second w:in+two w:includ w:ios w:local+disk w:logo w:need+screen w:on+user w:once+|
      w:packag+| w:primei w:redese w:refres+| w:s+behalf w:s+data w:s3 w:se+perdem w:server+|
      w:snapsh w:sus w:tambie w:tengo w:timest+are w:to+utc w:user+id w:utc+| w:vendor w:verdad+|
      w:wait+| w:wallet w:when+someon w:where+would w:|+escolh w:|+modulo w:|+open w:|+s3
  - weight: 0.2
    features: >
      w:api+with w:atende w:caduqu w:celery w:como+modela w:comum w:connec+| w:cursor+| w:de+fila
      w:diagno+| w:dos+person w:dua+pessoa w:faz+| w:flutte w:for+forty w:from+| w:give+way
      w:go+throug w:imagin w:it+in w:langua+| w:limite+| w:logica w:logica+de w:meal w:mi+app
      w:modulo+| w:my+accoun w:my+passwo w:not+know w:of+who w:on+what w:our+intern w:podemo w:shape
      w:share+one w:sola w:split+| w:than w:to+projec w:to+stop w:typing w:video w:way+first
      w:|+adapta w:|+addres w:|+imagin w:|+run w:|+transf w:|+whatev
  - weight: 0.19
    features: >
      manner:upheaval+ w:add+their w:anunci+| w:any+more w:around+for w:arrow w:as+they w:cope
      w:cover w:detail+| w:end w:exist w:for+teache w:franch w:header w:i+give w:inspec w:it+only
      w:kubern w:leitur w:market+where w:may+ever w:mes w:meu+app w:money w:more+| w:motor
      w:motor+de w:of w:out+as w:paso+para w:paso+paso w:passke w:perceb w:pick w:practi w:que+e
      w:repres w:see+which w:seller w:share w:stream w:tiempo w:until w:use+| w:weeken w:weeken+|
      w:|+arrow w:|+con w:|+conser w:|+constr w:|+releas w:|+scrub
  - weight: 0.18
    features: >
      field:identity+ w:as+opcoe w:behalf w:contad w:dato+| w:deixa w:diez+vece w:distin w:do+what
      w:dos w:everyt+in w:it+feel w:it+was w:laptop w:lay+it w:log w:machin w:medico w:mobile+|
      w:moment w:not+read w:nurse+s w:once w:opcoe w:our+front w:possib w:propia w:quedar w:reach
      w:recupe w:s+on w:signal+| w:so+| w:su+propia w:subscr w:that+only w:throug w:thumbn
      w:tienda+| w:to+postgr w:twelve w:undo+| w:usuari+| w:vece+mas w:versao+| w:with+their
      w:you+go w:|+cambia w:|+contro w:|+histor w:|+por w:|+se
  - weight: 0.17
    features: >
      w:archit+| w:both+set w:clas+for w:cope+| w:copy+of w:custom+record w:define+requis w:deposi
      w:dua w:en+mi w:guest+s w:head+office w:here+| w:i+can w:inclui w:is+printe w:ll+do w:locati
      w:locati+| w:march w:morado w:must+keep w:my+laptop w:paquet w:propoe w:recoge w:route
      w:runnin w:servid+con w:sign w:someon+with w:splitt w:tempo w:them+| w:thi w:to+us w:toda
      w:vez+de w:|+ahora w:|+docume w:|+implem w:|+passa w:|+propoe w:|+survey w:|+under w:|+what
  - weight: 0.16
    features: >
      act:alter>findings object:findings w:answer w:any+way w:appoin w:archit w:check+who w:code+out
      w:day w:dele+| w:design+screen w:dialog w:docume+de w:ejecut w:entend w:evento w:every+revisi
      w:everyo+else w:first w:fronte w:get+us w:have+severa w:in+doc w:is+in w:keep+every
      w:ledger+to w:mas+| w:modela w:next+year w:of+api w:one w:one+set w:patch w:people+s w:perdem
      w:pick+up w:propon w:que+solo w:restor w:revisi w:revisi+of w:runner w:su+cuenta w:table+of
      w:tem w:tracke+offer w:tre w:trust w:tutor w:vez+| w:visual w:wait w:way+we w:will+not w:win
      w:win+| w:workfl+| w:|+i w:|+never w:|+propon w:|+publis w:|+settle w:|+staff
  - weight: 0.15
    features: >
      field:interfaces_between_programs w:80 w:along+| w:anothe w:anothe+s w:antigu w:api+para
      w:back+after w:be+able w:blind w:branch w:bus+| w:checko w:code+it w:count+as w:curren w:do+to
      w:downti w:downti+| w:editor w:en+cada w:escrib+en w:gera w:gettin w:go w:graphq w:in+to
      w:mesma w:model w:modulo w:moving w:next w:no+downti w:nothin+is w:oculta w:oculta+|
      w:on+paper w:ought w:paper w:para+parcei w:pasta+public w:people+who w:precis w:previe+|
      w:previo w:primer+| w:printi w:progra w:projet+| w:queda+fuera w:recomm+| w:recomp w:ruta
      w:shared w:single+page w:slice+| w:string w:they+do w:till w:usuari w:video+call w:where+we
      w:widget w:with+each w:|+com w:|+even w:|+label w:|+report w:|+stagin
  - weight: 0.14
    features: >
      object:checks object:documents w:add w:apagar w:app+feel w:arquiv w:authen w:baseme w:conexi
      w:cursor w:de+verdad w:donde+dueno w:driver w:escolh w:escrit w:for+that w:gap w:home
      w:in+baseme w:in+our w:instea+of w:intern+networ w:lay+out w:map w:mensag w:not+take w:now+|
      w:on+intern w:pantal+donde w:patien w:phone w:princi w:que+cambia w:remove+| w:rol w:schedu+|
      w:screen w:self+servic w:table+with w:tienen w:tienen+que w:timest w:utc w:v2 w:verdad
      w:wareho w:way+for w:we+d w:who w:who+see w:with+two w:|+back w:|+guia w:|+invest w:|+otra
      w:|+pode
  - weight: 0.13
    features: >
      act:mend>documents w:accoun w:amenaz w:been w:bigges+custom w:busca+| w:celula w:client
      w:dashbo w:de+arquiv w:dele w:do w:docume+como w:eat w:ella w:entien+| w:forkin w:game+|
      w:happen+| w:help+articl w:heroku w:househ w:if+one w:in+header w:in+plain w:intege w:is+down
      w:journe w:kotlin w:loja w:look+into w:make+it w:merge w:minha+nota w:month w:my+phone
      w:necesi+que w:of+my w:on+tablet w:only+for w:otro w:our+bigges w:outro+| w:permis+por
      w:planil w:pollin w:protec w:querer+| w:ready w:rememb w:resour w:sequen+| w:sit+in
      w:sketch+it w:still+mainta w:take+it w:teache+say w:ten+thousa w:there+any w:they+are w:typed
      w:update+| w:what+exist w:will w:will+we w:withou+forkin w:workin+| w:|+cli w:|+librar
      w:|+lose w:|+old w:|+pick
  - weight: 0.12
    features: >
      act:alter act:examine field:operations? w:about+to w:accoun+| w:acros+whole w:all w:all+in
      w:arrang w:barra+latera w:bookin w:browse w:builde+| w:casa+| w:cli w:como+| w:conver+|
      w:defini+| w:dia+| w:everyw w:file+instea w:fit w:flight w:flight+| w:for+flight w:for+year
      w:hacer+| w:hold+key w:hundre w:id+is w:implem w:in+browse w:in+new w:job+| w:keycha w:knowin
      w:many+| w:meu+jogo w:micros w:new+tab w:off+from w:para+postgr w:parte w:pasta+por w:plug
      w:put+it w:que+quedar w:really+do w:retry w:s+patien w:see w:small w:someon+who w:tarefa+|
      w:toca w:unread w:verdic+| w:walled w:walled+off w:what+someon w:what+that w:which+would
      w:year+| w:|+card w:|+lock w:|+route w:|+toda
  - weight: 0.11
    features: >
      w:acopla w:agenda+| w:approa w:arquiv+| w:avalia+acopla w:away+| w:broken+link w:c+| w:cobra
      w:copie+of w:custom+email w:custom+upload w:cut+| w:dashbo+| w:did w:digit w:else+s w:equipo
      w:estari w:estoqu w:etique+| w:fila+entre w:health w:homewo w:ingred w:it+happen w:json
      w:let+custom w:let+partne w:logic+| w:md w:md+| w:never w:num+servic w:outra w:page+on
      w:pantal+de w:pedir+cita w:people+sign w:red w:soport w:starve w:table w:that+fail w:them+to
      w:varian+| w:window+| w:worth w:write+down w:|+librer w:|+look w:|+parent w:|+table w:|+workfl
  - weight: 0.1
    features: >
      w:acerta w:afterw w:afterw+| w:androi w:anybod w:articl w:back+office w:belong+to w:bill
      w:broken w:can+call w:change+| w:cli+| w:cluste w:cobert+| w:copiar w:cuenta+de w:custom+want
      w:d+like w:depend w:depend+| w:direct w:email+| w:forty w:get+back w:global w:good w:i+keep
      w:in+step w:in+their w:in+way w:inicia w:inteir+em w:keyclo w:keyclo+| w:laptop+| w:like+to
      w:load+| w:lost w:mainta+| w:motiva w:name+| w:note+should w:one+i w:openin w:parcei w:paso
      w:podria+hacer w:prod w:propri+| w:red+| w:region+| w:reorde w:rework w:schema+| w:se+pierde
      w:someho w:someho+| w:specif w:survey w:tarefa w:that w:they w:thi+on w:to+any w:tunnel
      w:turn+up w:undo w:update w:user+can w:where+they w:|+acerta w:|+both w:|+tela w:|+tengo
      w:|+write
  - weight: 0.09
    features: >
      field:interfaces_between_programs? manner:fault+ w:anyone w:approv+| w:are+| w:around w:arquit
      w:at+all w:away w:bigges w:c w:came+from w:can+only w:circul w:codeba w:corrig+| w:covera+on
      w:de+sesion w:diario+de w:distin+| w:docume w:docume+| w:dump w:empty+list w:en+capa
      w:every+servic w:export+| w:going+from w:guest+| w:guia+para w:has w:headle w:headle+|
      w:i+never w:inicio+de w:is+2 w:is+single w:keep+sellin w:link+to w:lock w:millio+row w:mis
      w:most w:obliga w:off w:opinio w:painel w:plan+only w:proxy w:qualqu+coisa w:resear+how
      w:run+headle w:second+one w:server+should w:sesion w:shared+core w:should+go w:should+we
      w:slice w:staff w:sua w:subir w:test+button w:that+page w:three+year w:time w:to+backgr
      w:transa+| w:verdic w:versao w:where+i w:|+convie w:|+create w:|+mobile w:|+pesqui w:|+select
      w:|+update w:|+while
  - weight: 0.08
    features: >
      act:compare>other w:actual+docume w:antigo+| w:aparec w:at+what w:choose w:cita w:code+on
      w:comple w:con+cada w:credit w:diagno w:do+for w:domain w:draw+up w:elegir w:email+in w:every
      w:every+time w:everyo+in w:for+everyo w:freeze w:goe w:hay+solo w:hazlo w:how w:how+other w:if
      w:if+it w:is+empty w:jogo w:land w:lectur w:local w:login+| w:lost+| w:making w:moro w:move+us
      w:no+covera w:notifi w:offer w:page+to w:pantal+para w:passin w:pasta w:propio w:prove+who
      w:provid w:quiere w:read+everyt w:relato+| w:report w:run+| w:safari w:say+1 w:servic+so
      w:shape+| w:sit w:stage w:swap w:take+| w:tambem w:text w:tf w:they+d w:to w:url+| w:user+|
      w:varian w:vender w:verify w:versio+| w:what+change w:when+i w:when+list w:withou+being
      w:wizard w:write+runboo w:xml w:|+carry w:|+choose w:|+draw w:|+event w:|+hazlo w:|+pantal
      w:|+passin w:|+requir w:|+that w:|+whoeve w:|+worker
  - weight: 0.07
    features: >
      act:examine>checks act:settle>requirements field:operations+ w:1+item w:20 w:acces w:add+user
      w:aos+pouco w:aplica+en w:aplica+| w:are+stored w:aunque w:boolea w:both+side w:buildi
      w:bundle+| w:by+step w:chart+on w:check w:chunk+| w:contri+| w:cut w:de+busca w:deberi w:deep
      w:delive w:depend+do w:do+fuso w:draw w:dueno w:e w:edge+case w:enlace w:esse w:find+edge
      w:firmwa w:for+now w:fuso w:fuso+horari w:german w:happen+when w:i+change w:i+ll w:impost
      w:impost+| w:in+guide w:inteir w:it+easy w:it+s w:latera+| w:line+| w:list+is w:lost+their
      w:my+old w:neithe w:no+celula w:no+idea w:of+loadin w:otro+| w:our+app w:out+how w:page+for
      w:pasar w:passpo w:passwo+link w:perten w:player+| w:pouco w:pouco+| w:projec w:public
      w:python w:que+hacer w:que+no w:quien+puede w:runboo+for w:s+there w:scope w:search+engine
      w:should+look w:should+offer w:six w:spread w:state+for w:step+by w:stored+as w:tabla
      w:take+over w:their+compan w:toda+as w:tudo+| w:upgrad+note w:user+s w:using+thi w:vuelve
      w:went w:who+lost w:yet w:|+correc w:|+driver w:|+faz w:|+pagina w:|+right w:|+sendin
  - weight: 0.06
    features: >
      field:outside_services w:bad+| w:belong w:bookin+| w:carve w:change+on w:coisa w:como+rotar
      w:curso w:de+public w:define+escopo w:disagr+about w:doc+| w:entrar+| w:featur w:from+there
      w:full w:fun w:fun+| w:give+them w:good+| w:grocer w:grown w:hold+about w:how+do w:how+much
      w:i+want w:in+folder w:inform w:instea w:invest w:invita w:it+all w:json+column w:know+what
      w:link+in w:list+them w:muda w:nat w:ningun w:not+believ w:note+| w:only+| w:open+in w:pasan
      w:podcas w:profil+page w:projec+| w:read+it w:reason w:releas w:reposi w:rotar w:saber w:sale
      w:scroll w:se+guarda w:seguir w:show+up w:sin+parar w:size w:smalle w:sola+| w:somewh w:spelli
      w:suite+| w:tab+or w:teache+| w:templa+| w:teste+do w:transp w:trimes w:turn w:unit+test w:ver
      w:vez w:want+my w:we+pay w:who+viewed w:with+it w:|+accoun w:|+add w:|+backfi w:|+carve
      w:|+find w:|+lab w:|+ningue w:|+readme w:|+sin w:|+sus w:|+test w:|+teste w:|+there
  - weight: 0.05
    features: >
      act:prove>other field:embedded_systems field:embedded_systems? w:action w:after+failed
      w:agains w:anade w:antigo w:ask+| w:backfi w:behind+one w:better+| w:busine+rule w:came w:capa
      w:carpet+| w:check+in w:ci w:codigo+| w:com+as w:con+permis w:con+sus w:contra w:corrig w:d
      w:da+lista w:die w:do+not w:doi w:em+vez w:empeza+| w:en+dos w:esm w:esm+| w:eso w:ficar
      w:for+hour w:forgot+passwo w:gimnas w:guarda+| w:have+one w:have+three w:help w:here w:hostna
      w:hostna+| w:how+could w:i+edit w:inside w:interc w:into+proper w:is+not w:know w:llegan
      w:loadin w:mainta w:make+checko w:markdo w:matchi w:memory+| w:moving+from w:my+kid w:need+|
      w:night+| w:of+its w:of+thi w:one+big w:parent+portal w:people+to w:preco w:publis w:pueda
      w:refres w:rodar+em w:runboo w:scorin w:segura w:sem+querer w:sequen w:shortc w:should
      w:site+at w:state+in w:tabela w:that+| w:themse w:tiene+que w:to+start w:to+top w:two+people
      w:vece w:what+parent w:when+my w:white+page w:wire w:with+test w:you+do w:you+think w:|+allow
      w:|+anade w:|+corrig w:|+mis w:|+new w:|+regist w:|+sincro w:|+step w:|+tell w:|+visito
  - weight: 0.04
    features: >
      field:localisation? manner:no_code manner:no_code? w:4 w:add+health w:aluno w:anunci
      w:asking+how w:avalia w:back+to w:by w:column w:como+deberi w:comput+| w:conta+de w:corrid+|
      w:databa+| w:day+| w:de w:diario w:do+you w:empres w:en+titulo w:escola w:escopo w:esquec
      w:europe+| w:except w:fuera w:giant w:go+from w:hacer w:had w:ids w:ignore w:in+europe
      w:in+reques w:instal w:iphone w:just+make w:keep+it w:latera w:leak+in w:matric w:me+|
      w:mentio+in w:mezcla w:might w:need w:nightl w:no+signal w:of+one w:our+instal w:own+servic
      w:pc w:pensam w:plan w:point w:printe+| w:public+api w:que+alguem w:raise w:rapido w:run+test
      w:send+them w:serve w:shippi w:should+not w:someth+that w:sqlalc w:state+| w:still w:summar
      w:suppor w:tapala w:tapala+| w:tempo+| w:teste+para w:there+s w:titulo+de w:to+page w:uno
      w:usuari+no w:vazia+| w:viewed w:visita w:watch w:watche+| w:well+| w:what+do w:whoeve
      w:window w:with+someth w:would+we w:|+actual w:|+app w:|+be w:|+check w:|+everyw w:|+mentio
      w:|+painel w:|+pensam w:|+raise w:|+reescr w:|+reorga w:|+second w:|+tapala w:|+two
  - weight: -0.04
    features: >
      act:alter>checks field:product_planning+ last:prove w:1+2 w:31 w:4+| w:99 w:accent w:accent+|
      w:accept+criter w:accide+| w:acepta w:add+docstr w:after+login w:aftern w:alone w:alone+|
      w:alphab w:alread+have w:alread+| w:anexo w:api+return w:as+its w:at+99 w:author+header
      w:avatar w:bate w:be+in w:be+listed w:be+| w:blueto w:boot+| w:bracke w:build+nothin w:build+|
      w:busca w:called w:cambia+nombre w:can+do w:can+jump w:caso+limite w:change+when w:checkl+for
      w:cinco w:client+aparec w:close+tab w:cloudf w:cmd w:conseg+fazer w:conseg+ler w:consul+por
      w:cookie+is w:cosa w:could+one w:count+is w:countr w:crashe w:cuando+hay w:cumple w:da+loja
      w:dado+de w:dbt w:de+ambien w:de+outra w:de+usuari w:decemb w:delete w:delete+unused w:demo+|
      w:deslig w:dia+en w:differ+way w:digit+code w:django w:do+carrin w:do+frete w:docker+compos
      w:dos+client w:dos+vece w:down w:down+what w:draft+| w:due+date w:each+of w:earn w:earn+place
      w:easy+to w:empiez w:entien w:entire w:entorn+| w:entrar w:erro w:escrib+prueba w:especi+|
      w:eviden+| w:expiry+| w:explic+en w:extra w:fala w:faz+troca w:ficher w:filena w:filtro+por
      w:firmwa+| w:first+boot w:fix+whatev w:flippi w:font w:font+| w:for+anybod w:for+each
      w:for+handwr w:for+our w:forgot w:forum w:fosse w:four+digit w:friend w:funcio+| w:gain
      w:genera+passwo w:geomet w:geomet+packag w:get+to w:go+or w:go+| w:grafic+de w:handwr
      w:hardco+in w:have+look w:heic w:heic+| w:hora+| w:how+far w:i+get w:i+open w:ical w:ignora
      w:img w:import+que w:in+geomet w:indice w:inicia+| w:input+| w:inteir+nos w:into+piece
      w:into+troubl w:is+| w:it+lose w:it+ought w:it+somewh w:it+stay w:it+take w:join w:jump
      w:jump+anywhe w:keep+playin w:killed w:killed+| w:lancam w:last w:last+week w:launch+|
      w:leafle w:librar+would w:limit+on w:limita w:lint w:list+in w:list+of w:listed w:llegad
      w:llegad+| w:lo w:locals w:locals+| w:log+you w:logger w:login+in w:login+will w:mai+claro
      w:mao w:maquin w:me+checkl w:me+if w:mese w:metric w:midnig w:migrat+| w:mis+| w:moment+|
      w:monday w:monito+| w:much+that w:mundo w:my+front w:na w:na+pasta w:next+parame w:next+person
      w:no+go w:nos+log w:nosotr w:not+see w:not+start w:not+work w:nurse w:of+docume w:of+scope
      w:on+calend w:on+how w:on+releas w:on+train w:on+workin w:one+see w:our+enviro w:our+packag
      w:overfl w:page+that w:panda+| w:para+probar w:para+valida w:parame+after w:pela+api
      w:people+can w:perder w:petici+de w:pi w:piece+we w:plan+for w:pool w:pop w:pop+up w:port+8080
      w:postin w:power+user w:pres w:produc+review w:promet w:prompt w:proxy+| w:qr w:qualqu
      w:que+atuali w:que+conseg w:que+devuel w:que+ningue w:que+situac w:que+tocar w:quero+sua
      w:quit w:race w:raspbe w:raspbe+pi w:recien w:recien+llegad w:recipi w:recurr+invoic w:refere
      w:referr w:replac+| w:reset+email w:respec w:restab w:retry+logic w:revoke w:revoke+api
      w:roundi w:route+| w:ruff w:run+as w:s+at w:s+right w:sabe+que w:salary w:saved+| w:saw
      w:say+whethe w:schema w:school w:scroll+| w:seam w:seam+are w:sectio+in w:segund+| w:sell
      w:set+| w:shippe w:should+own w:show+it w:sign+our w:sign+| w:since+we w:situac w:sold
      w:sold+out w:someth+about w:sorted w:spinne w:stdin w:store w:subcom w:swap+shift w:symlin
      w:ta w:take+its w:tela+de w:tell+whethe w:ten+page w:tentat w:termin+| w:test+really w:text+is
      w:that+we w:them+as w:them+throug w:therap w:thi+releas w:thing+to w:those w:to+3 w:to+add
      w:to+break w:to+consol w:to+render w:to+work w:todo+mundo w:toggle+in w:token+are w:token+de
      w:token+is w:toml w:total+| w:track+down w:train w:train+| w:trim w:trim+it w:trip+up
      w:troca+| w:trocad w:tsx w:tuesda w:ui w:under w:usado w:usage w:vanish w:variav+de w:vazia
      w:versio+3 w:volunt w:we+actual w:we+alread w:we+can w:we+could w:we+regret w:web+app w:week+s
      w:weird w:whatev+you w:when+key w:where+seam w:whethe+it w:which+file w:wire+it w:with+its
      w:with+what w:wordin w:workou w:yoga w:you+ask w:you+get w:you+like w:you+put w:you+try
      w:yourse w:|+averig w:|+browse w:|+calend w:|+count w:|+cpf w:|+diagno w:|+duplic w:|+encuen
      w:|+essa w:|+four w:|+improv w:|+limita w:|+melhor w:|+respec w:|+revoke w:|+sale w:|+servic
      w:|+since w:|+spinne w:|+suite w:|+track w:|+treat w:|+trim w:|+webhoo w:|+weekly w:|+wire
  - weight: -0.05
    features: >
      act:compare>designs act:examine>requirements act:write>checks field:identity manner:opinion+
      w:1+4 w:3+12 w:60 w:above w:access w:accoun+open w:aconte w:add+login w:affect w:affect+us
      w:ago w:ago+still w:aguant w:algori w:algum w:ambien+de w:app+just w:are+stale w:are+writte
      w:arregl+| w:as+change w:ask+first w:at+end w:atribu w:autent w:authen+| w:ayudam w:b w:backof
      w:baja+| w:bar+| w:barcod+| w:beside w:billin w:blanco w:boton+de w:bounda w:bounda+| w:break
      w:build+to w:builde w:buy w:cache w:call+in w:cambia+id w:can+cancel w:can+they w:candid
      w:card w:cent w:change+its w:changi w:clas w:client+en w:clock+| w:closed+| w:cloud w:codigo
      w:coming+back w:comman+palett w:compra w:con+evento w:con+please w:config+| w:consta w:conta+|
      w:contac w:contad+de w:contin w:cookbo w:copia+de w:copied w:could+do w:counte+as w:cpf+dos
      w:cuatro w:da+api w:daily w:daily+| w:dalton w:de+iten w:de+ler w:de+produc w:decent w:depart
      w:descri w:dictio w:disena+pantal w:do+arquiv w:do+modulo w:docume+with w:doe+what w:doi+|
      w:doming w:doming+| w:door+| w:durati w:ejempl w:emoji w:employ w:en+blanco w:en+client
      w:ending+differ w:englis+| w:enter w:entorn w:entren w:entrie w:enviad w:enviro+variab
      w:evalua w:even+though w:eviden w:exerci w:explai+how w:fail+about w:failin w:fake+clock
      w:few+short w:finish+| w:fiscal w:flag w:for+missin w:for+order w:for+people w:for+ten
      w:for+thi w:fora w:from+enviro w:frozen w:get+them w:hand+| w:having w:heartb w:helped
      w:helpin w:his w:hook+| w:i+could w:i+wish w:icon+is w:in+after w:in+every w:in+here w:in+one
      w:integr+test w:intent w:is+so w:it+one w:just+say w:kitche w:know+| w:layout+for w:les
      w:let+them w:ligado+| w:like+it w:line+ending w:list+| w:listin+page w:long w:marco
      w:menu+latera w:mid w:mistur w:mock+up w:module w:month+end w:my+whole w:neighb w:neste
      w:new+one w:no+distin w:nomina w:nos+| w:not+do w:not+tell w:nota w:notice+| w:of+listin
      w:of+what w:one+or w:one+s w:one+wareho w:only+key w:only+line w:opcao w:open w:open+app
      w:open+for w:open+it w:open+source w:opened w:or+no w:pacien w:paid w:palett w:para+nos
      w:parser+de w:passo+passo w:passwo+is w:patche w:path w:pessoa+| w:petici w:pi+| w:place+|
      w:planne w:plano+de w:polar w:pone w:popup w:post w:pressi w:pricin+page w:punto+| w:pytest
      w:quai+dado w:quando+dua w:que+nao w:quedo w:readab w:recomm+one w:reject w:releas+candid
      w:reload w:reorga+| w:repart w:replac w:report+we w:right+| w:robo w:s+worst w:sabien w:segfau
      w:sessao w:shell+| w:short+step w:should+stay w:should+they w:shuffl w:si+rama w:signat
      w:single+use w:site w:sitema w:sixty w:sketch+how w:so+much w:solved w:stall+at w:star+rating
      w:suite w:surviv+| w:switch+off w:syntax+| w:take+four w:telefo+de w:ten+minute w:test+plan
      w:tester w:that+affect w:that+expire w:their+defaul w:their+email w:them+out w:they+differ
      w:thi+thing w:throw w:tmp w:to+find w:to+read w:to+visito w:token+for w:too w:traceb w:try+on
      w:turn+my w:tv+| w:typo w:usable w:used+to w:voce w:vuelta w:vulner w:was w:web w:when+only
      w:whenev w:whethe+there w:which+one w:with+code w:with+exampl w:work+| w:wrong+way w:yaml+|
      w:you+expect w:|+aceita w:|+audit w:|+ayudam w:|+busca w:|+celula w:|+defaul w:|+diff
      w:|+emoji w:|+enlace w:|+eso w:|+first w:|+five w:|+gente w:|+ha w:|+health w:|+mark w:|+not
      w:|+parser w:|+pro w:|+recorr w:|+robo w:|+segfau w:|+shoppe w:|+shuffl w:|+stop w:|+teache
      w:|+thumbn w:|+traili w:|+upload w:|+verify
  - weight: -0.06
    features: >
      act:ask>designs act:prove field:performance+ field:privacy? field:programming w:add+automa
      w:add+it w:add+side w:addres+on w:admin+admin w:airflo w:amount w:anonym w:antigu+|
      w:any+custom w:anywhe w:app+in w:arm w:arrast+| w:at+first w:averig w:bash w:black w:budget
      w:by+changi w:by+editin w:by+| w:card+number w:cargo w:caso+raro w:check+to w:classe+|
      w:click+| w:code+come w:colgad w:column+in w:coming w:compla w:cor w:corrup w:coveri w:crea
      w:custom+write w:cycle w:da+conta w:dag w:de+config w:de+cuenta w:de+data w:de+hora
      w:de+negoci w:de+| w:depend+on w:deserv w:difere w:do+someth w:doorbe w:dot w:draggi
      w:dua+veze w:early w:em+toda w:email+addres w:embuti w:en+grafic w:en+manual w:encryp+stored
      w:error+| w:escape w:escopo+da w:esta+abando w:estamo+mandan w:ex w:exclui w:existe+| w:expira
      w:fail+every w:far w:feel+on w:file+name w:file+with w:find+nothin w:five w:fixa w:formul+de
      w:from+math w:funcao w:gantt w:garant w:garant+que w:genera w:get+at w:go+red w:go+wrong
      w:graph w:group w:gues w:hacer+que w:hand w:handin w:hay w:health+record w:help+page
      w:holida+| w:icone w:if+i w:imprim w:improv w:in+projec w:in+thi w:ingres w:inicio+|
      w:into+ticket w:ipad+| w:is+hardco w:is+suppos w:it+goe w:ja w:key+| w:kiosk w:know+how
      w:leitor+de w:letter w:letter+| w:level+| w:limpa w:limpa+| w:lista+| w:love w:m w:make+sure
      w:mano+| w:maquin+| w:marca w:math w:math+random w:mejora w:member+s w:memori+no w:meno+|
      w:mentio w:mesa w:metric+| w:micros+siendo w:minha+senha w:mixpan w:mixpan+| w:modo+oscuro
      w:module+| w:motori w:my+vault w:my+wall w:n w:near w:new+contri w:ni+se w:ningue+sabe
      w:no+change w:no+readme w:not+finish w:nota+de w:novo+| w:obviou+| w:of+commen w:of+it
      w:offlin+mode w:on w:on+arm w:on+friday w:on+my w:one+go w:one+page w:only+want w:ontem
      w:or+on w:order+histor w:oscuro w:overla w:overni w:overni+| w:pacien+| w:padrao w:page+size
      w:para+genera w:para+pedir w:passwo+reset w:pasted w:pedido+como w:pequen w:photo+are
      w:planne+pick w:plu+help w:poke w:pr+| w:probar+| w:prove+with w:punto w:puso w:puso+etique
      w:quanti w:que+caso w:quebra w:queda+colgad w:quero+so w:rama+de w:rating w:readab+by w:receta
      w:recome w:recome+| w:regra w:regra+de w:reques+for w:revoki w:rotate+| w:roteir w:run+throug
      w:s+intern w:sabe+por w:scanne w:screen+for w:se+va w:see+first w:should+only w:should+someon
      w:siendo w:sincro w:sketch+screen w:small+screen w:so+they w:some+kind w:someth+|
      w:sort+parame w:staff+wear w:start+on w:starti w:string+in w:sum w:sure+it w:suspen w:tag+|
      w:tarde w:temo w:teste+garant w:that+i w:that+run w:that+sign w:to+api w:to+field w:to+gues
      w:to+have w:to+people w:to+them w:tocar w:todo+client w:toggle w:track w:trata w:treat
      w:troubl w:trying w:upload+| w:verify+it w:vierne w:volume w:wareho+staff w:webhoo+|
      w:weekly+digest w:what+can w:what+our w:what+people w:what+was w:when w:wide w:wipe w:wishli
      w:with+that w:with+way w:wizard+| w:worked w:wrote w:x w:yarn w:|+admin w:|+archiv w:|+bot
      w:|+config w:|+crea w:|+delete w:|+email w:|+expose w:|+fake w:|+feed w:|+has w:|+lot
      w:|+loyalt w:|+mejora w:|+next w:|+privat w:|+prove w:|+redi w:|+revoki w:|+share w:|+studen
      w:|+sum w:|+suspen w:|+tab w:|+timeta w:|+token w:|+trata w:|+usa w:|+why w:|+wirefr
  - weight: -0.07
    features: >
      act:describe>documents act:examine>documents field:games field:system_structure+ manner:vague+
      w:00+| w:7 w:abre w:abre+app w:accide w:add+export w:add+some w:addres+visibl w:after+pastin
      w:al+comand w:algun w:all+night w:altern+to w:altern+| w:anyone+who w:app+pela w:as+one w:at+|
      w:auth w:badly w:barcod w:be+made w:be+separa w:bloque w:boceto w:bom w:by+accide w:by+cent
      w:by+email w:callba+| w:callin+endpoi w:carrin+| w:carry w:cart w:catego w:chave+de w:chop
      w:ci+| w:clase w:clear w:cobrar+| w:combin w:compro+de w:con+teclad w:contri w:cpu+use
      w:cuenta w:custom+keep w:dad w:de+base w:de+error w:de+foto w:de+homolo w:de+pagina w:de+pago
      w:de+progre w:deberi+poder w:deixar w:del+client w:delete+| w:docstr w:doing w:double
      w:each+time w:ele+| w:email+to w:en+su w:englis w:env w:everyt+| w:exampl+| w:expiry+date
      w:expose w:failed w:failur w:favour w:feed w:file+as w:fixtur w:float+| w:flow w:for+it
      w:foreve+| w:functi+| w:gerar w:gift+card w:go+on w:gpx w:grafic+| w:grande+| w:guided
      w:hacemo w:hash+| w:homolo w:hoster w:how+it w:i+remove w:idea+into w:idle w:in+api
      w:in+change w:in+front w:in+issue w:in+month w:it+proper w:kill w:la w:la+| w:lesson w:link+|
      w:logado w:lune+| w:make+app w:make+sense w:mal w:mark+order w:member+| w:mensaj+de w:modern
      w:must w:my+dad w:myself w:na+api w:na+tela w:newsle+went w:night w:no+puede w:no+| w:nombre+|
      w:none+| w:not+instal w:nuevo w:number+in w:ocr w:on+order w:one+at w:one+client w:one+shop
      w:one+short w:onto+it w:open+on w:or+not w:order+by w:orient w:our+test w:out+from w:out+of
      w:out+whethe w:out+with w:pago+| w:panda w:para+primei w:para+tre w:passo w:past w:pastin
      w:pedido+com w:pedido+de w:perfil w:person+| w:playin w:pod w:postco w:price+are w:pricin
      w:privat+| w:probar+en w:produt+| w:protec+| w:push+| w:que+adivin w:que+aviso w:que+pide
      w:que+probar w:quem+foi w:range w:razona w:read+only w:reader+| w:recarg w:receip w:reembo
      w:regist+| w:reliab w:reliab+| w:requis+| w:reset+link w:revisa+si w:roadma w:rota w:ruim
      w:s+accoun w:s+clear w:safe+| w:seat w:securi w:self+hoster w:sentry w:ser w:shift+| w:shorte
      w:should+pickin w:show+them w:sistem+em w:solo+con w:someon w:sortin w:source w:spread+|
      w:stall w:stand w:stoppe w:store+| w:stripe+| w:stuck w:stuck+at w:tab w:table+in w:teclad
      w:teclad+| w:tell+which w:teste+de w:that+return w:thermo w:timeou w:to+anothe w:to+hook
      w:to+public w:to+what w:trust+it w:turnin w:twice+when w:two w:unders w:upload w:usabil
      w:vazame w:vazame+de w:ve w:video+with w:visibl w:walk+throug w:we+send w:went+out w:what+you
      w:where+it w:where+you w:which+should w:with+my w:would+i w:would+| w:you+find w:you+in
      w:|+alguie w:|+before w:|+chop w:|+da w:|+desde w:|+error w:|+git w:|+hotel w:|+job w:|+leitor
      w:|+live w:|+load w:|+mock w:|+modern w:|+percen w:|+port w:|+price w:|+reader w:|+saldo
      w:|+sensor w:|+should w:|+site w:|+typing
  - weight: -0.08
    features: >
      act:make>requirements last:mend manner:hands_off manner:hands_off? object:designs w:12+|
      w:8080 w:8080+| w:a w:add+second w:add+that w:add+them w:after w:agree w:agrega+salida w:ahi
      w:alarm w:alguma w:analis w:apple w:apunta+en w:as+foto w:at+our w:back+in w:basket w:be+one
      w:best w:beta w:br w:bring+it w:cada+vez w:cambio+de w:can+open w:card+detail w:carrit
      w:case+| w:cem w:checkl w:choosi w:clave+| w:cobre w:comeca w:comman+line w:compar+misma
      w:compon w:copyri w:copyri+year w:coupon w:cria+tela w:critiq w:de+otro w:de+portad w:decode
      w:desde+que w:detect w:devolu+| w:differ+thing w:direcc+| w:displa+| w:do+it w:doc
      w:docume+clas w:doe+pdf w:donde w:downlo+withou w:editar+| w:editor+| w:em+histor w:em+que
      w:en+servid w:end+in w:entrie+| w:envio w:escrib w:estour w:export+featur w:facil w:fall
      w:faster w:fazer w:fila+de w:file+is w:fixed w:fixed+| w:float w:for+api w:foto+dos w:frete
      w:front+door w:german+| w:hard w:head+| w:holdin w:i+write w:identi w:in+for w:in+half
      w:in+json w:instea+| w:it+must w:it+really w:it+work w:keep+asking w:kid w:land+on w:layer+|
      w:ligado w:like+our w:ll+see w:llegar w:llegar+ver w:look+at w:lookup w:low w:manten w:matrix
      w:matter w:matter+| w:media w:mejor w:meu w:minu w:monta w:mornin+| w:moved+betwee w:my+head
      w:navega w:never+find w:newsle w:null w:of+our w:on+is w:on+whatev w:opcion w:or+in w:ordem
      w:orm+| w:other+| w:our+error w:out+why w:pairin w:panel+de w:para+de w:paying+| w:pena+dividi
      w:picker+| w:pickin w:pista w:pix w:plano+| w:prisma w:profil w:provee w:proxim w:pueden
      w:qual w:que+faz w:que+hay w:queda w:recebe w:reconn+| w:recurr w:reprod w:rest+| w:restau+|
      w:roda w:run+on w:sacar w:salida+en w:sao w:score w:securi+camera w:semico w:seria w:signin
      w:simple w:so+it w:sobe w:some+sort w:son w:spacin w:spacin+| w:split+it w:stand+out w:start+|
      w:statem w:suma w:suppos w:suppos+to w:tal w:tal+cual w:tap+| w:termin w:that+down w:tile
      w:to+readme w:to+use w:todavi w:told w:tracke w:turned w:valida+| w:vez+que w:visibl+to
      w:waitli w:walk+me w:when+two w:wirefr w:with+semico w:worst w:yml+| w:|+aplica w:|+bring
      w:|+choosi w:|+critiq w:|+diz w:|+encryp w:|+fail w:|+inform w:|+long w:|+memory w:|+meu
      w:|+monta w:|+nightl w:|+now w:|+profes w:|+put w:|+reset w:|+seria w:|+spacin w:|+su w:|+swap
      w:|+visiti w:|+we
  - weight: -0.09
    features: >
      act:ask>checks w:1+0 w:2+0 w:404+| w:5+| w:adapte w:adapte+| w:alongs w:any+of w:aparec+como
      w:apostr w:arquit+| w:asked w:asking+for w:at w:at+time w:aument w:auth0 w:auth0+| w:backlo
      w:baixar w:bar w:before+i w:booked w:broke w:by+callin w:caller w:can+reach w:carrit+|
      w:change+my w:clue w:clue+what w:com+acesso w:comerc w:commit w:compar+keyclo w:compar+table
      w:compar+| w:compos w:curren+throug w:da+para w:databa+passwo w:de+acceso w:de+client
      w:de+codigo w:de+horari w:de+todo w:deberi+vivir w:decisi w:delay w:descue+| w:deve+ficar
      w:differ+custom w:diz w:do+they w:doctor w:donde+deberi w:double+| w:duplic+| w:exist+|
      w:factur+del w:featur+| w:fechar w:fetche w:find+| w:for+one w:forwar w:gasto+| w:glove
      w:glove+| w:green w:groupe w:groupe+by w:handle w:hardly w:hardly+any w:he w:help+me
      w:help+people w:hint w:hittin+wrong w:hour w:i+use w:id+in w:if+someon w:in+file w:in+its
      w:in+screen w:is+that w:it+first w:keep+hittin w:linha+| w:loyalt w:mail+| w:me+which w:median
      w:model+| w:month+s w:movil+| w:mvp w:mvp+| w:my+downlo w:navega+| w:nessa w:no+clue
      w:no+compro w:nos+convie w:note+to w:now w:nunca w:of+every w:of+trial w:on+empty w:on+receip
      w:on+screen w:on+small w:on+that w:one+you w:otra+web w:out+my w:page+with w:panel+| w:para+eu
      w:parse w:partir w:paste w:pausa w:pausa+| w:people+think w:perfil+| w:pie w:por+donde
      w:postgr+syntax w:pouca w:python+3 w:que+librer w:quital+| w:quiz w:rama w:raro w:receiv
      w:recorr w:regrou w:regrou+it w:reposi+| w:role+| w:rotate w:run+whatev w:saem+com w:salen
      w:same+| w:say+which w:scrape w:se+pueda w:search+find w:second+| w:sem+parar w:sense
      w:sense+to w:servic+de w:shoppi w:should+see w:side+| w:soma w:step+three w:stop+| w:sugere
      w:sure w:tenant w:three+plan w:to+achiev w:to+cut w:to+for w:to+log w:to+our w:togeth+|
      w:trial+| w:try+| w:ultima+actual w:unknow w:using w:visito+| w:vivir w:vivir+logica
      w:voce+organi w:we+put w:we+say w:wear w:wear+glove w:where+should w:with+apostr w:with+depend
      w:workin+after w:would+not w:write+one w:|+aument w:|+auth0 w:|+billin w:|+ctrl w:|+cuenta
      w:|+deixa w:|+delive w:|+donde w:|+emplea w:|+hardly w:|+hash w:|+lower w:|+memori w:|+nice
      w:|+page w:|+quai w:|+quote w:|+regrou w:|+settin w:|+star w:|+transl w:|+wareho
  - weight: -0.1
    features: >
      act:settle>other field:dependencies? last:write w:after+i w:are+they w:are+too w:as+plain
      w:assist w:at+rest w:audit+| w:aviso+de w:be w:betwee+page w:biblio+boa w:biblio+| w:big w:boa
      w:build+on w:buscad w:cambia+| w:cart+| w:caught w:charac w:charac+| w:checke w:clip w:clip+|
      w:closed w:closin w:confir+| w:consol+| w:contra+| w:could+go w:cpu w:criter+de w:cupon
      w:de+interf w:de+memori w:delete+for w:deveri+ser w:digest w:direcc+de w:doe+it w:dos+pacien
      w:drag w:ela w:en+misma w:encuen w:endpoi+that w:entra+| w:error+messag w:escrev+teste
      w:explic w:fluxo w:from+other w:from+our w:get+throug w:going+to w:grow w:guia+de w:hardco
      w:horari+| w:html+in w:hurt w:id+scan w:in+as w:in+five w:in+june w:in+ten w:includ+what
      w:incogn w:instru+| w:invali+| w:is+shutti w:it+need w:kind w:kind+of w:lancar w:layout+|
      w:link w:log+| w:lot w:lot+of w:lune w:m+tempte w:mai w:mailer w:mailer+| w:mano w:marcar
      w:meant w:meant+for w:memori+| w:mes+| w:mira+que w:mode+| w:monito w:movil w:my+eye
      w:name+with w:nan w:negati w:networ+tab w:no+meu w:no+sabe w:no+vuelva w:nobody+can
      w:nombre+de w:number+of w:numero+en w:odd w:on+last w:on+thi w:one+parent w:one+per w:opinia+|
      w:option w:peso w:pixel w:playwr w:pon w:pr w:q w:random+| w:rearra w:redact w:redeem w:regret
      w:rely w:rely+on w:report+card w:resche w:room+| w:roubad w:s+api w:s+bookin w:salta
      w:second+step w:sentid+que w:shutti w:shutti+down w:some+people w:stale+| w:storef+|
      w:sua+opinia w:syntax+error w:tempte w:tempte+to w:ten+| w:text+on w:that+all w:they+ll
      w:thing+on w:tiene w:to+offer w:tomorr+| w:touche w:tv w:typed+| w:use+someth w:use+to
      w:userna w:vecino w:versio+of w:visiti w:vite w:vite+| w:vs w:vuelva+pasar w:warnin+| w:we+ask
      w:week+| w:well+as w:what+doe w:with+every w:work+with w:xml+import w:yml w:you+re w:z
      w:|+apunta w:|+as w:|+atuali w:|+borra w:|+change w:|+contra w:|+cookie w:|+could w:|+deja
      w:|+deprec w:|+direcc w:|+explic w:|+forgot w:|+guarda w:|+muestr w:|+packag w:|+pharma
      w:|+plu w:|+pon w:|+puede w:|+quem w:|+recomm w:|+redact w:|+return w:|+saving w:|+search
      w:|+switch
  - weight: -0.11
    features: >
      act:ask>documents act:prove>checks field:privacy w:1+| w:90 w:accoun+is w:acros+page w:am
      w:ambien w:amigo+| w:arabic w:archiv+| w:backgr w:below w:bien w:binari w:brasil w:brasil+|
      w:bug+| w:bun w:callba+to w:certif w:charge+custom w:child w:child+s w:claim+| w:claro+|
      w:clas+| w:close+it w:codigo+por w:concre w:concre+que w:conta w:copia+| w:cpf w:csv+|
      w:de+barra w:de+correo w:de+devolu w:de+espera w:de+inicio w:de+pantal w:defaul+port w:dejamo
      w:dentro w:diff w:differ+| w:do+| w:dotdot w:duplic w:emptie w:endere w:entera w:entran
      w:entre+amigo w:envio+de w:espera w:estamo w:estar w:every+new w:factor w:favico w:file+it
      w:fire w:from+acros w:from+callba w:front+| w:gato w:gato+| w:geocod w:get+render w:github+|
      w:give w:google+| w:ha w:helper+| w:here+s w:how+you w:in+parall w:interv w:into+storie
      w:invest+| w:it+obviou w:item+| w:june w:justif w:know+it w:known w:leak w:leave+| w:lector+de
      w:let+user w:librar+| w:librer+de w:listen+on w:look+like w:loop w:mandan w:me+same w:me+what
      w:melhor+no w:minuto w:mistak w:monta+plano w:more+than w:move+from w:next+| w:nombre+del
      w:not+though w:notice w:obviou w:once+if w:one+table w:page+is w:pagina+| w:party+| w:plain
      w:point+out w:porque w:port+to w:portad w:prefer+| w:presup w:presup+| w:proble+| w:push
      w:que+abre w:que+dejamo w:quem w:rara w:really+need w:redesi w:render+as w:repo+| w:return+200
      w:reveal w:s+addres w:sala w:salida w:saved w:se+entien w:se+perde w:se+puede w:share+link
      w:should+| w:side w:socio w:start+with w:step w:subjec w:subjec+| w:succes w:talk+to
      w:that+can w:them+so w:there+are w:they+ve w:thirty+day w:to+write w:tomorr w:trade
      w:two+factor w:two+of w:user+do w:variav w:venta w:websit w:weigh w:weigh+up w:who+know
      w:with+empty w:with+one w:withou+checki w:you+are w:|+any w:|+concre w:|+cut w:|+descri
      w:|+import w:|+integr w:|+justif w:|+mas w:|+menu w:|+muda w:|+on w:|+onde w:|+pin w:|+priori
      w:|+queue w:|+quick w:|+redesi w:|+screen w:|+self w:|+set w:|+shortl w:|+sign w:|+six
      w:|+weigh
  - weight: -0.12
    features: >
      act:examine>findings field:payments+ manner:fault manner:fault? w:16+| w:3 w:acessa w:achiev+|
      w:agora w:algo w:arm64 w:around+| w:arrast w:badge w:banner w:best+| w:biblio w:bin w:box
      w:bring w:bug w:bump w:by+hand w:callba w:colour w:com+teste w:consum+de w:cover+it w:datase
      w:date w:de+lista w:de+mi w:descue w:do+we w:drift w:due w:eleven w:email+from w:error+del
      w:estoqu+| w:expire w:faz+sentid w:friday+| w:grafan w:guide+| w:happil w:hittin w:icon
      w:in+my w:issue+| w:it+to w:it+would w:keep+going w:key w:legend w:letra w:lock+screen
      w:login+with w:long+line w:model+for w:more+social w:muestr w:no+hay w:node+16 w:nothin+to
      w:on+lock w:one+out w:ordena+por w:owner+can w:padre w:parar+no w:people+see w:pharma w:pick+|
      w:pictur+| w:platfo w:pro+| w:que+le w:quem+tem w:quiet w:rank w:rank+them w:ready+before
      w:refato w:refaz w:refund+| w:resume w:review+archit w:rewrit+or w:s+ticket w:saem w:saving
      w:scenar+for w:search+| w:senha+do w:servic+return w:sidewa w:slot+| w:solo+quiero w:star
      w:statu w:stolen w:swap+| w:switch w:telefo+| w:tell w:that+out w:though+it w:ticket
      w:to+bottom w:to+it w:to+keep w:to+servic w:transa w:true+| w:under+ten w:uns w:usan w:use+thi
      w:veo w:we+get w:we+have w:what+it w:what+they w:where+are w:where+people w:will+happil
      w:writin w:|+bump w:|+consum w:|+custom w:|+design w:|+doc w:|+everyo w:|+fecha w:|+handle
      w:|+mi w:|+minha w:|+model w:|+people w:|+rank w:|+refaz w:|+reques w:|+rework w:|+scroll
      w:|+send w:|+servid w:|+si w:|+turn w:|+walk w:|+warn w:|+websoc
  - weight: -0.13
    features: >
      w:17 w:admin+| w:admini w:again w:agreed+| w:al+cambia w:aqui w:around+it w:at+glance
      w:before+anyone w:behave w:change+defaul w:change+that w:clave w:cola+de w:collea w:come+from
      w:ctrl w:de+admini w:de+api w:descri+old w:displa w:drive w:easier w:ending w:es+lo w:fila
      w:fortun w:fuera+| w:got w:guia w:in+app w:java w:javasc w:key+is w:left+in w:leitor w:live+|
      w:logged+in w:loggin+librar w:mapa+| w:mas w:medica w:mensaj w:minimo+que w:minuto+|
      w:mode+that w:must+have w:nova w:numa w:of+old w:one+handed w:only+have w:or+one
      w:outra+pessoa w:parece w:pasa w:passar w:passar+por w:pause w:pelo w:phone+number w:plano
      w:playli w:possib+| w:prefer w:proble w:profes w:propos+how w:provid+s w:refere+| w:refund
      w:rich w:rich+text w:role+so w:safe w:say+why w:screen+| w:serve+para w:sh w:sh+| w:stale
      w:still+get w:storie+| w:sube w:sync+comman w:tell+me w:test+for w:text+editor w:they+be
      w:tiny w:to+each w:token+do w:toolba w:touch w:type+column w:up+halfwa w:used w:weekly
      w:welcom w:well w:well+enough w:who+has w:with+type w:|+appoin w:|+ci w:|+mail w:|+point
      w:|+sube w:|+thi
  - weight: -0.14
    features: >
      act:alter>documents w:achiev w:add+test w:adivin w:al w:album w:area+do w:arregl w:atrasa
      w:behind+| w:borra w:bottom w:by+side w:caminh+| w:carrin w:cashie w:come w:confli
      w:crea+pantal w:custom+to w:custom+| w:dame w:de+acesso w:de+baja w:dropdo w:each+run
      w:else+is w:este w:expres w:extern w:eye+| w:haga w:i+sent w:in+backgr w:in+client w:instru
      w:intere+| w:invent+| w:json+| w:kanban+board w:kb w:livre w:loan w:locked w:mi+cuenta
      w:missin w:nice w:no+one w:not+get w:on+| w:owner w:oye w:para+ler w:parar w:que+mis w:que+|
      w:read+from w:reconn w:reserv+con w:respon+| w:return w:rework+that w:screen+work w:se+que
      w:sharin w:shoppe w:side+by w:sleep+| w:someth+to w:someti w:storef w:time+in w:timeta
      w:tipo+de w:to+my w:unlock w:unlock+| w:unused w:wake w:we+do w:websoc+| w:what+else
      w:what+person w:when+order w:|+cashie w:|+dame w:|+decide w:|+editar w:|+estoqu w:|+name
      w:|+nos w:|+ordena w:|+propos w:|+review w:|+sort
  - weight: -0.15
    features: >
      act:make>decisions field:user_interfaces? manner:and_build_it manner:and_build_it? w:2+| w:adr
      w:ano w:api+| w:asking w:backgr+| w:baixa w:behavi w:book+| w:boot w:bot w:boton w:can+change
      w:confer w:consum w:count w:crash+report w:cual w:dead+end w:decide w:demai w:devuel
      w:dispos+| w:donor w:ele w:em+requis w:even+when w:everyb w:false w:faq w:few w:fica
      w:for+them w:give+me w:going+back w:half w:hotel w:hour+| w:imagem w:into+one w:ipad w:is+one
      w:isso+| w:leer w:line+functi w:load w:mismo w:move+all w:must+not w:nivel w:option+|
      w:or+should w:other+is w:part+| w:pedind w:percen w:perde w:player w:podem w:por+de w:por+sms
      w:que+es w:questi+| w:quote w:read w:receta+| w:render+| w:reword+them w:right+to w:se
      w:siguen w:tamanh w:that+they w:thing+we w:to+pull w:total w:up+| w:value+| w:van+| w:veze
      w:veze+| w:we+only w:what+will w:with+keyboa w:worker+| w:would+be w:|+acresc w:|+after
      w:|+anyone w:|+only w:|+refact w:|+tem w:|+use
  - weight: -0.16
    features: >
      act:devise>designs act:write>requirements field:credentials? w:abando w:abando+| w:again+|
      w:along w:app+keep w:as+altern w:at+my w:board+| w:cada+versio w:cambio+| w:caminh w:claro
      w:clean w:commun w:conseq w:conseq+| w:coorde w:decide+what w:design+it w:each+one w:exampl
      w:expiry w:glance w:habit w:http+| w:index+| w:landlo w:level w:licenc w:list+what w:lote
      w:make+each w:memori w:musica+| w:nested w:noite w:notifi+centre w:on+phone w:one+run
      w:out+which w:parall w:pedido+| w:pela+primei w:picker w:please+| w:primei+vez w:proof
      w:public+holida w:quem+abre w:ran w:recept w:recurr+event w:releas+| w:render w:rent+remind
      w:reserv+| w:row+| w:script+that w:semana+| w:shell w:should+each w:since w:tamper w:thi+app
      w:to+their w:up+with w:used+| w:vece+| w:ventan w:wall w:warn w:we+lose w:weathe w:which+of
      w:|+arregl w:|+close w:|+here w:|+kick w:|+log w:|+pessoa
  - weight: -0.17
    features: >
      last:settle w:0+| w:404 w:about+one w:abused w:abused+| w:acresc w:added w:adding w:ante
      w:aparec+inteir w:availa w:becaus+we w:build+me w:cadast w:calend w:can+charge w:celula+|
      w:claim w:confus+| w:de+tarea w:deploy+| w:es w:estao w:expens+| w:for+four w:forty+line
      w:functi+in w:gauge w:going w:handed w:handed+| w:hide w:invali w:large w:launch w:librar
      w:me+your w:mile w:mobile+app w:modulo+de w:more w:nos w:out+what w:overwr w:parser w:pasar+|
      w:people+| w:produt w:promis w:que+entra w:que+fica w:readme+| w:really w:redi w:reshap
      w:restar+| w:secret w:seven w:she w:shortl w:sigue w:slug w:stat w:stay+on w:svg w:teste+|
      w:that+part w:they+were w:think+of w:to+put w:transl w:treino w:vale+pena w:view+for w:view+|
      w:way+back w:we+print w:weight w:wish w:you+d w:zero w:|+alguem w:|+archit w:|+avalia
      w:|+device w:|+passwo w:|+reshap w:|+say w:|+slug w:|+tag
  - weight: -0.18
    features: >
      field:product_planning field:product_planning? w:add+missin w:automa+check w:baffle w:case+for
      w:change+to w:coding w:comma w:constr+| w:cuenta+| w:dar w:debug w:deja w:em+csv w:especi
      w:every+module w:finish w:first+run w:fix+it w:for+| w:foto+de w:handle+| w:have+not w:house
      w:house+| w:hypoth w:lower w:missin+from w:nome w:nome+do w:nothin+| w:opinia w:paymen
      w:privad w:que+precis w:resolv+| w:revisa w:reword w:send+it w:set w:should+i w:si w:social
      w:sql w:stay+| w:stripe w:teenag w:term w:term+| w:terraf w:time+zone w:to+match w:to+regist
      w:twilio w:venda w:what+give w:zoom+para w:|+drop w:|+editor w:|+export w:|+falta w:|+mostra
      w:|+nadie w:|+procur w:|+public w:|+revisa w:|+reword w:|+rewrit w:|+you
  - weight: -0.19
    features: >
      act:write>other w:acesso+| w:agreed w:ajusta+| w:ante+de w:anythi+| w:are+we w:back+|
      w:badge+| w:baja w:can+| w:cancel+| w:classe w:client+keep w:codigo+de w:comman+| w:correo+|
      w:counte w:da w:discou w:dispos w:do+with w:enviro+| w:error w:essa w:ffmpeg w:for+recurr
      w:halfwa w:has+no w:hit w:in+each w:indica w:input w:it+into w:it+time w:just+by w:lista+de
      w:loggin w:migra+para w:mobile w:mornin w:new+user w:normal w:nossa w:not w:not+trust
      w:one+time w:only+one w:our+xml w:output w:overvi w:people+will w:pickle+load w:place
      w:que+produt w:query+| w:quital w:relato w:remove w:rent w:repo w:scenar w:sei w:servid+de
      w:set+up w:skip w:streak w:suppor+staff w:surnam w:task+| w:tela+| w:ten+second w:tenga
      w:tenga+su w:that+s w:ticket+| w:token w:tudo+que w:ultima w:ultimo w:use w:variab w:walk
      w:we+call w:worker w:write+adr w:write+up w:|+cuando w:|+got w:|+link w:|+qualqu w:|+quital
      w:|+state w:|+thing w:|+vale
  - weight: -0.2
    features: >
      field:user_interfaces+ last:describe w:16 w:act w:applic w:applic+| w:attach+pdf w:break+|
      w:comand w:conser+| w:de+usar w:decide+| w:error+de w:exit w:friday w:git w:grey w:hace w:her
      w:inbox w:invoic+| w:it+| w:iten w:kanban w:let+me w:melhor w:ni w:note w:off+| w:open+| w:our
      w:pide w:procur w:proper+| w:quai w:queue w:random w:round w:shift w:ship+| w:six+year w:start
      w:syntax w:team+s w:that+must w:these w:thinki w:throug+how w:tiene+sentid w:time+out w:tipo
      w:title w:token+| w:travel w:usa w:what+could w:wiki w:write w:|+automa w:|+coloca w:|+so
      w:|+store
  - weight: -0.21
    features: >
      field:credentials w:40 w:altern w:apunta w:aviso w:can w:can+still w:chat w:column+| w:commen
      w:compar w:de+pedido w:del w:do+client w:faz w:filtro+de w:for+later w:for+us w:foreve
      w:google w:in w:linha w:login+for w:manual+| w:match w:menu+| w:next+to w:number+| w:person
      w:pictur w:presen w:rate w:redise w:repeti w:reques+| w:sai w:see+what w:somebo w:to+try
      w:valida w:what+we w:wrong+| w:|+catalo w:|+en w:|+half w:|+redise w:|+someon w:|+someth
      w:|+troca
  - weight: -0.22
    features: >
      act:ask>requirements field:user_interfaces w:ask w:audit w:book w:coloca w:cuando w:decima
      w:decima+| w:differ w:eye w:hash w:keyboa w:kick w:make+that w:markdo+render w:mock w:mqtt
      w:naviga w:on+with w:out+for w:parame w:please w:que+se w:recove w:right w:scope+it w:sort
      w:sound+like w:tela w:telefo w:them+proper w:thing+that w:think w:trial w:troca w:two+|
      w:zone+| w:|+genera w:|+their
  - weight: -0.23
    features: >
      w:adicio w:answer+| w:backup w:blog w:cachin w:clock w:data+model w:define+que w:dessa w:empty
      w:foi+descon w:get w:go+to w:imposs w:intere w:lighte w:musica w:order w:pessoa w:pickle
      w:read+our w:rewrit+it w:right+now w:seed w:sessio w:sobre w:spec w:stick w:table+for
      w:that+into w:think+it w:true w:up w:view+of w:yaml w:|+adicio w:|+are w:|+escrev w:|+escrib
      w:|+explai w:|+if w:|+offer w:|+solo w:|+unread w:|+viewer w:|+would
  - weight: -0.24
    features: >
      act:ask w:apaga w:atuali w:blank w:compro w:devolu w:direcc w:go+with w:layer w:nosso w:numero
      w:pnpm+| w:que+gente w:que+lo w:regist w:sign+up w:studen w:us+to w:warnin w:|+acha w:|+mira
      w:|+other w:|+sessio w:|+tiene
  - weight: -0.25
    features: >
      w:agrega w:along+with w:api+key w:carry+on w:click w:consol w:copia w:de+reserv w:dev w:dez
      w:dez+minuto w:done w:email w:from+their w:grafic w:honest w:i+have w:if+you w:in+javasc
      w:jest w:know+about w:listen w:modo w:mood w:not+| w:one+proces w:pagina+de w:plu w:restau
      w:semana w:spell+out w:split+bill w:tarjet w:three+differ w:to+know w:to+severa w:when+they
      w:|+agrega w:|+permit w:|+proces w:|+spell
  - weight: -0.26
    features: >
      w:accept w:bill+| w:conver+de w:cookie w:de+mapa w:de+sms w:emplea w:gasto w:hora w:me+where
      w:no w:nothin w:pedido w:probar w:pupil w:put w:s+messag w:see+their w:settin+page w:shown
      w:so+quero w:so+that w:still+open w:straig w:tarjet+| w:think+throug w:va w:vended w:viewer
      w:|+cover w:|+give
  - weight: -0.27
    features: >
      field:documentation? w:acceso w:alguem w:binary w:call w:depend+inject w:docker w:else+|
      w:entra w:form+| w:free+| w:ini w:length w:let+you w:levar w:move+it w:nasty w:pena
      w:rewrit+them w:segund w:switch+to w:test+| w:they+see w:to+do w:webhoo w:would+look w:zoom
      w:|+our
  - weight: -0.28
    features: >
      act:ask>other act:examine>decisions act:write act:write>decisions manner:opinion
      manner:opinion? w:ask+for w:check+that w:fake w:it+throug w:it+up w:levant w:lista w:mira
      w:mislea w:ou w:permit w:pull w:quick w:reader w:reset w:result+| w:s+mislea w:short w:sketch
      w:stay w:tarea w:up+how w:vale w:withou+losing w:you w:you+can w:|+do w:|+given w:|+nosso
      w:|+rename w:|+show w:|+sketch
  - weight: -0.29
    features: >
      w:campo w:criter w:dejalo w:descar w:descon+| w:find w:form w:hook w:it w:jwt w:layout
      w:on+each w:pago w:panel w:port+| w:propos w:unique w:|+dejalo w:|+es w:|+upgrad
  - weight: -0.3
    features: >
      field:dependencies field:performance? field:programming? w:5 w:betwee w:crash w:creati
      w:en+movil w:enough w:file+| w:lector w:page+| w:privat w:remind w:remind+| w:run+tour
      w:throug+it w:tour w:tour+for w:twice w:unit w:who+can w:|+nobody w:|+sugges
  - weight: -0.31
    features: >
      w:algo+que w:coisa+| w:corner w:desenh+arquit w:doe w:give+up w:i w:ordena w:por+que
      w:should+do w:side+of w:|+list
  - weight: -0.32
    features: >
      w:acha w:button+| w:demo w:deprec w:deve w:find+out w:helper w:it+down w:messag w:need+to
      w:node w:our+own w:out w:restar w:should+mobile w:storie w:strang w:thing w:to+see w:waitin
      w:|+think w:|+who
  - weight: -0.33
    features: >
      w:cobrar w:end+up w:fecha w:invoic w:issue w:print w:reason+| w:search w:spell w:su+base
      w:test w:though w:view w:with+same
  - weight: -0.34
    features: >
      w:all+| w:anadir w:can+be w:charge w:come+out w:mainte w:pagina w:parser+| w:passwo w:split
      w:want+to w:|+acros w:|+baixa
  - weight: -0.35
    features: >
      act:describe>other field:accessibility? w:fichei w:gps w:horari w:item w:ler w:pnpm
      w:signed+in w:websoc w:were
  - weight: -0.36
    features: >
      w:alread w:course w:csv w:cualqu w:de+dato w:descon w:escrev w:expens w:field+| w:given w:name
      w:proces+with w:readme w:senha w:sleep
  - weight: -0.37
    features: >
      w:cost w:de+novo w:downlo w:filtro w:folder w:logged w:mapa w:para+quem w:port w:questi w:some
      w:we+need
  - weight: -0.38
    features: >
      manner:tiny manner:tiny? w:confus w:go+back w:listin w:para+as w:post+| w:their+first
  - weight: -0.39
    features: >
      manner:tiny+ object:requirements w:addres+| w:leave w:manual w:on+every w:salon w:value
      w:|+client w:|+it
  - weight: -0.4
    features: >
      last:examine w:checki w:desde w:functi w:npm w:public+| w:rename w:s+just w:simpli w:up+in
      w:what+are w:|+simpli
  - weight: -0.41
    features: >
      field:documentation w:result w:sent
  - weight: -0.42
    features: >
      w:ajusta w:alguie w:fetch w:inject w:py+| w:sabe w:tap w:thread w:we+use w:|+ajusta
  - weight: -0.43
    features: >
      act:mend field:testing+ w:enviro w:explai w:get+it w:integr w:look w:nadie w:pela w:sugges
      w:url
  - weight: -0.44
    features: >
      w:before w:github w:mostra w:nombre
  - weight: -0.45
    features: >
      w:consul w:filter w:html w:in+with w:ship w:show w:submit w:writte w:|+databa
  - weight: -0.46
    features: >
      act:describe w:login w:mail w:one+| w:produc+| w:quando w:say w:way+to w:why+| w:|+al
  - weight: -0.47
    features: >
      field:localisation w:onboar w:sentid w:sound w:which w:|+can
  - weight: -0.48
    features: >
      w:can+read w:como+se w:conseg w:formul w:review w:them+in
  - weight: -0.49
    features: >
      field:security field:security? field:testing field:testing? w:cancel w:correo w:invent
      w:lettin
  - weight: -0.5
    features: >
      field:cloud_costs? field:law field:law? w:bank w:four w:implem+it w:just w:mode w:signed
  - weight: -0.51
    features: >
      longer:6 w:draft
  - weight: -0.52
    features: >
      act:mend>other w:case w:image w:mark w:py w:type
  - weight: -0.53
    features: >
      mood:question w:base+de w:becaus
  - weight: -0.54
    features: >
      w:holida w:thi+one w:user
  - weight: -0.55
    features: >
      act:alter>requirements w:import
  - weight: -0.56
    features: >
      w:defaul w:teste
  - weight: -0.57
    features: >
      w:caso w:fail
  - weight: -0.58
    features: >
      field:observability w:pin w:refact w:|+for
  - weight: -0.59
    features: >
      w:sms
  - weight: -0.6
    features: >
      w:file
  - weight: -0.61
    features: >
      w:comman w:import+| w:try
  - weight: -0.62
    features: >
      w:http w:people w:|+doe
  - weight: -0.63
    features: >
      w:how+should
  - weight: -0.64
    features: >
      field:accessibility field:observability? w:attach w:button w:gente w:|+remove
  - weight: -0.65
    features: >
      w:better w:foi w:tag
  - weight: -0.66
    features: >
      w:1 w:read+|
  - weight: -0.67
    features: >
      w:send w:why
  - weight: -0.69
    features: >
      w:0 w:page
  - weight: -0.7
    features: >
      w:what+should
  - weight: -0.72
    features: >
      w:or w:reques
  - weight: -0.73
    features: >
      w:endpoi w:query
  - weight: -0.74
    features: >
      w:|+is
  - weight: -0.75
    features: >
      w:could w:esta w:|+de
  - weight: -0.76
    features: >
      w:settin
  - weight: -0.81
    features: >
      w:look+|
  - weight: -0.82
    features: >
      w:is
  - weight: -0.84
    features: >
      w:archiv
  - weight: -0.87
    features: >
      w:le
  - weight: -0.91
    features: >
      w:week
  - weight: -0.93
    features: >
      w:menu
  - weight: -0.95
    features: >
      w:wrong
  - weight: -0.96
    features: >
      w:whethe
  - weight: -1.0
    features: >
      w:pdf
  - weight: -1.11
    features: >
      w:list
