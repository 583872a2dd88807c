# Written by benchmarks/routing_train.py. Edit its data, not this file.
bias: -0.63
bands:
  - weight: 3.02
    features: >
      mood:statement
  - weight: 1.8
    features: >
      act:order
  - weight: 1.79
    features: >
      last:make
  - weight: 1.46
    features: >
      terms:1
  - weight: 1.25
    features: >
      field:programming
  - weight: 1.23
    features: >
      term:planning_the_code term:planning_the_code?
  - weight: 1.17
    features: >
      act:alter act:alter>other
  - weight: 1.15
    features: >
      act:mend
  - weight: 1.06
    features: >
      act:mend>other
  - weight: 0.93
    features: >
      last:mend
  - weight: 0.8
    features: >
      longer:20
  - weight: 0.76
    features: >
      field:operations? field:programming?
  - weight: 0.68
    features: >
      act:make
  - weight: 0.62
    features: >
      last:alter
  - weight: 0.58
    features: >
      field:payments+
  - weight: 0.57
    features: >
      field:interfaces_between_programs? w:with
  - weight: 0.55
    features: >
      object:documents
  - weight: 0.54
    features: >
      w:it
  - weight: 0.53
    features: >
      manner:fault+
  - weight: 0.52
    features: >
      manner:and_build_it manner:and_build_it?
  - weight: 0.49
    features: >
      field:distributed_work
  - weight: 0.48
    features: >
      field:documentation? manner:upheaval manner:upheaval?
  - weight: 0.47
    features: >
      manner:fault manner:fault? w:is
  - weight: 0.42
    features: >
      field:credentials+
  - weight: 0.41
    features: >
      manner:tiny manner:tiny?
  - weight: 0.4
    features: >
      field:testing field:testing?
  - weight: 0.39
    features: >
      object:checks
  - weight: 0.37
    features: >
      field:user_interfaces+
  - weight: 0.36
    features: >
      act:make>designs w:code
  - weight: 0.34
    features: >
      act:make>documents act:settle>requirements w:en
  - weight: 0.33
    features: >
      term:a_result_to_reach term:a_result_to_reach? w:|+reques
  - weight: 0.32
    features: >
      field:interfaces_between_programs w:in w:progra
  - weight: 0.31
    features: >
      field:identity w:you
  - weight: 0.3
    features: >
      field:identity?
  - weight: 0.29
    features: >
      field:databases? w:implem
  - weight: 0.28
    features: >
      w:first
  - weight: 0.26
    features: >
      w:aceita w:in+code w:one+| w:their w:webhoo
  - weight: 0.25
    features: >
      field:documentation field:performance w:by w:esta w:|+choose w:|+progra
  - weight: 0.24
    features: >
      act:write>documents w:replac
  - weight: 0.23
    features: >
      manner:sweeping manner:sweeping? w:da w:disena w:just w:pagame w:re w:verify w:|+disena
  - weight: 0.22
    features: >
      act:make>findings object:findings terms:2 w:banco+| w:down w:first+| w:missin w:pin
  - weight: 0.21
    features: >
      field:games? w:add w:after w:archiv w:case w:checki w:http w:is+missin w:out w:pantal+| w:path
      w:update w:|+add
  - weight: 0.2
    features: >
      field:credentials? w:can w:case+| w:confir w:icon w:team w:versio+|
  - weight: 0.19
    features: >
      w:custom w:first+versio w:give w:import w:see w:servid w:when+order w:|+implem w:|+run
  - weight: 0.18
    features: >
      field:credentials field:performance? field:privacy? term:parts_of_a_program+ w:disena+|
      w:it+first w:it+up w:team+| w:|+update
  - weight: 0.17
    features: >
      act:make>decisions w:app w:cambio w:da+para w:downlo w:it+should w:map w:pantal w:reader w:run
      w:show w:swap w:|+da w:|+map
  - weight: 0.16
    features: >
      act:prove field:payments w:al w:creden w:deprec w:encryp w:lista w:move w:no w:packag w:right
      w:withou w:|+move
  - weight: 0.15
    features: >
      field:cloud_costs? w:anythi w:anythi+| w:calcul w:dos w:inject w:it+| w:justif w:let w:one
      w:onto w:recurr w:shop w:use w:with+it w:|+build w:|+justif
  - weight: 0.14
    features: >
      act:write>checks field:accessibility? field:outside_services w:accept w:been w:change
      w:code+is w:come w:instea w:onto+it w:por w:shared w:shippi w:site w:su w:throug
  - weight: 0.13
    features: >
      field:accessibility field:payments? longer:12 term:parts_of_a_program term:parts_of_a_program?
      w:addres w:can+see w:cancel+| w:choose w:engine+| w:figure w:figure+out w:out+| w:row w:s
      w:scope+| w:stored w:struct w:titulo w:year w:|+figure w:|+hay
  - weight: 0.12
    features: >
      act:prove>checks last:prove w:build w:do+servid w:every w:file w:formul w:has w:if w:in+|
      w:over w:poder w:produc w:qualqu w:same w:ship w:tag w:that w:two w:ve w:walk w:websoc
      w:what+to w:year+| w:|+websoc
  - weight: 0.11
    features: >
      field:dependencies? w:anothe w:any w:aplica w:cambio+| w:cancel w:clear w:come+out w:criter
      w:delive w:docume w:feed w:folder+| w:hook w:nunca w:output w:own w:querem w:room w:stay
      w:tarea w:task w:task+| w:test w:throug+what w:to+use w:upload w:writte w:|+querem w:|+se
      w:|+sin
  - weight: 0.1
    features: >
      field:localisation? w:accept+criter w:batch w:criter+for w:devuel w:ejecut w:engine w:everyt
      w:find w:folder w:half w:image w:make w:mejor w:que+no w:row+| w:sale w:say w:sin w:skip
      w:sort w:suppor w:their+own w:url w:visita w:vuelva w:|+docume w:|+give w:|+make
  - weight: 0.09
    features: >
      field:privacy w:accoun w:acros w:addres+| w:arquiv w:behind+| w:browse w:carry w:cause
      w:cause+| w:escape w:exit w:find+cause w:give+up w:lector w:rest w:rule w:scope w:see+anothe
      w:send w:sustit w:tela w:transl w:whole w:why+doe w:|+report w:|+transl w:|+upload w:|+walk
      w:|+where
  - weight: 0.08
    features: >
      act:examine>decisions field:localisation manner:upheaval+ w:3 w:about w:all w:changi w:close
      w:count w:custom+want w:d w:desde w:dime+que w:each w:end w:export w:found w:geocod w:image+in
      w:it+out w:key w:last w:leave w:make+app w:me+| w:member+| w:mensag w:nada w:number w:other
      w:out+as w:page w:public w:que+devuel w:resear w:rest+| w:room+| w:some w:subscr w:thousa
      w:to+any w:todo w:usa w:workin w:write w:|+after w:|+aplica w:|+carry w:|+custom w:|+find
      w:|+keep w:|+let w:|+reorga w:|+replac w:|+resear w:|+why
  - weight: 0.07
    features: >
      field:performance+ manner:later manner:later? w:accent w:accent+| w:bookin w:break w:can+be
      w:can+tell w:contad w:contad+de w:contin w:day w:de+pedido w:dime w:doe w:elige w:expose
      w:for+us w:four w:identi w:laptop w:librer+para w:linha w:make+it w:owner w:phone w:photo
      w:plain w:player w:puede w:reorga w:reserv w:sectio w:shoppe w:single w:site+| w:tela+|
      w:telefo w:telefo+| w:to+regist w:us w:us+to w:valor w:|+de w:|+dime w:|+elige w:|+si
      w:|+write
  - weight: 0.06
    features: >
      act:describe>documents act:make>checks manner:sweeping+ w:again w:again+| w:anyone w:bad
      w:build+it w:celula w:confus w:correo w:de+todo w:direcc w:down+| w:duplic w:encuen w:fresh
      w:front w:funcio w:get w:get+you w:guide w:horari w:horari+| w:how+to w:i+ve w:includ+|
      w:integr w:keep+it w:librer w:look+at w:monta w:negati w:no+celula w:nobody w:parser
      w:parser+| w:random w:receiv w:reques w:resear+how w:saved w:sent w:sql w:stock w:tarjet
      w:to+it w:up+in w:visito w:webhoo+| w:you+in w:|+browse w:|+integr w:|+monta w:|+people
      w:|+take
  - weight: 0.05
    features: >
      field:databases+ field:distributed_work+ manner:irreversible manner:irreversible? manner:wish+
      w:1 w:abando+| w:admini w:allow w:app+| w:author w:banner w:both w:codigo w:confus+| w:copia
      w:copy w:cost w:csv w:d+like w:de+admini w:de+lista w:drop w:edit w:en+regist w:entreg
      w:file+| w:game w:i+d w:in+parall w:member w:mesmo w:navega w:not w:page+| w:para+quem
      w:parall w:pasta w:people w:phone+| w:por+correo w:print w:profil w:quem w:quiero w:recipe
      w:recomm w:return w:schedu w:severa w:their+accoun w:token w:tre w:user+s w:valida w:wake
      w:were w:while w:with+depend w:with+one w:with+test w:|+allow w:|+get w:|+look w:|+stock
  - weight: 0.04
    features: >
      field:identity+ w:adicio w:agenda w:answer w:behalf w:code+| w:conta w:contac w:cookie w:cover
      w:cover+it w:cria w:curren w:custom+| w:date w:deploy w:digest w:else+s w:entrar w:everyo
      w:file+it w:fix w:flow+| w:frame w:hasta w:html w:implem+| w:instal+| w:is+admin w:it+down
      w:iten w:loggin w:mark w:menu w:migra w:mile w:mode w:moment w:need w:never w:normal w:not+|
      w:number+of w:once w:one+anothe w:paquet w:party w:passwo w:permit w:planil w:post w:precis
      w:price w:que w:que+client w:quebra w:rate w:redise w:refact w:regist+| w:reques+|
      w:reserv+con w:save w:script w:see+their w:should+be w:sign w:still w:third w:third+party
      w:twelve w:using w:vario w:wall w:what+it w:when w:when+two w:whethe w:would+be w:you+can
      w:|+adicio w:|+cover w:|+cria w:|+fix w:|+migra w:|+nobody w:|+permit w:|+redise w:|+requir
      w:|+sort
  - weight: 0.03
    features: >
      act:devise>other act:prove>other w:ahora w:altern+| w:anade w:aparec w:aplica+en w:aplica+|
      w:ask w:automa w:aviso w:becaus w:becaus+we w:being w:by+email w:change+| w:checko w:con+su
      w:cope w:create w:cuando w:da+lista w:demai w:depend w:design+| w:device w:direcc+| w:do+not
      w:docker w:draft+| w:draw w:else w:entre+servic w:escolh w:estado w:everyw w:export+| w:few
      w:get+it w:github w:github+| w:hidden w:hook+| w:how+you w:id w:ignore w:it+in w:it+to w:its
      w:last+releas w:layout+| w:like w:load w:lock w:look w:lookup w:many w:markdo w:markdo+render
      w:of+every w:of+them w:old w:on+phone w:openin w:option+| w:order+| w:patien w:proces w:real
      w:reorde w:requir+| w:reserv+| w:s+bookin w:sair w:see+| w:sem w:set+up w:she+could w:signed
      w:signed+in w:someon w:split w:step w:suppor+staff w:switch w:test+| w:teste w:that+|
      w:they+can w:tiempo w:title w:type w:up w:use+someth w:vece w:versio w:who w:workin+| w:xml
      w:you+d w:zero w:|+ahora w:|+anade w:|+api w:|+break w:|+en w:|+every w:|+log w:|+one w:|+show
      w:|+someon w:|+switch w:|+usuari w:|+with
  - weight: 0.02
    features: >
      act:describe manner:settled manner:settled? w:2 w:acces w:accoun+| w:actual w:ambien
      w:answer+| w:api+with w:are+accept w:are+stored w:as w:as+well w:below w:best w:best+|
      w:biblio w:bom w:browse+| w:bundle w:cache w:catalo w:clave w:close+it w:codeba w:compla
      w:custom+s w:dado w:dado+| w:dato+| w:de+iten w:de+reserv w:debug w:decima w:decima+| w:defaul
      w:define+que w:delete w:descri w:descue w:descue+| w:device+| w:dia w:digita w:direct
      w:email+| w:es w:escrev w:escrev+teste w:estao w:evalua w:even w:everyw+| w:fecha w:filtro
      w:finish w:form w:formul+de w:friend w:front+end w:full w:game+is w:has+no w:header w:hide
      w:home w:implem+it w:in+our w:in+reques w:instal w:inteir w:intent w:interf w:introd w:isso+|
      w:it+would w:keep+workin w:know w:later w:later+| w:layout w:let+people w:limite w:lista+|
      w:loaded w:log+| w:logged w:logged+in w:main w:make+them w:manual w:melhor w:merge w:messag+|
      w:mode+| w:monoli w:nested w:networ w:no+se w:number+| w:off w:older w:our+xml w:out+what
      w:outsid w:packag+| w:parent w:paymen w:post+| w:produc+| w:proper w:prueba w:quando w:readin
      w:rebuil w:receip w:redond w:reject w:remove w:requis+de w:resolv w:s+api w:s+messag w:safe+|
      w:screen+where w:second w:second+| w:see+what w:simpli w:since w:sincro w:so+that w:stored+as
      w:string w:su+base w:subir w:submit w:tap w:tap+| w:ten w:text w:they+see w:they+should
      w:those w:time+| w:tiny w:toda w:too w:too+| w:typo w:typo+in w:under w:upgrad w:user w:usuari
      w:valida+| w:vez w:want+to w:we+need w:web w:|+all w:|+app w:|+change w:|+close w:|+escrev
      w:|+evalua w:|+introd w:|+load w:|+mostra w:|+note w:|+que w:|+refact w:|+reject w:|+remove
      w:|+resolv w:|+search w:|+simpli w:|+sincro w:|+there w:|+they w:|+we
  - weight: -0.02
    features: >
      field:operations w:access w:access+| w:arquit w:arquit+de w:bank w:base w:base+de w:behind
      w:busca w:comuni w:de+dato w:de+usuari w:define w:devolu w:entien w:entien+| w:event w:good
      w:guarda w:her w:invoic w:jwt w:menu+| w:model+| w:much w:mucho w:na+tela w:name+| w:notice
      w:offer w:on+how w:out+how w:out+of w:outro w:paid w:paying w:paying+| w:pedido+de w:podria
      w:primei w:priori w:really+need w:screen+| w:se+entien w:sendin w:servic+de w:short w:spell
      w:sugges w:talk w:talk+to w:there+s w:three+servic w:tool+| w:up+with w:usuari+| w:ver
      w:ver+pedido w:we+should w:what+can w:what+we w:where+would w:which w:|+audit w:|+define
      w:|+es w:|+leave w:|+priori w:|+sem w:|+sugges w:|+tem
  - weight: -0.03
    features: >
      act:ask>decisions w:alguma w:archit+| w:behavi w:config w:das w:databa w:de+base w:event+|
      w:existe w:inside w:isso w:keep w:key+| w:more w:nota w:one+databa w:pagina w:panel+de w:pela
      w:propoe w:pull w:remind w:source w:start w:tem w:than w:there w:thing w:throug+it w:time
      w:to+get w:to+servic w:try w:up+on w:way w:what+are w:what+would w:where+should w:whethe+there
      w:would+we w:|+do w:|+doe w:|+escrib w:|+just w:|+propoe w:|+work
  - weight: -0.04
    features: >
      act:describe>other field:analytics field:analytics? w:abused w:abused+| w:avalia w:check
      w:config+| w:contro w:doing w:enough+| w:health w:inicio w:is+there w:left w:log w:mean
      w:memori w:memori+| w:nossa w:only w:open+source w:pantal+de w:pesqui w:quero w:rule+|
      w:someth w:staff w:stop w:there+any w:to w:we+build w:where w:wordin w:work+| w:|+avalia
      w:|+go w:|+mail w:|+nothin w:|+pesqui w:|+quero w:|+scope
  - weight: -0.05
    features: >
      field:mobile? w:accesi w:busine w:busine+rule w:button w:card w:closed w:commit w:consum
      w:enough w:filter w:form+| w:give+me w:hand w:i+can w:lighte w:matchi w:meno w:modulo+| w:on
      w:pessoa w:produt w:reconc w:requir w:set+them w:system+| w:table w:that+keep w:user+|
      w:weekly w:what+should w:will w:|+check w:|+pessoa w:|+reconc w:|+who
  - weight: -0.06
    features: >
      field:product_planning+ manner:hands_off manner:hands_off? w:agree w:banco w:before w:cadast
      w:colour w:column w:commen w:con w:dashbo w:differ w:diz w:docume+| w:done w:e w:empty+|
      w:handle w:is+it w:kind w:kind+of w:loadin w:on+| w:page+are w:point w:promis w:provid w:qual
      w:report+page w:reposi w:senha w:sms w:state w:system w:tell w:voce w:|+can w:|+compar w:|+diz
  - weight: -0.07
    features: >
      act:write w:adr w:ante w:at+our w:audit w:cobert w:commen+| w:contra w:detail w:grey w:login+|
      w:me+which w:necesi w:nothin+| w:of+scope w:organi w:organi+| w:people+| w:precio w:produt+|
      w:propon w:redact w:reposi+| w:requir+for w:seguro w:six w:transa w:wareho w:which+is
      w:work+out w:write+requir w:|+client w:|+or w:|+propon w:|+redact
  - weight: -0.08
    features: >
      w:betwee w:click w:conseg w:how+should w:list w:mai w:monore w:partne w:proyec w:relato
      w:relato+| w:repo w:sessio w:take w:thi+one w:up+| w:use+thi w:your w:|+como w:|+review
      w:|+sessio
  - weight: -0.09
    features: >
      w:archit w:contra+| w:for+our w:have w:lo+que w:messag w:must w:really w:report w:result
      w:solo w:spec w:three w:with+cost w:|+for w:|+list
  - weight: -0.1
    features: >
      w:blank w:como w:fuera w:fuera+| w:lo w:only+| w:propos w:queda w:read+our w:servic+| w:should
      w:work w:wrong w:|+propos
  - weight: -0.11
    features: >
      manner:wish manner:wish? w:de w:draft w:editor w:editor+| w:every+module w:in+editor w:mas
      w:module w:nothin w:order w:plan w:render w:render+| w:them w:them+| w:these w:|+suppor
      w:|+what
  - weight: -0.12
    features: >
      act:ask>requirements field:distributed_work? w:bus w:call w:lancam w:opinio w:overni
      w:overni+| w:record w:result+| w:so w:|+record
  - weight: -0.13
    features: >
      manner:vague manner:vague? w:able w:able+to w:be+able w:do+| w:especi w:go w:tell+me w:want
      w:|+tell
  - weight: -0.14
    features: >
      manner:unknowns manner:unknowns? w:happen w:help w:help+me w:month w:pago w:proble+|
      w:|+before w:|+would
  - weight: -0.15
    features: >
      act:examine>other w:de+pantal w:per w:proble w:revisa w:we+can w:why w:|+help w:|+revisa
  - weight: -0.16
    features: >
      act:devise>decisions w:modulo+de w:|+is w:|+so
  - weight: -0.17
    features: >
      w:5 w:api w:expres w:go+| w:invest w:note w:of+api w:survey w:|+con w:|+solo
  - weight: -0.18
    features: >
      act:make>other w:de+pago w:includ w:into w:para w:what+happen w:what+s w:|+read w:|+should
  - weight: -0.19
    features: >
      w:4 w:com w:decide w:decide+| w:metric w:modulo w:regist w:sharin w:summar w:would w:|+decide
  - weight: -0.2
    features: >
      act:settle>decisions act:write>decisions w:4+| w:amenaz w:are w:del w:featur+| w:item
      w:metric+for w:our w:read w:si w:usar
  - weight: -0.21
    features: >
      last:write w:del+modulo w:movil w:movil+|
  - weight: -0.22
    features: >
      w:do w:pedido+| w:pick w:ticket w:turn w:|+turn
  - weight: -0.23
    features: >
      field:outside_services? w:be w:descar w:flow w:pedido
  - weight: -0.24
    features: >
      w:for+new w:grown w:model w:nosso w:shift w:why+| w:|+design w:|+includ
  - weight: -0.25
    features: >
      act:write>requirements w:as+altern w:design w:goe w:i+ll w:ll w:ll+do w:que+se
  - weight: -0.26
    features: >
      act:make>requirements act:settle w:could w:please
  - weight: -0.27
    features: >
      act:examine>requirements field:mobile w:fila w:for+thi w:haz w:separa w:succes w:worksp
      w:worksp+| w:|+com w:|+haz w:|+regist w:|+set
  - weight: -0.28
    features: >
      longer:6 w:calend w:escrit w:onboar w:review w:sentid w:|+how
  - weight: -0.29
    features: >
      act:ask>designs w:coding w:view
  - weight: -0.3
    features: >
      w:client w:flow+for w:we w:wirefr w:|+wirefr
  - weight: -0.31
    features: >
      w:altern w:api+| w:coding+| w:|+put
  - weight: -0.32
    features: >
      w:happen+when w:requis w:transf
  - weight: -0.33
    features: >
      w:faz w:i w:new w:or w:|+transf
  - weight: -0.34
    features: >
      act:alter>documents field:databases w:set w:value w:value+|
  - weight: -0.35
    features: >
      act:examine object:designs w:claro w:claro+| w:of w:|+faz
  - weight: -0.37
    features: >
      w:gasto w:how w:pro w:pro+| w:put w:what
  - weight: -0.38
    features: >
      field:user_interfaces? manner:no_code manner:no_code?
  - weight: -0.39
    features: >
      last:ask w:thi
  - weight: -0.4
    features: >
      w:compar w:forum
  - weight: -0.41
    features: >
      w:forty w:put+them
  - weight: -0.42
    features: >
      field:observability?
  - weight: -0.43
    features: >
      w:here w:|+i
  - weight: -0.45
    features: >
      act:settle>other field:system_structure field:system_structure?
  - weight: -0.46
    features: >
      w:idea w:my
  - weight: -0.48
    features: >
      act:compare>other field:dependencies
  - weight: -0.5
    features: >
      act:compare w:em
  - weight: -0.53
    features: >
      object:decisions
  - weight: -0.54
    features: >
      w:from
  - weight: -0.6
    features: >
      object:requirements
  - weight: -0.63
    features: >
      w:entre
  - weight: -0.66
    features: >
      act:ask>other last:examine
  - weight: -0.69
    features: >
      last:settle manner:vague+ w:featur
  - weight: -0.77
    features: >
      w:for
  - weight: -0.8
    features: >
      act:devise>designs
  - weight: -0.81
    features: >
      field:user_interfaces
  - weight: -0.89
    features: >
      act:devise
  - weight: -1.04
    features: >
      last:devise
  - weight: -1.06
    features: >
      act:ask
  - weight: -1.08
    features: >
      manner:opinion manner:opinion?
  - weight: -1.23
    features: >
      last:compare
  - weight: -1.3
    features: >
      field:product_planning field:product_planning?
  - weight: -1.48
    features: >
      field:security field:security?
  - weight: -2.37
    features: >
      mood:question
