# Written by benchmarks/routing_train.py. Edit its data, not this file.
bias: 0.42
bands:
  - weight: 2.05
    features: >
      w:app
  - weight: 1.78
    features: >
      field:performance
  - weight: 1.71
    features: >
      act:compare
  - weight: 1.7
    features: >
      act:settle
  - weight: 1.67
    features: >
      w:featur
  - weight: 1.6
    features: >
      w:implem
  - weight: 1.59
    features: >
      w:down
  - weight: 1.57
    features: >
      field:accessibility
  - weight: 1.56
    features: >
      act:compare>other
  - weight: 1.53
    features: >
      w:over
  - weight: 1.43
    features: >
      w:todo
  - weight: 1.37
    features: >
      w:site
  - weight: 1.36
    features: >
      w:is+there
  - weight: 1.33
    features: >
      w:note
  - weight: 1.28
    features: >
      act:devise
  - weight: 1.25
    features: >
      w:api+|
  - weight: 1.22
    features: >
      w:|+find
  - weight: 1.18
    features: >
      w:own
  - weight: 1.14
    features: >
      object:decisions w:state
  - weight: 1.12
    features: >
      w:servic
  - weight: 1.11
    features: >
      act:devise>other w:automa
  - weight: 1.1
    features: >
      field:databases
  - weight: 1.09
    features: >
      w:projec
  - weight: 1.05
    features: >
      w:suite
  - weight: 1.02
    features: >
      w:sistem w:|+every
  - weight: 1.01
    features: >
      field:system_structure field:system_structure?
  - weight: 1.0
    features: >
      w:usuari
  - weight: 0.98
    features: >
      w:checko
  - weight: 0.97
    features: >
      w:like
  - weight: 0.96
    features: >
      field:mobile?
  - weight: 0.95
    features: >
      w:accoun+| w:design
  - weight: 0.93
    features: >
      w:addres+|
  - weight: 0.91
    features: >
      w:|+search
  - weight: 0.9
    features: >
      last:settle w:test+|
  - weight: 0.88
    features: >
      w:shop
  - weight: 0.87
    features: >
      w:dato w:precis w:|+implem
  - weight: 0.86
    features: >
      w:post w:take
  - weight: 0.83
    features: >
      w:pessoa w:write
  - weight: 0.82
    features: >
      longer:12 w:here+| w:whatev
  - weight: 0.81
    features: >
      field:user_interfaces+
  - weight: 0.78
    features: >
      w:betwee w:outro w:schedu
  - weight: 0.77
    features: >
      act:write>requirements w:report w:way+to w:|+de
  - weight: 0.75
    features: >
      w:acros w:notifi
  - weight: 0.74
    features: >
      w:open w:stored w:team
  - weight: 0.73
    features: >
      field:payments w:altern w:will
  - weight: 0.72
    features: >
      w:d w:messag w:once w:proper w:try
  - weight: 0.71
    features: >
      act:settle>other field:security field:security? manner:upheaval manner:upheaval? w:factur
      w:record
  - weight: 0.7
    features: >
      w:conseg w:questi
  - weight: 0.69
    features: >
      field:outside_services? w:custom w:month w:you
  - weight: 0.68
    features: >
      w:idea w:librar w:tre w:|+people
  - weight: 0.67
    features: >
      w:curren w:how+should w:what+are
  - weight: 0.66
    features: >
      w:mesmo w:|+import w:|+por
  - weight: 0.65
    features: >
      w:how+to w:migrat w:time w:whethe
  - weight: 0.64
    features: >
      w:need w:su w:them
  - weight: 0.63
    features: >
      w:commen+| w:cria w:phone w:|+cria
  - weight: 0.62
    features: >
      w:usabil
  - weight: 0.61
    features: >
      w:dashbo w:not+| w:por+que w:refact w:switch
  - weight: 0.6
    features: >
      w:client w:test w:|+design
  - weight: 0.59
    features: >
      last:compare w:thousa w:what+would w:|+conver
  - weight: 0.58
    features: >
      field:testing field:testing?
  - weight: 0.57
    features: >
      manner:wish+ w:us+|
  - weight: 0.56
    features: >
      w:back+end
  - weight: 0.55
    features: >
      field:performance? longer:20 w:allow w:book w:rate w:while
  - weight: 0.54
    features: >
      field:identity+ w:que w:should+we w:us
  - weight: 0.53
    features: >
      act:write>documents w:make+them w:permit
  - weight: 0.52
    features: >
      w:bring w:escrib w:for+us w:image w:or w:rest w:|+what
  - weight: 0.51
    features: >
      w:audit w:requis
  - weight: 0.5
    features: >
      act:prove field:testing+ w:deberi w:see
  - weight: 0.49
    features: >
      w:can+be w:estao w:flow w:into w:much w:proces
  - weight: 0.48
    features: >
      w:server
  - weight: 0.47
    features: >
      act:write w:arregl w:caught w:every w:in+| w:metric w:reorga w:we+can w:|+allow w:|+arregl
  - weight: 0.46
    features: >
      field:outside_services last:devise w:menu w:mode w:standa w:to+take
  - weight: 0.45
    features: >
      w:desde w:down+| w:memory w:rule
  - weight: 0.44
    features: >
      w:are+we w:bookin w:catalo w:core w:panel w:pick w:redi w:servid w:staff w:up+| w:what+to
      w:|+bring w:|+someon
  - weight: 0.43
    features: >
      w:compan w:escopo w:fix+it w:let+people w:recurr w:replac w:six w:|+permit
  - weight: 0.42
    features: >
      act:write>checks w:commen w:separa
  - weight: 0.41
    features: >
      w:algori w:can w:cli w:contra+| w:office w:pedido+| w:|+switch w:|+user
  - weight: 0.4
    features: >
      w:anade w:de+pedido w:hand w:packag+| w:resolv w:wirefr w:|+anade w:|+write
  - weight: 0.39
    features: >
      w:escrev w:i+m w:isso+| w:m w:single w:wall w:would w:|+migrat
  - weight: 0.38
    features: >
      w:acesso w:contra w:day w:entre w:interf w:probar w:store w:suppor w:usuari+| w:why+|
  - weight: 0.37
    features: >
      field:privacy? w:it+so
  - weight: 0.36
    features: >
      field:distributed_work? w:ask+for w:build w:como w:fit w:forma w:gb w:hook w:publis w:securi
      w:shoppe w:teste+| w:|+refact w:|+reorga
  - weight: 0.35
    features: >
      act:settle>requirements w:aplica+| w:carry w:compra w:deixa w:existi w:expose w:find w:loadin
      w:person w:plan w:plugin w:sql w:their+own w:|+deixa w:|+escrev w:|+how
  - weight: 0.34
    features: >
      w:catego w:contac w:contro w:let w:new w:proyec w:simpli w:|+simpli
  - weight: 0.33
    features: >
      w:al w:by+email w:deploy w:for w:inside w:model w:sign+up w:system w:|+verify
  - weight: 0.32
    features: >
      mood:statement w:dado w:encryp w:encuen w:just+list w:leak w:otro w:projet w:quiere w:rebuil
      w:webhoo w:you+in w:|+replac
  - weight: 0.31
    features: >
      w:backup+| w:de+usuari w:duplic w:eviden w:fica w:notice w:schedu+| w:share w:stop+that w:toda
      w:with+their
  - weight: 0.3
    features: >
      field:distributed_work+ field:localisation+ w:add+user w:busine w:get+in w:improv w:pode
      w:post+| w:reorde w:token+are w:|+who
  - weight: 0.29
    features: >
      act:make last:prove manner:sweeping manner:sweeping? w:common w:dato+| w:defaul w:docume+como
      w:feed w:hundre w:phone+| w:por w:prueba w:row+| w:versao w:would+you w:|+email w:|+escrib
      w:|+let
  - weight: 0.28
    features: >
      field:identity field:payments? object:findings w:convie w:drop w:engine w:lo+que w:logged
      w:logged+in w:must w:notifi+| w:num w:option+are w:parte w:remind w:shared w:text w:to+it
      w:two+people w:with w:workin w:|+old w:|+server
  - weight: 0.27
    features: >
      field:interfaces_between_programs? field:product_planning field:product_planning?
      field:programming w:bun w:button+| w:enviad w:gasto w:identi w:pagina+| w:paid w:passwo+reset
      w:sesion w:switch+to w:their w:with+no w:wrong+| w:|+with
  - weight: 0.26
    features: >
      w:album w:apart w:apart+| w:aplica w:click w:com w:fetch w:have w:ledger w:mes w:need+to
      w:offlin w:route w:signed w:so w:they w:|+cada w:|+list
  - weight: 0.25
    features: >
      manner:unknowns manner:unknowns? manner:wish manner:wish? w:alguna w:can+still w:habria
      w:habria+que w:intern+| w:its w:ll w:outsid w:pedido w:react w:reques+for w:restab w:troubl
      w:what+you w:which+is w:who w:would+be w:would+we w:|+before w:|+que w:|+wirefr
  - weight: 0.24
    features: >
      act:describe>documents last:write w:autent w:code+| w:direcc w:donde w:emplea w:everyt+in
      w:expens w:her w:login+| w:pantal+| w:quai w:serve w:servic+| w:son w:up+with w:vece
      w:what+can w:|+contra w:|+quai
  - weight: 0.23
    features: >
      object:documents w:addres w:app+| w:at+thi w:base w:diagno w:featur+| w:issue w:its+own
      w:of+file w:of+loadin w:public+| w:rename w:so+that w:vez+| w:we+ve w:worksp w:worksp+|
      w:|+improv
  - weight: 0.22
    features: >
      w:event+| w:except w:glance w:how+would w:i+can w:link w:mid w:navega+| w:on+server w:other
      w:pricin w:right+| w:signed+in w:them+in w:transf w:v1 w:we+need w:|+give w:|+note
  - weight: 0.21
    features: >
      act:prove>other field:credentials+ w:antigo+contin w:at w:checko+| w:crash+on w:email+|
      w:if+you w:inicio w:is+wall w:of+thi w:our+| w:poder w:presup w:presup+| w:rework w:table
      w:time+| w:to+| w:uso w:voce w:vs w:wall+of w:with+link w:|+me w:|+someth
  - weight: 0.2
    features: >
      field:interfaces_between_programs w:add+docstr w:becaus+we w:caller w:comand+de w:coment
      w:editin w:everyb w:exchan w:explic w:factur+del w:fluxo w:in+with w:leitor w:match w:ningue
      w:nosso w:on+phone w:por+correo w:que+falla w:refund w:report+page w:rewrit w:svelte w:togeth
      w:valida w:when w:with+one w:worker w:xml w:|+com w:|+explic w:|+ningue w:|+retry w:|+test
  - weight: 0.19
    features: >
      act:examine>designs act:make>other field:dependencies? w:1+0 w:access w:agrega w:altern+to
      w:backen w:book+| w:clas w:direto w:docume+de w:drop+| w:manipu w:nightl w:no+| w:passo
      w:passo+passo w:path+| w:procur w:run w:seguir w:until w:us+to w:wareho w:websit w:weekly
      w:what w:|+after w:|+agrega w:|+close w:|+make w:|+one w:|+you
  - weight: 0.18
    features: >
      object:checks w:abrir w:add+passwo w:adding w:ao w:cadast w:cobert w:despue w:direcc+|
      w:disena w:ejecut w:escopo+da w:expens+| w:hook+| w:idea+| w:implem+it w:instru w:instru+|
      w:intent w:mile w:mode+| w:modela w:moment w:nueva w:online w:only w:pay w:reserv+| w:saniti
      w:statu w:stream w:tap w:user+input w:what+could w:when+two w:|+disena w:|+guarda w:|+my
      w:|+run
  - weight: 0.17
    features: >
      field:databases+ last:make manner:and_build_it manner:and_build_it? w:add+csv w:ahora w:authen
      w:back+office w:bin w:can+see w:codeba w:comuni w:covera w:de w:delive w:doe+what w:even+when
      w:file+| w:how w:invoic w:javasc w:memori w:networ w:new+user w:permis w:princi w:princi+|
      w:pueda w:rememb w:replac+it w:requis+| w:rotate w:rotate+| w:ship w:stripe+| w:tienda
      w:tienda+| w:to+their w:usabil+| w:we w:we+build w:we+have w:who+can w:|+ahora w:|+audit
      w:|+como w:|+config
  - weight: 0.16
    features: >
      last:describe manner:opinion manner:opinion? w:chat w:de+cada w:dotdot w:edit w:etique w:event
      w:how+much w:indepe w:it+down w:mes+| w:metric+for w:modulo w:nice w:numa w:of+docume w:onboar
      w:only+by w:podem w:produt w:race w:read+our w:read+up w:reprod w:role w:still+get w:thread
      w:turn+thi w:up w:when+they w:|+encryp w:|+hash w:|+requir
  - weight: 0.15
    features: >
      manner:fault+ manner:sweeping+ manner:upheaval+ w:al+cerrar w:atra w:billin w:build+| w:c+|
      w:cerrar w:diagno+| w:dime+que w:docume w:filtro w:find+| w:fix w:formul+de w:give+them
      w:it+in w:librar+| w:mean w:not+be w:once+if w:or+no w:our+token w:parser+| w:photo w:planil+|
      w:postgr w:postin w:proyec+| w:segura w:system+| w:that+into w:they+can w:throug w:where
      w:you+d w:|+al w:|+new w:|+or
  - weight: 0.14
    features: >
      object:designs w:anythi+| w:at+our w:base+de w:break+| w:close+it w:coding w:como+voce
      w:compar w:compra+| w:config+file w:cover w:cualqu w:dado+de w:dashbo+| w:de+dato
      w:email+addres w:encryp+stored w:end+from w:end+| w:error+messag w:form+is w:get+you
      w:going+from w:hasta w:histor+de w:instea+of w:it+can w:it+would w:lay w:layout w:losing
      w:multip w:nadie w:our+test w:reader w:restru w:retrie w:sabe w:same w:sectio+in w:sin
      w:storag w:tracki w:use+| w:user+guide w:|+lay w:|+restru
  - weight: 0.13
    features: >
      act:ask>checks act:make>designs field:distributed_work w:abused w:abused+| w:anothe+s w:behalf
      w:belong w:busca+| w:carry+on w:de+confir w:email w:estado w:fiscal w:give+it w:has+to
      w:in+here w:instea w:it+time w:keepin w:know w:let+user w:let+you w:list+| w:local w:mandan
      w:moment+| w:novo w:option w:parser w:recipe w:resume w:runboo w:runboo+for w:set+up
      w:sistem+| w:source w:upgrad w:usado w:whenev w:whoeve w:write+runboo w:|+client w:|+convie
      w:|+fix w:|+other w:|+put w:|+rework w:|+whoeve
  - weight: 0.12
    features: >
      last:examine w:add+login w:aluno w:amigo w:auth w:blind w:can+read w:conta+| w:conver w:copiar
      w:csv w:csv+import w:de+api w:de+otro w:depend+| w:differ w:door w:editor w:email+to w:en+su
      w:even w:give w:google w:guide w:in+parall w:is+not w:live w:mainta w:mainta+| w:muda w:need+|
      w:order+| w:overwr w:page w:pantal w:parall w:paso w:people+can w:plano w:plano+de w:podria
      w:privat w:promis w:proper+| w:pueden w:que+se w:rating w:red+| w:reescr w:reset+| w:sair
      w:should+not w:small w:sms w:state+in w:storie w:tap+| w:value+| w:visito+who w:were
      w:window+| w:with+code w:|+alguie w:|+automa w:|+compar w:|+everyo w:|+half w:|+manual
      w:|+nobody w:|+redi w:|+route w:|+state w:|+suite w:|+three w:|+usuari
  - weight: 0.11
    features: >
      field:localisation w:agree w:anade+prueba w:anadir w:ao+mesmo w:audit+| w:best w:centra
      w:centra+| w:close+tab w:cual w:define w:demo w:evento w:evento+| w:everyo+in w:follow
      w:invent w:is+admin w:it+has w:it+work w:leak+| w:log+| w:mesmo+tempo w:migra w:monoli w:move
      w:mundo w:necesi w:outra w:pago w:passwo w:people+keep w:quero w:reserv w:scope w:setup w:slow
      w:tempo w:that w:that+list w:them+throug w:three+differ w:tiene w:todo+mundo w:tool+| w:vite
      w:vite+| w:web+| w:what+our w:|+bot w:|+define w:|+inform w:|+melhor w:|+migra w:|+quero
      w:|+reprod w:|+somebo
  - weight: 0.1
    features: >
      act:describe field:payments+ field:product_planning+ manner:irreversible manner:irreversible?
      w:add+missin w:ambien+de w:append w:are+too w:assess w:assess+| w:back+| w:by+hand w:callba
      w:coding+| w:comman w:covera+on w:de+negoci w:done w:driver w:editor+| w:first w:for+| w:from
      w:functi+| w:github w:handed w:handed+| w:hay+que w:holdin w:i+ll w:imposs w:key+| w:ll+do
      w:mejora w:millio w:mira w:mobile w:mucho w:negoci w:on+tablet w:out+how w:overla w:paying
      w:paying+| w:pedido+com w:postgr+| w:profes w:que+fica w:reconn w:refact+parser w:regra
      w:regra+de w:safe+| w:shape w:she w:someti w:strang w:struct w:surviv w:tablet w:tarea
      w:test+that w:there+| w:to+be w:tool w:tudo w:upload w:view+for w:viewer w:we+should
      w:workin+| w:worst w:you+can w:|+aplica w:|+app w:|+descri w:|+driver w:|+mejora w:|+mira
      w:|+on w:|+rewrit w:|+see w:|+suppor w:|+viewer
  - weight: 0.09
    features: >
      act:alter>other w:8 w:aceita w:album+| w:anunci w:approv w:area w:arregl+| w:banco+| w:based
      w:browse w:busine+rule w:cada w:campo w:chart+| w:com+acesso w:correo+| w:data+| w:de+reserv
      w:demai w:devolu w:disagr w:do+servid w:do+they w:draw w:enviro+variab w:fake w:in+page
      w:infini w:it+into w:keep+workin w:llegan w:me+where w:my+note w:neighb w:nested w:nos+|
      w:note+| w:one+s w:para+nos w:para+quem w:public w:queda w:reason w:receiv w:roadma w:s+data
      w:s+messag w:script+that w:se+pueda w:smalle w:sortin w:survey w:tarefa w:them+into w:thi+|
      w:user+can w:we+only w:webhoo+| w:|+back w:|+con w:|+encuen w:|+pessoa w:|+precis w:|+say
      w:|+transf
  - weight: 0.08
    features: >
      act:ask act:ask>decisions act:examine>other field:programming? w:accoun w:acesso+| w:added
      w:age w:alread w:audito w:audito+de w:been w:browse+| w:cause w:cause+| w:check+whethe w:claro
      w:claro+| w:clinic w:compon+in w:contro+| w:cuadra w:custom+say w:d+like w:dame w:de+gasto
      w:editar w:estoqu w:every+module w:eviden+| w:export+to w:findin w:gps w:grown w:horari
      w:horari+| w:i+d w:i+need w:image+in w:is+single w:lancam w:let+custom w:list+of w:lock
      w:loggin w:manual w:member w:micros w:mode+that w:month+s w:movil w:movil+| w:newcom w:older
      w:on+how w:passwo+| w:patien w:por+catego w:pro w:pro+| w:puedan w:quebra w:region w:reorga+|
      w:repeti w:search w:sendin w:sent w:set+it w:sharin w:start+with w:step+| w:succes w:teste
      w:them+| w:there+are w:thi+featur w:to w:to+use w:trust w:twelve w:unit w:unit+test w:venda
      w:vulner w:walk+throug w:what+we w:who+s w:why w:you+put w:|+aluno w:|+dame w:|+estoqu w:|+i
      w:|+necesi w:|+price w:|+set w:|+stock w:|+upgrad
  - weight: 0.07
    features: >
      act:examine act:examine>decisions act:make>findings field:privacy field:user_interfaces
      w:accesi w:acros+all w:actual+| w:admin w:anythi+in w:api+key w:aplica+en w:automa+| w:away+|
      w:behind w:by w:by+callin w:callin w:ci w:con+su w:csv+| w:de+todo w:despue+| w:do+sistem
      w:dua w:em+csv w:engine+so w:entre+servic w:entreg+| w:escrev+teste w:fase w:feel w:figure
      w:flow+for w:for+them w:fora w:formul w:fortun w:frame w:genera w:handle w:how+we w:interf+|
      w:item+| w:laptop w:lector w:like+to w:markdo+render w:move+to w:one+see w:organi w:out+of
      w:over+| w:paid+| w:passa w:pedido+de w:pena w:perdem w:por+fase w:primei w:produc w:produt+|
      w:proxy w:proxy+| w:prueba+de w:que+ya w:recomp w:render w:reserv+con w:rule+| w:s+page
      w:salary w:say+which w:say+why w:screen+| w:see+anothe w:sellin w:sem+intern w:should+only
      w:straig w:submit+| w:sus w:task+| w:tela+de w:tempo+| w:there+anythi w:thi+one w:togeth+|
      w:troca+| w:usabil+do w:venta w:ver w:ver+pedido w:vier w:wake w:websoc w:which w:you+ask
      w:|+build w:|+cambia w:|+carry w:|+confir w:|+cover w:|+docume w:|+drop w:|+figure w:|+game
      w:|+mas w:|+nadie w:|+proces w:|+token w:|+websoc
  - weight: 0.06
    features: >
      act:devise>decisions act:examine>checks act:mend act:prove>checks w:arquit w:as+they
      w:at+glance w:behalf+| w:best+| w:bookin+form w:bug w:busca w:calcul+de w:callba+to w:can+only
      w:closed w:collec w:comput w:conseg+se w:contin w:contri+| w:custom+upload w:de+inicio
      w:decisi w:did w:emptie w:every+second w:export+featur w:fila w:filtro+por w:for+order
      w:for+our w:from+callba w:from+our w:gente w:github+| w:give+up w:grafic w:graphq w:grey
      w:harden w:have+to w:hit w:hostil w:impede w:in+reques w:inform w:inicio+| w:is+one w:it+|
      w:leer w:librer w:lista+| w:lookup w:mai w:marcar w:me+your w:model+| w:month+| w:new+contri
      w:no+puede w:node w:notice+| w:on+user w:outra+pessoa w:page+are w:para w:parte+| w:people
      w:people+use w:pickin w:price w:profil w:proof w:propos w:propri w:reach w:refres w:refres+|
      w:requir w:restau w:review+of w:right w:run+in w:s+behalf w:s+bookin w:see+first w:share+one
      w:should+pickin w:silent w:sqlalc w:start+up w:sustit w:tab+| w:tamper w:thing w:to+new
      w:tomorr w:transl w:unders w:userna w:variab+| w:vended w:warnin w:we+pay w:what+do
      w:where+should w:will+be w:write+user w:you+find w:|+break w:|+impede w:|+propos w:|+record
      w:|+thi w:|+which
  - weight: 0.05
    features: >
      act:make>documents w:2+0 w:able w:able+to w:add+export w:agenda w:ante w:api+de w:archit
      w:arrive w:as+opcoe w:back w:balanc w:banco w:be+able w:behavi w:binary w:board w:both+set
      w:can+change w:can+| w:carrin w:centre w:centre+| w:changi w:ci+| w:collea w:compon w:con+sus
      w:cope w:core+| w:crea w:credit w:custom+keep w:damage w:de+acesso w:de+pantal w:de+sesion
      w:de+teste w:differ+way w:downlo w:edge w:edge+case w:endpoi+| w:ever w:exit+code w:file+it
      w:find+cause w:find+edge w:free w:gift w:gift+card w:go+with w:google+| w:he w:helper+| w:html
      w:i+want w:in+readme w:inheri w:inicio+de w:inject w:intern w:is+off w:jwt w:layer
      w:layout+for w:let+them w:lettin w:list+what w:lista+de w:lo w:log+in w:logic+| w:login+for
      w:made w:micros+| w:mira+que w:move+from w:mvp w:mvp+| w:na+api w:not w:not+work w:nunca
      w:of+data w:online+| w:opcoe w:organi+| w:our+xml w:pagame w:page+on w:parall+| w:party w:pdf
      w:projet+| w:protec+| w:provid w:que+solo w:que+| w:real w:requir+for w:reset w:restor
      w:rewrit+it w:romper w:room w:run+code w:see+their w:sentid w:servic+de w:set+of w:shard
      w:she+could w:since+upgrad w:sincro w:site+| w:spacin w:spacin+| w:speed w:splitt w:string+|
      w:telefo w:test+or w:test+suite w:text+in w:than w:these w:third w:third+party w:thirty+day
      w:throug+it w:to+add w:tutori w:upgrad+| w:versio+| w:way w:we+re w:we+send w:where+are
      w:whethe+there w:wiki w:win w:win+| w:your+email w:|+crea w:|+faz w:|+for w:|+get w:|+just
      w:|+keepin w:|+pull w:|+quebra w:|+resolv w:|+shard w:|+sincro w:|+spacin w:|+speed w:|+that
      w:|+tiene
  - weight: 0.04
    features: >
      act:devise>designs act:order field:documentation? field:operations? manner:settled
      manner:settled? w:4+| w:acces w:admini w:before+we w:bigges w:bus w:cambia w:cli+| w:collab
      w:commun w:consol w:copia w:corner w:cover+it w:da+conta w:dato+de w:de+admini w:de+base
      w:de+busca w:deve+ficar w:doe+not w:each+other w:em+servic w:entera w:entire w:expiry+|
      w:factor w:fechar w:ficar w:for+notifi w:for+people w:format w:forum w:gap w:groupe
      w:groupe+by w:had w:in+client w:it+proper w:lancam+| w:lector+de w:link+sent w:listad
      w:listad+de w:login+with w:mistak w:more w:name+| w:new+one w:not+return w:not+trust w:nothin
      w:object w:once+| w:onto+it w:order+histor w:other+is w:overni w:overni+| w:own+|
      w:people+will w:pollin w:prd w:projec+| w:promis+| w:propon w:reader+| w:redesi w:regres
      w:resolv+| w:restar w:run+it w:schema w:scope+| w:see+what w:seller w:sent+to w:ser w:side
      w:sistem+em w:so+they w:someth w:sqlite w:stock+| w:stop+| w:storie+| w:suban w:subir
      w:suppor+staff w:teache w:term w:term+| w:that+down w:that+they w:that+would w:their+email
      w:they+see w:to+any w:to+consol w:to+one w:to+open w:to+regist w:to+severa w:to+write w:too
      w:true w:two+factor w:video w:volunt w:we+d w:we+run w:we+store w:whatev+you w:where+people
      w:would+it w:write+spec w:you+re w:|+check w:|+custom w:|+each w:|+enlace w:|+git w:|+hay
      w:|+linter w:|+lo w:|+lock w:|+nightl w:|+nothin w:|+patch w:|+privat w:|+produc w:|+propon
      w:|+redesi w:|+send w:|+separa w:|+staff w:|+stop w:|+thing w:|+worker
  - weight: 0.03
    features: >
      act:ask>other act:make>decisions field:identity? field:operations+ w:accent w:accent+|
      w:acessa w:add w:after w:altern+| w:any w:archit+| w:asking w:backlo w:be+made w:before+i
      w:big w:blank w:camara w:can+run w:cart w:causa w:causa+| w:change+when w:circul w:classe
      w:click+| w:cola w:con w:conta w:coupon w:cuenta w:custom+write w:dado+| w:day+| w:de+lista
      w:de+memori w:de+pago w:de+sistem w:de+verdad w:descri w:deskto w:deskto+app w:differ+thing
      w:diz w:do+it w:down+to w:encuen+causa w:entreg w:evalua w:everyt w:existe w:for+api w:for+it
      w:fuera w:fuera+| w:gasto+| w:gente+no w:guide+for w:guide+| w:half w:hash w:help+me w:here
      w:i w:in+editor w:input+| w:integr w:introd w:invest w:it+as w:it+doe w:it+on w:keep w:kind
      w:kind+of w:known w:large w:layout+| w:lighte w:linha w:link+| w:look+like w:look+| w:make
      w:memori+| w:merge w:migra+para w:mil w:mobile+app w:mock w:modulo+| w:monta w:most w:move+all
      w:nombre w:nos w:of+scope w:of+them w:on+with w:one+anothe w:one+databa w:open+source w:openin
      w:out+for w:out+what w:owner+can w:page+| w:pago+| w:para+isso w:para+postgr w:paso+de w:pela
      w:perder w:pipeli w:place w:playwr w:priori+backlo w:provid+s w:proxim w:push w:put+them
      w:questi+| w:read w:recome w:recome+| w:record+| w:recurr+event w:region+| w:remind+|
      w:report+that w:s+name w:screen w:search+| w:shell w:shop+s w:so+it w:someon+has w:sql+inject
      w:stolen w:store+| w:suppli w:templa w:that+run w:their+accoun w:there w:there+any
      w:they+should w:throug+| w:throw w:time+out w:to+keep w:to+people w:to+postgr w:to+them
      w:today w:verdad w:vulner+| w:web+app w:weekly+| w:where+would w:who+know w:with+test w:withou
      w:wizard w:worth w:would+| w:ya w:|+add w:|+browse w:|+cache w:|+deskto w:|+diz w:|+form
      w:|+gente w:|+introd w:|+monta w:|+report w:|+store w:|+templa w:|+while
  - weight: 0.02
    features: >
      act:mend>other field:credentials field:dependencies field:mobile field:observability?
      field:performance+ w:abre w:access+| w:acresc w:action w:adicio w:amenaz w:anothe w:ante+de
      w:antigo w:are+stored w:arquit+| w:at+all w:at+their w:aviso w:bank w:becaus w:behind+one
      w:buildi w:built w:buscad w:can+reach w:can+tell w:carrit w:carrit+| w:cashie w:catch w:choose
      w:codigo+de w:com+teste w:come+back w:como+se w:comple w:compro w:confus w:consul w:cpu
      w:de+mapa w:de+produt w:decide w:del+modulo w:delete+| w:descob+que w:descri+how w:device
      w:differ+| w:disena+pantal w:disk w:diz+que w:do+banco w:do+not w:docstr w:doi w:doing
      w:double w:eleven w:else+s w:en+servic w:end+to w:endpoi w:engine+| w:envio w:envio+| w:everyo
      w:exampl+| w:expiry w:faz w:figure+out w:for+every w:for+new w:for+one w:for+small w:front
      w:geocod w:graphq+| w:has+old w:hay+| w:head w:hide w:how+it w:i+do w:in+ci w:in+one
      w:inject+| w:into+proper w:it+somewh w:item w:ler w:like+| w:linter w:listin w:live+|
      w:look+at w:lost w:mainte w:mapa w:menu+| w:mismo w:monoli+| w:monta+plano w:navega w:nobody
      w:normal w:nos+convie w:not+do w:of+api w:offlin+| w:on+any w:on+our w:ordena+por w:orm
      w:our+own w:pagina w:panel+de w:parent w:pdf+librar w:people+who w:perfil w:pesqui w:pide
      w:plan+for w:ponla w:portal w:prueba+| w:qual w:que+librer w:querem w:query w:reason+|
      w:redise w:reestr w:replac+rest w:reques+from w:room+| w:s+wrong w:s+| w:saca w:same+|
      w:se+queda w:sectio w:sem+parar w:ship+| w:site+at w:slot w:so+| w:somewh w:state+|
      w:stored+as w:storie+for w:take+its w:ten w:tenant w:thi+app w:threat w:threat+model w:to+end
      w:to+know w:touche w:transa w:true+| w:two w:undo w:usa w:user+storie w:valida+| w:vario
      w:visito w:wareho+stock w:we+use w:why+doe w:with+it w:with+way w:worker+| w:write+one
      w:write+test w:wrong+with w:|+adicio w:|+atuali w:|+cashie w:|+clear w:|+invest w:|+link
      w:|+ponla w:|+qualqu w:|+redise w:|+reestr w:|+regist w:|+reset w:|+saca w:|+schedu w:|+scope
      w:|+spec w:|+team w:|+tela w:|+they w:|+think w:|+threat w:|+transl w:|+two w:|+why
  - weight: -0.02
    features: >
      act:ask>designs last:mend w:abando w:aceite w:along w:are+accept w:are+| w:author w:batch w:be
      w:checki w:claim+| w:clean w:connec w:conser w:conser+| w:copied w:corrig+| w:corrup
      w:criter+for w:custom+| w:cut w:da+api w:de+cuenta w:device+| w:devuel w:discou w:do w:do+what
      w:draft+| w:empty+| w:entry+| w:expect w:explai w:falla w:field w:first+| w:five w:fix+off
      w:for+thi w:foto w:front+end w:give+me w:green w:guarda w:have+no w:icon w:inteir w:invita
      w:is+still w:it+at w:it+from w:it+s w:it+up w:linha+| w:many w:mark w:na w:newlin w:no+readme
      w:nothin+to w:of+commen w:of+main w:one+in w:overfl w:page+for w:page+that w:part+| w:pasar+|
      w:pointe w:proble+| w:protec w:qualqu w:regist w:reject w:relato w:releas w:repo w:save+button
      w:saved+search w:shippi w:sign w:stop w:swap w:table+| w:that+prove w:thing+| w:vez w:walk
      w:we+keep w:whole w:you+think w:|+colour w:|+conser w:|+en w:|+explai w:|+from w:|+here
      w:|+only w:|+reject w:|+take w:|+tiny
  - weight: -0.03
    features: >
      manner:vague+ w:abando+| w:alguma w:ambien w:anybod w:anythi w:at+3 w:bad w:being w:bom
      w:calend w:cambio w:can+we w:colour w:conexi w:csv+export w:deprec w:digest w:docker
      w:enough+| w:exempl w:exempl+de w:expire w:formul+| w:get w:go+throug w:has+no w:hay w:haz
      w:home w:i+only w:is+empty w:is+shown w:mail w:make+it w:mejor w:only+want w:only+| w:pelo
      w:person+| w:put w:python w:regist+| w:review w:sort w:string+in w:time+zone w:under w:visibl
      w:way+of w:we+do w:well w:what+happen w:|+filter w:|+have w:|+haz w:|+our w:|+swap
  - weight: -0.04
    features: >
      field:search_engines field:search_engines? w:antigo+| w:aponta+proble w:are+our w:better
      w:both w:confir+| w:cron w:de+aceite w:else+| w:file+name w:find+out w:get+it w:got w:hacemo
      w:hour+| w:if w:in+their w:long+line w:main w:me+| w:next w:numero w:numero+de w:ordena
      w:other+| w:pager w:planil w:quem w:quiero w:quote w:releas+| w:run+as w:shift w:some+people
      w:someon+else w:start w:subscr w:tell+me w:to+render w:total+| w:used w:vuelva w:want w:way+we
      w:what+should w:|+aponta w:|+data w:|+fecha w:|+genera w:|+load w:|+priori w:|+quem w:|+solo
      w:|+summar
  - weight: -0.05
    features: >
      field:analytics field:analytics? manner:vague manner:vague? w:as w:aument w:break w:calcul
      w:caminh w:card w:critiq+thi w:delete+for w:descue w:digit w:dot w:endpoi+that w:four+digit
      w:friend w:header+| w:here+s w:hidden w:in+search w:just+your w:logic w:mornin w:negati
      w:now+| w:on+first w:our+depend w:out+| w:page+size w:paquet w:patch w:que+devuel w:se
      w:sign+| w:someon w:spec w:submit w:to+visito w:upload+| w:using w:value w:we+email w:|+aument
      w:|+go w:|+long w:|+no w:|+should w:|+troca w:|+work
  - weight: -0.06
    features: >
      act:alter act:alter>designs act:write>other field:cloud_costs? w:30 w:30+second w:api+with
      w:celula w:dejalo w:descon w:dia w:do+frete w:error+de w:exit w:extens w:frete w:good+| w:has
      w:img w:in+guide w:instea+| w:keep+it w:member+| w:mese w:no+celula w:nossa w:not+find w:on+my
      w:order w:patche w:priori w:proble w:servic+return w:should+be w:signin w:step w:string
      w:teste+para w:turn w:ultimo w:unknow w:valor w:visita w:when+it w:|+accept w:|+change
      w:|+dejalo w:|+so
  - weight: -0.07
    features: >
      manner:later manner:later? object:requirements w:actual w:add+test w:apunta w:block w:caso
      w:de+config w:difere w:envia w:escape w:exist+| w:go+| w:id+| w:lint w:login w:login+endpoi
      w:null w:packag w:point+out w:rather w:rather+than w:receip w:restri w:second w:server+|
      w:settin w:sign+in w:subjec w:subjec+| w:surnam w:tell w:timest w:to+stop w:was w:web
      w:with+cost w:|+card w:|+do w:|+if w:|+look w:|+percen w:|+pin w:|+progra w:|+restri w:|+save
      w:|+sessio w:|+timest
  - weight: -0.08
    features: >
      field:user_interfaces? w:by+one w:can+not w:chave w:copy+of w:databa w:dos w:especi w:failed
      w:host w:is+on w:number+in w:off+by w:order+number w:para+calcul w:primar w:produc+| w:scan
      w:script w:sem w:semana w:sign+our w:slug w:tester w:themse w:though w:thumbn w:to+each
      w:turn+it w:what+| w:widget w:widget+| w:|+ordena w:|+slug w:|+split
  - weight: -0.09
    features: >
      w:algo w:bash w:behind+| w:cambio+| w:cancel w:coloca w:de+relato w:digita w:do+we w:doe+it
      w:draft w:e w:en w:enough w:estamo w:expres w:for+search w:if+they w:in+half w:me w:moving
      w:nessa w:no+vuelva w:our w:parar+no w:say w:stick w:that+sign w:three w:tira w:told
      w:traceb+| w:ultima+actual w:vuelva+pasar w:we+ask w:who+has w:|+databa w:|+delete w:|+got
      w:|+handle w:|+re w:|+tell w:|+tira w:|+walk
  - weight: -0.1
    features: >
      act:alter>requirements field:accessibility? w:acepta w:acepta+| w:corrig w:de+acepta
      w:de+espera w:domain w:e+melhor w:espera w:extrac w:file w:form+| w:from+enviro w:game+is
      w:good w:in+thi w:invali+| w:list w:look w:number+of w:one+per w:out w:pasta w:people+|
      w:scroll w:sessio w:si w:stock w:suma w:use+someth w:vai w:view+| w:waitin w:week w:when+order
      w:with+its w:work+out w:|+anyone w:|+corrig w:|+extrac w:|+leave
  - weight: -0.11
    features: >
      act:ask>documents longer:6 w:40 w:ask w:at+end w:before w:client+| w:docume+it w:end+of
      w:englis w:export w:for+error w:http+| w:id+in w:pull+reques w:recarg w:s w:seguro w:sorted
      w:when+list w:work+| w:|+cuando w:|+mail w:|+queue w:|+second w:|+sort w:|+there
  - weight: -0.12
    features: >
      w:archiv+| w:botone w:doc+| w:docume+| w:dot+| w:entrar+| w:eye w:let+me w:load w:modo w:on
      w:on+for w:option+| w:que+lo w:really w:second+| w:seven w:solo+quiero w:spec+| w:wordin
      w:|+last w:|+sugges
  - weight: -0.13
    features: >
      w:0+| w:2 w:acceso w:charge w:correc+it w:count+is w:crash+report w:databa+| w:date+|
      w:instal+| w:isso w:label w:mensag w:of+every w:otra w:piped w:querer w:remove+them w:revisa
      w:that+return w:them+from w:tiempo w:|+doc w:|+is w:|+print w:|+revisa
  - weight: -0.14
    features: >
      w:adivin w:cache w:caduqu w:caduqu+| w:com+as w:copy w:cost w:das w:descon+| w:esta w:eu
      w:foi+descon w:git w:haz+que w:in+file w:it w:job w:never w:only+one w:our+user w:output+|
      w:puede w:que+es w:s+api w:s+member w:sample w:se+puede w:split w:title+| w:|+all w:|+quote
      w:|+se
  - weight: -0.15
    features: >
      field:operations w:along+| w:block+it w:dead w:falla+| w:folder+| w:forty w:funcio w:guest
      w:id w:my w:puede+entrar w:saved w:size w:those w:ticket+| w:to+api w:|+block w:|+review
  - weight: -0.16
    features: >
      w:creden w:each w:icon+is w:if+someon w:in+two w:link+in w:name+is w:subscr+| w:to+old w:url
  - weight: -0.17
    features: >
      manner:no_code manner:no_code? w:500 w:archiv w:column w:crash w:creati w:critiq w:do+arquiv
      w:everyw w:green+| w:is+missin w:it+goe w:lista+vazia w:log w:meno w:people+see
      w:settin+screen w:stderr w:stderr+| w:syntax w:syntax+| w:trocar w:|+critiq w:|+fail
      w:|+traili
  - weight: -0.18
    features: >
      field:games? w:4 w:banner w:criter+de w:cuando w:domain+| w:enviro+| w:in w:login+in w:matter
      w:matter+| w:no w:one w:settin+| w:|+mark
  - weight: -0.19
    features: >
      field:observability w:1 w:about w:accept+criter w:as+well w:can+they w:enlace w:holida w:i+ve
      w:it+should w:next+year w:of+list w:one+| w:or+not w:should+go w:tab w:title w:|+when
  - weight: -0.2
    features: >
      w:5 w:all+| w:argume w:boton w:boton+de w:copyri w:copyri+year w:mas w:of+old w:our+packag
      w:pin w:tab+title w:we+put w:window
  - weight: -0.21
    features: >
      field:databases? w:add+them w:box w:de+digita w:dropdo w:email+in w:erro+de w:everyt+|
      w:for+next w:go+to w:hold w:none w:still w:what+change w:|+are
  - weight: -0.22
    features: >
      w:descue+| w:do+client w:go w:it+out w:pull w:redond w:should w:variab w:|+point
  - weight: -0.23
    features: >
      w:could+go w:da+lista w:decima w:decima+| w:file+with w:full w:import+| w:people+to w:senha
      w:|+tem
  - weight: -0.24
    features: >
      act:alter>documents act:mend>documents last:alter w:code w:entry w:padrao w:padrao+do w:postco
      w:quando+nao w:sai w:stdin w:stdin+| w:valor+padrao w:zone w:zone+| w:|+defaul w:|+error
  - weight: -0.25
    features: >
      field:documentation w:call+in w:result+| w:sync w:token+| w:|+never
  - weight: -0.26
    features: >
      w:is+that w:of+date w:off+| w:really+need w:total w:treat w:up+in w:|+treat
  - weight: -0.27
    features: >
      w:answer+| w:change+defaul w:code+is w:correc w:crashe w:exist w:failin w:functi w:invali
      w:item+in w:well+| w:|+show
  - weight: -0.28
    features: >
      w:change+| w:contai w:key+in w:keyboa w:nome w:nome+do w:percen w:test+for w:update+readme
      w:|+please w:|+script
  - weight: -0.29
    features: >
      manner:tiny+ w:actual+docume w:end w:foi w:game w:is+thi w:please+| w:return w:shown w:traceb
      w:trim w:trim+it w:unread w:use w:writte+to w:|+trim
  - weight: -0.3
    features: >
      w:200 w:aponta w:es w:finish+| w:lista w:matchi w:please w:plural w:que+no w:round w:unused
      w:writte
  - weight: -0.31
    features: >
      w:back+to w:erro w:export+| w:fall+back w:none+| w:of+our w:redact w:sigue w:thi+change
      w:token+is w:typo+in w:|+e w:|+redact w:|+si
  - weight: -0.32
    features: >
      w:clear w:consta w:it+to w:last w:yaml w:|+comand
  - weight: -0.33
    features: >
      w:call w:date w:header w:remove w:termin
  - weight: -0.34
    features: >
      w:it+ought w:nao+tem w:ought w:ought+to w:quital w:sale w:thi w:with+empty w:|+log w:|+quital
  - weight: -0.35
    features: >
      w:404+| w:be+used w:iten w:line+| w:neste w:oculta w:oculta+| w:skip w:summar w:traili
  - weight: -0.36
    features: >
      field:credentials? w:below w:detail w:in+doc w:passin w:path w:safe+to w:|+pagina w:|+passin
  - weight: -0.37
    features: >
      w:bump w:card+| w:entien w:entien+| w:fail+| w:footer w:is+it w:left w:se+entien w:|+bump
  - weight: -0.38
    features: >
      w:quando w:titulo w:up+to
  - weight: -0.39
    features: >
      manner:fault manner:fault? w:cambia+nombre w:en+regist w:next+to w:safe w:|+includ w:|+ticket
  - weight: -0.4
    features: >
      mood:question w:1+| w:fail w:lower w:minuto w:minuto+| w:mis w:not+exist w:saldo w:there+s
      w:word w:|+saldo
  - weight: -0.41
    features: >
      w:as+one w:confir w:goe w:nao w:signat w:|+code w:|+correc
  - weight: -0.42
    features: >
      w:cookie+is w:random w:to+readme
  - weight: -0.43
    features: >
      w:error+| w:exampl w:is+hardco w:opcion w:update w:vazia w:when+i w:|+update
  - weight: -0.45
    features: >
      w:change w:number w:pas w:texto
  - weight: -0.46
    features: >
      act:make>checks w:are+writte w:commit w:fecha w:when+there
  - weight: -0.47
    features: >
      w:escolh w:limite w:name w:part
  - weight: -0.48
    features: >
      w:counte w:finish w:year w:|+actual
  - weight: -0.49
    features: >
      w:color w:folder w:line w:pressi w:|+pressi
  - weight: -0.5
    features: >
      w:anyone w:arquiv+| w:fix+typo w:no+se w:secure w:secure+|
  - weight: -0.51
    features: >
      w:code+in w:codigo+| w:py+| w:salen+en
  - weight: -0.52
    features: >
      w:errata w:muestr w:secret w:|+cookie
  - weight: -0.53
    features: >
      w:badge w:badge+| w:case+sensit w:on+badge w:sensit+|
  - weight: -0.54
    features: >
      field:law field:law? w:attach w:bar w:json w:user+s w:|+could
  - weight: -0.55
    features: >
      w:404 w:config+| w:in+import w:tmp
  - weight: -0.56
    features: >
      w:|+it w:|+remove
  - weight: -0.57
    features: >
      w:count w:in+api w:parame w:result
  - weight: -0.58
    features: >
      w:allowe w:clave w:dialog w:diff w:in+code w:versio
  - weight: -0.6
    features: >
      w:10+| w:token w:|+exampl
  - weight: -0.61
    features: >
      w:saida w:saida+| w:to+change w:|+es
  - weight: -0.62
    features: >
      w:instal
  - weight: -0.63
    features: >
      w:ainda w:case w:de+iten w:flag+| w:tem w:we+print
  - weight: -0.64
    features: >
      w:doc w:health+check w:includ w:progre w:we+call
  - weight: -0.65
    features: >
      w:since w:skippe w:skippe+| w:|+doe
  - weight: -0.66
    features: >
      w:accept w:pon w:readme+| w:reposi w:|+pon
  - weight: -0.67
    features: >
      w:case+| w:sensit
  - weight: -0.68
    features: >
      w:ids
  - weight: -0.69
    features: >
      w:come w:file+is w:forty+line w:retry w:secret+| w:what+people
  - weight: -0.7
    features: >
      w:branch w:mostra w:reques+| w:respon+|
  - weight: -0.72
    features: >
      w:doe w:hardco
  - weight: -0.73
    features: >
      w:codigo w:false w:is w:length w:out+as w:review+my
  - weight: -0.74
    features: >
      manner:tiny manner:tiny? w:empty w:full+| w:in+full w:|+rename
  - weight: -0.75
    features: >
      w:0 w:debug w:do+| w:typo
  - weight: -0.76
    features: >
      w:is+left w:show
  - weight: -0.77
    features: >
      w:pixel w:quital+|
  - weight: -0.79
    features: >
      w:2+| w:flag w:helper w:py w:salen w:|+admin
  - weight: -0.8
    features: >
      w:bundle w:comma w:print
  - weight: -0.81
    features: >
      w:10 w:|+tab
  - weight: -0.82
    features: >
      w:versio+of
  - weight: -0.83
    features: >
      w:|+use
  - weight: -0.84
    features: >
      field:localisation? w:carpet w:diff+| w:tecla w:vazia+| w:|+tecla
  - weight: -0.85
    features: >
      w:throug+what w:what+doe
  - weight: -0.88
    features: >
      w:json+|
  - weight: -0.89
    features: >
      w:enviro
  - weight: -0.91
    features: >
      w:thi+spec
  - weight: -0.92
    features: >
      w:respon
  - weight: -0.93
    features: >
      w:point
  - weight: -0.96
    features: >
      act:examine>requirements
  - weight: -0.97
    features: >
      w:add+health
  - weight: -1.0
    features: >
      w:health
  - weight: -1.02
    features: >
      w:contad w:contad+de w:error w:|+file
  - weight: -1.03
    features: >
      w:missin w:reposi+|
  - weight: -1.05
    features: >
      w:thi+releas
  - weight: -1.07
    features: >
      w:|+mostra
  - weight: -1.1
    features: >
      w:cookie
  - weight: -1.12
    features: >
      w:zero
  - weight: -1.16
    features: >
      w:criter
  - weight: -1.18
    features: >
      w:button w:elemen
  - weight: -1.27
    features: >
      w:ticket
  - weight: -1.29
    features: >
      w:end+up
  - weight: -1.37
    features: >
      w:come+out
  - weight: -1.41
    features: >
      w:readme
  - weight: -1.42
    features: >
      w:|+can
  - weight: -1.44
    features: >
      w:pie
  - weight: -1.45
    features: >
      w:3
  - weight: -1.52
    features: >
      w:output
  - weight: -1.55
    features: >
      w:key
  - weight: -1.57
    features: >
      w:ignore
  - weight: -2.26
    features: >
      w:aparec
