# Written by benchmarks/routing_train.py. Edit its data, not this file.
bias: 1.52
bands:
  - weight: 0.96
    features: >
      w:servic
  - weight: 0.94
    features: >
      longer:12
  - weight: 0.89
    features: >
      object:decisions
  - weight: 0.76
    features: >
      act:devise
  - weight: 0.73
    features: >
      act:ask>decisions
  - weight: 0.7
    features: >
      field:databases
  - weight: 0.62
    features: >
      field:mobile?
  - weight: 0.61
    features: >
      act:write>documents
  - weight: 0.56
    features: >
      w:app
  - weight: 0.55
    features: >
      field:distributed_work+ w:author w:us
  - weight: 0.54
    features: >
      w:aplica
  - weight: 0.53
    features: >
      longer:20
  - weight: 0.52
    features: >
      act:settle
  - weight: 0.51
    features: >
      w:balanc
  - weight: 0.5
    features: >
      w:entre+servic w:model
  - weight: 0.49
    features: >
      act:alter>other w:us+|
  - weight: 0.48
    features: >
      w:docume w:into
  - weight: 0.47
    features: >
      manner:sweeping+
  - weight: 0.46
    features: >
      act:devise>decisions w:rebuil
  - weight: 0.45
    features: >
      act:devise>other w:fase w:por+fase
  - weight: 0.44
    features: >
      manner:sweeping manner:sweeping? w:de+cada w:engine w:entre w:from w:server w:tre
  - weight: 0.43
    features: >
      w:workin
  - weight: 0.42
    features: >
      w:only
  - weight: 0.41
    features: >
      w:down+| w:would
  - weight: 0.4
    features: >
      field:outside_services? w:docume+de w:vario
  - weight: 0.39
    features: >
      act:settle>decisions w:every w:note w:sustit
  - weight: 0.38
    features: >
      act:make field:accessibility field:credentials+ last:describe w:direct w:pay w:todo w:|+fix
  - weight: 0.37
    features: >
      w:disena w:two w:|+disena
  - weight: 0.36
    features: >
      field:dependencies? field:observability? w:projet w:readin w:sistem w:so+that w:usuari w:work
      w:|+implem
  - weight: 0.35
    features: >
      manner:upheaval+ w:duplic w:networ w:take w:workin+| w:|+we
  - weight: 0.34
    features: >
      act:make>requirements field:databases+ w:all w:of+them w:upload w:we+re
  - weight: 0.33
    features: >
      field:localisation+ w:fix w:onto w:pollin w:proyec w:where w:withou
  - weight: 0.32
    features: >
      w:flow w:php w:servid w:web+| w:with
  - weight: 0.31
    features: >
      w:precis w:proces w:proper w:record w:table w:|+what
  - weight: 0.3
    features: >
      last:write w:aplica+en w:back+end w:design w:merge w:public w:while
  - weight: 0.29
    features: >
      act:compare>other field:accessibility? w:behalf w:dato+de w:new w:produc w:re w:state
      w:that+it w:thousa
  - weight: 0.28
    features: >
      field:outside_services w:commen+| w:comple w:for w:open w:site w:write+guide
  - weight: 0.27
    features: >
      act:settle>other w:data w:device w:rule w:shop w:team w:three+servic w:|+conver w:|+every
  - weight: 0.26
    features: >
      field:privacy? w:betwee w:file+| w:implem w:we+can
  - weight: 0.25
    features: >
      field:testing field:testing? last:settle w:addres w:anothe w:codeba w:cope w:inicio w:over
      w:party w:player w:third w:third+party w:|+move w:|+run
  - weight: 0.24
    features: >
      act:describe>documents w:conver w:disena+| w:down w:mesmo w:por w:reorga w:sair w:severa
      w:twelve w:|+make
  - weight: 0.23
    features: >
      field:interfaces_between_programs? last:examine manner:irreversible manner:irreversible?
      manner:wish manner:wish? w:addres+| w:arregl w:commen w:fit w:of w:phone+| w:right w:row+|
      w:schedu w:wareho w:worker w:|+arregl w:|+i
  - weight: 0.22
    features: >
      field:operations? field:payments+ field:testing+ last:ask w:ahora w:both w:change+| w:clinic
      w:conta w:covera w:covera+on w:docume+como w:em w:featur w:have+no w:how+would w:idea
      w:into+one w:sistem+de w:stored w:will w:work+out w:|+ahora w:|+pesqui w:|+work
  - weight: 0.21
    features: >
      field:user_interfaces manner:upheaval manner:upheaval? object:findings w:algori w:cada
      w:each+other w:event+| w:into+proper w:now w:per w:render w:shared w:suppor w:wall w:would+you
      w:|+design w:|+note w:|+reorga
  - weight: 0.2
    features: >
      w:caught w:checko w:code+| w:config w:conseg w:custom w:de+sesion w:deberi w:edit w:inicio+de
      w:is+there w:paid w:projet+| w:sesion w:sincro w:spec w:ten w:that+we w:v1 w:wareho+stock
      w:|+let w:|+sincro w:|+worker
  - weight: 0.19
    features: >
      act:write mood:statement w:anothe+s w:arquit w:catalo w:como w:estao w:isso+| w:it+s
      w:it+would w:just+list w:leave w:messag w:move w:passwo w:permis w:site+| w:video w:visito
      w:|+one w:|+replac w:|+they
  - weight: 0.18
    features: >
      act:compare act:make>findings field:distributed_work? w:actual+docume w:anythi w:can+be
      w:config+file w:contin w:desde w:draw w:entreg w:event w:everyt+in w:fica w:fora w:form w:four
      w:guide+for w:on+our w:patien w:pedido w:permit w:que w:real w:replac w:rest w:see w:that+|
      w:versio+| w:we
  - weight: 0.17
    features: >
      act:prove>other manner:vague+ w:200 w:acros w:contac w:de+api w:depend+| w:design+our w:email
      w:encryp w:encuen w:engine+| w:existi w:fiscal w:flow+for w:forma w:is+admin w:key+| w:manual
      w:memory w:notice w:out+how w:querem w:reserv w:room w:same w:so w:token+are w:what+can
      w:|+allow w:|+build w:|+como w:|+how w:|+querem
  - weight: 0.16
    features: >
      field:identity+ w:contro w:curren w:de+busca w:do+servid w:game+is w:gb w:later w:later+|
      w:lo+que w:logic w:more w:nobody w:of+api w:onto+it w:podria w:quebra w:report w:rodar
      w:schedu+| w:sectio w:separa w:|+actual w:|+escrev w:|+look w:|+search w:|+suppor
  - weight: 0.15
    features: >
      last:devise w:ask w:bookin w:busine w:catego w:d+like w:de+todo w:end+to w:escrib w:field
      w:for+us w:get+you w:home w:how w:i+d w:in+reques w:in+| w:like w:lista+| w:memori w:pessoa
      w:phone w:planil+| w:podem w:struct w:to+end w:under w:us+to w:way w:way+to w:workfl
      w:workfl+engine w:you+in w:|+aplica w:|+leave
  - weight: 0.14
    features: >
      w:allow w:aplica+| w:calcul+de w:dime+que w:feed w:filtro w:introd w:it+in w:javasc
      w:let+people w:organi w:organi+| w:packag+| w:passwo+| w:pesqui w:report+page w:resolv
      w:runboo w:runboo+for w:server+| w:single w:small w:step w:stock+| w:time+| w:uso w:we+ve
      w:whatev w:with+test w:write+runboo w:|+all w:|+introd w:|+que w:|+schedu
  - weight: 0.13
    features: >
      field:games? w:anythi+| w:api+| w:automa w:by+email w:contra w:corrig w:drop w:estado w:expose
      w:fila w:format w:formul+de w:funcio w:grown w:hasta w:is+wall w:it+as w:it+down w:laptop
      w:mode w:modulo w:move+all w:other w:outro w:post w:read w:text w:they+can w:tiny w:wall+of
      w:year+| w:|+corrig w:|+permit w:|+requir
  - weight: 0.12
    features: >
      field:analytics field:analytics? field:distributed_work field:documentation? field:performance
      field:system_structure field:system_structure? last:compare w:ante w:are+we w:behind+one
      w:cadast w:dato w:de+otro w:downlo w:i+can w:interf w:it+into w:its w:memori+| w:not+|
      w:once+if w:otro w:our+servic w:pagame w:paid+| w:parte w:quai w:reserv+| w:see+anothe
      w:templa w:that+take w:them w:what+are w:with+their w:|+config w:|+faz w:|+nobody w:|+put
      w:|+quai w:|+qual w:|+resolv w:|+se w:|+templa
  - weight: 0.11
    features: >
      field:performance? w:alguie w:bring w:build w:colour w:convie w:d w:date+| w:device+| w:docstr
      w:entrar w:featur+| w:frame w:html w:id w:name+| w:not+return w:our+token w:out+of w:pricin
      w:projec w:read+our w:recipe w:reorde w:review w:run w:segura w:since+upgrad w:storag w:subir
      w:to+new w:upgrad+| w:use+| w:versao w:with+no w:|+bring w:|+scope
  - weight: 0.1
    features: >
      act:mend>documents field:product_planning field:product_planning? w:as w:as+opcoe w:before+we
      w:blank w:card w:descar w:editin w:en+servic w:how+it w:in+page w:input w:issue w:lista+de
      w:me+which w:metric w:monoli w:note+| w:off w:opcoe w:option+are w:or+no w:paying w:paying+|
      w:poder w:por+correo w:questi w:rate w:reconc w:refund w:reset w:retrie w:retrie+| w:source
      w:stop+that w:task w:transf w:up+| w:we+build w:what+would w:|+reconc w:|+someon w:|+stop
      w:|+transf w:|+verify w:|+write
  - weight: 0.09
    features: >
      act:settle>requirements field:programming manner:opinion manner:opinion? w:acessa w:along
      w:ambien+de w:anade+prueba w:any w:arquit+de w:can w:cause w:cause+| w:cli w:comuni w:copia
      w:core w:direcc+| w:enough w:figure w:figure+out w:first+versio w:formul w:guide w:hang
      w:image+in w:linha w:machin w:machin+| w:mile w:mucho w:never w:nightl w:now+| w:pedido+de
      w:prd w:rotate w:rotate+| w:secret w:serve w:she+could w:sql w:stock w:team+| w:they w:to+get
      w:to+one w:ver w:ver+pedido w:were w:what+it w:which+is w:worker+| w:write w:|+before
      w:|+browse w:|+figure w:|+people w:|+stock w:|+usuari w:|+who
  - weight: 0.08
    features: >
      act:examine manner:and_build_it manner:and_build_it? manner:hands_off manner:hands_off?
      manner:vague manner:vague? w:acros+all w:any+more w:archit+| w:assess w:assess+| w:at
      w:at+glance w:authen w:calend w:can+see w:circul w:click w:cria w:dado w:de+outro w:de+pedido
      w:disk w:doe+not w:donde w:escrev w:find+cause w:find+| w:for+| w:gap w:gasto w:get w:glance
      w:going+from w:half w:histor w:horari w:horari+| w:image w:it+| w:keep+workin w:lancam
      w:layout w:let+user w:librar+| w:like+| w:ll+do w:login+| w:main w:more+| w:on+phone w:order+|
      w:priori w:que+se w:refact w:scope w:see+| w:sent w:she w:standa w:their+accoun w:to+regist
      w:tool w:vez+| w:vuelva w:where+should w:|+contra w:|+cria w:|+from w:|+priori w:|+refact
  - weight: 0.07
    features: >
      act:order act:prove field:product_planning+ w:accesi w:accoun+| w:acesso w:break+|
      w:busine+rule w:campo w:coding+| w:compon w:corrig+| w:critiq w:dashbo w:define+que w:ejecut
      w:else+s w:email+| w:everyb w:factur w:find w:fix+it w:guarda w:hook+| w:i+ll w:if+you
      w:in+our w:in+parall w:intent w:listad w:listad+de w:ll w:loadin w:local w:logged w:logged+in
      w:make+checko w:mode+| w:month w:one+databa w:our+test w:outro+| w:parall w:person w:profil
      w:que+client w:quiero w:requir+| w:requis+de w:search w:sendin w:share w:stop w:string
      w:test+suite w:test+that w:that+would w:they+should w:togeth w:trust w:trust+| w:upgrad w:vece
      w:walk+throug w:what+s w:would+be w:|+after w:|+carry w:|+critiq w:|+descri w:|+server
      w:|+test
  - weight: 0.06
    features: >
      act:describe act:make>checks act:write>checks act:write>requirements field:localisation
      w:aceite w:agenda w:are+stored w:arregl+| w:best w:browse w:bundle w:carry w:checko+|
      w:close+it w:compra w:cover+it w:create w:differ+| w:direcc w:exchan w:file+it w:filtro+por
      w:flow+| w:forum w:found w:genera w:go+throug w:guest w:help w:librar w:menu w:metric+for
      w:on+how w:paquet w:parall+| w:parser+| w:pedido+| w:produt+| w:proof w:propoe+arquit
      w:public+| w:quero w:requis w:rule+| w:s+bookin w:sectio+in w:sem w:sharin w:shift w:simpli
      w:someth w:start+with w:stored+as w:survey w:switch+to w:tamper w:tap w:tap+| w:them+into
      w:transa w:usabil w:web w:worksp w:worksp+| w:|+con w:|+guest w:|+list w:|+pessoa w:|+quero
      w:|+record w:|+sectio w:|+simpli w:|+solo w:|+tiny
  - weight: 0.05
    features: >
      act:alter act:ask field:dependencies field:performance+ w:abused w:abused+| w:around w:ask+for
      w:behind w:causa w:causa+| w:cobert w:com w:crea w:dado+de w:de+reserv w:define w:descri
      w:encuen+causa w:explai w:for+new w:her w:its+own w:lancam+| w:layout+| w:leak w:loaded
      w:me+what w:melhor w:member w:movil w:movil+| w:offlin w:outsid w:produt w:propon w:prueba+de
      w:qual w:regist+| w:regres w:so+they w:start w:test w:that w:try w:unit w:unit+test w:vended
      w:webhoo w:weekly w:what+change w:with+one w:|+crea w:|+define w:|+encuen w:|+explai
      w:|+migrat w:|+propon w:|+sin w:|+upload
  - weight: 0.04
    features: >
      last:prove w:8 w:al w:are+too w:at+our w:atuali w:aviso w:backlo w:before w:book w:build+it
      w:changi w:chart w:chart+| w:closed w:correo w:cualqu w:cut w:de+negoci w:de+usuari w:demai
      w:domain w:end w:even w:even+when w:failin w:five w:geocod w:gift w:gift+card w:github+|
      w:help+me w:here w:identi w:impede w:in+with w:invoic w:it+can w:it+has w:leak+| w:line
      w:make+them w:na+tela w:negoci w:of+our w:older w:own w:page+are w:para w:paymen w:pdf
      w:post+| w:postgr w:priori+backlo w:proble w:publis w:regra w:regra+de w:run+in w:save w:sin
      w:six w:suppor+staff w:term w:term+| w:them+in w:there+any w:to+do w:valida w:what+you w:which
      w:who+s w:wirefr w:|+de w:|+drop w:|+escrib w:|+impede w:|+spec w:|+tem w:|+where w:|+wirefr
  - weight: 0.03
    features: >
      act:make>documents w:4+| w:able w:able+to w:aceita w:admini w:aluno w:antigo w:aos w:archiv+|
      w:back w:be+able w:check w:conseg+se w:cookie w:criter+for w:de+admini w:de+pantal
      w:define+requis w:devolu w:dime w:elige w:en w:enough+| w:everyo w:export w:folder+| w:handle
      w:hook w:hundre w:item w:librer+para w:loggin w:look+at w:mark w:match w:must w:one+anothe
      w:pro w:pro+| w:provid w:prueba w:region w:run+on w:saved w:set+them w:signed+in w:smalle
      w:so+it w:succes w:switch w:tela+de w:these w:what w:|+atuali w:|+close w:|+dime w:|+elige
      w:|+find w:|+separa
  - weight: 0.02
    features: >
      field:identity field:user_interfaces+ manner:wish+ w:anothe+| w:banco w:banco+| w:becaus
      w:becaus+we w:been w:break w:can+change w:client w:contri+| w:da+para w:databa+| w:day w:de
      w:doing w:endpoi+| w:everyt w:google w:google+| w:have w:haz w:hit w:hour w:instal+|
      w:it+somewh w:lock w:long w:markdo+render w:multi+tenant w:next w:our+own w:parent w:pdf+|
      w:privat w:profil+page w:propos w:prueba+| w:pueda w:receiv w:resear w:reserv+con w:screen
      w:se+pueda w:send w:servic+de w:servic+| w:ship w:size w:somewh w:sort w:step+| w:store+|
      w:system w:system+| w:tarea w:ten+| w:tenant w:tenant+| w:them+on w:those w:toda w:twice
      w:valida+| w:voce w:webhoo+| w:why+doe w:worth w:you+find w:|+app w:|+da w:|+data w:|+get
      w:|+haz w:|+help w:|+no w:|+or w:|+propos w:|+resear w:|+see w:|+thi w:|+user
  - weight: -0.02
    features: >
      act:ask>checks last:alter w:accoun w:admin w:api w:automa+| w:before+i w:calcul w:como+se
      w:cria+teste w:cron w:de+base w:delive w:design+| w:error+messag w:expire w:field+| w:fluxo
      w:guide+| w:histor+de w:hour+| w:how+you w:listin w:longer w:need+| w:no+longer w:normal w:not
      w:openin w:other+| w:pick+| w:plan+for w:please w:promis w:recome w:recome+| w:recupe w:rewrit
      w:role w:say w:solo w:soport w:su w:talk w:talk+to w:throug+it w:to+it w:to+read w:to+run
      w:type+| w:with+it w:wizard w:you+can w:you+d w:|+client w:|+com w:|+go w:|+price w:|+rewrit
      w:|+set w:|+tab w:|+take
  - weight: -0.03
    features: >
      field:payments w:abre w:agree w:aponta+proble w:app+| w:at+all w:automa+check w:biblio+de
      w:check+that w:coding w:confus+| w:de+lista w:escrev+teste w:factor w:fail+| w:filter
      w:for+our w:game w:goe w:i+want w:instea w:is+empty w:is+thi w:known w:live w:live+| w:log
      w:menu+| w:pantal w:pantal+de w:para+quem w:protec w:qual+biblio w:quem w:query w:reach
      w:recomm+one w:refere w:refere+| w:regist w:releas w:releas+| w:render+| w:resolv+| w:scope+|
      w:sentid w:short w:spell w:stolen w:that+they w:to+servic w:two+factor w:update w:user+|
      w:value w:value+| w:we+should w:who w:you+go w:|+aponta w:|+are w:|+hay w:|+mail w:|+nothin
      w:|+plan w:|+readme w:|+recomm w:|+sem w:|+split w:|+upgrad
  - weight: -0.04
    features: >
      act:make>other w:add w:approa w:arquiv w:backup w:behavi w:browse+test w:bus w:cambio w:ci+|
      w:compon+in w:consum w:dato+| w:de+contra w:empty+| w:exist w:github w:give w:give+me w:how+to
      w:it+first w:lighte w:load w:losing w:meno w:modulo+de w:monore w:monta w:multi w:notifi
      w:on+every w:one+time w:opinio+| w:out+what w:pause w:person+| w:plain w:projec+| w:remind
      w:repo w:room+| w:sus w:thi+one w:throug w:to+our w:to+| w:transl w:vulner w:would+we w:|+api
      w:|+choose w:|+en w:|+monta w:|+three w:|+transl
  - weight: -0.05
    features: >
      act:mend field:security field:security? last:make w:2 w:acepta w:acepta+| w:better w:billin
      w:cancel w:custom+s w:custom+want w:de+acepta w:decide+| w:detail w:deve w:done w:every+module
      w:friend w:give+up w:hacer w:http w:inside w:it+doe w:jwt w:label w:layer w:nunca w:onboar
      w:own+| w:pela w:price w:primei w:puede w:reader w:record+| w:requir w:should+we w:signed
      w:tag w:telefo w:telefo+| w:valor w:wake w:walk w:we+want w:well w:where+would w:wordin
      w:|+reques
  - weight: -0.06
    features: >
      act:examine>other manner:unknowns manner:unknowns? w:are+flaky w:are+not w:column w:comman+|
      w:confus w:day+| w:essa w:fake w:flaky w:flaky+| w:go+with w:icon w:includ+| w:kind w:kind+of
      w:lector w:lookup w:lose w:mail w:migrat w:nossa w:number+| w:prove w:queue w:raise w:restri
      w:see+what w:self w:senha w:stay w:store w:su+base w:tela+| w:test+are w:three w:too w:turn
      w:what+to w:xml w:|+add w:|+break w:|+cache w:|+raise w:|+restri w:|+turn
  - weight: -0.07
    features: >
      act:ask>other field:user_interfaces? manner:no_code manner:no_code? object:designs w:answer
      w:bug w:by w:caso w:compar w:con+su w:conser w:conser+| w:decide+what w:delete+for w:diz
      w:do+modulo w:do+not w:editor w:exit+code w:just w:let w:map w:our+xml w:ponla w:put
      w:readme+| w:retry w:row w:see+their w:semana w:skip w:sms w:tab w:tarjet w:tela w:title w:up
      w:websoc w:|+conser w:|+diz w:|+integr w:|+map w:|+ponla w:|+read w:|+retry w:|+sort
      w:|+summar w:|+websoc
  - weight: -0.08
    features: >
      object:documents w:accent w:accent+| w:accept+criter w:alguma w:best+| w:ci w:contra+| w:copy
      w:cost w:crash w:csv+export w:de+aceite w:deprec w:doc+| w:e w:else w:fresh w:hold w:implem+it
      w:know w:last+releas w:me+your w:mean w:member+| w:mensag w:module+| w:nome w:nome+do w:offer
      w:on w:opinio w:our+user w:page+for w:parser w:recomm w:run+as w:seguro w:sem+parar w:sessio
      w:should+be w:to+any w:use+thi w:used w:view w:was w:we+use w:what+should w:with+depend w:year
      w:|+return
  - weight: -0.09
    features: >
      field:interfaces_between_programs+ w:all+| w:alread w:answer+| w:as+altern w:bad w:compar+|
      w:con w:could w:delete w:list+| w:look+| w:markdo w:me+| w:migra w:minute w:minute+| w:nothin
      w:nuevo w:para+calcul w:plan w:que+devuel w:rename w:same+| w:subscr+| w:up+with w:|+migra
      w:|+would
  - weight: -0.1
    features: >
      act:prove>checks w:archiv w:below w:cambio+| w:compla w:da+lista w:databa w:digest w:docume+|
      w:email+in w:for+recurr w:front w:full w:get+it w:health w:helper w:hidden w:how+should w:if
      w:in+editor w:is+missin w:job w:lista w:make w:mejor w:move+from w:no w:numero w:one w:option
      w:panel w:port w:redesi w:rest+| w:tell w:that+prove w:their w:to w:vez w:|+busca w:|+compar
      w:|+redesi
  - weight: -0.11
    features: >
      w:4 w:altern+| w:avalia w:bom w:csv w:cuando w:da+api w:das w:date w:de+relato w:diff
      w:editor+| w:everyw+| w:file+with w:flag w:flag+| w:for+import w:give+them w:happen+when
      w:in+doc w:nota w:partne w:patche w:relato+| w:rewrit+it w:screen+where w:sign w:someon+else
      w:thirty w:too+| w:ultima w:user w:visita w:want+to w:well+| w:what+happen w:when+order w:yaml
      w:your w:|+avalia w:|+if
  - weight: -0.12
    features: >
      object:requirements w:abando w:adr w:anyone w:behind+| w:can+we w:del w:devuel w:difere w:doe
      w:en+regist w:enviro+variab w:especi w:fail w:folder w:has w:has+no w:left w:look w:many
      w:nada w:negati w:order w:our w:py+| w:relato w:sugges w:up+on w:variab+| w:we+need w:what+we
      w:why w:wrong w:|+accept w:|+check w:|+report w:|+so w:|+sugges
  - weight: -0.13
    features: >
      manner:later manner:later? w:2+0 w:actual w:again w:again+| w:api+with w:as+well w:chave
      w:criter+de w:descon w:docker w:es w:escolh w:este w:few w:going w:it+up w:not+find w:nothin+|
      w:number+of w:page+| w:pagina w:readab w:readab+by w:si w:teste+para w:them+| w:to+keep
      w:up+in w:|+si w:|+walk
  - weight: -0.14
    features: >
      w:aument w:contri w:custom+| w:do+| w:finish+| w:first w:instal w:invita w:isso w:link
      w:link+| w:navega w:next+to w:page w:point+out w:redise w:s w:second+| w:set+up w:stripe
      w:tell+me w:tem w:test+| w:usar w:ve w:verify w:when w:|+aument w:|+point w:|+redise w:|+tell
      w:|+when
  - weight: -0.15
    features: >
      act:mend>other object:checks w:algo w:aponta w:being w:celula w:clave w:com+as w:compro w:da
      w:decide w:else+| w:expres w:go w:inject w:no+celula w:pasta w:precio w:pull+reques w:red
      w:requir+for w:revisa w:second w:subscr w:that+keep w:think w:use+someth w:we+do
      w:write+requir w:|+decide w:|+in w:|+log w:|+review w:|+revisa w:|+think
  - weight: -0.16
    features: >
      act:devise>designs act:make>decisions w:5 w:abando+| w:bug+| w:can+they w:defaul w:descon+|
      w:dia w:foi+descon w:good w:hash w:old w:owner w:price+| w:recarg w:reques w:result+|
      w:sign+in w:teste w:|+sessio w:|+should
  - weight: -0.17
    features: >
      act:make>designs w:ambien w:cambia w:change+defaul w:config+| w:correc w:correc+it w:do
      w:draft+| w:exist+| w:import+| w:inteir w:it+to w:matchi w:micros w:que+no w:redond w:there+s
      w:thi+change w:|+correc w:|+for w:|+show w:|+there w:|+why
  - weight: -0.18
    features: >
      act:describe>other field:credentials w:agains w:ainda w:entien w:entien+| w:finish w:form+|
      w:happen w:hay w:in w:lista+vazia w:make+it w:my w:need w:of+every w:rather w:rather+than
      w:sample w:se+entien w:url w:vazia w:want w:|+includ
  - weight: -0.19
    features: >
      w:acces w:be w:block w:block+it w:clear w:code+is w:comand w:commit w:draft w:front+end w:i+ve
      w:in+code w:in+file w:mai w:na w:on+my w:really w:scroll w:thing w:tiempo w:|+block w:|+es
      w:|+load
  - weight: -0.2
    features: >
      w:accept w:close w:count w:descue w:descue+| w:endpoi+that w:error w:escrit w:exit w:for+thi
      w:go+| w:on+| w:option+| w:planil w:receip w:safe w:script w:test+for w:that+return w:titulo
      w:|+progra
  - weight: -0.21
    features: >
      act:write>other field:cloud_costs? longer:6 manner:settled manner:settled? w:1+| w:branch
      w:cache w:criter w:keep+it w:me w:py w:safe+to w:|+could w:|+pin w:|+with
  - weight: -0.22
    features: >
      w:de+espera w:endpoi w:espera w:green w:limite w:oculta w:oculta+| w:really+need w:set w:some
      w:summar w:total w:type
  - weight: -0.23
    features: >
      act:ask>requirements act:settle>checks w:change w:count+is w:dos w:escape w:first+| w:hide
      w:is+it w:module w:name w:parar w:someon w:you
  - weight: -0.24
    features: >
      act:examine>decisions field:privacy manner:fault manner:fault+ manner:fault? w:after w:batch
      w:cambia+nombre w:includ w:list w:mas w:nao w:nombre w:qualqu w:reposi+| w:update+readme w:use
      w:using w:window w:|+cambia w:|+doe w:|+rename
  - weight: -0.25
    features: >
      w:0 w:add+test w:decima w:decima+| w:file+name w:json w:keep w:postco w:produc+| w:remove
      w:stick w:ticket w:|+do w:|+is w:|+remove w:|+update
  - weight: -0.26
    features: >
      act:ask>designs field:interfaces_between_programs field:mobile w:code w:quando w:redact w:sale
      w:se w:user+s w:|+redact
  - weight: -0.27
    features: >
      w:adicio w:code+in w:key w:only+| w:|+adicio
  - weight: -0.28
    features: >
      w:boton w:boton+de w:call+in w:enviro+| w:export+| w:file w:from+enviro w:no+se w:nos w:s+api
      w:submit w:thi w:throug+what
  - weight: -0.29
    features: >
      field:identity? w:bank w:checki w:creden w:de+iten w:integr w:parar+no w:path w:writte
  - weight: -0.3
    features: >
      w:1 w:ignore w:iten w:point w:readme w:|+mostra
  - weight: -0.31
    features: >
      field:operations w:codigo+| w:in+api w:last w:login w:output w:pin w:return
  - weight: -0.32
    features: >
      act:examine>requirements w:about w:contai w:empty w:import w:reques+| w:still w:|+databa
  - weight: -0.33
    features: >
      act:write>decisions field:documentation w:is w:log+| w:show w:ticket+| w:zero
  - weight: -0.34
    features: >
      w:case+| w:out w:people+| w:versio+of w:|+file w:|+our
  - weight: -0.35
    features: >
      field:databases? w:do+we w:i w:token
  - weight: -0.36
    features: >
      act:ask>documents w:contad w:contad+de w:doc w:everyw w:fecha w:mostra w:|+it
  - weight: -0.37
    features: >
      last:mend w:foi w:header w:it+should w:reposi
  - weight: -0.38
    features: >
      w:hardco w:is+hardco w:json+| w:should w:split w:versio
  - weight: -0.39
    features: >
      w:missin w:random
  - weight: -0.4
    features: >
      w:enviro w:parame
  - weight: -0.41
    features: >
      w:out+as w:|+use
  - weight: -0.42
    features: >
      field:payments? w:it w:number w:result w:variab
  - weight: -0.44
    features: >
      w:3 w:confir
  - weight: -0.45
    features: >
      field:localisation? w:pull
  - weight: -0.46
    features: >
      act:alter>documents
  - weight: -0.47
    features: >
      w:button w:debug w:sync
  - weight: -0.48
    features: >
      w:case
  - weight: -0.49
    features: >
      w:one+| w:out+| w:|+can
  - weight: -0.51
    features: >
      w:codigo
  - weight: -0.52
    features: >
      w:call
  - weight: -0.53
    features: >
      mood:question
  - weight: -0.54
    features: >
      w:print w:since
  - weight: -0.58
    features: >
      w:come+out w:it+out
  - weight: -0.63
    features: >
      w:come
  - weight: -0.64
    features: >
      manner:tiny manner:tiny?
  - weight: -0.65
    features: >
      w:aparec
  - weight: -0.66
    features: >
      w:esta
  - weight: -0.84
    features: >
      field:credentials?
