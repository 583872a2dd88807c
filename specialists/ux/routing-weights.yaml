# Written by benchmarks/routing_train.py. Edit its data, not this file.
bias: -3.64
bands:
  - weight: 1.68
    features: >
      field:accessibility?
  - weight: 1.58
    features: >
      terms:1
  - weight: 1.57
    features: >
      field:user_interfaces?
  - weight: 1.53
    features: >
      terms:2
  - weight: 1.28
    features: >
      act:devise
  - weight: 1.27
    features: >
      object:designs
  - weight: 1.26
    features: >
      field:accessibility
  - weight: 1.04
    features: >
      term:people_struggling term:people_struggling?
  - weight: 0.88
    features: >
      field:user_interfaces
  - weight: 0.86
    features: >
      term:flows_and_states term:flows_and_states?
  - weight: 0.83
    features: >
      w:pessoa
  - weight: 0.82
    features: >
      act:devise>designs
  - weight: 0.81
    features: >
      w:cadast
  - weight: 0.8
    features: >
      act:settle>other
  - weight: 0.79
    features: >
      term:screens_and_controls term:screens_and_controls?
  - weight: 0.74
    features: >
      field:programming? w:search
  - weight: 0.73
    features: >
      act:settle w:filter
  - weight: 0.72
    features: >
      term:screens_and_controls+
  - weight: 0.69
    features: >
      act:devise>other
  - weight: 0.67
    features: >
      w:nobody w:|+nobody
  - weight: 0.6
    features: >
      w:go+| w:where
  - weight: 0.58
    features: >
      w:|+pessoa
  - weight: 0.56
    features: >
      w:people w:user
  - weight: 0.54
    features: >
      term:how_it_looks term:how_it_looks? term:people_struggling+ w:|+how
  - weight: 0.53
    features: >
      act:make>other w:throug+it w:to
  - weight: 0.52
    features: >
      last:make
  - weight: 0.51
    features: >
      w:notifi w:what
  - weight: 0.5
    features: >
      w:aponta+proble w:|+aponta
  - weight: 0.48
    features: >
      w:aponta
  - weight: 0.47
    features: >
      manner:opinion manner:opinion?
  - weight: 0.46
    features: >
      w:clear w:conseg w:encuen w:menu w:them
  - weight: 0.45
    features: >
      act:alter>other w:featur+| w:reorga
  - weight: 0.44
    features: >
      term:how_it_looks+ w:|+design w:|+reorga
  - weight: 0.42
    features: >
      w:idea w:what+s
  - weight: 0.41
    features: >
      last:settle w:give w:my w:|+search
  - weight: 0.4
    features: >
      act:make w:hidden w:proble+| w:so w:|+give
  - weight: 0.39
    features: >
      w:as
  - weight: 0.38
    features: >
      manner:no_code manner:no_code? w:find+|
  - weight: 0.37
    features: >
      act:ask>designs w:delete w:design w:design+|
  - weight: 0.36
    features: >
      w:featur
  - weight: 0.35
    features: >
      w:they
  - weight: 0.34
    features: >
      w:blank w:know w:pantal w:pick+| w:proble w:view w:were w:|+build w:|+show
  - weight: 0.33
    features: >
      w:go w:how w:look+| w:need+to w:pick w:so+they w:use+| w:|+leave
  - weight: 0.32
    features: >
      w:es w:give+them w:no+se w:sync w:|+user
  - weight: 0.31
    features: >
      w:lose w:pantal+| w:where+should
  - weight: 0.3
    features: >
      field:payments? w:archiv+| w:find w:how+should w:notice w:show w:stop w:text
  - weight: 0.29
    features: >
      field:mobile last:compare w:normal w:result w:result+| w:screen w:|+usuari
  - weight: 0.28
    features: >
      w:build w:first w:their w:|+use
  - weight: 0.27
    features: >
      last:examine w:error w:simpli w:work+out w:|+our w:|+simpli
  - weight: 0.26
    features: >
      w:number w:pago w:what+to
  - weight: 0.25
    features: >
      field:payments w:demai w:editor+| w:leave w:person
  - weight: 0.24
    features: >
      w:coding+| w:decide w:e w:grown w:nada w:whethe w:will w:|+decide w:|+where
  - weight: 0.23
    features: >
      longer:20 w:can+tell w:colour w:export w:item w:se w:should w:should+we w:work
  - weight: 0.22
    features: >
      field:product_planning field:product_planning? w:at w:coding w:draft w:fresh w:in+editor
      w:make+them
  - weight: 0.21
    features: >
      act:make>documents manner:and_build_it manner:and_build_it? w:archiv w:error+messag w:field+|
      w:next w:shoppe w:so+that w:would w:|+suppor
  - weight: 0.2
    features: >
      terms:3 w:for+new w:usabil w:|+they
  - weight: 0.19
    features: >
      act:write>decisions w:basket w:basket+| w:field w:hand w:her w:listin w:messag w:mode w:mode+|
      w:need w:off w:page+for w:run w:scroll w:walk+throug
  - weight: 0.18
    features: >
      last:ask w:editor w:out+how w:she w:tela+| w:that w:walk w:|+walk
  - weight: 0.17
    features: >
      act:make>designs w:altern w:it+as w:move w:que
  - weight: 0.16
    features: >
      field:user_interfaces+ w:from w:home w:tell w:they+can
  - weight: 0.15
    features: >
      w:contra+| w:drop w:is+wall w:out+what w:redesi w:throug w:wall+of w:when w:wirefr w:|+add
      w:|+redesi w:|+wirefr
  - weight: 0.14
    features: >
      act:describe>documents mood:question w:add w:altern+| w:estado w:it+| w:older w:propon w:red
      w:toda w:wall w:|+drop w:|+propon
  - weight: 0.13
    features: >
      act:make>checks manner:tiny manner:tiny? w:enough w:good w:grey w:mucho w:step w:that+| w:time
      w:user+| w:|+de
  - weight: 0.12
    features: >
      act:alter w:adicio w:avalia w:cancel w:chart w:chart+| w:lista+vazia w:log w:opinio+| w:out+|
      w:rewrit w:use w:vazia w:what+would w:your w:|+adicio w:|+avalia w:|+let w:|+rewrit w:|+with
  - weight: 0.11
    features: >
      w:bookin w:cancel+| w:could w:custom w:em w:instal+| w:lista w:long w:mas w:memori w:opinio
      w:read+our w:regist w:step+| w:suppor w:them+| w:tiny w:|+help w:|+would
  - weight: 0.1
    features: >
      act:write>checks w:able w:able+to w:access w:access+| w:at+glance w:be+able w:button w:consum
      w:cria w:flow+| w:glance w:look w:memori+| w:meno w:para+quem w:quem w:read w:upload w:|+cria
      w:|+sem
  - weight: 0.09
    features: >
      term:what_it_says term:what_it_says? w:bring w:browse+test w:can+not w:de+pedido w:dime+que
      w:just w:let w:point w:requir w:thing w:to+read w:|+bring
  - weight: 0.08
    features: >
      field:distributed_work manner:wish+ w:anade+prueba w:backup w:browse w:como w:differ
      w:differ+| w:forma w:mai w:or w:pedido w:pedido+| w:prueba w:prueba+de w:sem w:sugges w:task
      w:task+| w:uso w:with+it w:|+requir w:|+sugges w:|+work
  - weight: 0.07
    features: >
      act:ask>documents w:accesi w:adr w:dashbo w:docume w:event+| w:have+no w:instal w:invita
      w:layout w:not w:readme+| w:take w:video w:|+docume w:|+includ
  - weight: 0.06
    features: >
      manner:sweeping+ w:abre w:cli w:critiq w:friend w:happen+when w:i+can w:includ w:is+it
      w:number+| w:on+small w:page+| w:pela w:screen+| w:site w:small w:small+screen w:tela
      w:test+that w:use+thi w:vez+| w:|+critiq w:|+people
  - weight: 0.05
    features: >
      manner:vague manner:vague? w:abando w:anade w:config+| w:dime w:do+servid w:docume+como w:fila
      w:hay w:invest w:it+so w:mobile w:movil w:movil+| w:nome w:nome+do w:precio w:propoe w:scope
      w:segura w:servid w:sign w:state w:tela+de w:that+keep w:up w:vez w:web w:web+| w:worker
      w:|+anade w:|+audit w:|+dime w:|+list w:|+propoe w:|+separa w:|+take
  - weight: 0.04
    features: >
      act:examine manner:wish manner:wish? w:comand w:comple w:contra w:date+| w:de+pantal w:empty+|
      w:failin w:goe w:i+ll w:keep+it w:loadin w:make+app w:mostra w:newcom w:not+find w:readin
      w:render+| w:s w:self w:staff w:thi+one w:usuari w:|+invest w:|+sin
  - weight: 0.03
    features: >
      field:distributed_work? manner:fault manner:fault? w:answer+| w:are w:arquiv w:bug w:bug+|
      w:busca w:busine w:change w:checko w:choose w:compra w:confus w:deve w:duplic w:empty w:fix+it
      w:has+no w:it+has w:it+into w:keep w:make+checko w:organi w:organi+| w:out+of w:pantal+de
      w:quebra w:script w:separa w:sin w:someth w:table w:turn w:usa w:voce w:wareho w:what+happen
      w:|+actual w:|+como w:|+turn
  - weight: 0.02
    features: >
      act:compare>other field:analytics field:analytics? manner:upheaval+ w:add+test w:assess
      w:assess+| w:build+it w:celula w:change+| w:code+| w:confus+| w:edit w:entien w:entien+|
      w:five w:give+up w:known w:laptop w:ll w:new w:no+celula w:note w:proces w:readme w:recomm+one
      w:redise w:review w:screen+where w:se+entien w:still w:twelve w:wordin w:would+you w:|+i
      w:|+it w:|+just w:|+make w:|+note w:|+recomm w:|+redise w:|+review w:|+see
  - weight: -0.02
    features: >
      act:mend>documents field:interfaces_between_programs+ w:1 w:4 w:accept w:antigo w:anyone
      w:anythi+| w:are+accept w:are+too w:around w:as+opcoe w:automa+check w:back w:bad w:behind
      w:behind+one w:branch w:cambio w:cambio+| w:can w:can+be w:can+they w:cause w:cause+|
      w:check+that w:ci+| w:codeba w:codigo+| w:commen w:compro w:criter+de w:databa w:debug
      w:decide+| w:desenh w:done w:encryp w:exist+| w:expose w:fase w:file+name w:find+out w:foi
      w:for+thi w:found w:frame w:game w:game+is w:geocod w:going+from w:have w:hook+| w:import
      w:in+our w:in+reques w:in+| w:inside w:it+s w:it+up w:leak+| w:librer w:linha w:link+|
      w:loaded w:local w:longer w:markdo w:me+your w:me+| w:mejor w:melhor w:mesmo w:messag+|
      w:metric w:model+| w:modulo+| w:moment w:nested w:no+longer w:nothin+| w:of+every w:on+my
      w:opcoe w:option+are w:option+| w:our+own w:own+| w:parte w:party w:path+| w:permis w:person+|
      w:pesqui w:php w:por+fase w:profil+page w:propos w:protec w:public+| w:qualqu w:que+no w:rate
      w:rather w:rather+than w:record+| w:refere+| w:reject w:reposi w:reposi+| w:retrie w:retrie+|
      w:retry w:rodar w:row+| w:s+messag w:safe+| w:sair w:schedu w:seguro w:sendin w:servic+|
      w:short w:should+be w:someon+else w:source w:split w:start+with w:storag w:string w:switch
      w:templa w:teste+para w:than w:that+prove w:that+we w:these w:third w:third+party w:those
      w:to+new w:to+run w:to+| w:token+are w:track w:up+| w:usar w:using w:vece w:way+to
      w:where+would w:whethe+there w:whole w:with+no w:with+test w:with+their w:withou w:work+|
      w:workin+| w:|+break w:|+cache w:|+choose w:|+could w:|+desenh w:|+migrat w:|+model w:|+pesqui
      w:|+propos w:|+record w:|+refact w:|+reject w:|+retry w:|+sectio w:|+solo w:|+tab w:|+templa
  - weight: -0.03
    features: >
      act:examine>decisions act:examine>requirements act:prove>other w:all+| w:any w:archit
      w:are+stored w:arquit+de w:batch w:ci w:client+| w:code+is w:compar+| w:compla w:conta
      w:contin w:cope w:cost w:covera w:covera+on w:criter w:d w:de+cada w:difere w:diff w:disk
      w:do+we w:doe+not w:down+| w:draw w:else w:entre w:entreg w:escrit w:este w:everyo w:everyt
      w:everyt+in w:everyw+| w:explai w:fix w:fluxo w:for+hour w:genera w:give+me w:handle w:haz
      w:hook w:hour w:hour+| w:how+you w:i+want w:intent w:interf w:into+one w:later w:later+|
      w:leak w:markdo+render w:matchi w:micros w:move+from w:must w:negati w:networ w:nosso
      w:our+user w:outro w:pagina w:panel w:parall+| w:per w:port w:precis w:price+| w:projet+|
      w:public w:py w:py+| w:quero w:random w:readab w:readab+by w:recome w:recome+| w:refere
      w:replac w:resolv w:save w:sectio+in w:serve w:severa w:si w:signed w:sincro w:site+| w:so+it
      w:solo w:start w:stock+| w:stolen w:stored+as w:summar w:team w:them+into w:tiene w:time+|
      w:todo w:transl w:tre w:type w:typo w:typo+in w:up+in w:update+readme w:use+someth w:usuari+|
      w:valida w:vario w:versio+of w:we+can w:which+is w:you+d w:|+are w:|+explai w:|+haz w:|+if
      w:|+nothin w:|+price w:|+quero w:|+replac w:|+report w:|+return w:|+sincro w:|+summar
      w:|+transl w:|+who
  - weight: -0.04
    features: >
      w:accoun w:aceite w:actual w:approa w:arquit w:banco w:cache w:cada w:call w:circul w:clave
      w:codigo w:config w:cualqu w:curren w:cut w:dato+de w:de+pago w:desde w:direcc w:direcc+| w:do
      w:docstr w:ejecut w:endpoi w:entrar w:exit+code w:fake w:fit w:guest w:guide+| w:implem+it
      w:in+code w:input w:integr w:issue w:it+somewh w:iten w:like+| w:logic w:make w:manual
      w:migrat w:module+| w:modulo+de w:much w:name+| w:oculta w:oculta+| w:of+them w:option
      w:our+test w:own w:partne w:projet w:queue w:refact w:refund w:rename w:restri w:set+up
      w:somewh w:stored w:subir w:tab w:test+| w:ticket w:ticket+| w:to+servic w:togeth+| w:update
      w:variab w:want w:whatev w:with+code w:|+all w:|+config w:|+conver w:|+descri w:|+file
      w:|+guest w:|+in w:|+rename w:|+restri w:|+update w:|+which
  - weight: -0.05
    features: >
      w:admin w:amenaz w:best w:betwee w:bundle w:caso w:comman+| w:contri w:contri+| w:conver
      w:dato w:descri+how w:disena+| w:endpoi+| w:exist w:export+| w:file+| w:format w:front+end
      w:how+would w:image w:in+file w:just+list w:list+| w:old w:one+time w:openin w:out+as w:paquet
      w:people+| w:price w:print w:promis w:receip w:recurr w:say w:sectio w:sentid w:some w:sustit
      w:ten+| w:test+for w:thi+change w:to+get w:to+one w:user+s w:what+change w:what+you w:wrong
      w:you+find w:|+compar w:|+faz w:|+keep w:|+proces w:|+se w:|+there w:|+upgrad w:|+write
  - weight: -0.06
    features: >
      w:al w:aument w:banner w:carry w:come+out w:cookie w:core w:da w:del w:escrib w:even w:event
      w:fail w:few w:folder+| w:front w:hang w:how+to w:hundre w:if+you w:it+out w:it+to
      w:last+releas w:left w:look+at w:modulo w:no w:node w:overni w:overni+| w:packag w:packag+|
      w:photo w:post w:produc w:prove w:stick w:stock w:tag w:teste w:that+they w:there+s w:to+it
      w:what+are w:what+should w:wizard w:|+app w:|+aument w:|+look w:|+when
  - weight: -0.07
    features: >
      act:make>decisions act:settle>decisions field:distributed_work+ field:documentation? w:calcul
      w:campo w:client w:column w:come w:comman w:defaul w:dos w:flow w:half w:help w:hide w:hold
      w:identi w:impede w:in+page w:in+parall w:isso w:isso+| w:its w:job w:limite w:list w:model
      w:name w:new+one w:not+| w:now w:of w:our+token w:our+xml w:parall w:sessio w:single
      w:sistem+de w:someon w:tell+me w:upgrad w:|+fix w:|+impede w:|+plan w:|+sessio w:|+tell
  - weight: -0.08
    features: >
      field:games? field:localisation+ field:observability? field:privacy field:privacy? w:agains
      w:automa w:close w:closed w:compar w:contai w:deploy w:deprec w:each+other w:enviro+| w:escape
      w:everyw w:folder w:index w:index+| w:it+doe w:justif w:last w:load w:main w:me w:never
      w:only+| w:phone w:plan w:profil w:projec w:pull+reques w:query w:row w:safe+to w:sistem
      w:swap w:think w:to+use w:togeth w:we+need w:would+we w:write w:xml w:year+| w:|+contra
      w:|+doe w:|+every w:|+is w:|+justif w:|+load w:|+or w:|+put w:|+think w:|+tiny w:|+verify
  - weight: -0.09
    features: >
      field:cloud_costs? field:dependencies manner:settled manner:settled? object:requirements
      w:about w:after w:audit w:conseg+se w:descri w:detail w:direct w:down w:every w:exit w:expire
      w:flow+for w:from+enviro w:go+throug w:i+ve w:ignore w:instea w:librar w:me+what w:merge
      w:nothin w:page+are w:parser+| w:proper w:pull w:remove w:reques+| w:resear+how w:safe w:skip
      w:talk w:talk+to w:title w:verify w:year w:|+find w:|+remove w:|+so
  - weight: -0.1
    features: >
      act:alter>documents act:ask>decisions act:compare w:accoun+| w:acros w:alread w:anythi w:api
      w:both w:changi w:code w:crash w:do+not w:downlo w:each w:enviro w:it+should w:keep+workin
      w:live+| w:lo w:mail w:navega w:quando w:releas w:releas+| w:resear w:sale w:share w:shared
      w:that+it w:three w:|+resear
  - weight: -0.11
    features: >
      object:findings w:addres+| w:anothe+| w:checko+| w:cover w:design+our w:engine+| w:four
      w:guarda w:it+first w:lookup w:para w:pdf w:really w:record w:right w:rule w:who+s w:|+cover
      w:|+es w:|+one
  - weight: -0.12
    features: >
      act:examine>other w:boton w:boton+de w:contad w:contad+de w:import+| w:into w:member+|
      w:mensag w:nunca w:other+| w:puede w:see w:tem w:there w:used w:used+| w:you+can
  - weight: -0.13
    features: >
      field:localisation last:write w:all w:engine w:finish+| w:guide+for w:icon w:if w:map w:member
      w:report w:same+| w:second+| w:shippi w:that+take w:write+guide w:|+check w:|+map
  - weight: -0.14
    features: >
      field:testing+ w:author w:can+see w:order w:order+| w:second w:send w:struct w:system+| w:two
      w:ve w:was w:|+move
  - weight: -0.15
    features: >
      act:describe w:addres w:been w:file w:finish w:header w:lighte w:me+which w:owner w:point+out
      w:submit w:who w:|+before w:|+point
  - weight: -0.16
    features: >
      w:again w:again+| w:check w:compon w:key w:nao w:out w:por w:subscr w:subscr+| w:thousa w:us
      w:versio+| w:|+data w:|+go w:|+implem
  - weight: -0.17
    features: >
      longer:6 w:abando+| w:catalo w:create w:end w:for+our w:get+it w:going w:login w:na w:one+|
      w:onto w:onto+it w:parser w:same w:ten w:|+what
  - weight: -0.18
    features: >
      w:card w:change+defaul w:data w:has w:na+tela w:offlin w:over w:size w:test w:|+do w:|+que
  - weight: -0.19
    features: >
      act:write w:confir w:en w:link w:on+how w:once w:|+change w:|+get
  - weight: -0.2
    features: >
      act:ask>other field:databases+ field:system_structure field:system_structure? last:devise
      last:prove w:doe w:is w:set+them w:since
  - weight: -0.21
    features: >
      field:documentation w:funcio w:guide w:podria w:titulo w:versio
  - weight: -0.22
    features: >
      manner:later manner:later? w:anothe w:be w:con w:first+| w:implem w:other w:set
  - weight: -0.23
    features: >
      act:devise>decisions field:localisation? manner:irreversible manner:irreversible? w:break
      w:form+| w:forty w:reques w:thi w:which w:|+tem
  - weight: -0.24
    features: >
      field:credentials field:credentials? w:before w:bus w:case+| w:formul+de w:hacer w:pin w:url
  - weight: -0.25
    features: >
      act:ask w:faz w:path w:|+set
  - weight: -0.26
    features: >
      object:checks w:email+in w:make+it
  - weight: -0.27
    features: >
      last:alter longer:12 w:you
  - weight: -0.28
    features: >
      act:prove>checks w:feed w:is+missin w:token w:|+should
  - weight: -0.29
    features: >
      act:describe>other w:email
  - weight: -0.3
    features: >
      act:ask>checks object:documents w:digita w:module
  - weight: -0.31
    features: >
      act:prove field:outside_services w:formul w:i w:our
  - weight: -0.32
    features: >
      field:security field:security? w:esta w:get
  - weight: -0.33
    features: >
      field:outside_services? w:form w:live w:put
  - weight: -0.34
    features: >
      w:only
  - weight: -0.35
    features: >
      w:page w:|+we
  - weight: -0.36
    features: >
      w:case
  - weight: -0.37
    features: >
      w:|+no
  - weight: -0.38
    features: >
      object:decisions w:for w:system
  - weight: -0.39
    features: >
      field:operations? w:missin
  - weight: -0.4
    features: >
      w:with
  - weight: -0.41
    features: >
      last:describe manner:unknowns manner:unknowns?
  - weight: -0.42
    features: >
      manner:fault+ w:in
  - weight: -0.43
    features: >
      field:performance w:de w:one
  - weight: -0.44
    features: >
      w:we
  - weight: -0.45
    features: >
      manner:hands_off manner:hands_off?
  - weight: -0.46
    features: >
      field:databases
  - weight: -0.47
    features: >
      field:identity w:by
  - weight: -0.48
    features: >
      act:write>documents
  - weight: -0.59
    features: >
      field:interfaces_between_programs manner:sweeping manner:sweeping?
  - weight: -0.6
    features: >
      field:interfaces_between_programs?
  - weight: -0.63
    features: >
      field:programming field:testing field:testing?
  - weight: -0.65
    features: >
      field:identity?
  - weight: -0.69
    features: >
      field:dependencies? field:operations last:mend
  - weight: -0.73
    features: >
      w:on
  - weight: -0.78
    features: >
      field:databases?
  - weight: -0.79
    features: >
      act:mend>other act:order field:performance?
  - weight: -0.8
    features: >
      act:mend
  - weight: -1.16
    features: >
      mood:statement
