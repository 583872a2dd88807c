# Written by benchmarks/routing_train.py. Edit its data, not this file.
bias: -5.83
bands:
  - weight: 3.25
    features: >
      field:documentation
  - weight: 2.31
    features: >
      term:documents?
  - weight: 1.88
    features: >
      terms:1
  - weight: 1.72
    features: >
      object:documents
  - weight: 1.62
    features: >
      w:thi+releas
  - weight: 1.61
    features: >
      w:contri
  - weight: 1.53
    features: >
      term:putting_it_in_writing w:how+to
  - weight: 1.48
    features: >
      w:|+docume
  - weight: 1.41
    features: >
      w:instal
  - weight: 1.37
    features: >
      w:page+that
  - weight: 1.36
    features: >
      act:describe
  - weight: 1.34
    features: >
      term:documents
  - weight: 1.32
    features: >
      w:give+it
  - weight: 1.19
    features: >
      w:step
  - weight: 1.16
    features: >
      act:describe>other
  - weight: 1.14
    features: >
      w:manual
  - weight: 1.13
    features: >
      term:putting_it_in_writing? w:backup+|
  - weight: 1.12
    features: >
      terms:2 w:guide
  - weight: 1.06
    features: >
      w:docume
  - weight: 1.02
    features: >
      act:write>documents w:what+change
  - weight: 1.0
    features: >
      w:for+people
  - weight: 0.96
    features: >
      w:they+ll
  - weight: 0.94
    features: >
      w:releas w:releas+|
  - weight: 0.87
    features: >
      w:readme
  - weight: 0.83
    features: >
      w:write
  - weight: 0.76
    features: >
      w:creati w:doc
  - weight: 0.74
    features: >
      act:alter>term
  - weight: 0.73
    features: >
      act:write>other w:sabe
  - weight: 0.72
    features: >
      w:guide+|
  - weight: 0.69
    features: >
      w:|+write
  - weight: 0.67
    features: >
      w:new+contri
  - weight: 0.65
    features: >
      last:write w:exampl w:in+thi
  - weight: 0.62
    features: >
      w:backup
  - weight: 0.57
    features: >
      w:|+manual w:|+update
  - weight: 0.55
    features: >
      w:escrit w:passo w:passo+passo w:setup w:true+|
  - weight: 0.54
    features: >
      act:write w:clean w:databa+|
  - weight: 0.53
    features: >
      act:ask>term
  - weight: 0.52
    features: >
      w:part w:unders
  - weight: 0.51
    features: >
      w:machin w:machin+| w:so+|
  - weight: 0.49
    features: >
      w:change
  - weight: 0.48
    features: >
      w:descri
  - weight: 0.46
    features: >
      w:tool w:user+guide
  - weight: 0.44
    features: >
      w:tool+|
  - weight: 0.43
    features: >
      w:option
  - weight: 0.42
    features: >
      w:exampl+| w:|+with
  - weight: 0.41
    features: >
      field:operations? last:describe w:since w:|+what
  - weight: 0.4
    features: >
      w:como w:issue w:new
  - weight: 0.38
    features: >
      w:true
  - weight: 0.37
    features: >
      w:0+| w:front w:longer w:no+longer w:update w:|+got
  - weight: 0.36
    features: >
      w:for+| w:outsid
  - weight: 0.35
    features: >
      term:readers
  - weight: 0.34
    features: >
      act:mend>documents w:code+| w:|+give w:|+never
  - weight: 0.33
    features: >
      act:mend>term w:|+nobody
  - weight: 0.32
    features: >
      w:it+out
  - weight: 0.31
    features: >
      w:change+| w:never w:|+summar
  - weight: 0.3
    features: >
      longer:20
  - weight: 0.29
    features: >
      w:head
  - weight: 0.28
    features: >
      field:databases? w:add+docstr w:tag w:to+cut w:who+know
  - weight: 0.27
    features: >
      w:|+every w:|+readme
  - weight: 0.26
    features: >
      w:out+of w:questi+| w:|+doc
  - weight: 0.25
    features: >
      w:chat w:of+file w:thread
  - weight: 0.24
    features: >
      w:nobody w:option+| w:out+for w:que+solo
  - weight: 0.23
    features: >
      w:como+se w:explai w:told w:|+explai
  - weight: 0.22
    features: >
      w:format
  - weight: 0.21
    features: >
      w:in+guide w:refere w:sectio w:summar w:|+in
  - weight: 0.2
    features: >
      term:readers? w:algori w:got w:our+user w:skip w:with+code
  - weight: 0.19
    features: >
      w:3 w:i+m w:m w:page w:plain
  - weight: 0.18
    features: >
      w:at+3 w:ll w:restau w:syntax w:syntax+|
  - weight: 0.17
    features: >
      field:localisation? manner:fault manner:fault? w:config w:rename w:repo w:sectio+in w:|+correc
  - weight: 0.16
    features: >
      w:enviro+variab w:ningue w:|+ningue
  - weight: 0.15
    features: >
      w:0 w:ainda w:compar w:databa w:deixa w:in w:is+on w:people+who w:refere+| w:|+add w:|+deixa
  - weight: 0.14
    features: >
      manner:vague+ w:agree w:existe+| w:give w:just+list w:que+ya w:questi w:team w:|+someon
      w:|+transl
  - weight: 0.13
    features: >
      w:correc w:it+somewh w:option+are w:our w:people+keep w:quital+| w:someon w:somewh w:thi
  - weight: 0.12
    features: >
      act:alter>documents act:make w:at w:design w:exit+code w:going+from w:into w:person+| w:plan
      w:proyec w:stay w:their+own
  - weight: 0.11
    features: >
      act:ask>documents w:page+on w:so+that w:subscr+| w:them+in w:|+design
  - weight: 0.1
    features: >
      act:prove>other w:add w:dos w:hook w:refact w:transl
  - weight: 0.09
    features: >
      act:order field:databases last:ask manner:vague manner:vague? object:findings w:are+not w:cut
      w:let w:only w:openin w:que w:quital w:sigue w:six w:who w:whoeve w:ya w:|+quital w:|+whoeve
  - weight: 0.08
    features: >
      act:examine field:programming? w:about w:doc+| w:lo w:person w:readme+| w:solo w:what
      w:|+implem
  - weight: 0.07
    features: >
      act:examine>other act:make>other field:localisation field:observability field:operations
      w:antigo+| w:assess w:assess+| w:atuali w:behavi w:caught w:discou w:existe w:help w:list+|
      w:newcom w:on+how w:pricin w:proyec+| w:se w:three w:view w:what+s w:write+one w:|+refact
      w:|+regist
  - weight: 0.06
    features: >
      field:interfaces_between_programs+ field:observability? longer:12 w:bring w:code w:correc+it
      w:for+our w:from+our w:guide+for w:integr w:it w:it+| w:me+your w:padrao w:padrao+do w:partne
      w:plugin w:proxy w:proxy+| w:public w:say w:them+| w:they w:valor+padrao w:variab w:want+to
      w:where w:|+bring w:|+exampl w:|+i w:|+we
  - weight: 0.05
    features: >
      w:4 w:contri+| w:exit w:feed w:first+| w:is+wall w:keep w:key+| w:more w:need w:nested
      w:page+for w:projec w:public+| w:put w:requir+| w:s w:same+| w:screen+| w:strang w:valor
      w:wall+of w:window w:|+atuali w:|+only w:|+tell
  - weight: 0.04
    features: >
      field:user_interfaces+ last:make manner:unknowns manner:unknowns? w:10+| w:al w:antigo
      w:arquiv w:break w:button w:correo w:corrig w:da+para w:defaul w:descri+how w:docume+|
      w:endpoi w:essa w:everyt+in w:everyw w:filter w:i w:keep+workin w:last w:lose w:mis w:numa
      w:out w:plan+| w:produt w:proper w:qualqu w:raise w:read+| w:requir w:subscr w:tell w:them
      w:traili w:user w:view+for w:window+| w:workin w:write+guide w:|+actual w:|+corrig w:|+da
      w:|+make w:|+que w:|+raise w:|+rename w:|+test w:|+turn
  - weight: 0.03
    features: >
      w:10 w:actual+docume w:alguma w:anade w:answer w:billin w:busca w:comand w:compra w:cria
      w:doe+not w:foi w:get+it w:going w:how+it w:includ+| w:it+first w:lay w:list w:make w:mejor
      w:monta w:one w:pagina+| w:parser+| w:protec+| w:same w:see w:servid w:so w:store+| w:that+|
      w:to+read w:tre w:trim w:trim+it w:wall w:|+anade w:|+cria w:|+lay w:|+monta w:|+reorga
      w:|+trim
  - weight: 0.02
    features: >
      act:alter field:programming w:acha w:anothe w:anyone w:are w:batch w:botao w:botao+de w:call
      w:caminh w:client+| w:comman w:commen w:compra+| w:decide w:dotdot w:exempl w:exempl+de
      w:funcio w:give+them w:implem w:in+doc w:includ w:instru w:instru+| w:is+off w:it+so w:know
      w:limite w:list+of w:live w:muda w:my w:nossa w:notifi w:off w:overla w:packag+| w:pagina
      w:parte w:paso w:people w:produt+| w:proper+| w:receiv w:regist w:reorga w:screen w:staff
      w:store w:tela w:their w:turn w:use w:use+| w:uso w:versio+| w:want w:webhoo w:webhoo+|
      w:with+test w:xml w:|+could w:|+decide w:|+melhor w:|+on w:|+people
  - weight: -0.02
    features: >
      act:ask act:devise>decisions act:examine>requirements act:examine>term field:analytics
      field:analytics? field:credentials manner:sweeping manner:sweeping? manner:tiny manner:tiny?
      w:1+4 w:access w:accoun+| w:along w:are+we w:as w:ask+for w:audit w:bad w:behind w:best w:box
      w:branch w:broken w:busine w:by+hand w:calend w:can+tell w:cancel+| w:cashie w:checki
      w:checko+| w:chunk w:chunk+| w:clave w:close w:come w:coment w:commit w:compon w:compro
      w:confir w:conseg w:contai w:cover w:custom+write w:data w:date w:date+| w:day w:depend
      w:differ w:direct w:doing w:down+to w:es w:este w:export+| w:failed w:fecha w:figure w:find+|
      w:flow w:folder+| w:for+one w:functi w:go+throug w:green w:hardco w:has+to w:haz w:her
      w:hidden w:id w:import+| w:in+code w:in+half w:isso w:it+has w:it+in w:large w:lector
      w:lector+de w:left w:line w:load w:make+that w:me+where w:me+| w:messag+| w:mode w:mode+|
      w:need+to w:note w:nothin+| w:of+date w:one+time w:or+no w:pagina+para w:pantal+| w:para
      w:para+quem w:pasar w:pasar+| w:path w:path+| w:pedido+| w:pick w:pin w:planil w:podem w:post
      w:profil w:pueda w:py w:python w:rate w:reach w:read+our w:readab w:readab+by w:reader
      w:reconn w:recurr w:remove w:render+| w:reset w:restar w:result+| w:row+| w:safe w:schedu
      w:scope w:second+step w:secret w:settin w:she w:sign+up w:sql w:stored w:submit w:suite w:tap
      w:tem w:teste+para w:than w:that+sign w:there+s w:those w:throug+it w:throug+what w:time+out
      w:to w:to+one w:to+run w:togeth+| w:token+is w:transa w:try w:turn+it w:type+| w:url
      w:usuari+| w:vece w:vez w:visito w:way+to w:we+use w:what+are w:what+do w:what+should w:work+|
      w:would+you w:write+adr w:write+spec w:|+all w:|+cashie w:|+code w:|+encuen w:|+faz w:|+figure
      w:|+filter w:|+go w:|+haz w:|+leave w:|+list w:|+look w:|+move w:|+nothin w:|+point w:|+produc
      w:|+run w:|+show w:|+stop w:|+there w:|+ticket w:|+where w:|+why
  - weight: -0.03
    features: >
      act:make>designs act:prove>checks field:credentials? w:1 w:acros w:addres+| w:again+|
      w:album+| w:altern w:becaus w:better w:biblio w:biblio+de w:bookin w:browse w:ci w:colour
      w:commen+| w:create w:d w:debug w:do+not w:do+what w:e+melhor w:eleven w:email+| w:en w:encuen
      w:esta w:everyo w:eviden w:eviden+| w:faz w:genera w:guarda w:have+not w:header+| w:hold
      w:how+we w:idea w:instal+| w:instea+of w:leitor w:look+at w:look+| w:main w:mas w:module
      w:month w:much w:nos+| w:number w:of+commen w:offlin+mode w:our+servic w:out+how w:para+nos
      w:pessoa w:please w:por+que w:print w:qual+biblio w:que+se w:quebra w:read w:recome w:recome+|
      w:replac w:result w:revisa w:right w:rule+| w:sale w:saved w:sessio w:set+up w:spacin
      w:spacin+| w:spec+for w:still w:take w:test+that w:thing+| w:title w:unit w:unit+test w:up+in
      w:upgrad w:user+s w:ve w:was w:were w:what+happen w:what+would w:what+| w:whatev w:who+can
      w:who+has w:why+| w:will w:|+client w:|+file w:|+help w:|+keep w:|+no w:|+revisa w:|+se
      w:|+spacin w:|+they w:|+walk
  - weight: -0.04
    features: >
      act:ask>other act:mend>other field:interfaces_between_programs field:mobile last:prove
      manner:opinion manner:opinion? w:adr w:after+i w:again w:all+| w:anythi+| w:api+| w:approv
      w:archiv w:automa w:betwee w:build w:cache w:calcul w:card w:common w:contra w:cookie w:event
      w:failin w:fake w:for+offlin w:formul w:hand w:has+old w:here w:html w:i+ll w:ignore w:in+it
      w:in+our w:instea w:me+which w:member w:memori w:nao w:open w:outro w:pantal w:pdf w:per
      w:point w:publis w:quando w:record w:remove+them w:reprod w:return w:run w:shared w:still+get
      w:string w:tell+me w:them+from w:under w:up w:us+| w:user+| w:using w:walk w:we+ask w:we+ll
      w:with+it w:|+if w:|+qual w:|+set w:|+sort
  - weight: -0.05
    features: >
      act:devise>designs act:write>decisions field:dependencies field:distributed_work?
      field:performance field:testing field:testing? last:alter w:admin w:album w:can+still w:case+|
      w:em w:field w:header w:login+| w:long w:next w:on+every w:pedido w:qual w:read+up w:real
      w:reques+| w:risky w:rule w:send w:shop w:sin w:sort w:start w:test w:thing+that w:when+it
      w:whole w:|+hay w:|+review
  - weight: -0.06
    features: >
      field:distributed_work field:interfaces_between_programs? w:agains w:anythi w:bot w:clear
      w:compar+| w:finish+| w:folder w:fresh w:good w:input w:is+it w:leave w:not w:over w:re
      w:resolv w:search w:si w:usuari w:why w:wrong w:|+app w:|+are w:|+do
  - weight: -0.07
    features: >
      last:examine w:can+not w:cancel w:checko w:conseq w:conseq+| w:de w:downlo w:end w:feel w:four
      w:lista w:login w:missin w:must+not w:nos w:offlin w:only+| w:passar w:passar+por w:pickin
      w:should+pickin w:state+| w:work+out w:would w:|+before w:|+our w:|+so w:|+state
  - weight: -0.08
    features: >
      w:4+| w:api w:bug+| w:crash w:drop w:duplic w:in+| w:log w:other w:puede w:server w:slot
      w:test+for w:type w:year
  - weight: -0.09
    features: >
      w:back w:count w:down w:down+| w:error w:finish w:it+down w:someth w:to+do w:what+to
  - weight: -0.1
    features: >
      act:settle>other w:can+be w:com w:delive w:direto w:is w:of+thi w:render w:row w:script w:spec
      w:up+on w:whethe w:with+no w:|+use
  - weight: -0.11
    features: >
      field:testing+ manner:fault+ w:accoun w:case w:e w:each w:logic w:make+them w:nota w:out+|
      w:produc w:site w:step+| w:table w:todo w:way w:work w:|+when
  - weight: -0.12
    features: >
      act:make>requirements act:write>checks w:convie w:fix+it w:hay w:report w:retry w:review
      w:ticket+| w:when
  - weight: -0.13
    features: >
      act:make>checks field:identity object:checks w:deve w:happen w:has w:it+as w:messag w:must
      w:on+phone w:there w:|+new
  - weight: -0.14
    features: >
      act:make>documents last:settle term:text_that_has_aged w:addres w:proble+| w:upload w:which+is
      w:writte
  - weight: -0.15
    features: >
      act:write>requirements term:text_that_has_aged? w:bug w:if w:phone+| w:remind w:reques w:show
  - weight: -0.16
    features: >
      w:explic w:name w:|+explic w:|+how
  - weight: -0.17
    features: >
      field:identity? manner:and_build_it manner:and_build_it? w:app w:banco w:custom w:email
      w:requis+| w:|+find
  - weight: -0.18
    features: >
      object:designs w:first w:proble w:second w:|+read
  - weight: -0.19
    features: >
      w:helper w:size
  - weight: -0.2
    features: >
      field:accessibility w:unused
  - weight: -0.21
    features: >
      act:settle w:make+it w:ou w:two
  - weight: -0.22
    features: >
      w:look w:|+is
  - weight: -0.23
    features: >
      manner:wish+ w:dashbo w:do
  - weight: -0.24
    features: >
      field:accessibility? field:security field:security? w:import w:state
  - weight: -0.25
    features: >
      act:devise field:performance? last:compare w:thing
  - weight: -0.26
    features: >
      w:how+should w:order
  - weight: -0.27
    features: >
      w:|+descri
  - weight: -0.28
    features: >
      mood:statement w:nota+de w:phone w:|+delete
  - weight: -0.29
    features: >
      field:system_structure field:system_structure? w:can w:ticket
  - weight: -0.31
    features: >
      w:by
  - weight: -0.32
    features: >
      w:go w:time
  - weight: -0.33
    features: >
      w:after w:be
  - weight: -0.34
    features: >
      w:requis
  - weight: -0.35
    features: >
      act:compare>other w:new+user
  - weight: -0.36
    features: >
      act:compare object:decisions
  - weight: -0.37
    features: >
      w:line+|
  - weight: -0.38
    features: >
      last:devise
  - weight: -0.39
    features: >
      w:empty w:or w:throug
  - weight: -0.4
    features: >
      w:before
  - weight: -0.44
    features: >
      term:documents+
  - weight: -0.46
    features: >
      field:user_interfaces? w:featur w:you
  - weight: -0.47
    features: >
      act:devise>other w:stop
  - weight: -0.5
    features: >
      field:mobile?
  - weight: -0.51
    features: >
      w:do+|
  - weight: -0.56
    features: >
      act:write>term
  - weight: -0.58
    features: >
      w:delete
  - weight: -0.65
    features: >
      field:user_interfaces
  - weight: -0.69
    features: >
      manner:wish manner:wish? w:docstr
  - weight: -0.74
    features: >
      act:describe>term act:make>term
  - weight: -0.75
    features: >
      w:should
  - weight: -0.76
    features: >
      field:documentation?
  - weight: -0.83
    features: >
      w:for+new
  - weight: -0.99
    features: >
      object:requirements
  - weight: -1.21
    features: >
      field:product_planning field:product_planning?
  - weight: -1.34
    features: >
      mood:question
