# Written by benchmarks/routing_train.py. Edit its data, not this file.
bias: -6.19
bands:
  - weight: 2.56
    features: >
      term:documents?
  - weight: 2.04
    features: >
      term:putting_it_in_writing?
  - weight: 1.72
    features: >
      w:cookbo
  - weight: 1.56
    features: >
      w:new+|
  - weight: 1.47
    features: >
      w:md+|
  - weight: 1.43
    features: >
      act:write>other
  - weight: 1.4
    features: >
      w:adr+|
  - weight: 1.39
    features: >
      terms:1
  - weight: 1.38
    features: >
      w:how+to
  - weight: 1.35
    features: >
      w:instal+step
  - weight: 1.3
    features: >
      field:documentation
  - weight: 1.26
    features: >
      w:guia
  - weight: 1.23
    features: >
      term:putting_it_in_writing
  - weight: 1.22
    features: >
      terms:2
  - weight: 1.18
    features: >
      object:documents term:documents
  - weight: 1.16
    features: >
      w:what+thi
  - weight: 1.14
    features: >
      w:upgrad
  - weight: 1.12
    features: >
      act:write>documents field:documentation?
  - weight: 1.08
    features: >
      w:|+sound
  - weight: 1.07
    features: >
      w:contri
  - weight: 1.06
    features: >
      w:page
  - weight: 1.03
    features: >
      w:readme
  - weight: 1.0
    features: >
      w:thi+releas
  - weight: 0.98
    features: >
      w:passo+passo
  - weight: 0.97
    features: >
      w:instal w:redact w:|+redact
  - weight: 0.96
    features: >
      w:upgrad+note
  - weight: 0.94
    features: >
      w:exampl w:manual+| w:|+leave
  - weight: 0.93
    features: >
      w:going+from
  - weight: 0.92
    features: >
      w:ayuda w:to+run
  - weight: 0.91
    features: >
      w:defaul+|
  - weight: 0.9
    features: >
      w:rename
  - weight: 0.89
    features: >
      w:how
  - weight: 0.88
    features: >
      w:|+deprec
  - weight: 0.87
    features: >
      w:note
  - weight: 0.86
    features: >
      w:passo
  - weight: 0.85
    features: >
      w:como w:guide+|
  - weight: 0.84
    features: >
      act:write
  - weight: 0.83
    features: >
      w:what+change
  - weight: 0.82
    features: >
      w:adr
  - weight: 0.81
    features: >
      act:describe act:describe>documents w:walkth
  - weight: 0.8
    features: >
      w:instru+for w:variab w:|+instal
  - weight: 0.78
    features: >
      w:imprim w:sectio
  - weight: 0.77
    features: >
      w:cookbo+of w:of+common w:recipe+for
  - weight: 0.76
    features: >
      w:pagina+de w:|+in
  - weight: 0.75
    features: >
      w:with+warnin w:|+update
  - weight: 0.74
    features: >
      act:alter>term w:commit+| w:how+releas w:note+for
  - weight: 0.73
    features: >
      w:step
  - weight: 0.72
    features: >
      term:documents+ w:need
  - weight: 0.71
    features: >
      w:creati w:|+need
  - weight: 0.7
    features: >
      w:alone w:alone+|
  - weight: 0.69
    features: >
      w:add+it w:credit w:presup+|
  - weight: 0.68
    features: >
      w:releas w:suppor+| w:v2
  - weight: 0.66
    features: >
      w:boot w:entry
  - weight: 0.65
    features: >
      w:help+articl w:plain+langua w:sectio+| w:test+|
  - weight: 0.64
    features: >
      w:env+var w:to+pull w:var
  - weight: 0.63
    features: >
      w:icon+| w:option
  - weight: 0.61
    features: >
      w:instru w:presup w:still+call
  - weight: 0.6
    features: >
      w:deprec w:manten w:page+that
  - weight: 0.59
    features: >
      w:|+escrev
  - weight: 0.58
    features: >
      w:0 w:defaul w:razona w:stream w:uso
  - weight: 0.57
    features: >
      w:explai w:setup w:|+plu
  - weight: 0.56
    features: >
      w:escrev w:escrev+passo w:locall w:locall+| w:put+line
  - weight: 0.55
    features: >
      w:method w:page+| w:refere w:soluci w:thi
  - weight: 0.54
    features: >
      w:backup+| w:before+| w:ejempl+de w:partir w:reescr+mensaj w:with+them w:|+freela
  - weight: 0.53
    features: >
      w:de+uso w:new+contri w:warnin+| w:|+correc
  - weight: 0.52
    features: >
      w:entry+| w:give+it w:refere+| w:table+in w:they+ll w:write+that
  - weight: 0.51
    features: >
      w:config w:on+how w:page+on w:stuck w:stuck+at w:three+|
  - weight: 0.5
    features: >
      act:mend>term term:putting_it_in_writing+ w:doc+| w:leave w:step+three w:|+decide
  - weight: 0.49
    features: >
      act:alter>documents w:around+it w:matrix+| w:with+unit w:|+ci w:|+deja
  - weight: 0.48
    features: >
      last:write w:public
  - weight: 0.47
    features: >
      field:operations? w:short
  - weight: 0.46
    features: >
      w:pon w:suppor w:unders+what w:|+pon
  - weight: 0.45
    features: >
      w:de+error w:for+people w:freela w:in+thi w:making+their w:mensaj+de
  - weight: 0.44
    features: >
      w:code+| w:fetcha w:how+module w:pagina w:quicks w:strang+can w:variab+|
  - weight: 0.43
    features: >
      field:operations field:programming+ w:as+adr w:compos+file w:decide w:decide+how w:guia+para
      w:record+it w:rustdo w:sound
  - weight: 0.42
    features: >
      last:describe w:compat w:en w:enviro+variab w:escrit w:langua+| w:|+short
  - weight: 0.41
    features: >
      w:articl w:descri+each w:env w:faq w:line+in w:releas+| w:simila w:write w:yarn+|
  - weight: 0.4
    features: >
      act:make w:in+doc w:new w:plu w:site+genera w:thi+projec
  - weight: 0.39
    features: >
      field:system_structure w:color+| w:list+it w:receta+| w:repair w:since+last w:|+regist
      w:|+repair
  - weight: 0.38
    features: >
      field:localisation+ field:system_structure? w:correc w:dev w:do+manual w:goe+out w:guia+de
      w:hoster+need w:in+page w:is+for w:manual w:mentio w:monday+| w:note+| w:remove+| w:repo+|
      w:true+| w:up+agains w:we+use w:|+put
  - weight: 0.37
    features: >
      act:ask>term w:head+| w:my+head w:signat w:|+into w:|+someon w:|+what
  - weight: 0.36
    features: >
      w:descri+existi w:for+each w:hoster w:librar+would w:monore w:readme+is w:s+no w:self+hoster
      w:shortc w:|+reescr
  - weight: 0.35
    features: >
      w:dejalo w:page+listin w:tolera w:|+dejalo
  - weight: 0.34
    features: >
      w:static+site w:their+defaul w:yarn
  - weight: 0.33
    features: >
      w:16+| w:confus+| w:genera+| w:going w:guide w:node+16 w:to+config w:|+after w:|+got
  - weight: 0.32
    features: >
      w:ll+see w:making w:me+same w:mensaj w:reescr w:value w:who+know w:wiki+| w:write+up
      w:|+rewrit
  - weight: 0.31
    features: >
      act:make>other act:mend>documents w:al w:crea w:everyt+| w:monday w:only+key w:revoki w:sabe
      w:someon w:to+for w:tool+| w:|+crea w:|+revoki
  - weight: 0.3
    features: >
      w:backup w:cofoun w:como+restau w:existi w:key+for w:langua w:my+cofoun w:recipe w:warnin
      w:|+implem w:|+write
  - weight: 0.29
    features: >
      w:16 w:3 w:api w:api+public w:glob w:in+new w:no w:onboar w:opcion w:plugin w:pnpm w:questi+|
      w:regres+test w:static w:tag
  - weight: 0.28
    features: >
      field:observability term:text_that_has_aged? w:add+regres w:articl+| w:deja w:follow w:for
      w:in+wiki w:module+s w:quicks+is w:rewrit w:shippe w:target w:that+goe w:them+| w:to+write
      w:told w:|+summar
  - weight: 0.27
    features: >
      w:call w:clean w:common w:descri w:hook w:matrix w:ningue+sabe w:on+call w:proxy w:put
      w:should+talk w:unit+test w:update
  - weight: 0.26
    features: >
      act:examine>other w:4+0 w:data w:docstr+| w:exist+| w:no+color w:option+are w:protec+|
      w:read+only w:restau+backup
  - weight: 0.25
    features: >
      act:alter field:interfaces_between_programs w:api+| w:archit+md w:compos w:crash w:existe+|
      w:explic+en w:in+plain w:in+readme w:montar w:of+text w:placa w:runboo w:so+| w:text+| w:tf
      w:|+actual
  - weight: 0.24
    features: >
      field:observability? w:atuali w:contri+al w:dictio w:ejempl w:error w:field w:for+my w:icon
      w:in+manual w:it+out w:negati w:si w:that+say w:true w:upgrad+| w:usage w:we w:what w:|+self
  - weight: 0.23
    features: >
      manner:vague manner:vague? w:5 w:crash+on w:file+format w:format w:guia+| w:guide+into
      w:into+spanis w:just+list w:of+file w:or+how w:quital+| w:restau w:spanis w:tell+from w:while
      w:write+it w:|+atuali w:|+drop
  - weight: 0.22
    features: >
      w:0+| w:blog w:compar w:every+new w:exist w:give+people w:grafan w:how+it w:option+|
      w:refere+page w:self w:summar w:|+public w:|+script w:|+tell w:|+their
  - weight: 0.21
    features: >
      act:alter>other w:chart+| w:de+api w:field+| w:fill+in w:firmwa+| w:goe w:head w:i+want
      w:is+wall w:node w:old w:operat w:our+user w:passo+para w:public+| w:regist+no w:s w:what+s
      w:|+people w:|+que w:|+suppor
  - weight: 0.2
    features: >
      w:adding w:camada w:color w:confus w:dead w:file w:file+in w:for+our w:implem w:list w:page+to
      w:parse w:tell w:unders w:user+guide w:we+store w:|+mentio
  - weight: 0.19
    features: >
      field:documentation+ field:programming w:around w:ci w:doc+so w:docume+como w:enviro w:geomet
      w:geomet+packag w:in+geomet w:know+how w:listin w:longer w:machin+| w:markdo w:match
      w:no+longer w:only+one w:outsid w:proble+| w:to+match w:tutori w:value+| w:with+code w:|+list
      w:|+strang
  - weight: 0.18
    features: >
      act:settle>other field:databases w:25 w:add+docstr w:break w:favour w:fill w:fish
      w:fish+comple w:key w:link+in w:markdo+| w:match+| w:no+readme w:of+their w:on+disk
      w:on+refere w:out+for w:own+level w:part w:plain w:que+mis w:que+solo w:see w:to+cut
      w:to+instal w:unit w:|+there
  - weight: 0.17
    features: >
      field:interfaces_between_programs? field:programming? w:10+| w:apunta+en w:column w:comand
      w:de+versio w:got w:how+receiv w:into+troubl w:man w:man+page w:module w:parte w:questi
      w:remove w:runboo+for w:sensor w:to+each w:tool w:traduc w:trata w:troubl+page w:|+every
      w:|+explai w:|+ha w:|+traduc w:|+trata
  - weight: 0.16
    features: >
      longer:20 w:along+with w:change+| w:code w:comple+| w:engine w:existe w:front w:in+throug
      w:it+| w:load+| w:machin w:mentio+in w:nobody w:only w:people w:que+ya w:quital w:same
      w:solver w:wall+of w:|+quital
  - weight: 0.15
    features: >
      act:describe>decisions act:describe>other field:localisation? last:ask w:anade w:bug w:change
      w:change+md w:comple w:databa w:existi+archit w:ha w:it+as w:no+change w:person w:proble
      w:repo w:run+it w:say w:split+monoli w:still w:talk+to w:team w:thread w:where+they
      w:with+short w:|+anade w:|+apunta w:|+note w:|+page
  - weight: 0.14
    features: >
      w:ainda w:answer w:at+3 w:bug+| w:commit w:como+rotar w:como+se w:escrit+| w:exampl+| w:firmwa
      w:for+next w:handbo w:helm w:helm+chart w:how+we w:ll w:nuevo w:person+| w:protec w:sdk
      w:servid+con w:since+option w:sync+comman w:want w:webhoo w:which w:who+can w:whoeve+is
      w:|+genera w:|+never w:|+publis
  - weight: 0.13
    features: >
      act:make>findings object:findings w:acces w:actual+docume w:al+ingle w:algori w:databa+|
      w:docume+it w:half w:i+m w:in+code w:in+stock w:intro w:is+on w:it+s w:librar w:na w:name
      w:never w:own+| w:proyec w:readme+| w:text w:up+how w:use+| w:webhoo+| w:writte w:|+its
      w:|+nobody w:|+whoeve
  - weight: 0.12
    features: >
      field:embedded_systems field:embedded_systems? w:bate+com w:en+manual w:entorn+| w:everyt
      w:expect+in w:help w:hook+for w:it+on w:keyboa+shortc w:levant w:m w:no+guia w:out+of w:out+|
      w:people+keep w:proxim+trimes w:rotar w:six w:skip w:solo+dime w:spell+out w:start w:trimes+|
      w:use w:|+add w:|+only w:|+record w:|+spell
  - weight: 0.11
    features: >
      act:order field:outside_services field:outside_services? manner:vague+ w:4 w:apunta w:both+|
      w:client w:cut w:da+fila w:docker w:docume+| w:exit+code w:in w:meta w:na+pagina w:note+on
      w:of+my w:outgoi w:s+me w:sigue w:teste+| w:there+s w:wall w:|+avalia w:|+manual w:|+see
      w:|+transl
  - weight: 0.1
    features: >
      last:settle term:readers? w:1+8 w:acopla w:agente+| w:along w:am w:anadir w:automa+|
      w:avalia+acopla w:bate w:caught w:difere w:discov+| w:entorn w:for+when w:github w:ingle
      w:is+not w:it+is w:manda w:monito+| w:name+| w:need+runboo w:not+tell w:partne w:post+|
      w:regist w:restor w:sign+our w:since w:someon+to w:spell w:talk w:trimes w:well+enough
      w:what+someon w:whoeve w:with+us w:|+commen w:|+oculta w:|+partne w:|+reorga w:|+upgrad
  - weight: 0.09
    features: >
      act:ask>documents act:make>checks field:system_structure+ manner:upheaval manner:upheaval?
      w:12+| w:add+commen w:articl+on w:as+it w:asking+how w:avalia w:commen+to w:con+ejempl
      w:conver+existi w:crash+report w:dia+en w:doe w:drawer w:each w:ello w:ello+| w:existi+one
      w:in+instal w:key+| w:level+| w:lo w:lockfi w:newcom w:nothin+to w:opcao w:para+invita
      w:proxim w:que+adivin w:reorga w:safe+| w:site w:solo w:strang w:tambem w:them+proper
      w:thread+into w:typing w:who w:ya w:|+bring w:|+fix w:|+give w:|+leavin
  - weight: 0.08
    features: >
      act:examine field:testing+ term:text_that_has_aged w:8+| w:acros+all w:add w:agente w:carpet+|
      w:chart w:con+permis w:con+prueba w:dead+| w:discov w:disk w:dos w:dos+campo w:email+to
      w:expect w:for+them w:for+| w:functi+in w:is+still w:let+me w:list+| w:make w:missin w:necesi
      w:neithe w:old+| w:on+using w:packag+have w:para+que w:people+who w:permis+por w:pool
      w:python+3 w:receiv w:report+| w:script w:take w:text+is w:to+send w:transl w:user w:vivo
      w:want+to w:|+deixa w:|+expose w:|+muda w:|+necesi w:|+ningue w:|+vivo
  - weight: 0.07
    features: >
      act:mend field:dependencies? field:user_interfaces? manner:later manner:later? w:3+12 w:all+my
      w:aponta w:archit w:asiste w:build+| w:called w:celula w:config+file w:d+like w:de+saida
      w:deixa w:doe+| w:during w:enviad w:expiri w:file+| w:fixing w:format+| w:input w:integr
      w:limpa w:limpa+| w:lint+| w:metric w:mis w:padre w:path+| w:post w:pr+| w:reader+| w:receta
      w:scheme+| w:semana+| w:sign w:them w:them+in w:to+backup w:to+change w:tour+| w:tudo
      w:turn+thi w:vez+| w:|+acresc w:|+i
  - weight: 0.06
    features: >
      act:settle field:localisation w:10 w:12 w:about w:accoun+| w:agains w:antigo+| w:back+in
      w:celula+| w:codigo+| w:coloca+no w:cria w:criter w:data+| w:de+instal w:descar w:em w:emplea
      w:expose w:fastes w:find+it w:fine+| w:for+remapp w:forwar w:genera w:git w:issue w:librar+we
      w:log+in w:my w:ningue w:no+celula w:oculta w:on+what w:or w:other+| w:parte+do w:proyec+|
      w:que+precis w:regres w:remapp w:remove+dead w:semana w:sharin w:sign+in w:subcom w:tag+|
      w:term w:test+it w:their w:there w:to+downlo w:to+new w:vite w:websoc w:websoc+| w:when+nightl
      w:when+you w:wishli w:worked w:yml w:zigbee w:|+back w:|+backfi w:|+both w:|+choose w:|+cria
      w:|+redo w:|+sign w:|+which w:|+who w:|+with
  - weight: 0.05
    features: >
      act:make>decisions last:mend manner:tiny manner:tiny? w:accept+criter w:acresc w:adivin
      w:afterw w:afterw+| w:agree w:are+not w:arquit w:ask w:be+able w:both w:carpet w:certif
      w:code+come w:com+teste w:comand+de w:confir+it w:cualqu w:cubrel+con w:curren w:de+como
      w:de+entrad w:de+usar w:dead+link w:deploy+| w:descar+nomina w:did+not w:each+other
      w:enough+for w:entrad w:entrad+| w:exempl w:famili w:fastes+| w:fila+| w:fine w:fix+dead
      w:friend w:go+with w:go+| w:i+forget w:imagem w:indexa w:is+misspe w:it+somewh w:leavin
      w:look+at w:matche w:misspe w:mod w:muda w:my+own w:my+recipe w:nas+| w:need+printa w:nome
      w:nome+do w:nomina w:out w:overla w:padrao+do w:parame w:projec w:prueba+| w:puede+descar
      w:que+faz w:que+ja w:queue w:rastre w:reader w:readme+table w:redo w:redond w:requir w:resizi
      w:respon w:roadma+md w:safe w:saida w:scheme w:segura w:separa+| w:tabela w:their+own w:to
      w:to+read w:usado w:valor+padrao w:varia w:versio+3 w:waitin w:|+archit w:|+queue w:|+rename
      w:|+versio
  - weight: 0.04
    features: >
      act:prove>documents act:prove>term w:2+0 w:3+0 w:able w:able+to w:after w:antigo w:assess+|
      w:at+which w:aviso+de w:backfi w:cadast+| w:check+| w:choose+one w:codigo+de w:conver+de
      w:cubrel w:de+cada w:de+interf w:de+mi w:de+relato w:defaul+port w:descri+old w:dia w:dia+|
      w:dime w:divisa w:do+arquiv w:docume+de w:drop w:emaili w:encuen w:enough w:entre w:escala
      w:exempl+de w:exist+for w:exit w:forma w:from+our w:fuzzy w:gauge w:gerar w:hang w:has+no
      w:hint w:i+get w:intege w:integr+guide w:is+| w:its w:length w:level w:limite+| w:lint w:load
      w:me+your w:mend w:mentio+it w:movil w:movil+| w:newcom+get w:nomina+de w:order+by
      w:order+table w:our+librar w:para+client w:pasted w:people+can w:poe w:port+to w:pr
      w:precis+de w:printa w:puede w:questi+in w:recoge w:record w:redond+| w:refere+from w:result+|
      w:roadma w:rotati w:sabe+que w:segred w:seguir w:served w:servic+para w:settin+screen w:shell
      w:shell+| w:signat+| w:simple w:stale w:subir w:syntax+| w:task+| w:that+s w:to+consol
      w:token+de w:toml w:tono w:valor w:value+yaml w:volunt+need w:wire w:wire+it w:with+curl
      w:write+help w:yaml w:|+contro w:|+cubrel w:|+de w:|+mend w:|+poe w:|+wire
  - weight: -0.04
    features: >
      act:ask>checks act:compare>term act:describe>term act:make>designs field:databases+
      field:operations+ last:alter w:1 w:2+| w:4+| w:acha w:action w:add+page w:again w:agent
      w:alongs w:ante+de w:anythi+| w:archit+| w:arrive w:as+foto w:ask+first w:asked w:audit w:aws
      w:back+| w:balanc w:banner w:base w:becaus w:behind+| w:best+| w:biblio w:bindin w:blanco+|
      w:book w:branch w:busine w:cada w:can+not w:circul w:clave w:click w:clock+| w:closed
      w:comma+| w:config+| w:consol w:contri+| w:copy w:covera+| w:crate w:cuenta w:de+otro
      w:de+seguri w:design w:detail+| w:do+they w:door w:each+has w:eat w:edit w:en+titulo w:endere
      w:englis+| w:enlace w:entrie w:es w:especi w:expire+| w:expiry w:extens w:fake+clock w:figure
      w:figure+out w:for+one w:foto+dos w:from+browse w:giant w:give+up w:goe+in w:gpx w:greyed
      w:greyed+out w:holida w:horari w:i+touch w:in+ci w:in+file w:in+search w:introd w:invali
      w:it+must w:it+up w:job w:json w:json+| w:key+in w:leitur w:librer w:llegad w:llegad+|
      w:loaded w:logo w:long w:lune w:manage w:mes+| w:migra w:model+| w:modulo w:mostra w:moving
      w:multip w:need+| w:networ+| w:next+| w:nos w:numero+de w:of+api w:of+main w:on+it w:online
      w:organi w:orient w:other+s w:outbox w:packag+json w:page+is w:pago w:para+quem w:patch
      w:patche w:pause w:payrol w:pela w:permit w:pestan w:pickle w:platfo w:printi+| w:priori w:pro
      w:profes w:publis+event w:pytest w:qualqu w:quem w:quick w:quick+| w:quiet w:quit w:random
      w:range w:reach w:read+our w:really w:recien w:recien+llegad w:recove w:redi w:refact w:rent
      w:reposi+| w:resour w:rework w:roto w:s+in w:sao w:say+which w:scenar w:schedu+| w:school
      w:select w:sh w:shift w:should w:simpli w:sistem w:split+it w:starte w:suite w:suppor+bundle
      w:survey w:svelte+| w:tablet w:teache w:tela+| w:texto w:them+out w:these w:thi+week w:thirty
      w:tick w:titulo+de w:to+my w:to+render w:to+show w:token w:traili+comma w:trip w:turn+up
      w:twelve w:up+to w:url w:user+s w:varian w:vece w:vs w:vue w:we+want w:welcom w:well+as
      w:what+happen w:with+exampl w:with+new w:workfl w:writin w:yml+| w:zero w:|+app w:|+bump
      w:|+check w:|+custom w:|+deploy w:|+doe w:|+figure w:|+guest w:|+guide w:|+integr w:|+link
      w:|+lock w:|+me w:|+migra w:|+output w:|+please w:|+printi w:|+profes w:|+pupil w:|+readme
      w:|+remove w:|+saving w:|+simpli w:|+sort w:|+tab w:|+turn
  - weight: -0.05
    features: >
      act:alter>decisions field:databases? field:dependencies field:games? field:user_interfaces+
      manner:irreversible manner:irreversible? manner:tiny+ w:000 w:acceso w:actual w:algo+que
      w:answer+| w:aos w:api+with w:aplica+| w:assert w:at+once w:at+time w:audito w:b w:back+to
      w:before+we w:belong+to w:broken w:bucket w:build+it w:c w:carry w:certai w:chart+on w:chunk+|
      w:clean+it w:coment w:commen w:compon w:comput w:conser+| w:consol+| w:corrid w:create
      w:critiq w:deleti w:delive+slot w:diz w:draw w:drop+it w:each+releas w:endpoi w:englis
      w:enlace+roto w:error+| w:even w:exclui w:featur+| w:from+rest w:german w:graphq w:green
      w:hardco w:host w:in+chunk w:in+roadma w:in+ticket w:instal+| w:instru+| w:intern
      w:into+separa w:invite w:invoic w:isso+| w:it+in w:it+use w:jump+to w:keep+workin w:laptop
      w:layout w:let+custom w:live w:lo+que w:loadin+| w:lot+of w:love w:made w:mes w:messag+|
      w:module+| w:much w:multi w:my+machin w:my+whole w:new+svg w:next w:no+leitor w:off+| w:one+|
      w:out+at w:output w:over+| w:page+size w:pagina+| w:passwo+page w:pedind w:people+to
      w:pictur+| w:playwr w:poder w:portal w:privad w:produc+| w:produt+| w:propri w:prove
      w:prueba+de w:quai+dado w:query w:ran w:read+up w:readin+| w:risky w:s+only w:saving+| w:se
      w:sem w:server+| w:set w:show+| w:snippe+in w:so w:so+people w:so+thing w:sobre w:sobre+como
      w:someth+that w:spec+for w:stage w:storag+layer w:stored w:straig w:strate w:su w:svelte
      w:table+for w:table+| w:they+can w:they+differ w:those w:time+| w:titulo w:to+50 w:untang+them
      w:use+thi w:v1 w:verifi w:video w:we+need w:web w:what+goe w:white w:with+it w:with+their
      w:year+| w:|+cache w:|+clean w:|+colour w:|+conser w:|+critiq w:|+cuando w:|+define w:|+empty
      w:|+failed w:|+filter w:|+introd w:|+kid w:|+let w:|+module w:|+packag w:|+phone w:|+pull
      w:|+review w:|+they w:|+work
  - weight: -0.06
    features: >
      act:examine>decisions last:compare object:checks w:50 w:8 w:addres+| w:agenda w:ante w:aplica
      w:appoin w:arquiv w:based w:before+anyone w:belong w:best w:blanco w:board w:builde w:can+do
      w:card+| w:catego w:check w:clinic w:collec+| w:com w:comma w:con w:corrig+| w:count+as w:cron
      w:curren+| w:custom+| w:de+novo w:desde w:diagra w:diagra+| w:dialog w:differ+| w:disagr+about
      w:do+what w:dotdot w:drift w:dump w:else+| w:empty+| w:en+blanco w:endpoi+| w:entreg w:event
      w:everyb w:feel+on w:find w:fix+it w:flow w:form+| w:formul w:full w:gente w:get w:good w:hand
      w:have+to w:holdin w:how+do w:into+its w:it+down w:know+about w:link+to w:llegar w:llegar+ver
      w:login+| w:lts w:me w:me+timeli w:me+where w:me+which w:micros w:minimu w:modulo+| w:more
      w:move+it w:networ w:next+to w:novo+| w:now w:object w:of+commen w:offer w:offlin w:on+import
      w:on+open w:on+| w:out+what w:page+with w:panel w:pode w:pricin w:printi w:prueba w:run+in
      w:screen w:scrub w:sequen w:should+pickin w:show+people w:shown w:sketch w:snippe w:so+they
      w:somem w:sub w:templa w:they+re w:timeli+to w:to+scrub w:transf w:turn w:under w:vitest
      w:vitest+| w:was w:we+ask w:when+i w:whenev w:where+would w:widget w:work+out w:workin+|
      w:write+test w:writte+to w:you+can w:|+contri w:|+if w:|+new w:|+no w:|+not w:|+report
      w:|+scope w:|+sketch w:|+user
  - weight: -0.07
    features: >
      act:make>requirements w:acces+log w:admin w:after+pastin w:age w:al+cambia w:all+| w:alumno
      w:are+writte w:big w:blank w:bring+in w:broken+link w:by+side w:cambia w:case+| w:chunk
      w:conta+| w:contra+| w:core w:correc+it w:dashbo w:dato+con w:de+arquiv w:decode+| w:descri+in
      w:develo w:editor+| w:expire w:fetche w:fica w:format+de w:forum+| w:four w:from+other
      w:have+eleven w:hold+one w:how+you w:in+docume w:ingred+| w:it+read w:it+should w:jump w:jwt
      w:large w:last+month w:layer+| w:let+people w:lista w:loadin w:look+| w:lot w:mas w:melhor
      w:motore w:motore+de w:nas w:need+tree w:not+read w:nuestr+modelo w:of w:one+page w:open
      w:otro w:overha w:owner w:pastin w:pdf w:photo w:pizza+| w:plan+for w:point w:price w:profil
      w:que+se w:real w:reposi w:reserv w:role w:schema+| w:sent w:severa w:shoppe w:side+by
      w:signed w:single w:staff w:think w:throug+it w:timeli w:to+achiev w:toggle+| w:tree+of
      w:tutori+| w:type w:undern w:uno w:uns w:untang w:until w:user+| w:viewer w:we+actual w:we+can
      w:we+re w:whethe+they w:will+not w:word w:worksp w:yet w:z w:|+como w:|+data w:|+guia w:|+make
      w:|+overha w:|+pagina w:|+refere w:|+restru w:|+state w:|+swap w:|+take
  - weight: -0.08
    features: >
      act:devise>designs act:make>documents field:distributed_work w:43 w:app+| w:attach w:back
      w:before+i w:browse+| w:cada+uno w:catalo w:con+cada w:con+lector w:connec w:da w:de+curso
      w:deberi+poder w:depend+on w:detect w:disagr w:docume w:drop+last w:fake w:first+|
      w:for+offlin w:galler w:lock w:mai w:mejor w:minute+| w:mode+| w:month+s w:not+see w:now+that
      w:numero w:off+by w:old+one w:out+my w:packet w:page+where w:pager w:paragr w:passe w:passwo
      w:patien w:pizza w:postgr w:privat w:rate w:report+page w:seed w:separa w:sessio w:small
      w:some+| w:state+| w:tell+whethe w:throug+them w:time+out w:uno+| w:url+| w:valida w:visual
      w:way+to w:we+ll w:week+| w:what+each w:what+| w:wipe w:you+group w:|+all w:|+collec
      w:|+descri w:|+from w:|+job w:|+migrat w:|+se w:|+so w:|+start
  - weight: -0.09
    features: >
      longer:6 manner:sweeping manner:sweeping? w:achiev w:audiob w:better w:checki w:childr
      w:conect w:curso w:dashbo+with w:date w:day+| w:de w:de+prueba w:decode w:delive+| w:detail
      w:direcc+| w:direto w:email+| w:empty+dashbo w:end w:eu w:export w:focu w:folder+| w:gettin
      w:gettin+starte w:home w:ignore w:inteir w:it+work w:just+make w:last w:layer w:left w:line
      w:monta w:offlin+mode w:on+phone w:other w:proces w:py+| w:queda w:scroll w:solved w:that
      w:that+| w:they w:they+d w:thing+that w:title w:toda w:token+in w:total+| w:traili w:vez
      w:walk w:we+could w:why+| w:with w:write+adr w:|+ctrl w:|+just w:|+keyboa w:|+monta w:|+run
      w:|+where
  - weight: -0.1
    features: >
      field:credentials field:distributed_work? manner:fault manner:fault? mood:statement
      w:accoun+is w:ajuste w:album w:bundle w:cluste w:codigo w:collec w:come+back w:comman w:compan
      w:conseq w:conseq+| w:cupone w:d w:descon+| w:drag w:else w:empeza+| w:entra+no w:falar
      w:group+them w:guest w:histor w:home+tab w:instea+| w:isso w:kid w:know+it w:let w:limit
      w:main w:mb w:mean w:member w:memory w:mode w:novo w:objeti w:on+each w:on+one w:only+|
      w:ought w:ought+to w:pickin w:plan+de w:produt w:progra w:quando w:read w:sabe+por w:sale
      w:search+| w:set+up w:shadow w:storef w:ten+minute w:thi+| w:vez+que w:visito w:withou
      w:work+| w:you+d w:|+objeti w:|+our w:|+prepar w:|+set w:|+since w:|+troca
  - weight: -0.11
    features: >
      w:admin+| w:alcanc+| w:algo w:anythi w:are+done w:below w:box w:by+one w:centre w:come
      w:count+is w:covera w:define w:dentro w:dispos w:empeza w:escrib+en w:everyo w:falta w:handle
      w:happen w:how+should w:i+need w:ingred w:ini+| w:it+lose w:land+on w:les w:mark w:meno w:mira
      w:mkdoc w:modelo+de w:on+empty w:once+| w:parent w:past w:pedido w:por+donde w:pupil w:resear
      w:sincro w:sincro+| w:tela w:twice+| w:view w:when+it w:would w:|+mkdoc w:|+search w:|+stop
  - weight: -0.12
    features: >
      field:credentials? object:decisions w:active w:alcanc w:altern w:anothe w:approv w:archiv
      w:bother w:by+what w:case w:chapte w:chat w:checko w:clas w:conta w:custom+would w:de+pantal
      w:descon w:direcc w:eleven w:escrib w:failed w:forum w:go+for w:implem+it w:is+off w:minute
      w:no+sabe w:of+thi w:passar w:passar+por w:pay+for w:pictur w:podria w:prepar w:py
      w:retry+logic w:revisa+si w:root w:root+| w:send+| w:shorte w:sort w:take+seven w:tap+to
      w:ticket+| w:we+stop w:what+custom w:workin w:write+some w:|+dropdo w:|+falta w:|+have
      w:|+settin w:|+undo
  - weight: -0.13
    features: >
      act:write>checks w:calcul w:calend w:colour w:day w:doc w:event+| w:everyt+in w:helper
      w:lector+de w:money w:not+do w:notifi w:origin w:out+how w:que+entra w:schema w:spec
      w:string+| w:swap w:thing+| w:touch w:troca w:up+on w:|+as w:|+busca w:|+find w:|+get w:|+is
      w:|+produc w:|+reorde w:|+share w:|+when
  - weight: -0.14
    features: >
      manner:opinion manner:opinion? w:anexo+de w:built w:cancel w:canva w:conseg w:ctrl w:dado
      w:free w:html w:id+| w:in+it w:it+take w:leitor+de w:para+baixar w:para+| w:phone+| w:quote
      w:reques+| w:see+what w:senha w:slot w:sphinx w:throug+| w:tree w:trocan w:try w:upload
      w:who+has w:worker w:|+compar w:|+two
  - weight: -0.15
    features: >
      w:anybod w:are+we w:block w:by+email w:can+read w:caso w:de+dato w:down+to w:down+what w:had
      w:ini w:land w:lector w:line+on w:line+| w:model w:modelo w:nuestr w:of+overwr w:order
      w:order+| w:overwr+row w:reason+| w:render+| w:report w:reprod w:shop w:to+log w:us+|
      w:versio+| w:|+do w:|+escrib w:|+pin w:|+querem
  - weight: -0.16
    features: >
      act:compare field:security field:security? field:testing field:testing? w:anexo w:are w:be
      w:bot w:commen+| w:deberi w:index+| w:label+| w:log+| w:login w:must+not w:naviga w:null
      w:querem w:rest w:se+entien w:side w:sin w:storag w:test+for w:throw w:to+do w:versio+of
      w:what+are w:what+it w:|+por w:|+return
  - weight: -0.17
    features: >
      manner:wish manner:wish? w:all w:bookin w:busca w:down w:every+revisi w:group w:in+|
      w:keep+every w:look w:messag w:month w:no+hay w:not w:on w:releas+candid w:revisi+of w:so+we
      w:twice w:we+have w:where+it w:|+can w:|+go w:|+it
  - weight: -0.18
    features: >
      act:compare>other field:mobile w:baixar w:card w:declar w:descri+it w:do+not w:docstr w:entity
      w:entity+| w:entra w:feel w:file+when w:flat w:genera+comman w:give+me w:import+| w:its+own
      w:local+file w:nada+| w:once w:otra w:outra+pessoa w:por w:primer w:pull+in w:route+| w:time
      w:what+to w:where w:which+is w:xml w:|+debug w:|+draft w:|+use
  - weight: -0.19
    features: >
      act:settle>term field:accessibility? last:examine w:any w:car w:clue w:clue+what w:could
      w:email w:link w:many w:no+clue w:parsin w:refres w:return w:revisi w:saving w:servic w:show
      w:undo w:vanish w:will w:work w:xml+import w:|+before w:|+codigo w:|+each
  - weight: -0.2
    features: >
      act:devise>other field:identity w:app w:decide+what w:docume+clas w:dropdo w:folder
      w:how+would w:in+chat w:leitor w:librar+| w:me+| w:on+save w:pantal+| w:para w:paragr+| w:pay
      w:please+| w:previe+pane w:rank w:string w:test+helper w:total w:week w:|+build w:|+one
      w:|+rank w:|+revisa
  - weight: -0.21
    features: >
      act:write>decisions w:200+zoom w:aparec w:at+200 w:author+header w:candid w:checkl+for
      w:depend w:e+que w:ever w:logic w:reason w:revisa w:settin+page w:usuari+| w:way+| w:|+pick
  - weight: -0.22
    features: >
      w:browse w:da+para w:differ w:donde w:index w:overwr w:page+in w:pairin w:people+| w:re
      w:stop+that w:tab+| w:toggle+in w:versio w:with+empty w:zoom+|
  - weight: -0.23
    features: >
      act:write>requirements field:performance? w:chat+| w:debug w:done w:entien w:have w:review
      w:rule w:server w:stay
  - weight: -0.24
    features: >
      w:blueto w:can+be w:de+outra w:errado w:go+throug w:hour+off w:label w:off+for w:reorde w:stop
      w:tell+me w:|+da w:|+here w:|+read
  - weight: -0.25
    features: >
      act:settle>documents field:payments w:banco w:crashe+on w:explai+how w:hold w:just w:pin
      w:scope w:seven w:share w:size+| w:store w:todo
  - weight: -0.26
    features: >
      w:androi w:conten w:dato w:first w:please w:resolv w:second w:ticket w:ve w:why w:|+convie
      w:|+say
  - weight: -0.27
    features: >
      field:user_interfaces w:can w:header+| w:inside w:keep w:number w:remind w:retry w:so+that
      w:store+| w:tap w:whatev w:with+no w:|+change
  - weight: -0.28
    features: >
      act:make>term act:write>term w:esta w:first+run w:make+them w:ou w:pane w:pantal w:requis+|
      w:tour w:tour+for w:whethe w:zoom
  - weight: -0.29
    features: >
      w:each+time w:few w:make+it w:nada w:padrao w:reques w:year w:|+store
  - weight: -0.3
    features: >
      field:identity? field:product_planning field:product_planning? w:ajusta w:phone w:|+ajusta
  - weight: -0.31
    features: >
      w:200 w:gitign+| w:margin w:run+tour w:to+gitign w:usuari
  - weight: -0.32
    features: >
      field:payments? last:make w:ds w:ds+store w:if w:print w:save+| w:unused w:when
  - weight: -0.33
    features: >
      w:build+to w:draft w:form w:is w:outra w:some w:ver w:would+you
  - weight: -0.34
    features: >
      act:ask act:devise act:examine>term w:count w:delive w:me+manual w:pessoa w:route w:ten
      w:trying
  - weight: -0.35
    features: >
      w:betwee w:by w:for+me w:forget w:in+their w:instea+of w:row+| w:tv w:usa w:|+how
  - weight: -0.36
    features: >
      w:gitign w:id w:nota w:throug
  - weight: -0.37
    features: >
      manner:and_build_it manner:and_build_it? w:convie
  - weight: -0.38
    features: >
      manner:wish+ w:accoun w:lose w:pas w:render
  - weight: -0.39
    features: >
      w:8080 w:8080+| w:clone w:clone+| w:docume+clone w:state w:toggle w:whole
  - weight: -0.4
    features: >
      act:ask>other field:accessibility w:requis w:|+delete w:|+doc
  - weight: -0.41
    features: >
      act:examine>documents object:designs w:merge w:must
  - weight: -0.42
    features: >
      w:do w:local w:pick
  - weight: -0.43
    features: >
      w:contra w:hay w:idea w:new+user
  - weight: -0.44
    features: >
      w:e w:wiki+page
  - weight: -0.45
    features: >
      w:here w:log w:search
  - weight: -0.46
    features: >
      field:mobile? w:has w:import w:someth w:tab w:two
  - weight: -0.47
    features: >
      w:for+new w:over
  - weight: -0.48
    features: >
      w:size
  - weight: -0.49
    features: >
      w:checkl w:explic w:off w:thing w:|+explic
  - weight: -0.5
    features: >
      w:build w:header w:one w:rather w:rather+than w:wiki w:|+keep
  - weight: -0.51
    features: >
      w:crashe w:nota+de
  - weight: -0.52
    features: >
      w:do+| w:in+our w:way
  - weight: -0.54
    features: >
      w:row w:step+|
  - weight: -0.55
    features: >
      w:guided
  - weight: -0.56
    features: >
      w:previe
  - weight: -0.59
    features: >
      w:instea
  - weight: -0.62
    features: >
      w:plan
  - weight: -0.63
    features: >
      last:devise
  - weight: -0.68
    features: >
      w:delete
  - weight: -0.69
    features: >
      w:than
  - weight: -0.7
    features: >
      w:featur
  - weight: -0.71
    features: >
      w:go
  - weight: -0.73
    features: >
      object:requirements
  - weight: -0.76
    features: >
      w:editor
  - weight: -0.83
    features: >
      w:you
  - weight: -0.84
    features: >
      w:custom
  - weight: -0.97
    features: >
      w:empty
  - weight: -1.23
    features: >
      mood:question
