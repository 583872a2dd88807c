# Written by benchmarks/routing_train.py. Edit its data, not this file.
bias: 0.62
bands:
  - weight: 1.55
    features: >
      act:settle
  - weight: 1.36
    features: >
      act:compare
  - weight: 1.33
    features: >
      field:performance
  - weight: 1.26
    features: >
      act:compare>other
  - weight: 1.24
    features: >
      field:accessibility
  - weight: 1.13
    features: >
      field:databases
  - weight: 1.1
    features: >
      act:devise
  - weight: 0.93
    features: >
      act:devise>other longer:12
  - weight: 0.85
    features: >
      object:decisions
  - weight: 0.84
    features: >
      w:down
  - weight: 0.82
    features: >
      w:todo
  - weight: 0.8
    features: >
      field:security field:security? field:system_structure field:system_structure?
  - weight: 0.79
    features: >
      last:settle
  - weight: 0.77
    features: >
      w:app
  - weight: 0.76
    features: >
      w:site
  - weight: 0.75
    features: >
      w:implem
  - weight: 0.74
    features: >
      act:settle>other act:write>requirements
  - weight: 0.73
    features: >
      field:mobile? w:over
  - weight: 0.72
    features: >
      manner:upheaval manner:upheaval? w:custom w:servic
  - weight: 0.67
    features: >
      w:own
  - weight: 0.65
    features: >
      field:user_interfaces+ w:you
  - weight: 0.63
    features: >
      field:outside_services?
  - weight: 0.62
    features: >
      field:testing field:testing? w:usuari
  - weight: 0.61
    features: >
      w:projec
  - weight: 0.6
    features: >
      act:write
  - weight: 0.59
    features: >
      field:identity+
  - weight: 0.58
    features: >
      w:take
  - weight: 0.57
    features: >
      field:performance? w:api+| w:like
  - weight: 0.56
    features: >
      w:need
  - weight: 0.55
    features: >
      w:open w:state
  - weight: 0.54
    features: >
      w:post w:|+implem
  - weight: 0.53
    features: >
      last:compare w:automa w:featur w:sistem w:them
  - weight: 0.52
    features: >
      last:devise
  - weight: 0.51
    features: >
      w:client w:|+find w:|+what
  - weight: 0.5
    features: >
      field:payments w:hand w:note
  - weight: 0.49
    features: >
      act:prove
  - weight: 0.48
    features: >
      w:leak w:pessoa w:shop
  - weight: 0.47
    features: >
      field:distributed_work? field:testing+ w:questi w:time w:|+people
  - weight: 0.46
    features: >
      w:design w:will w:|+every
  - weight: 0.45
    features: >
      act:write>documents field:identity manner:wish+ mood:statement w:accoun+| w:addres+| w:que
  - weight: 0.44
    features: >
      w:betwee w:can w:for w:messag
  - weight: 0.43
    features: >
      w:checko w:idea w:wall
  - weight: 0.42
    features: >
      act:describe>documents w:here+| w:how+to w:phone w:whatev w:write
  - weight: 0.41
    features: >
      field:localisation+ w:mes w:proper w:report
  - weight: 0.4
    features: >
      w:commen w:precis w:suite w:way+to
  - weight: 0.39
    features: >
      act:settle>requirements field:interfaces_between_programs? field:outside_services last:write
      longer:20 object:findings w:fit w:would
  - weight: 0.38
    features: >
      field:dependencies? manner:sweeping manner:sweeping? w:d w:librar w:link w:outro w:see
  - weight: 0.37
    features: >
      w:acros w:commen+| w:or w:proces w:rest w:schedu w:test w:while
  - weight: 0.36
    features: >
      act:make>designs w:bring w:every w:how+should w:into w:is+there w:pick w:separa w:server
      w:staff w:test+| w:|+design w:|+por
  - weight: 0.35
    features: >
      field:programming object:documents w:replac w:|+with
  - weight: 0.34
    features: >
      field:privacy? w:book w:in+| w:model w:stored w:switch w:with w:|+search w:|+someon
  - weight: 0.33
    features: >
      act:make manner:and_build_it manner:and_build_it? w:factur w:find w:notifi w:team w:what+are
      w:|+bring
  - weight: 0.32
    features: >
      w:build w:conseg w:donde w:tre w:|+how
  - weight: 0.31
    features: >
      w:can+be w:docume w:for+us w:mesmo w:month w:por+que w:serve w:share w:their w:|+user
  - weight: 0.3
    features: >
      w:back+end w:contra w:deberi w:menu w:once w:permit w:su w:try w:up+| w:who w:|+cada
      w:|+import
  - weight: 0.29
    features: >
      act:alter>other act:write>checks manner:wish manner:wish? w:cria w:dato w:down+| w:let+people
      w:record w:to+take w:usuari+| w:way w:|+cria w:|+replac
  - weight: 0.28
    features: >
      w:altern w:aplica+| w:com w:contra+| w:curren w:estao w:how w:let w:not+| w:we+can
      w:what+would w:|+let
  - weight: 0.27
    features: >
      field:distributed_work+ w:are+we w:como w:duplic w:image w:it+work w:mes+| w:person w:rule
      w:ten w:text w:us w:usabil w:whethe w:|+conver
  - weight: 0.26
    features: >
      field:credentials field:credentials+ last:describe w:allow w:day w:refact w:their+own w:|+que
  - weight: 0.25
    features: >
      act:examine>designs object:designs w:aplica w:at w:deixa w:expose w:gb w:make+them w:much
      w:rate w:remind w:standa w:thousa w:|+write
  - weight: 0.24
    features: >
      act:make>other act:prove>other object:checks w:anade w:app+| w:core w:escopo w:fica w:memory
      w:mode w:suppor w:what w:|+anade w:|+make
  - weight: 0.23
    features: >
      act:describe last:prove w:addres w:algori w:caught w:dashbo w:existi w:forma w:get+in w:loadin
      w:panel w:post+| w:quiere w:reorde w:table w:thi+| w:|+allow w:|+everyo w:|+permit
  - weight: 0.22
    features: >
      field:payments? manner:unknowns manner:unknowns? w:album w:audit w:email+| w:have w:inside
      w:just+list w:metric w:page w:redi w:reorga w:resolv w:run w:six w:to+be w:which w:with+their
      w:|+com w:|+deixa w:|+nobody w:|+switch
  - weight: 0.21
    features: >
      act:ask>checks manner:irreversible manner:irreversible? w:al w:ask+for w:catalo w:contac
      w:conver w:deploy w:desde w:email w:exchan w:more+than w:por w:publis w:rebuil w:reserv
      w:simpli w:we w:withou w:|+simpli
  - weight: 0.2
    features: >
      w:arregl w:instea+of w:isso+| w:option+are w:paying w:phone+| w:sign+up w:so w:they w:what+to
      w:|+arregl w:|+as w:|+como w:|+verify
  - weight: 0.19
    features: >
      act:ask>other field:user_interfaces manner:sweeping+ w:bookin w:channe w:convie w:de+pedido
      w:docume+como w:enviad w:escrib w:interf w:moment w:new w:paid w:passwo w:pode w:red+|
      w:signed w:single w:store w:system w:tiene w:to+use w:until w:us+to w:when w:whenev w:worker
      w:year+of w:|+hash
  - weight: 0.18
    features: >
      act:mend field:payments+ w:broke w:bun w:busine w:can+still w:catego w:dado w:emplea w:encryp
      w:entre w:eviden w:file+| w:leitor w:notice w:office w:option w:otro w:pedido+| w:probar
      w:projet w:recurr w:than w:time+| w:vece w:what+could w:wirefr w:work+on w:|+contra w:|+new
      w:|+refact
  - weight: 0.17
    features: >
      field:accessibility? field:localisation last:make manner:upheaval+ w:add+user w:escrev
      w:everyb w:featur+| w:fetch w:glance w:habria w:habria+que w:know w:migrat w:my+machin w:other
      w:plugin w:que+falla w:recipe w:reques+for w:row+| w:servid w:small w:switch+to w:trust
      w:what+you w:would+you w:wrong+| w:you+in w:|+before w:|+de w:|+reorga
  - weight: 0.16
    features: >
      field:databases+ w:abrir w:by+email w:cli w:contro w:de+usuari w:flow w:is+wall w:it+so
      w:its+own w:ledger w:must w:not w:notifi+| w:of+loadin w:outsid w:para+quem w:passwo+reset
      w:podria w:reescr w:report+page w:schedu+| w:so+that w:start+with w:step+| w:stop+that
      w:tienda w:us+| w:wall+of w:wareho w:way+| w:when+you w:|+escrev w:|+give w:|+half w:|+list
  - weight: 0.15
    features: >
      field:product_planning+ w:alguna w:backup+| w:button+| w:cada w:cadast w:campo w:common
      w:compra w:descri w:encuen w:end+| w:fix+it w:free w:hook w:hundre w:i+m w:instea w:instru
      w:instru+| w:issue w:login+| w:m w:more w:of+docume w:online w:order+| w:packag+| w:parte
      w:pedido w:pricin w:proyec w:quai w:right+| w:sabe w:securi w:servic+| w:shoppe w:sistem+|
      w:someth w:stripe+| w:teste+| w:token+are w:tracki w:transf w:troubl w:use+| w:webhoo w:why+|
      w:|+my w:|+old w:|+put w:|+quai w:|+who
  - weight: 0.14
    features: >
      w:antigo+contin w:balanc w:carry w:claro w:coisa w:dato+| w:de w:doe+what w:etique w:feed
      w:from w:improv w:in+with w:indepe w:it+down w:it+in w:logged+in w:no+| w:of+thi w:our+|
      w:page+is w:pay w:restab w:run+in w:sesion w:sharin w:stream w:them+in w:toda w:we+build
      w:which+is w:with+one w:|+config w:|+docume w:|+i w:|+you
  - weight: 0.13
    features: >
      act:ask act:make>findings field:mobile last:examine manner:settled manner:settled? w:altern+to
      w:at+thi w:autent w:back w:becaus+we w:break+| w:checko+| w:cobrar w:coment w:comput w:direcc
      w:easy w:engine w:except w:expens w:factur+del w:format w:gasto w:give w:guide w:her w:inicio
      w:match w:mean w:ningue w:num w:obviou w:of+file w:react w:replac+it w:reserv+| w:sin w:son
      w:system+| w:there w:there+are w:to+it w:to+| w:uso w:v1 w:versao w:when+they w:where
      w:who+can w:with+link w:|+after w:|+automa w:|+convie w:|+email w:|+me w:|+ningue w:|+note
      w:|+server w:|+wirefr
  - weight: 0.12
    features: >
      act:mend>other w:add+docstr w:add+passwo w:ajuda w:ajusta w:back+| w:chart+| w:clas w:click
      w:code+on w:comand+de w:demai w:dime+que w:docume+de w:europe w:europe+| w:event w:expens+|
      w:find+nothin w:i+can w:identi w:if+you w:in+europe w:in+folder w:intent w:loja w:metric+for
      w:mid w:not+tell w:nothin w:nuestr w:openin w:out+for w:out+how w:pagina+| w:pantal w:para
      w:paying+| w:plan w:presup w:presup+| w:prueba w:race w:reason w:reset w:retrie w:rota w:route
      w:sabien w:screen+| w:search+find w:segura w:signed+in w:smalle w:sql w:tax w:thi+featur
      w:tienda+| w:to+their w:tool w:tudo w:up w:ver w:vez+| w:watche w:with+no w:would+we w:xml
      w:|+ajusta w:|+encryp w:|+migrat w:|+someth w:|+would
  - weight: 0.11
    features: >
      act:ask>decisions act:examine>decisions act:make>documents act:prove>checks w:1+0 w:add+csv
      w:agrega w:ahora w:ante w:anythi+| w:ao w:apart w:apart+| w:area w:auth w:back+office w:base
      w:caller w:cambia w:claro+| w:cover w:de+api w:de+arquiv w:delive w:despue w:direcc+| w:drop
      w:encryp+stored w:entreg+| w:even+when w:event+| w:evento w:evento+| w:ever w:everyt+in
      w:explic w:filtro w:for+| w:from+rest w:haga w:hook+| w:inbox w:invoic w:it+into w:it+is w:its
      w:manual w:modela w:money w:muda w:multip w:nada w:networ w:new+user w:nightl w:nosso w:not+be
      w:of w:on+it w:on+server w:passo w:passo+passo w:princi w:privat w:public+| w:quebra w:quero
      w:questi+in w:rail w:rename w:show+them w:site+| w:slot w:source w:spot w:still+get w:svelte
      w:tap w:togeth w:typing w:usabil+| w:valida w:voce w:what+can w:when+two w:worksp w:worksp+|
      w:would+be w:|+agrega w:|+app w:|+break w:|+explic w:|+fix w:|+guarda w:|+improv w:|+quero
      w:|+redi w:|+staff
  - weight: 0.1
    features: >
      field:programming? manner:vague+ w:000 w:add+login w:added w:arabic w:backen w:billin w:book+|
      w:build+| w:cada+uno w:chat w:ci w:compar w:comuni w:correo+| w:covera w:crash+on w:custom+|
      w:de+cada w:deserv w:dotdot w:drop+| w:easy+to w:edit w:editin w:endere w:escopo+da w:feel
      w:first+time w:fluxo w:hasta w:histor+de w:horari w:idea+| w:ll w:losing w:memori w:navega+|
      w:need+to w:nueva w:on+empty w:onboar w:only w:our+test w:outra w:pantal+| w:passwo+| w:podem
      w:por+correo w:power w:que+fica w:reader w:real w:refund w:rest+| w:rewrit w:seguir w:that+doe
      w:that+start w:there+| w:thread w:to+send w:tocar w:turn+thi w:uno w:upgrad w:vamo w:we+have
      w:we+should w:we+ve w:websit w:what+our w:with+code w:wrong w:|+ahora w:|+audit w:|+back
      w:|+build w:|+escrib w:|+one w:|+other w:|+pessoa w:|+run w:|+sin w:|+suppor w:|+test
  - weight: 0.09
    features: >
      act:examine>checks field:product_planning field:product_planning? w:adding w:agenda w:aluno
      w:amigo w:anadir w:ante+de w:approv w:before+we w:bin w:by+hand w:c+| w:can+read w:cobrar+|
      w:comeca w:como+voce w:compon w:conta+| w:conten w:crea w:d+like w:dashbo+| w:diagno w:direto
      w:displa w:doe+pdf w:downlo w:each+time w:ejecut w:email+addres w:en+su w:end+from w:estar
      w:everyb+| w:everyo w:find+| w:form+is w:give+them w:has+to w:hint w:hold+key w:how+much
      w:in+five w:in+parall w:intern+| w:it+can w:it+time w:keep w:land w:le w:librar+| w:link+|
      w:list+| w:machin w:manipu w:merge w:mi w:mobile w:mode+| w:moment+| w:nobody w:novo w:numa
      w:obviou+| w:offer w:offlin w:only+by w:or+no w:our+token w:out+of w:over+| w:overwr w:parall
      w:parser w:path+| w:pdf w:planil+| w:poder w:por+donde w:princi+| w:procur w:produt w:que+se
      w:quien w:read+our w:readin w:reset+| w:rework w:role w:sair w:saniti w:scope w:she w:simple
      w:state+in w:statu w:storie+| w:suppos w:suppos+to w:survey w:tangle w:twice+when w:user+can
      w:user+input w:vs w:wait w:wait+| w:we+re w:web+| w:weekly w:weight w:when+key w:whoeve
      w:you+d w:|+alguie w:|+backup w:|+close w:|+crea w:|+get w:|+just w:|+requir w:|+retry
      w:|+state w:|+whoeve
  - weight: 0.08
    features: >
      act:examine>findings field:interfaces_between_programs field:operations+ manner:opinion
      manner:opinion? w:about+it w:access w:agreed w:agreed+| w:al+cerrar w:album+| w:all+other
      w:anyone+who w:arrive w:at+our w:atra w:authen w:base+de w:browse w:cada+versio w:cerrar
      w:cobert w:codeba w:com+acesso w:compra+| w:config+file w:cope w:cual w:dado+de w:de+dato
      w:de+otro w:depend+| w:disagr w:do+they w:driver w:error+messag w:estado w:fiscal w:five
      w:formul+de w:get+you w:hash+| w:have+to w:how+would w:html w:in+here w:into+proper w:laptop
      w:layout w:limpa w:limpa+| w:local w:look+like w:machin+| w:mai w:mainta w:mainta+| w:maquin
      w:mas+client w:nadie w:note+| w:of+text w:one+s w:one+see w:open+| w:parser+| w:pela
      w:people+will w:permis w:primei w:printe w:promis w:proper+| w:proyec+| w:pueda w:que+podria
      w:refact+parser w:reprod w:restru w:resume w:roadma w:rotate w:rotate+| w:runboo w:runboo+for
      w:s+messag w:say+which w:screen w:sectio+in w:seller w:sent w:ser w:slow w:succes w:tap+|
      w:tarefa w:text+| w:that w:that+into w:they+can w:three+differ w:to w:two+hundre w:user+guide
      w:versio+| w:visito+who w:we+need w:who+s w:window+| w:write+runboo w:you+can w:|+al
      w:|+custom w:|+driver w:|+in w:|+manual w:|+on w:|+reescr w:|+restru w:|+usuari
  - weight: 0.07
    features: >
      act:devise>designs field:distributed_work w:able w:able+to w:acesso w:ambien+de w:antigo
      w:anywhe w:assess w:assess+| w:at+glance w:be+able w:been w:behalf w:belong w:big w:browse+|
      w:busine+rule w:by w:can+see w:centra w:centra+| w:choosi w:close+it w:closed w:code+|
      w:coding w:coming w:comman w:correo w:counci w:covera+on w:csv+import w:cualqu w:cuenta
      w:define w:demo w:diagno+| w:disena w:do+sistem w:done w:door w:editar w:editor w:editor+|
      w:empeza w:employ w:entend w:export+featur w:fazer w:front w:fuga w:fuga+de w:gift w:github
      w:give+it w:going+from w:hash w:hay+fuga w:hay+que w:hittin w:i+d w:image+in w:implem+it
      w:indepe+| w:invent w:is+not w:is+one w:it+has w:it+would w:javasc w:jump w:keepin w:know+how
      w:lay w:live w:lock w:loggin w:mandan w:me+where w:mejora w:mile w:millio w:mode+that w:modulo
      w:month+s w:on+my w:once+if w:own+| w:pago w:paid+| w:pedido+com w:people+keep w:photo
      w:postin w:privad w:rating w:read+up w:reconn w:right w:s+out w:safe+| w:script+that w:sellin
      w:sendin w:set+up w:ship w:step w:stripe w:struct w:that+list w:todo+| w:tool+| w:touch
      w:use+it w:user w:value+| w:vite w:vite+| w:walk+throug w:we+d w:where+should w:why w:|+button
      w:|+choosi w:|+client w:|+define w:|+disena w:|+everyt w:|+inform w:|+lay w:|+mejora
      w:|+melhor w:|+menu w:|+nothin w:|+reprod w:|+rework w:|+rewrit w:|+suite w:|+three w:|+tiene
      w:|+transf
  - weight: 0.06
    features: >
      act:examine act:examine>other w:8 w:abre w:abused w:abused+| w:accoun w:aceita w:aconte
      w:add+missin w:age w:agree w:anade+prueba w:anothe+s w:ao+mesmo w:aplica+en w:arregl+|
      w:at+once w:audit+| w:banco+| w:bank w:based w:blank w:blind w:busca+| w:cadast+| w:carry+on
      w:check+whethe w:code+it w:coding+| w:compon+in w:contro+| w:copiar w:data+| w:day+|
      w:de+gasto w:de+negoci w:decide w:defaul w:despue+| w:devolu w:die w:distin w:docstr
      w:email+to w:entrar w:entre+servic w:estoqu w:everyo+in w:export+to w:findin w:fix w:follow
      w:for+one w:forum w:frame w:from+one w:functi+| w:google w:grey w:grown w:handed w:handed+|
      w:handle w:if+we w:imposs w:is+single w:les w:let+user w:let+you w:list+what w:lista+|
      w:llegan w:log+in w:logic+| w:longer w:made w:manage w:mesmo+tempo w:modern w:move+to w:mucho
      w:mundo w:mvp w:mvp+| w:my+note w:nada+| w:need+| w:negoci w:neighb w:nested w:next+person
      w:nice w:no+longer w:not+trust w:not+work w:on+phone w:on+tablet w:one+proces w:one+shop
      w:one+wareho w:onto+it w:otro+| w:our+xml w:overla w:pedido+de w:pena w:people+use w:petici
      w:por+catego w:postgr w:pueden w:que+precis w:reason+| w:regra w:regra+de w:regret w:render
      w:reorga+| w:retrie+| w:sao w:schema w:se+pueda w:search w:see+first w:share+one w:shell
      w:should+not w:side w:solo w:spacin w:spacin+| w:stay w:storag w:strang w:tempo w:test+or
      w:that+| w:them+throug w:throug w:tiene+que w:to+add w:to+one w:todo+mundo w:too w:twice
      w:venda w:ver+pedido w:view+for w:we+could w:webhoo+| w:were w:what+s w:where+are w:where+i
      w:where+people w:|+aplica w:|+bot w:|+coloca w:|+compar w:|+con w:|+confir w:|+estoqu w:|+form
      w:|+git w:|+modern w:|+regist w:|+route w:|+see w:|+site w:|+somebo w:|+spacin w:|+stock
      w:|+upgrad
  - weight: 0.05
    features: >
      act:devise>decisions act:make>decisions field:dependencies field:performance+ w:accesi
      w:accoun+open w:acesso+| w:acros+all w:actual+| w:add+export w:anunci w:automa+| w:averig
      w:beginn w:behind w:bookin+form w:both+set w:buyer w:by+side w:callin w:can+change w:catch
      w:cause w:cause+| w:change+that w:chart w:choose w:clinic w:close+tab w:con+su w:conseg+se
      w:conver+| w:cope+| w:cosa w:cost+| w:cuadra w:custom+say w:de+inicio w:de+reserv w:de+sesion
      w:de+todo w:defini w:defini+| w:dele w:develo w:do+servid w:dua w:easier w:edge w:em
      w:engine+so w:every+second w:eye+| w:fake w:fase w:file+it w:filtro+por w:for+them w:foreve
      w:fortun w:gap w:genera w:gente w:github+| w:glance+| w:gps w:guide+| w:half w:hard w:here
      w:hit w:holdin w:horari+| w:i+ll w:inform w:inheri w:inicio+de w:inicio+| w:interf+|
      w:is+admin w:it+all w:it+doe w:jwt w:leak+| w:leer w:let+custom w:lexer w:listin+| w:ll+do
      w:login+with w:mail+| w:march w:markdo+render w:migra w:mira w:mobile+app w:monoli w:na+api
      w:neithe w:no+sabe w:nos+| w:on+how w:open+source w:organi w:ou w:page+are w:para+nos
      w:parall+| w:paso w:passa w:perdem w:pessoa+| w:pictur w:pin+| w:plano w:plano+de w:player
      w:por+fase w:postgr+| w:produt+| w:profes w:public w:puedan w:que+hay w:query w:ready w:receiv
      w:refato w:repeti w:review+of w:s+data w:s+page w:scope+| w:seller+| w:seria w:set+of w:shape
      w:shop+to w:show+blank w:side+by w:so+| w:someon+with w:sqlalc w:stock+| w:straig w:surviv
      w:sustit w:tarea w:tela+de w:tem+que w:tempo+| w:test+suite w:test+that w:that+down
      w:them+into w:tiny w:to+open w:to+seller w:to+work w:togeth+| w:too+much w:transa w:vended
      w:video w:visito w:way+for w:we+lose w:we+show w:what+do w:what+goe w:what+we w:you+find
      w:you+put w:zoom w:|+aluno w:|+cache w:|+cambia w:|+descri w:|+each w:|+game w:|+hay w:|+keep
      w:|+lexer w:|+lo w:|+lock w:|+mas w:|+migra w:|+mira w:|+nadie w:|+offer w:|+precis w:|+proces
      w:|+pull w:|+quebra w:|+record w:|+seria w:|+set w:|+stop w:|+that w:|+todo w:|+whatev
      w:|+which
  - weight: 0.04
    features: >
      field:operations? w:2+0 w:acces w:acessa w:admini w:amigo+| w:anothe w:aos+pouco w:api+de
      w:api+para w:append w:applic w:applic+| w:arrive+| w:assume w:atuali w:away+| w:backgr w:banco
      w:be w:best w:bigges w:binary w:calcul+de w:calend w:callba w:can+do w:can+only w:carrin
      w:changi w:ci+| w:cli+| w:compan w:compro w:could+it w:crea+pantal w:csv+| w:cuenta+|
      w:custom+upload w:dame w:de+admini w:de+entrad w:de+memori w:de+verdad w:decisi w:deskto
      w:deskto+app w:diez w:diez+vece w:do+it w:do+not w:do+when w:down+to w:else w:em+csv
      w:em+servic w:empres w:emptie w:entrad w:entrad+| w:entre+amigo w:essa w:every+module
      w:eviden+| w:existe w:far w:figure w:for+notifi w:for+people w:fora w:format+de w:give+up
      w:grafic w:graphq w:guia w:hand+| w:help+people w:how+could w:how+we w:i+keep w:i+want
      w:impede w:in+editor w:in+page w:in+reques w:instan w:it+as w:it+obviou w:it+on w:it+proper
      w:journa w:journe w:lancam w:later w:later+| w:layer w:leitor+de w:like+to w:listad
      w:listad+de w:many+| w:marcar w:may w:may+ever w:me+how w:memori+no w:menu+| w:micros w:mismo
      w:model+| w:most w:move+all w:movil w:necesi w:newcom w:night w:night+| w:no+puede
      w:nobody+can w:nombre w:notice+| w:older w:online+| w:opinia w:organi+| w:other+is w:other+s
      w:our+own w:outra+pessoa w:para+isso w:para+parcei w:parcei w:patien w:pedir w:pela+primei
      w:people+s w:pouco w:pouco+| w:prd w:price w:primei+vez w:proces+| w:produc w:profil
      w:projec+| w:projet+| w:proof w:propri w:provid w:proxy w:proxy+| w:prueba+de w:que+aviso
      w:queda w:recipe+| w:recomp w:recove w:region w:restar w:restau w:rewrit+it w:run+code
      w:run+it w:run+throug w:s+bookin w:salary w:same w:score w:see+their w:self w:sentid w:set+it
      w:setup w:she+could w:should+only w:show+up w:shut w:sidewa w:since+upgrad w:sistem+em w:sms
      w:so+it w:so+people w:so+they w:social w:someti w:specif w:start+up w:start+| w:state+|
      w:stop+| w:straig+into w:submit+| w:sus w:tab+| w:tamper w:task+| w:telefo w:text+in
      w:that+say w:that+we w:their+first w:they+should w:thi+one w:thing+| w:thirty+day w:throug+it
      w:to+break w:to+releas w:troca+| w:trying w:tutori w:twelve w:twice+| w:unit w:unit+test
      w:upgrad+| w:usabil+do w:usado w:userna w:vamo+abrir w:vece+mas w:verdad w:viewer w:vouche
      w:vulner w:wake w:we+only w:we+pay w:we+send w:we+want w:web+app w:websoc w:where+would
      w:whethe+there w:wiki w:will+be w:win w:win+| w:withou+losing w:worst w:write+it w:write+spec
      w:write+user w:your+email w:|+atuali w:|+dame w:|+deskto w:|+encuen w:|+figure w:|+for
      w:|+impede w:|+keepin w:|+necesi w:|+price w:|+resolv w:|+servic w:|+they w:|+token w:|+two
      w:|+vamo w:|+viewer w:|+websoc
  - weight: 0.03
    features: >
      w:achiev w:adapte w:adapte+| w:alguie w:all w:alread w:any w:api+key w:approv+| w:archit
      w:are+too w:arquit w:as+opcoe w:as+they w:at+all w:audito w:audito+de w:aviso w:backlo
      w:be+made w:behavi w:best+| w:biblio w:board w:bot w:bring+it w:built w:by+callin w:callba+to
      w:centre w:centre+| w:cita w:collec w:commun w:con+sus w:contin w:contri+| w:copia w:core+|
      w:corner w:coupon w:csv w:custom+keep w:custom+write w:dado+| w:dato+de w:de+base w:de+confir
      w:de+lista w:de+teste w:differ+thing w:differ+way w:draw w:each+other w:edge+case w:en+servic
      w:entera w:escrev+teste w:exit+code w:faz+sentid w:fila w:find+cause w:find+edge w:for+order
      w:for+our w:form w:formul w:from+callba w:from+databa w:from+our w:from+us w:frozen w:gasto+|
      w:gente+no w:get+us w:gift+card w:go+with w:google+| w:hacer w:harden w:have+not w:hazlo
      w:helper+| w:hostil w:i w:i+need w:in+one w:in+readme w:inject w:is+off w:is+| w:it+possib
      w:it+| w:june w:june+| w:key+| w:kind w:kind+of w:known w:label+| w:layout+for w:layout+|
      w:lector w:ler w:let+them w:lettin w:librer w:lighte w:link+sent w:list+of w:lista+de
      w:live+in w:lo+que w:loan w:login+for w:look+| w:lookup w:me+your w:micros+| w:mira+que
      w:mistak w:month+| w:move+from w:movil+| w:my+laptop w:new+contri w:new+one w:normal
      w:not+read w:nothin+is w:npm w:object w:of+data w:of+scope w:of+what w:on+small w:once+|
      w:onde w:one+anothe w:one+big w:opcoe w:ordena+por w:order+histor w:our+app w:out+at w:overni
      w:overni+| w:pagame w:page+on w:pagina w:parte+| w:party w:pedir+cita w:people+are
      w:people+can w:pickin w:place w:pnpm w:pollin w:possib w:previe w:printe+| w:priori+backlo
      w:pro w:pro+| w:promis+| w:provid+s w:proxim w:push w:put w:que+client w:que+e w:que+|
      w:querem w:questi+| w:ran w:re w:reach w:reader+| w:record+| w:recurr+event w:red w:refres
      w:refres+| w:regres w:report+that w:reques+from w:requir+for w:requis w:reserv+con w:resolv+|
      w:right+to w:romper w:rule+| w:s+addres w:saca w:saved+| w:say+why w:search+| w:see+anothe
      w:see+what w:sem+intern w:sem+parar w:sent+to w:servic+de w:settin+page w:settle
      w:should+pickin w:should+see w:should+update w:should+we w:silent w:sincro w:someon+has
      w:somewh w:sortin w:speed w:splitt w:sqlite w:start w:stay+on w:subir w:suppli w:suppor+staff
      w:teache w:that+happen w:that+run w:that+would w:them+| w:there+any w:thi+app w:thing w:third
      w:third+party w:throug+| w:to+anothe w:to+any w:to+backgr w:to+find w:to+new w:to+regist
      w:to+see w:try+to w:unders w:up+with w:upload w:vazame w:vazame+de w:venta w:verify w:vier
      w:volunt w:want w:want+their w:want+to w:we+trust w:weekly+| w:what+person w:whatev+you
      w:will+we w:with+every w:work w:worked w:worth w:would+| w:you+ask w:you+know w:|+acha
      w:|+carry w:|+check w:|+cover w:|+editar w:|+gente w:|+hazlo w:|+link w:|+nightl w:|+patch
      w:|+privat w:|+produc w:|+reader w:|+saca w:|+separa w:|+sign w:|+since w:|+sincro w:|+speed
      w:|+tela w:|+thi w:|+why w:|+worker
  - weight: 0.02
    features: >
      act:write>decisions field:system_structure+ w:abre+app w:access+| w:achiev+| w:act w:add+some
      w:admin w:afford w:alguem w:almace w:almace+| w:altern+| w:anothe+| w:api w:app+pela
      w:archit+| w:are+stored w:around+| w:arquit+| w:ask+| w:asking w:at+their w:automa+check
      w:availa w:backup w:baffle w:before+i w:behalf+| w:broken w:build+to w:buildi w:bus w:can+run
      w:can+use w:can+we w:can+| w:carrit w:carrit+| w:causa w:causa+| w:celula+| w:check+that
      w:circul w:classe w:click+| w:coisa+| w:cola w:collab w:collea w:com+mil w:com+teste
      w:connec+| w:cover+it w:cpu w:credit w:cupon w:de+busca w:de+novo w:de+outro w:de+pago
      w:de+pantal w:de+produt w:de+sistem w:decide+what w:del+modulo w:deleti+thing w:delive+|
      w:deve+ficar w:device w:did w:disk w:diz w:diz+que w:doe+not w:doing w:dueno w:each+one
      w:else+s w:encuen+causa w:end+to w:engine+| w:entire w:entra w:envio w:escrit w:este w:evalua
      w:factor w:ficar w:figure+out w:flow+for w:flow+| w:for+api w:for+every w:for+everyo w:for+it
      w:for+new w:for+small w:for+ten w:forum+| w:foto w:fuera w:fuera+| w:geocod w:get+to w:going
      w:graphq+| w:groupe w:groupe+by w:guide+for w:had w:has+old w:hay+| w:he w:head w:help
      w:how+far w:i+do w:i+have w:i+signed w:in+ci w:in+client w:inclus w:intern w:introd w:invest
      w:it+first w:it+somewh w:it+was w:lancam+| w:large w:like+| w:listin w:lose w:lost w:make+each
      w:member w:messag+| w:mil w:monore w:monta w:name+| w:networ+| w:ningun w:not+do w:not+return
      w:not+though w:note+to w:nunca w:on+intern w:on+user w:on+with w:one+databa w:only+ever
      w:out+into w:owner+can w:pago+| w:panel+de w:para+ler w:para+postgr w:parent w:paso+de
      w:perder w:pesqui w:playwr w:portal w:propon w:propos w:protec+| w:prueba+| w:put+them
      w:que+solo w:que+ya w:quicke w:recome w:recome+| w:redesi w:region+| w:remind+| w:replac+rest
      w:restor w:review+archit w:room w:row w:s+behalf w:s+wrong w:sabe+por w:same+| w:se w:select
      w:send w:server+should w:servic+with w:severa w:shard w:shop+s w:site+at w:sketch w:so+we
      w:someon w:stolen w:store+| w:stored+as w:storie+for w:su+base w:su+cuenta w:suban w:take+its
      w:tambie w:templa w:ten+second w:term w:term+| w:that+other w:that+they w:their+accoun
      w:their+email w:these w:they+see w:thinki w:throw w:time+out w:to+book w:to+do w:to+end
      w:to+people w:to+postgr w:to+projec w:to+severa w:to+subscr w:to+them w:to+write w:today
      w:tomorr w:touche w:two+factor w:user+do w:valida+| w:vulner+| w:we+get w:we+know w:we+run
      w:we+store w:well w:while+we w:who+know w:with+it w:with+test w:with+two w:with+way w:wizard
      w:would+it w:wrong+with w:ya w:you+do w:you+re w:zoom+para w:|+alguem w:|+both w:|+browse
      w:|+decide w:|+device w:|+diz w:|+drop w:|+introd w:|+invest w:|+monta w:|+nao w:|+next
      w:|+propon w:|+propos w:|+qualqu w:|+querem w:|+redesi w:|+report w:|+reset w:|+schedu
      w:|+scope w:|+shard w:|+sketch w:|+spec w:|+store w:|+templa w:|+while
  - weight: -0.02
    features: >
      manner:fault+ w:abando+| w:adicio w:answer w:any+more w:are+accept w:bad w:better w:bug+|
      w:by+one w:c w:chunk w:chunk+| w:claim+| w:con w:connec w:cookie+still w:direct w:do+modulo
      w:falla w:fechar w:field+| w:goe+to w:good w:happen+when w:histor+| w:is+still w:its+name
      w:keep+workin w:leave w:log+| w:long w:mail w:markdo w:me+which w:minute w:minute+| w:module+|
      w:more+| w:negati w:nos w:nuevo w:of+main w:off+by w:opinio+| w:pager w:pagina+para w:pointe
      w:quanti w:regist w:regist+| w:reject w:render+| w:save+button w:shared w:spec w:spec+for
      w:tablet w:tag+| w:teste w:that+it w:to+2 w:to+get w:to+read w:too+| w:two+people w:user+|
      w:view w:what+was w:|+adicio w:|+create w:|+fecha w:|+map w:|+readme w:|+reject w:|+return
      w:|+solo
  - weight: -0.03
    features: >
      w:1+4 w:5 w:aceite w:alguma w:aponta+proble w:are+not w:arquiv w:aunque w:away w:be+set w:bug
      w:client+| w:could w:criter+for w:da+api w:de+aceite w:depend w:descob w:deve w:deveri
      w:do+you w:each w:en+navega w:enough+| w:entry+| w:enviro+variab w:exempl w:exempl+de
      w:existe+| w:expire w:expiry w:field w:for+hour w:goe+in w:hacemo w:hour w:input w:last+releas
      w:limit w:lodash w:look+at w:loop w:main w:median w:na w:no+hay w:no+readme w:number+| w:off
      w:old w:one+short w:ordina w:overfl w:pasar w:pdf+| w:pelo w:pres w:price+| w:protec w:prove
      w:risky w:screen+for w:se+puede w:shippi w:should+just w:sobe w:somebo w:stop+one w:subscr
      w:sugges w:swap w:tapala w:tapala+| w:tela w:they+re w:think w:timer w:to+ordina w:transl
      w:treat w:type w:user+get w:ve w:when+player w:whole w:with+same w:|+aponta w:|+long
      w:|+second w:|+tapala w:|+upload
  - weight: -0.04
    features: >
      act:make>requirements field:cloud_costs? w:accent w:accent+| w:add w:after+i w:author w:batch
      w:being w:cancel w:checki w:clean w:codigo+de w:copied w:corrup w:de+cuenta w:delete+for
      w:device+| w:do+what w:fall w:first+one w:for+thi w:front+end w:give+out w:good+| w:guarda
      w:happen w:have+no w:http w:in+guide w:it+from w:just w:long+line w:make w:module w:nothin+to
      w:now+| w:otra w:out+| w:packag w:page+size w:parar w:progra w:puede w:queue w:readab w:rememb
      w:run+as w:saved+search w:si w:sign w:signin w:that+prove w:think+of w:time+zone w:true+|
      w:ultima w:under w:using w:walk w:way+of w:we+email w:who+has w:with+cost w:workin+|
      w:|+colour w:|+delete w:|+do w:|+enlace w:|+have w:|+librar w:|+move w:|+quem w:|+take w:|+tem
      w:|+troca
  - weight: -0.05
    features: >
      act:alter manner:hands_off manner:hands_off? w:30 w:30+second w:acepta w:acepta+| w:are
      w:at+end w:back+to w:caminh w:column+| w:compla w:corrig+| w:cost w:critiq+thi w:cuatro w:data
      w:de+acepta w:delete+| w:deleti w:deprec w:devuel w:digest w:discou w:doing+that w:draft+|
      w:else+| w:exist+| w:formul+| w:go+throug w:has+no w:hay w:i+only w:id+| w:it+at w:it+s
      w:item+| w:just+your w:know+| w:minu w:on+first w:only+want w:our+depend w:per w:person+|
      w:pide w:read+| w:semana w:server+| w:seven w:sign+| w:table+| w:tag w:task w:thirty
      w:to+render w:to+start w:to+stop w:unread w:used w:visibl w:we+do w:we+keep w:we+use
      w:workin+after w:you+think w:|+accept w:|+clear w:|+en w:|+go w:|+here w:|+or w:|+swap
      w:|+there
  - weight: -0.06
    features: >
      w:40 w:are+our w:bom w:botone w:cambio w:chave w:coloca w:comple w:confir+| w:cron w:de+config
      w:difere w:digita w:docume+| w:endpoi w:estamo w:eu w:eye w:few w:file+name w:find+out
      w:for+good w:get+rid w:give+me w:go+| w:hidden w:inteir w:is+shown w:it+up w:linha+| w:listo
      w:logic w:mornin w:nessa w:nothin+| w:null w:on+one w:only+| w:owner w:page+for w:para+calcul
      w:pasar+| w:proble+| w:qualqu w:que+pide w:releas w:requir+| w:rid w:rid+of w:scroll w:seguro
      w:sign+in w:stock w:stop w:subjec w:subjec+| w:tarjet w:tell w:traceb+| w:upload+|
      w:user+storie w:vez w:way+we w:web w:widget w:workin w:yet w:|+databa w:|+doc w:|+filter
      w:|+genera w:|+load w:|+muestr w:|+save
  - weight: -0.07
    features: >
      w:agains w:algo w:ambien w:aument w:bash w:colour w:config w:conser w:conser+| w:cut w:del
      w:descon w:do+frete w:dump w:enough+to w:error+de w:form+| w:four w:four+digit w:frete w:get
      w:got w:green w:haz w:header+| w:here+s w:instal+| w:instea+| w:invita w:is+cancel w:is+set
      w:is+thi w:login+endpoi w:mark w:my w:nossa w:not+find w:numero+de w:patch w:proble
      w:que+devuel w:quiero w:quote w:readab+by w:restri w:review w:servic+return w:settin
      w:should+that w:show+it w:some w:someon+else w:string+in w:unknow w:used+to w:vai w:valor
      w:web+server w:what+should w:when+it w:when+list w:|+anyone w:|+aument w:|+change w:|+conser
      w:|+data w:|+from w:|+haz w:|+mail w:|+restri w:|+split w:|+thing w:|+work
  - weight: -0.08
    features: >
      w:along+with w:api+with w:ask w:at+3 w:before w:celula w:clave+| w:com+as w:consol+| w:da
      w:de+relato w:delete w:e+melhor w:elegir w:exit w:explai w:for+anybod w:for+error w:friend
      w:game+is w:hace w:home w:hour+| w:icon+is w:id+in w:in+our w:in+search w:mese w:name+is
      w:never w:no+celula w:number+in w:ordena w:order+number w:other+| w:paquet w:para+elegir
      w:priori w:scan w:take+it w:talk w:though w:to+visito w:turn+it w:two+| w:value w:what+happen
      w:with+what w:wordin w:work+out w:wrote w:yet+| w:|+card w:|+explai w:|+handle w:|+priori
      w:|+progra w:|+re w:|+si w:|+unread
  - weight: -0.09
    features: >
      act:describe>other last:mend w:adivin w:block w:both w:calcul w:clean+it w:comand
      w:como+funcio w:correc+it w:criter+de w:de+digita w:de+otra w:doc+| w:domain w:en w:end+of
      w:endpoi+that w:entrar+| w:erro+de w:export w:extrac w:from+enviro w:in+screen w:in+thi w:job
      w:langua w:langua+| w:let+me w:link+in w:load+for w:mas w:numero w:parar+no w:patche w:planil
      w:point+out w:punto w:punto+| w:python w:que+lo w:reload w:repo w:second w:shift w:should+be
      w:sort w:spec+| w:that+sign w:themse w:timest w:tira w:turn w:view+| w:vuelva w:went
      w:widget+| w:|+clean w:|+extrac w:|+look w:|+no w:|+pin w:|+sessio w:|+timest w:|+tira
  - weight: -0.1
    features: >
      act:alter>designs act:ask>documents w:apunta w:behind+| w:change+defaul w:change+on w:charge
      w:could+read w:create w:csv+export w:das w:databa+| w:de+espera w:descon+| w:descue w:do
      w:docume+it w:envia w:especi w:espera w:expres w:foi+descon w:get+it w:has w:http+| w:img
      w:in+file w:in+their w:invali+| w:is+on w:item+in w:lint w:me+throug w:order w:postco w:primar
      w:que+es w:read+everyt w:remove+them w:reques w:second+| w:senha w:settin+| w:sign+our w:stick
      w:string w:tab+title w:teste+para w:them+from w:turned w:visita w:|+defaul w:|+if w:|+last
      w:|+ordena w:|+sugges w:|+traili w:|+walk
  - weight: -0.11
    features: >
      act:order w:actual w:add+test w:after w:block+it w:caso w:creden w:decima w:decima+| w:doe+it
      w:dot w:e w:error+| w:extens w:first+| w:for+search w:funcio w:is+missin w:it+should w:item
      w:list w:load w:moving w:no+vuelva w:number+of w:of+every w:one+per w:submit w:talk+to
      w:that+app w:thing+we w:three w:tiempo w:to+each w:to+old w:ultimo w:unused w:use+someth
      w:vuelva+pasar w:|+block w:|+only w:|+percen w:|+print
  - weight: -0.12
    features: >
      manner:later manner:later? w:500 w:acceso w:as w:ask+first w:boton w:copy+of w:corrig
      w:count+is w:dead w:differ+| w:escape w:everyw w:failed+| w:hide w:hold w:host w:if w:if+they
      w:keep+it w:matter w:matter+| w:member+| w:of+list w:on+for w:or+should w:output+| w:piped
      w:puede+entrar w:pull+reques w:receip w:releas+| w:s+api w:slug w:solo+quiero w:some+people
      w:subscr+| w:syntax w:syntax+| w:tablet+| w:tell+me w:termin w:tester w:ultima+actual w:waitin
      w:when+order w:with+its w:|+are w:|+corrig w:|+fail w:|+log w:|+queue w:|+slug
  - weight: -0.13
    features: >
      w:banner w:caduqu w:caduqu+| w:cambio+| w:can+charge w:check w:code+is w:crash+report w:critiq
      w:date+| w:do+arquiv w:do+we w:domain+| w:dos w:draft w:invali w:look w:mejor w:next+year
      w:of+date w:off+| w:padrao w:padrao+do w:pasta w:s w:size w:stderr w:stderr+| w:suma w:surnam
      w:that+return w:thumbn w:title+| w:to+api w:told w:trocar w:valor+padrao w:vez+que
      w:when+there w:which+of w:writte+to w:|+critiq w:|+got w:|+when
  - weight: -0.14
    features: >
      w:0+| w:answer+| w:archiv+| w:argume w:change+| w:copyri w:copyri+year w:creati w:databa w:dia
      w:englis w:haz+que w:header w:id w:in+half w:mis w:muestr w:next w:our w:our+front w:pin
      w:plural w:recarg w:revisa w:sai w:sorted w:they+get w:what+| w:|+cuando w:|+leave w:|+please
      w:|+revisa w:|+show w:|+summar
  - weight: -0.15
    features: >
      act:alter>documents field:analytics field:analytics? manner:no_code manner:no_code? w:2
      w:accept+criter w:along+| w:as+well w:call+in w:club w:consta w:correc w:do+client w:dot+|
      w:enviro+| w:falla+| w:finish+| w:forty w:green+| w:in+two w:isso w:it+say w:log w:mensag
      w:modo w:on w:one w:paymen w:people+see w:querer w:s+email w:s+member w:sample w:saved
      w:to+talk w:total w:type+in w:work+| w:|+all w:|+quote w:|+script
  - weight: -0.16
    features: >
      w:accide w:accide+| w:aponta w:box w:by+accide w:calend+| w:dropdo w:enlace w:exist w:footer
      w:full w:lista+vazia w:logo w:me w:me+| w:script w:tab w:those w:token+| w:traili w:we+put
      w:well+| w:window w:|+mark w:|+sort
  - weight: -0.17
    features: >
      act:alter>requirements field:search_engines field:search_engines? w:add+them w:along
      w:boton+de w:bump w:can+they w:email+in w:guest w:if+someon w:in+doc w:it+goe w:login+in
      w:or+not w:round w:settin+screen w:split w:title w:titulo w:trim w:trim+it w:typo+in w:up+to
      w:was w:|+bump w:|+error w:|+includ w:|+trim
  - weight: -0.18
    features: >
      field:documentation? field:identity? longer:6 w:200 w:actual+docume w:color w:could+go
      w:detail w:entry w:file w:go w:holida w:matchi w:no+se w:of+old w:part+| w:please w:should+go
      w:test+for w:thi+change w:update+readme w:|+correc w:|+tell w:|+treat
  - weight: -0.19
    features: >
      field:databases? w:404+| w:about w:all+| w:arquiv+| w:card w:clear w:code+in w:crash
      w:descue+| w:failin w:for+next w:go+to w:goe w:home+page w:lower w:not+exist w:our+packag
      w:people+to w:please+| w:redond w:say w:sem w:sigue w:stdin w:stdin+| w:sync w:there+s
      w:|+comand w:|+so
  - weight: -0.2
    features: >
      w:accoun+is w:cache w:cambia+nombre w:card+| w:clave w:cuando w:entien w:file+with w:folder+|
      w:game w:keyboa w:limite w:neste w:really+need w:typed w:typed+| w:variab w:versio+of
      w:what+change w:zone w:zone+|
  - weight: -0.21
    features: >
      act:ask>designs w:4 w:copy w:counte w:da+lista w:end w:erro w:failed w:fall+back w:i+ve
      w:is+hardco w:login w:nao+tem w:one+still w:opcion w:quando+nao w:really w:|+never w:|+se
  - weight: -0.22
    features: >
      object:requirements w:column w:danger w:errata w:esta w:everyt+| w:it+to w:redact w:result+|
      w:sessio w:should w:to+change w:traceb w:year w:|+point w:|+redact w:|+review
  - weight: -0.23
    features: >
      w:1+| w:dialog w:enough w:entien+| w:fix+typo w:in w:it+out w:key+in w:no w:signat w:tem
      w:texto w:url w:with+empty w:word
  - weight: -0.24
    features: >
      w:badge w:badge+| w:cookie+is w:line+| w:meno w:nome w:nome+do w:ought w:ought+to w:pas
      w:people+| w:percen w:perigo w:quital w:safe+to w:that+part w:that+two w:token+is w:writte
      w:|+e w:|+quital w:|+should w:|+ticket
  - weight: -0.25
    features: >
      w:be+one w:be+used w:en+regist w:esta+rama w:minuto w:minuto+| w:path w:que+no w:rama w:shown
      w:yaml
  - weight: -0.26
    features: >
      field:user_interfaces? w:are+writte w:call w:in+api w:iten w:none w:pressi w:produc+| w:remove
      w:satisf w:still w:to+readme w:up+in w:|+admin w:|+is
  - weight: -0.27
    features: >
      act:write>other w:1 w:404 w:ainda w:anyone w:contai w:functi w:git w:in+import w:of+our
      w:on+thi w:sale w:vazia w:we+call w:|+pagina w:|+rename w:|+tab w:|+update
  - weight: -0.28
    features: >
      w:allowe w:es w:file+is w:folder w:ids w:import+| w:line w:out w:passin w:pull w:py+| w:random
      w:safe w:tmp w:use w:|+passin
  - weight: -0.29
    features: >
      w:codigo+| w:fail w:lista w:saldo w:secret+| w:secure w:secure+| w:when+i w:|+it w:|+saldo
  - weight: -0.3
    features: >
      w:10+| w:below w:forty+line w:in+code w:is+it w:next+to w:secret w:|+actual
  - weight: -0.31
    features: >
      w:as+one w:bar w:commit w:doc w:escolh w:flag+| w:it+ought w:last w:left w:nao w:none+|
      w:salen+en w:what+doe
  - weight: -0.32
    features: >
      w:bundle w:carpet w:fecha w:finish w:pon w:return w:update w:we+print w:|+code w:|+exampl
      w:|+pon
  - weight: -0.33
    features: >
      w:empty w:export+| w:hardco w:quando w:skip w:summar w:ticket+|
  - weight: -0.34
    features: >
      w:config+| w:date w:exampl w:fail+| w:is+left w:pixel w:saida w:saida+| w:se+entien w:since
      w:typo w:we+ask w:|+es
  - weight: -0.35
    features: >
      act:mend>documents field:games? last:alter w:case+sensit w:comma w:confir w:full+| w:in+full
      w:instal w:it w:on+badge w:sensit+|
  - weight: -0.36
    features: >
      w:attach w:de+iten w:false w:progre w:thi w:|+cookie
  - weight: -0.37
    features: >
      w:archiv w:code w:flag w:health+check w:helper w:out+as w:point w:reposi w:review+my w:token
      w:|+pressi
  - weight: -0.38
    features: >
      w:diff w:oculta w:oculta+| w:versio w:|+file w:|+remove
  - weight: -0.39
    features: >
      w:includ w:invite w:json w:move+it w:one+| w:part w:throug+what w:vazia+| w:|+could
  - weight: -0.4
    features: >
      w:change w:end+up w:is+that w:parame w:quital+| w:sensit w:skippe w:skippe+| w:thi+spec
  - weight: -0.41
    features: >
      w:accept w:certif w:diff+| w:do+|
  - weight: -0.42
    features: >
      manner:fault manner:fault? w:foi w:length w:salen w:what+people
  - weight: -0.43
    features: >
      act:ask>requirements field:observability w:name w:py w:readme+|
  - weight: -0.44
    features: >
      w:show
  - weight: -0.45
    features: >
      w:branch w:debug w:mostra w:tecla w:user+s w:|+mostra w:|+tecla
  - weight: -0.46
    features: >
      act:make>checks w:10 w:2+| w:case+| w:count w:json+| w:number w:result w:retry
  - weight: -0.47
    features: >
      manner:tiny+ w:reposi+|
  - weight: -0.48
    features: >
      w:add+health w:doe w:reques+|
  - weight: -0.5
    features: >
      w:respon+| w:thi+releas
  - weight: -0.51
    features: >
      field:law field:law? w:zero
  - weight: -0.53
    features: >
      w:0 w:enviro
  - weight: -0.54
    features: >
      w:contad w:contad+de
  - weight: -0.55
    features: >
      w:print w:|+use
  - weight: -0.56
    features: >
      w:case w:error
  - weight: -0.57
    features: >
      w:codigo w:health
  - weight: -0.6
    features: >
      w:button w:criter w:elemen
  - weight: -0.62
    features: >
      field:documentation w:come+out
  - weight: -0.63
    features: >
      w:come w:respon
  - weight: -0.66
    features: >
      mood:question w:|+doe
  - weight: -0.68
    features: >
      w:is w:missin w:output
  - weight: -0.71
    features: >
      w:cookie
  - weight: -0.73
    features: >
      w:|+can
  - weight: -0.78
    features: >
      w:pie
  - weight: -0.79
    features: >
      w:ignore
  - weight: -0.81
    features: >
      w:aparec w:readme
  - weight: -0.84
    features: >
      w:3
  - weight: -0.86
    features: >
      manner:tiny manner:tiny?
  - weight: -0.88
    features: >
      w:ticket
  - weight: -0.94
    features: >
      w:key
  - weight: -0.95
    features: >
      field:credentials?
  - weight: -0.96
    features: >
      act:examine>requirements
  - weight: -1.02
    features: >
      field:localisation?
