# Written by benchmarks/routing_train.py. Edit its data, not this file.
bias: -6.2
bands:
  - weight: 2.62
    features: >
      term:documents?
  - weight: 2.07
    features: >
      term:putting_it_in_writing?
  - weight: 1.72
    features: >
      w:cookbo
  - weight: 1.55
    features: >
      w:new+|
  - weight: 1.5
    features: >
      w:md+|
  - weight: 1.43
    features: >
      act:write>other
  - weight: 1.41
    features: >
      w:how+to
  - weight: 1.38
    features: >
      w:adr+|
  - weight: 1.37
    features: >
      terms:1
  - weight: 1.32
    features: >
      w:guia w:instal+step
  - weight: 1.29
    features: >
      field:documentation
  - weight: 1.23
    features: >
      term:putting_it_in_writing
  - weight: 1.22
    features: >
      object:documents
  - weight: 1.16
    features: >
      field:documentation?
  - weight: 1.12
    features: >
      term:documents w:what+thi
  - weight: 1.1
    features: >
      w:|+sound
  - weight: 1.08
    features: >
      w:upgrad
  - weight: 1.07
    features: >
      terms:2
  - weight: 1.05
    features: >
      w:page
  - weight: 1.04
    features: >
      w:contri
  - weight: 1.03
    features: >
      act:write>documents
  - weight: 0.99
    features: >
      w:manual+| w:thi+releas
  - weight: 0.98
    features: >
      w:passo+passo w:rename
  - weight: 0.97
    features: >
      w:instal w:upgrad+note
  - weight: 0.96
    features: >
      w:readme w:redact w:|+redact
  - weight: 0.94
    features: >
      w:ayuda w:going+from w:guide+|
  - weight: 0.93
    features: >
      w:|+leave
  - weight: 0.92
    features: >
      w:exampl w:to+run
  - weight: 0.9
    features: >
      w:defaul+|
  - weight: 0.89
    features: >
      w:|+deprec
  - weight: 0.87
    features: >
      w:how w:passo
  - weight: 0.86
    features: >
      w:como
  - weight: 0.85
    features: >
      w:note
  - weight: 0.83
    features: >
      act:describe w:adr
  - weight: 0.82
    features: >
      w:cookbo+of w:of+common w:recipe+for w:what+change
  - weight: 0.8
    features: >
      act:describe>documents w:walkth w:|+instal
  - weight: 0.79
    features: >
      w:imprim w:variab
  - weight: 0.78
    features: >
      w:sectio
  - weight: 0.77
    features: >
      act:write w:|+in
  - weight: 0.76
    features: >
      w:pagina+de w:with+warnin
  - weight: 0.75
    features: >
      w:commit+| w:suppor+|
  - weight: 0.74
    features: >
      term:documents+ w:instru+for w:need w:step
  - weight: 0.73
    features: >
      w:|+need
  - weight: 0.72
    features: >
      w:v2 w:|+update
  - weight: 0.71
    features: >
      w:how+releas w:note+for w:presup+|
  - weight: 0.7
    features: >
      act:alter>term w:alone w:alone+|
  - weight: 0.67
    features: >
      w:creati
  - weight: 0.66
    features: >
      w:boot w:credit w:env+var w:releas w:to+pull w:var
  - weight: 0.65
    features: >
      w:entry w:sectio+|
  - weight: 0.64
    features: >
      w:add+it w:|+correc
  - weight: 0.63
    features: >
      w:presup w:still+call
  - weight: 0.62
    features: >
      w:test+|
  - weight: 0.61
    features: >
      w:deprec w:plain+langua
  - weight: 0.6
    features: >
      w:help+articl w:option
  - weight: 0.59
    features: >
      w:manten
  - weight: 0.58
    features: >
      w:0 w:defaul w:locall w:locall+| w:thi
  - weight: 0.57
    features: >
      w:doc+| w:escrev+passo w:icon+| w:page+| w:put+line w:razona w:refere w:setup w:write+that
  - weight: 0.56
    features: >
      w:page+that w:uso w:|+plu
  - weight: 0.55
    features: >
      w:before+| w:ejempl+de w:instru w:method w:soluci w:stream w:|+escrev w:|+freela
  - weight: 0.54
    features: >
      act:alter>documents last:write w:new+contri w:partir w:reescr+mensaj w:refere+| w:warnin+|
  - weight: 0.53
    features: >
      w:repo+| w:they+ll w:with+them
  - weight: 0.52
    features: >
      act:mend>term w:articl w:de+uso w:escrev w:explai w:stuck w:stuck+at w:three+|
  - weight: 0.51
    features: >
      term:putting_it_in_writing+ w:backup+| w:give+it w:matrix+| w:page+on w:public w:step+three
  - weight: 0.5
    features: >
      w:entry+| w:leave w:short w:|+ci
  - weight: 0.49
    features: >
      field:operations? w:around+it w:on+how w:|+decide w:|+deja
  - weight: 0.48
    features: >
      last:describe w:pon w:table+in w:|+pon
  - weight: 0.47
    features: >
      w:config w:with+unit
  - weight: 0.46
    features: >
      w:compat w:freela w:unders+what
  - weight: 0.45
    features: >
      act:make w:correc w:de+error w:fetcha w:for+people w:in+thi w:making+their w:mensaj+de
      w:suppor w:variab+| w:write w:|+short
  - weight: 0.44
    features: >
      w:as+adr w:code+| w:decide+how w:how+module w:pagina w:quicks w:record+it w:rustdo
  - weight: 0.43
    features: >
      field:operations w:compos+file w:guia+para w:receta+| w:sound w:yarn+|
  - weight: 0.42
    features: >
      w:decide w:monday+| w:new w:readme+is w:strang+can
  - weight: 0.41
    features: >
      w:env w:enviro+variab w:escrit w:line+in w:list+it w:simila w:site+genera
  - weight: 0.4
    features: >
      act:ask>term w:color+| w:faq w:guia+de w:langua+| w:librar+would w:releas+| w:thi+projec
  - weight: 0.39
    features: >
      w:do+manual w:in+doc w:manual w:remove+| w:true+| w:up+agains
  - weight: 0.38
    features: >
      w:descri+existi w:dev w:en w:hoster+need w:mentio w:note+| w:repair w:|+repair w:|+someon
  - weight: 0.37
    features: >
      act:mend>documents w:compar w:descri+each w:goe+out w:guide w:is+for w:plu w:signat w:|+put
  - weight: 0.36
    features: >
      w:for+each w:going w:in+page w:shortc
  - weight: 0.35
    features: >
      field:localisation+ field:programming+ field:system_structure field:system_structure? w:dejalo
      w:head+| w:hoster w:monore w:my+head w:page+listin w:recipe w:self+hoster w:since+last
      w:we+use w:yarn w:|+dejalo w:|+into w:|+regist
  - weight: 0.34
    features: >
      act:make>other w:no w:s+no w:their+defaul w:to+config w:|+after w:|+got w:|+reescr
  - weight: 0.33
    features: >
      w:16+| w:confus+| w:genera+| w:me+same w:monday w:node+16 w:plugin w:static+site w:to+for
      w:wiki+|
  - weight: 0.32
    features: >
      w:ll+see w:making w:someon w:tolera
  - weight: 0.31
    features: >
      w:api+public w:crea w:everyt+| w:mensaj w:only+key w:reescr w:revoki w:sabe w:value w:warnin
      w:|+crea w:|+revoki
  - weight: 0.3
    features: >
      field:observability w:backup w:common w:como+restau w:pnpm w:told w:tool+| w:who+know
      w:write+up w:|+rewrit w:|+what
  - weight: 0.29
    features: >
      w:16 w:deja w:existi w:follow w:glob w:in+new w:in+wiki w:key+for w:onboar w:regres+test
      w:shippe w:static w:tag w:|+write
  - weight: 0.28
    features: >
      term:text_that_has_aged? w:4+0 w:add+regres w:exist+| w:for w:langua w:matrix w:module+s
      w:no+color w:opcion w:protec+| w:questi+| w:quicks+is w:tf w:that+goe w:to+write w:|+actual
      w:|+implem w:|+summar
  - weight: 0.27
    features: >
      w:3 w:api w:clean w:ejempl w:ningue+sabe w:put w:should+talk w:target
  - weight: 0.26
    features: >
      field:interfaces_between_programs field:observability? w:5 w:api+| w:archit+md w:call w:cofoun
      w:contri+al w:explic+en w:my+cofoun w:on+call w:read+only w:restau+backup w:rewrit w:runboo
      w:unit+test w:update w:upgrad+| w:|+que
  - weight: 0.25
    features: >
      act:examine>other w:chart+| w:data w:descri w:existe+| w:hook w:montar w:of+text w:option+are
      w:placa w:quital+| w:so+| w:text+| w:that+say w:true w:while
  - weight: 0.24
    features: >
      manner:vague manner:vague? w:articl+| w:compos w:docstr+| w:for+my w:guia+| w:it+out w:s
      w:sensor w:usage w:|+drop w:|+self
  - weight: 0.23
    features: >
      act:alter w:0+| w:crash+on w:file+format w:how+it w:in+manual w:negati w:of+file w:si
      w:|+mentio
  - weight: 0.22
    features: >
      field:interfaces_between_programs? w:error w:every+new w:goe w:grafan w:in+plain w:in+readme
      w:is+wall w:machin+| w:markdo w:or+how w:regist+no w:summar w:tell+from w:we w:what w:|+their
  - weight: 0.21
    features: >
      w:al w:camada w:color w:de+api w:dictio w:docume+como w:field w:field+| w:fill+in w:firmwa+|
      w:give+people w:guide+into w:into+spanis w:just+list w:markdo+| w:match w:node w:operat
      w:passo+para w:public+| w:self w:spanis w:to+match w:unders w:with+code w:write+it w:|+public
      w:|+tell
  - weight: 0.2
    features: >
      act:alter>other w:along+with w:ci w:confus w:crash w:enviro w:file+in w:icon w:implem w:longer
      w:no+longer w:on+disk w:our+user w:own+level w:page+to w:parse w:refere+page w:them+|
      w:we+store w:where+they w:|+script w:|+there
  - weight: 0.19
    features: >
      field:documentation+ field:programming w:around w:blog w:geomet w:geomet+packag w:i+want
      w:in+geomet w:into+troubl w:match+| w:mentio+in w:module w:old w:proble+| w:proxy w:repo
      w:restau w:user+guide w:|+apunta w:|+list w:|+people
  - weight: 0.18
    features: >
      longer:20 w:add+docstr w:atuali w:de+versio w:engine w:exist w:favour w:fill w:fish
      w:fish+comple w:for+our w:got w:key w:link+in w:listin w:machin w:no+readme w:only+one
      w:option+| w:out+for w:outsid w:parte w:que+mis w:que+solo w:solver w:tell w:trata
      w:troubl+page w:tutori w:value+| w:what+s w:|+genera w:|+ha w:|+strang w:|+suppor w:|+trata
      w:|+upgrad
  - weight: 0.17
    features: >
      act:describe>decisions w:10+| w:25 w:adding w:anade w:change+| w:dead w:doc+so w:existi+archit
      w:file w:format w:head w:know+how w:list w:of+their w:only w:part w:people w:que+ya w:quital
      w:runboo+for w:say w:see w:to+cut w:traduc w:use+| w:|+add w:|+anade w:|+quital w:|+traduc
  - weight: 0.16
    features: >
      act:settle>other w:4 w:acces w:ainda w:apunta+en w:break w:bug w:change w:comple+| w:en+manual
      w:existe w:it+as w:load+| w:nobody w:on+refere w:person w:plain w:questi w:split+monoli
      w:sync+comman w:talk+to w:thread w:to+each w:to+instal w:tool w:unit w:wall+of w:|+atuali
      w:|+publis
  - weight: 0.15
    features: >
      act:describe>other w:actual+docume w:bug+| w:como+rotar w:comple w:da+fila w:docume+it w:front
      w:ha w:handbo w:how+receiv w:how+we w:in+code w:in+throug w:ll w:man w:man+page w:na
      w:na+pagina w:no+change w:proble w:protec w:remove w:since+option w:text w:with+short
      w:|+never w:|+rename
  - weight: 0.14
    features: >
      field:databases field:programming? w:algori w:answer w:column w:commit w:como+se w:databa
      w:doe w:for+next w:helm w:helm+chart w:in w:intro w:nuevo w:people+keep w:person+| w:run+it
      w:servid+con w:team w:there+s w:who+can w:writte w:|+page
  - weight: 0.13
    features: >
      act:make>findings w:al+ingle w:at+3 w:both+| w:change+md w:code w:comand w:each w:entorn+|
      w:escrit+| w:exampl+| w:firmwa w:is+on w:it+| w:levant w:librar w:manda w:monito+| w:never
      w:proyec w:readme+| w:site w:six w:solo+dime w:still w:webhoo w:whoeve+is w:|+bring w:|+nobody
      w:|+note
  - weight: 0.12
    features: >
      field:embedded_systems field:embedded_systems? last:settle w:along w:bate+com w:before
      w:celula w:d+like w:docker w:docume+| w:half w:it+s w:missin w:no+guia w:proxim+trimes w:rotar
      w:sigue w:start w:trimes+| w:up+how w:want w:which w:with+us w:|+avalia w:|+commen w:|+every
      w:|+explai w:|+manual w:|+partne w:|+record
  - weight: 0.11
    features: >
      act:order field:localisation? manner:vague+ object:findings w:acopla w:apunta w:as+it
      w:avalia+acopla w:cut w:databa+| w:doe+not w:drawer w:everyt w:for+when w:hook+for w:it+on
      w:keyboa+shortc w:no+celula w:opcao w:own+| w:skip w:talk w:them+proper w:wall w:webhoo+|
      w:what+someon w:|+leavin w:|+see w:|+transl
  - weight: 0.1
    features: >
      act:make>checks field:testing+ manner:upheaval manner:upheaval? w:1+8 w:agente+| w:am w:anadir
      w:articl+on w:asking+how w:avalia w:bate w:botao w:botao+de w:celula+| w:con+ejempl w:dia+en
      w:difere w:dos w:entorn w:expect+in w:format+| w:in+instal w:ingle w:is+still w:level+| w:lo
      w:lockfi w:make w:md w:meta w:metric w:need+runboo w:neithe w:newcom w:not+tell w:note+on
      w:of+my w:out+| w:over+| w:someon+to w:spell+out w:spread w:thread+into w:to w:trimes
      w:well+enough w:ya w:|+its w:|+muda w:|+oculta w:|+spell w:|+whoeve
  - weight: 0.09
    features: >
      field:outside_services field:system_structure+ last:ask manner:later manner:later?
      term:readers? w:automa+| w:carpet+| w:caught w:chart w:discov+| w:disk w:ello w:ello+|
      w:exit+code w:expiri w:freeze w:github w:hang w:i+m w:key+| w:nothin+to w:oculta w:old+|
      w:out+of w:outgoi w:padre w:para+invita w:partne w:post+| w:proxim w:python+3 w:receta
      w:restor w:same w:spell w:text+is w:there w:tudo w:vite w:who w:|+last w:|+ningue w:|+reorga
      w:|+versio
  - weight: 0.08
    features: >
      act:ask>documents act:examine act:mend field:outside_services? w:3+12 w:8+| w:about w:add
      w:add+commen w:agains w:agente w:antigo+| w:ask w:build+| w:client w:commen+to w:con+permis
      w:con+prueba w:de+compar w:dia w:discov w:during w:email+to w:fine+| w:for+them w:genera
      w:help w:in+stock w:m w:name w:name+| w:necesi w:packag+have w:people+who w:permis+por
      w:produc w:readme+table w:regist w:safe+| w:sdk w:sign+in w:since w:solo w:tag+| w:take w:term
      w:teste+| w:them+in w:to+backup w:to+new w:transl w:use w:|+botao w:|+deixa w:|+expose w:|+fix
      w:|+necesi w:|+only
  - weight: 0.07
    features: >
      field:dependencies? term:text_that_has_aged w:10 w:12+| w:acros+all w:aponta w:asiste w:autent
      w:called w:config+file w:dead+link w:dead+| w:deixa w:deploy+| w:doe+| w:expose w:fila+|
      w:file+| w:fix+dead w:for+remapp w:functi+in w:in+its w:input w:let+me w:list+| w:mis
      w:of+every w:on+using w:own+proces w:padrao+do w:para+que w:pool w:proyec+| w:publis
      w:reader+| w:regres w:remapp w:reorga w:script w:sharin w:sign w:sign+our w:their+own
      w:to+change w:to+live w:toml w:tour+| w:trust w:user w:valor w:valor+padrao w:when+you
      w:worked w:yaml w:yml w:|+who
  - weight: 0.06
    features: >
      w:12 w:2 w:afterw w:afterw+| w:all+my w:animat w:archit w:choose w:coloca+no w:curren w:data+|
      w:de+instal w:de+saida w:did+not w:dos+campo w:drop w:droppe w:each+other w:enough+for
      w:find+it w:fine w:fixing w:for+| w:go+| w:in+guide w:issue w:it+is w:it+somewh w:leavin
      w:librar+we w:like+to w:limite+| w:lint+| w:load w:mod w:moved w:muda w:my+own w:nas+|
      w:ningue w:on+what w:other+| w:own w:parte+do w:path+| w:post w:pr+| w:que+adivin w:que+faz
      w:que+precis w:reader w:refere+from w:report+| w:requir w:rest+| w:s+me w:sabe+que w:semana+|
      w:strang w:that+s w:to+downlo w:to+send w:turn+thi w:versio+3 w:vez+| w:vivo w:want+to w:were
      w:whoeve w:wishli w:zigbee w:|+acresc w:|+back w:|+old w:|+sign w:|+thing w:|+three w:|+vivo
      w:|+which
  - weight: 0.05
    features: >
      act:make>decisions act:prove>documents act:prove>term act:settle field:search_engines
      field:search_engines? last:mend w:acresc w:agree w:antigo w:arquit w:back+in w:banner w:both
      w:browse w:carpet w:certif w:close w:codigo+| w:confir+it w:conver+de w:conver+existi
      w:crash+report w:cubrel w:cubrel+con w:de+como w:descri+old w:em w:exempl w:existi+one
      w:expect w:famili w:forma w:from w:i+forget w:is+misspe w:is+not w:is+| w:limpa w:limpa+|
      w:malfor w:misspe w:monito w:moved+betwee w:my w:my+recipe w:of+our w:output+is w:perder
      w:piped w:player w:projec w:prueba+| w:receiv w:recipe+| w:restru w:roadma+md w:rotati w:saida
      w:scheme+| w:servic+para w:should+stay w:sitema w:statu w:subcom w:subir w:syntax+| w:table+to
      w:tablet w:tambem w:tap+| w:test+it w:value+yaml w:we+print w:websoc w:websoc+| w:when+nightl
      w:|+archit w:|+backfi w:|+both w:|+corrig w:|+cubrel w:|+feed w:|+give w:|+sensor w:|+with
  - weight: 0.04
    features: >
      field:localisation field:user_interfaces? w:2+0 w:agrega w:are+not w:assess+| w:at+time
      w:backfi w:bank w:board w:buyer w:can+only w:change+it w:code+come w:compar+two w:copy
      w:corrig w:dark+mode w:de+interf w:de+relato w:dia+| w:dime w:direct+| w:divisa w:docume+de
      w:emaili w:enough w:entre w:every w:exempl+de w:faq+| w:fila w:filtro w:find+| w:from+our
      w:gerar w:git w:i+d w:i+get w:in+1 w:in+change w:inject w:integr w:integr+guide w:into+one
      w:it w:its w:job+can w:just+your w:level w:live+in w:me+your w:mend w:mensag w:need+printa
      w:newcom+get w:not+start w:now+| w:or w:parser w:people+can w:per w:poe w:precis+de w:python
      w:readin w:redo w:redond w:respon+to w:result+| w:run w:safe w:scheme w:seguir w:segura
      w:semana w:serie w:settin+screen w:sideba w:signat+| w:spelli w:test w:that+page w:they+were
      w:to+consol w:to+read w:two+| w:what+you w:with+curl w:write+help w:you+find w:|+agrega
      w:|+card w:|+contro w:|+delive w:|+editor w:|+mend w:|+passa w:|+poe w:|+redo w:|+we
  - weight: -0.04
    features: >
      w:1 w:abre w:acceso w:aceita w:acros w:add+test w:addres+| w:admin w:again w:again+| w:apart
      w:api+with w:arm64 w:asking+for w:audit w:behind+| w:best+| w:biblio+| w:bucket w:bulk
      w:by+cent w:catego w:certai w:change+how w:chart+on w:clave w:clean+it w:clear w:cli w:clock+|
      w:closin w:comma w:compla w:contin w:cover+it w:covera+| w:crate w:csv+| w:desde w:detect
      w:device w:differ+| w:do+they w:draw w:each+| w:editin w:editor+| w:email+| w:en+client w:es
      w:estado w:everyb w:expire+| w:expiry w:eye w:fake+clock w:figure w:float+| w:flow w:foi
      w:four w:get w:goe+in w:greyed w:greyed+out w:hambur w:her w:hidden w:histor+| w:horari
      w:hour+| w:in+chunk w:in+ci w:in+roadma w:in+search w:indice w:intern w:invali w:invoic
      w:it+into w:its+name w:jump w:key+in w:live+| w:locale w:loop w:lts w:lune w:mal w:meno w:mes
      w:mes+| w:messag+| w:mode+that w:mode+| w:modo w:money w:month+s w:mostra w:much w:newlin
      w:notice w:notifi+| w:now w:number+| w:obviou w:of w:of+main w:on+every w:ordena w:organi
      w:other w:our+| w:pacien w:packag w:page+for w:page+is w:pago w:parser+de w:passke
      w:passwo+page w:payrol w:people+do w:people+to w:pixel w:planne w:platfo w:pode w:portal
      w:printi+| w:prueba+de w:publis+event w:pytest w:quick w:quick+| w:quiet w:reach w:read+our
      w:readin+| w:receip w:recomp w:redi w:refact w:refund w:repart w:report+page w:reposi w:reset
      w:respon w:right w:saem+com w:scenar w:schedu w:schema+| w:second+| w:select w:sentid
      w:sequen+| w:sh w:shift w:ship w:side+| w:smoke w:so+it w:someon+else w:split+it w:sqlite
      w:staff w:storag+layer w:storef+| w:switch w:sync+| w:termin w:that+| w:title+| w:to+50
      w:to+render w:to+single w:total+| w:traceb w:trip w:ts w:turma w:turma+| w:turn+up w:twelve
      w:type w:ultimo w:under w:undo+| w:unlock w:vece w:we+know w:we+re w:what+goe w:what+happen
      w:what+they w:when+they w:with+it w:with+their w:workfl w:yml+| w:you+know w:yourse w:|+balanc
      w:|+cache w:|+changi w:|+clean w:|+config w:|+failed w:|+figure w:|+format w:|+integr w:|+is
      w:|+librar w:|+link w:|+look w:|+migrat w:|+not w:|+permit w:|+point w:|+printi w:|+profes
      w:|+readme w:|+replac w:|+restru w:|+saving w:|+tab w:|+team w:|+ticket w:|+turn w:|+usuari
      w:|+work
  - weight: -0.05
    features: >
      field:user_interfaces+ object:checks w:50 w:acesso w:al+cambia w:alumno w:answer+| w:archit+|
      w:arrive w:at+once w:aws w:back+| w:based w:before+we w:belong+to w:blanco+| w:branch
      w:browse+| w:build+it w:busine w:cada w:cadast w:cambia+id w:cent w:changi w:chunk+|
      w:come+out w:coment w:coming w:comman+| w:compon w:con w:config+| w:contra+| w:cookie w:core
      w:create w:da w:de+novo w:design w:diz w:door w:each+releas w:else+| w:endpoi+| w:engine+|
      w:englis w:entrie w:error+| w:exclui w:extens w:find w:for+one w:form+| w:gente w:german
      w:giant w:give+up w:hardco w:i+touch w:in+ticket w:instal+| w:instru+| w:into+separa w:invite
      w:isso+| w:it+in w:it+use w:it+would w:json w:laptop w:let+custom w:let+people w:lista+de
      w:llegad w:llegad+| w:lo+que w:logo w:lot+of w:love w:me w:me+which w:medica w:melhor
      w:micros+| w:minimu w:model+| w:moment w:more w:move w:move+it w:multi w:next w:numero
      w:on+open w:onto w:out+at w:outbox w:padloc w:page+where w:pedido+| w:pedind w:permit w:playwr
      w:printi w:produc+| w:produt+| w:profes w:progra w:prove w:quai+dado w:quanti w:query w:rate
      w:recien w:recien+llegad w:replac w:resear w:run+in w:saem w:saving+| w:school w:servic+|
      w:show+people w:simpli w:sketch w:snippe+in w:so+people w:sobre+como w:spec+for w:stage
      w:straig w:suite w:survey w:svelte+| w:svg w:swap+padloc w:table+for w:tenant w:that+it
      w:these w:they+differ w:thinki w:to+show w:turn w:use+it w:user+s w:verifi w:vitest w:vitest+|
      w:vs w:vue w:went w:whenev w:will+not w:with+exampl w:work+out w:write+test w:year+| w:|+app
      w:|+custom w:|+define w:|+export w:|+filter w:|+guia w:|+if w:|+job w:|+lock w:|+move w:|+new
      w:|+qualqu w:|+review w:|+rework w:|+ship w:|+simpli w:|+sketch
  - weight: -0.06
    features: >
      act:alter>decisions act:examine>decisions field:operations+ field:privacy? manner:sweeping
      manner:sweeping? w:acces+log w:after+pastin w:age w:appoin w:are+writte w:as+well w:asked
      w:author w:b w:back+to w:be+able w:becaus+we w:being w:belong w:blank w:chunk w:click
      w:collec+| w:correo+| w:cover w:cria+tela w:cupone w:dashbo w:dato+con w:deleti w:delive+slot
      w:descri+in w:deve w:do+we w:double w:drop+it w:duplic w:edit w:else+s w:entreg w:event w:fail
      w:featur+| w:feel+on w:finish w:fix+it w:folder+| w:footer w:format+de w:galler w:give w:good
      w:have+to w:holdin w:i+can w:import+| w:it+down w:know w:layer+| w:link+to w:locked w:login+|
      w:made w:me+where w:modulo+| w:nas w:no+leitor w:normal w:novo+| w:nuestr+modelo w:of+commen
      w:off+| w:offlin w:orient w:out+what w:own+servic w:page+with w:paid w:passwo w:pastin w:pela
      w:picker+| w:pictur+| w:pizza+| w:plan+for w:privat w:prueba w:really w:screen w:sequen
      w:should+pickin w:show+| w:so+they w:so+thing w:sobre w:somem w:storef w:strate w:sub w:svelte
      w:system w:table+| w:tem w:templa w:they+can w:throug+it w:tiene w:to+any w:token+in w:transf
      w:uno w:uns w:untang+them w:valida w:video w:view w:we+need w:writte+to w:yet w:z w:|+bump
      w:|+cuando w:|+empty w:|+guide w:|+have w:|+make w:|+module w:|+packag w:|+se w:|+separa
      w:|+start w:|+they
  - weight: -0.07
    features: >
      act:devise>designs last:compare longer:6 w:8 w:able w:able+to w:algo+que w:altern
      w:before+anyone w:big w:blanco w:book w:break+my w:broken w:broken+link w:builde w:c w:can+do
      w:childr w:client+| w:clinic w:contri+| w:count+as w:critiq w:cron w:curren+| w:custom+|
      w:date w:decima w:decima+| w:decode+| w:detail w:develo w:diagra w:diagra+| w:dialog w:do+what
      w:dotdot w:dump w:empty+| w:en+blanco w:endpoi w:expire w:fetche w:first+| w:float
      w:from+other w:hand w:have+eleven w:here+| w:i w:in+docume w:ingred+| w:into+its w:it+read
      w:jwt w:know+about w:large w:launch w:let+you w:line w:llegar w:llegar+ver w:loadin+|
      w:me+timeli w:mesmo w:minute+| w:monta w:motore w:motore+de w:my+whole w:need+| w:new+svg
      w:on+pricin w:overha w:owner w:photo w:price w:qualqu w:queue w:rework w:scroll w:snippe w:su
      w:they w:think w:timeli+to w:to+scrub w:traili w:use+thi w:viewer w:visual w:we+ask w:week+|
      w:where+would w:whethe+they w:word w:|+contri w:|+critiq w:|+kid w:|+monta w:|+overha
      w:|+pagina w:|+remove w:|+report w:|+run w:|+take w:|+two
  - weight: -0.08
    features: >
      field:databases? field:distributed_work+ field:payments field:security field:security?
      mood:statement w:43 w:album w:anybod w:biblio w:bring+in w:button w:cada+uno w:catalo w:check
      w:clock w:come w:compan w:con+cada w:con+lector w:conect w:conta+| w:cuenta w:d w:dashbo+with
      w:de+arquiv w:de+curso w:deberi+poder w:delive+| w:depend+on w:drop+last w:empty+dashbo
      w:end+up w:even w:fake w:fica w:for+offlin w:forum+| w:hold+one w:how+do w:how+you w:if+you
      w:it+should w:lista w:lot w:mode w:need+tree w:next+to w:not+read w:nothin+| w:now+that
      w:objeti w:on+| w:out+my w:packet w:pager w:paragr w:passe w:pizza w:point w:pricin+page
      w:profil w:quando w:recurr w:respon+| w:role w:schema w:seed w:sessio w:signed w:single
      w:some+| w:switch+to w:tell+whethe w:them+versio w:throug+them w:time+out w:to+achiev
      w:toggle+| w:tree+of w:undern w:untang w:up+on w:user+| w:versio+format w:we+actual w:we+ll
      w:wipe w:with w:write+adr w:you+group w:|+collec w:|+como w:|+from w:|+no w:|+objeti
      w:|+refere w:|+scope w:|+so w:|+state w:|+swap
  - weight: -0.09
    features: >
      act:make>documents manner:fault manner:fault? w:accoun+is w:accoun+| w:alcanc+| w:are w:balanc
      w:before+i w:best w:cambia w:case+| w:checki w:cluste w:conta w:dado w:de+prueba w:decode
      w:direcc+| w:doc w:docume w:empeza+| w:entra+no w:escrib+en w:home w:i+need w:it+work
      w:just+make w:loadin w:lock w:mean w:mira w:novo w:offlin+mode w:open w:patien w:pdf w:pickin
      w:produt w:pupil w:py+| w:sabe+por w:search+| w:separa w:side w:solved w:starte w:state+|
      w:that w:they+re w:timeli w:tutori+| w:twice+| w:uno+| w:vez+que w:visito w:walk w:was
      w:way+to w:what+each w:why+| w:withou w:|+ctrl w:|+one w:|+produc
  - weight: -0.1
    features: >
      act:describe>term act:make>requirements field:credentials longer:12 w:achiev w:admin+|
      w:ajuste w:alcanc w:anythi w:aplica w:are+done w:audiob w:collec w:count+is w:covera w:curso
      w:de w:de+otro w:dentro w:descon+| w:drag w:empeza w:falta w:focu w:full w:go+for w:group+them
      w:handle w:is+off w:isso w:know+it w:le w:main w:mb w:member w:micros w:minute w:on+each
      w:on+empty w:on+phone w:one+page w:only+| w:past w:plan+de w:por+donde w:que+se w:reserv
      w:scrub w:sincro+| w:storag w:swap w:ten+minute w:they+d w:title w:total w:we+can w:we+could
      w:what+| w:widget w:work+| w:workin w:|+do w:|+just w:|+keyboa w:|+prepar w:|+set w:|+undo
      w:|+where
  - weight: -0.11
    features: >
      object:decisions w:aparec w:back w:becaus w:bundle w:can+not w:codigo w:conseq w:conseq+|
      w:day w:day+| w:define w:descon w:dispos w:drift w:falar w:happen w:ingred w:instea+|
      w:it+lose w:land+on w:layer w:les w:limit w:mkdoc w:modelo+de w:no+sabe w:not+see w:offer
      w:on+one w:once+| w:otro w:out+how w:poder w:prepar w:puede w:sale w:set+up w:shadow w:stored
      w:those w:twice w:would w:you+d w:|+falta w:|+mkdoc w:|+our w:|+since w:|+stop
  - weight: -0.12
    features: >
      field:credentials? field:distributed_work w:all w:approv w:arquiv w:below w:built w:by+what
      w:cancel w:case w:centre w:chat w:clas w:com w:custom+would w:de+pantal w:do+not w:email
      w:escrib w:everyt+in w:export w:failed w:gettin w:guest w:home+tab w:image w:implem+it w:let
      w:look+| w:mai w:model w:month w:of+thi w:origin w:passar w:passar+por w:pay+for w:picker
      w:que+entra w:queda w:retry+logic w:revisa+si w:send+| w:shorte w:sort w:take+seven w:tap+to
      w:tela+de w:thi+| w:transa w:we+stop w:week w:what+custom w:where w:who+has w:|+busca
      w:|+return w:|+sort w:|+when
  - weight: -0.13
    features: >
      act:write>checks field:distributed_work? w:algo w:anothe w:archiv w:better w:bother w:by+email
      w:chapte w:checko w:ctrl w:direcc w:eleven w:everyo w:gettin+starte w:ini+| w:kid w:lector+de
      w:mark w:not w:not+do w:nuestr w:one+| w:order+| w:pedido w:podria w:pricin w:print w:reques+|
      w:return w:root+| w:se w:senha w:sincro w:touch w:versio+of w:versio+| w:when+it w:which+is
      w:write+some w:|+dropdo w:|+escrib w:|+settin
  - weight: -0.14
    features: >
      act:make>designs w:action w:active w:anexo+de w:app w:by+one w:calend w:caso w:de+dato w:end
      w:event+| w:forum w:helper w:how+should w:in+it w:index+| w:it+take w:login w:many w:memory
      w:modelo w:must+not w:notifi w:on w:para+baixar w:para+| w:patch w:reason+| w:report w:reprod
      w:see+what w:shop w:string+| w:trocan w:upload w:us+| w:|+find w:|+get w:|+it w:|+reorde
      w:|+search w:|+share
  - weight: -0.15
    features: >
      last:examine manner:wish manner:wish? w:bot w:box w:connec w:direto w:down+to w:down+what
      w:entra w:free w:had w:html w:lector w:leitor+de w:line+| w:log+| w:messag w:of+overwr
      w:off+by w:overwr+row w:panel w:read w:real w:render+| w:root w:servic w:slot w:sphinx
      w:test+for w:ticket+| w:try w:what+it w:worker w:|+descri w:|+pin w:|+querem
  - weight: -0.16
    features: >
      field:mobile field:payments? w:are+we w:block w:busca w:nada+| w:naviga w:otra w:querem
      w:quote w:thing+| w:time w:to+do w:to+log w:tree w:work w:xml w:|+por w:|+user
  - weight: -0.17
    features: >
      field:testing field:testing? w:bookin w:comman w:commen+| w:conseg w:ini w:label+| w:line+on
      w:no+hay w:old+one w:pay w:phone+| w:py w:reques w:route+| w:se+entien w:sin w:throug+|
      w:we+have w:what+are w:what+to w:where+it w:|+pick
  - weight: -0.18
    features: >
      act:settle>term field:accessibility? field:user_interfaces w:baixar w:can+be w:clue
      w:clue+what w:could w:deberi w:descri+it w:entity w:entity+| w:every+revisi w:group w:have
      w:id+| w:index w:keep+every w:logic w:no+clue w:null w:outra+pessoa w:pictur w:por w:pull+in
      w:releas+candid w:revisi+of w:so+we w:spec
  - weight: -0.19
    features: >
      manner:opinion manner:opinion? w:anexo w:can+read w:declar w:differ w:done w:feel w:file+when
      w:flat w:genera+comman w:give+me w:link w:local+file w:once w:pantal+| w:para w:size+| w:small
      w:throw w:vez w:will w:xml+import w:|+can w:|+codigo w:|+debug w:|+use
  - weight: -0.2
    features: >
      act:compare act:write>decisions w:any w:can w:canva w:car w:da+para w:donde w:down w:e+que
      w:hold w:how+would w:just w:land w:librar+| w:me+| w:paragr+| w:parsin w:rank w:reason
      w:revisi w:saving w:settin+page w:stay w:tap w:tela w:usuari+| w:versio w:why w:year w:|+rank
      w:|+revisa
  - weight: -0.21
    features: >
      act:compare>other field:identity w:candid w:decide+what w:docume+clas w:in+chat w:keep
      w:primer w:refres w:resolv w:revisa w:scope w:show w:test+helper w:way+| w:|+draft
  - weight: -0.22
    features: >
      act:settle>documents w:author+header w:banco w:checkl+for w:docstr w:else w:esta w:hour+off
      w:leitor w:off+for w:order w:page+in w:people+| w:re w:stop+that w:string w:todo w:undo
      w:|+before w:|+da
  - weight: -0.23
    features: >
      field:performance? w:be w:depend w:dropdo w:errado w:ever w:few w:folder w:go+throug w:review
      w:store w:toggle+in w:with+empty w:|+change
  - weight: -0.24
    features: >
      w:200+zoom w:at+200 w:chat+| w:dato w:entien w:on+save w:pairin w:previe+pane w:rule w:second
      w:stop w:ve w:zoom+| w:|+build w:|+convie
  - weight: -0.25
    features: >
      w:de+outra w:debug w:delive w:explai+how w:header+| w:nada w:reorde w:|+compar w:|+read
  - weight: -0.26
    features: >
      act:devise>other w:blueto w:conten w:first w:in+| w:label w:make+them w:padrao w:remind
      w:share w:tell+me w:when w:|+here w:|+say
  - weight: -0.27
    features: >
      w:crashe+on w:first+run w:number w:pin w:please+| w:requis+| w:server w:seven w:store+|
      w:tab+| w:tour w:vanish w:with+no
  - weight: -0.28
    features: >
      act:ask field:accessibility w:androi w:ou w:overwr w:pantal w:retry w:tour+for w:|+go
  - weight: -0.29
    features: >
      act:write>requirements w:ajusta w:is w:make+it w:phone w:please w:|+ajusta
  - weight: -0.3
    features: >
      act:make>term w:each+time w:margin w:pas w:run+tour w:ten w:whethe
  - weight: -0.31
    features: >
      w:draft w:whatev w:zoom w:|+store
  - weight: -0.32
    features: >
      field:identity? w:betwee w:by w:pessoa w:route w:two w:ver
  - weight: -0.33
    features: >
      act:examine>term w:ds w:ds+store w:for+me w:form w:gitign+| w:inside w:pane w:to+gitign w:tv
      w:usuari w:would+you
  - weight: -0.34
    features: >
      w:200 w:forget w:must w:outra w:row+| w:throug w:ticket w:unused w:|+how
  - weight: -0.35
    features: >
      w:convie w:look w:tab w:usa
  - weight: -0.36
    features: >
      act:ask>other field:product_planning field:product_planning? w:contra w:in+their w:instea+of
      w:me+manual w:so+that
  - weight: -0.37
    features: >
      last:make w:clone w:clone+| w:docume+clone w:nota w:over w:trying w:|+doc
  - weight: -0.38
    features: >
      act:devise w:build+to w:do w:gitign w:pick w:render w:requis w:state
  - weight: -0.39
    features: >
      act:write>term manner:and_build_it manner:and_build_it? w:8080 w:8080+| w:id w:if w:some
  - weight: -0.4
    features: >
      w:lose w:thing w:|+delete
  - weight: -0.42
    features: >
      w:count w:hay w:idea w:new+user
  - weight: -0.43
    features: >
      act:examine>documents object:designs w:import w:row w:toggle
  - weight: -0.44
    features: >
      w:local w:someth
  - weight: -0.45
    features: >
      w:size w:wiki+page
  - weight: -0.46
    features: >
      field:mobile? manner:wish+ w:here w:whole w:|+keep
  - weight: -0.47
    features: >
      w:explic w:save+| w:search w:|+explic
  - weight: -0.48
    features: >
      w:log w:nota+de w:rather w:rather+than
  - weight: -0.49
    features: >
      w:accoun w:for+new w:has w:merge w:one
  - weight: -0.5
    features: >
      w:way w:wiki
  - weight: -0.51
    features: >
      w:build w:header w:in+our
  - weight: -0.52
    features: >
      w:do+|
  - weight: -0.53
    features: >
      w:checkl w:e w:guided
  - weight: -0.54
    features: >
      w:crashe w:off
  - weight: -0.57
    features: >
      w:plan
  - weight: -0.59
    features: >
      last:devise w:previe w:step+|
  - weight: -0.61
    features: >
      w:instea
  - weight: -0.66
    features: >
      w:delete
  - weight: -0.67
    features: >
      w:than
  - weight: -0.72
    features: >
      w:editor w:you
  - weight: -0.74
    features: >
      w:featur
  - weight: -0.79
    features: >
      object:requirements
  - weight: -0.82
    features: >
      w:go
  - weight: -0.93
    features: >
      w:empty
  - weight: -1.01
    features: >
      w:custom
  - weight: -1.27
    features: >
      mood:question
