# Written by benchmarks/routing_train.py. Edit its data, not this file.
bias: -5.74
bands:
  - weight: 2.44
    features: >
      terms:1
  - weight: 1.92
    features: >
      term:documents term:documents?
  - weight: 1.62
    features: >
      field:documentation
  - weight: 1.5
    features: >
      field:documentation?
  - weight: 1.39
    features: >
      act:describe>other
  - weight: 1.38
    features: >
      act:describe
  - weight: 1.2
    features: >
      term:putting_it_in_writing term:putting_it_in_writing?
  - weight: 1.13
    features: >
      object:documents
  - weight: 0.93
    features: >
      field:localisation?
  - weight: 0.9
    features: >
      last:describe
  - weight: 0.71
    features: >
      terms:2
  - weight: 0.64
    features: >
      act:write>documents
  - weight: 0.59
    features: >
      field:operations?
  - weight: 0.42
    features: >
      term:putting_it_in_writing+
  - weight: 0.39
    features: >
      field:operations
  - weight: 0.36
    features: >
      act:alter
  - weight: 0.34
    features: >
      act:alter>documents
  - weight: 0.33
    features: >
      term:documents+ w:change w:option
  - weight: 0.32
    features: >
      w:since
  - weight: 0.31
    features: >
      w:our+user w:what+change w:|+in
  - weight: 0.3
    features: >
      w:for+our w:last w:plain w:tag
  - weight: 0.29
    features: >
      act:write w:guide
  - weight: 0.28
    features: >
      w:how
  - weight: 0.27
    features: >
      w:docume w:our
  - weight: 0.26
    features: >
      act:order w:|+docume
  - weight: 0.25
    features: >
      last:write w:code+| w:how+to w:page
  - weight: 0.24
    features: >
      act:prove act:prove>other manner:unknowns manner:unknowns? w:code
  - weight: 0.23
    features: >
      w:manual
  - weight: 0.22
    features: >
      mood:statement w:solo w:them w:|+que w:|+summar
  - weight: 0.21
    features: >
      w:summar
  - weight: 0.2
    features: >
      act:make>other w:on+how w:option+| w:person w:person+| w:subscr w:subscr+|
  - weight: 0.19
    features: >
      w:como w:como+se w:escrit w:help w:lo w:longer w:no+longer
  - weight: 0.18
    features: >
      w:feed
  - weight: 0.17
    features: >
      act:ask>documents longer:12 manner:tiny manner:tiny? w:rename w:what w:with
  - weight: 0.16
    features: >
      field:localisation w:caught w:descri w:never
  - weight: 0.15
    features: >
      w:que w:up+|
  - weight: 0.14
    features: >
      field:outside_services w:algori w:get w:line w:se w:them+in w:we w:who w:|+we
  - weight: 0.13
    features: >
      w:bring w:contri w:option+are w:out+of w:use+| w:with+code w:|+bring
  - weight: 0.12
    features: >
      act:mend field:outside_services? field:testing field:testing? w:just+list w:list w:list+|
      w:readme w:to w:update w:|+update
  - weight: 0.11
    features: >
      act:ask manner:fault+ object:findings w:agree w:config w:exit+code w:half w:por w:them+|
  - weight: 0.1
    features: >
      field:interfaces_between_programs manner:later manner:later? manner:sweeping manner:sweeping?
      w:doc w:exit w:filter w:get+it w:|+give w:|+test
  - weight: 0.09
    features: >
      field:distributed_work longer:6 manner:hands_off manner:hands_off? w:guide+for w:i+m w:instal
      w:m w:releas w:releas+| w:to+cut w:|+readme
  - weight: 0.08
    features: >
      field:distributed_work? manner:vague+ w:contri+| w:give w:it+out w:know w:make w:repo
      w:who+know w:write w:|+make w:|+write
  - weight: 0.07
    features: >
      act:mend>other field:interfaces_between_programs? longer:20 w:acces w:comman+| w:descri+how
      w:docstr w:going+from w:how+it w:it+s w:key w:page+for w:protec w:store w:store+| w:use
      w:|+descri w:|+get w:|+just w:|+who
  - weight: 0.06
    features: >
      last:alter manner:opinion manner:opinion? w:comman w:data w:doc+| w:exist+| w:fit w:going
      w:integr w:is+wall w:just w:key+| w:link+| w:minute w:minute+| w:test w:transl w:us w:wall+of
      w:|+i w:|+reorga w:|+transl
  - weight: 0.05
    features: >
      act:alter>other act:devise>designs w:accesi w:antigo w:archiv+| w:comand w:correc w:correc+it
      w:cualqu w:cut w:defaul w:del w:doe+not w:exampl w:exist w:file+| w:five w:fuera w:fuera+|
      w:guide+| w:i w:it+so w:link w:module w:more w:only w:parte w:reorga w:short w:subir w:wall
      w:write+guide w:|+correc
  - weight: 0.04
    features: >
      act:make>checks act:mend>documents w:ainda w:anade w:archiv w:assess w:assess+| w:both
      w:corrig w:desde w:dime w:do+not w:downlo w:ejecut w:everyt w:format w:from w:funcio
      w:give+them w:issue w:it+| w:librar w:me+your w:nothin w:packag+| w:partne w:puede w:restri
      w:sign w:text w:their w:to+read w:window w:|+anade w:|+corrig w:|+every w:|+restri w:|+se
      w:|+solo
  - weight: 0.03
    features: >
      field:interfaces_between_programs+ term:text_that_has_aged term:text_that_has_aged? w:0 w:1
      w:2 w:2+0 w:acros w:all w:any w:api w:app+| w:corrig+| w:doe w:every w:existe w:give+me w:has
      w:inject w:migrat w:move w:newcom w:on w:pantal+de w:path+| w:proper w:public w:public+|
      w:redise w:regist w:retry w:sectio w:sectio+in w:self w:servic w:togeth w:too w:tool w:tool+|
      w:tre w:webhoo w:your w:|+could w:|+do w:|+escrib w:|+move w:|+redise w:|+retry
  - weight: 0.02
    features: >
      field:identity manner:no_code manner:no_code? object:designs term:readers term:readers?
      terms:3 w:actual w:author w:close w:commit w:contra+| w:cria+teste w:depend w:escrib
      w:fix+typo w:for+thi w:have w:import w:in+doc w:instal+| w:path w:prueba+| w:runboo
      w:runboo+for w:signed+in w:single w:tutori w:update+readme w:usar w:verify w:write+runboo
      w:|+actual w:|+build w:|+regist w:|+replac w:|+when w:|+with
  - weight: -0.02
    features: >
      act:ask>other act:make act:write>decisions field:analytics field:analytics? field:games?
      w:accoun w:add w:addres w:after w:automa w:bad w:browse w:can+not w:carry w:case w:ci w:ci+|
      w:come w:compla w:creden w:de+pantal w:file+name w:first+| w:fix w:formul w:four w:give+up
      w:happen+when w:haz w:hour w:hour+| w:in+code w:iten w:login+| w:look w:make+it w:make+them
      w:modulo w:month w:note w:now w:openin w:or+no w:out+| w:output w:pantal+| w:post w:pueda w:py
      w:que+no w:re w:reques w:rule+| w:safe w:safe+| w:say w:schedu w:screen w:se+pueda w:sem
      w:send w:server w:shell w:shippi w:should+we w:show w:si w:someth w:still w:tela+| w:that+|
      w:there w:thing w:three w:time+| w:turn w:twice w:type w:upload w:usuari w:vece w:we+build
      w:whole w:will w:with+it w:writte w:|+add w:|+con w:|+design w:|+doe w:|+find w:|+haz w:|+help
      w:|+it w:|+report w:|+set w:|+sin w:|+turn w:|+use
  - weight: -0.03
    features: >
      act:devise>decisions act:make>designs field:accessibility field:credentials field:mobile
      field:privacy field:privacy? field:testing+ w:aument w:busine+rule w:call w:cancel+| w:checko
      w:delete w:design w:find w:if w:into w:it+up w:member w:metric w:my w:name w:page+are w:pagina
      w:publis w:put+them w:set+up w:since+upgrad w:string w:tela w:throug+what w:time w:upgrad+|
      w:variab w:what+happen w:which w:|+aument w:|+how w:|+our w:|+put
  - weight: -0.04
    features: >
      act:write>requirements manner:and_build_it manner:and_build_it? w:algo w:becaus w:becaus+we
      w:behind w:busine w:cambia w:cambia+nombre w:debug w:entien w:entien+| w:login w:nombre w:or
      w:page+| w:pdf w:people w:put w:report w:row w:rule w:se+entien w:set w:site w:stored w:switch
      w:table w:togeth+| w:two w:what+should w:when w:you w:|+cambia w:|+keep w:|+switch
  - weight: -0.05
    features: >
      field:accessibility? field:mobile? field:user_interfaces+ last:prove w:ask w:at w:break
      w:cancel w:decima w:decima+| w:down w:happen w:implem+it w:keep w:one+| w:over w:que+se
      w:reader w:should w:ticket+| w:transa w:we+use w:year
  - weight: -0.06
    features: >
      act:ask>checks act:make>documents field:credentials? field:payments field:payments?
      field:product_planning field:product_planning? field:programming last:settle object:decisions
      w:do w:of w:out w:refere w:refere+| w:ticket w:|+implem
  - weight: -0.07
    features: >
      act:settle>other field:credentials+ field:databases field:observability? last:ask last:compare
      w:aplica w:can+see w:commen w:featur w:found w:in w:need w:read w:review w:see w:source w:spec
      w:submit w:take w:they+can w:user+| w:|+no
  - weight: -0.08
    features: >
      act:write>checks field:performance w:answer w:do+| w:its w:remind w:stop w:that w:that+they
  - weight: -0.09
    features: >
      last:examine w:4+| w:could w:librer w:lose w:they w:|+so
  - weight: -0.1
    features: >
      act:examine act:settle w:4 w:by w:her w:html w:it w:me w:out+how w:she w:throug w:throug+it
      w:walk+throug w:would w:|+aplica w:|+read w:|+what
  - weight: -0.11
    features: >
      manner:fault manner:fault? w:must w:not w:tell+me w:where w:work+out w:|+tell
  - weight: -0.12
    features: >
      w:implem w:tell w:up+on w:walk w:work w:|+walk
  - weight: -0.13
    features: >
      act:devise last:devise object:checks w:as w:it+in w:para w:thi w:user
  - weight: -0.14
    features: >
      act:make>requirements w:be w:before w:can+be w:hidden w:in+| w:order+| w:other w:which+is
  - weight: -0.15
    features: >
      field:programming? w:agains w:can w:it+as w:projec w:size
  - weight: -0.16
    features: >
      act:devise>other field:performance? w:new w:order
  - weight: -0.17
    features: >
      w:resolv
  - weight: -0.18
    features: >
      field:user_interfaces w:de w:todo
  - weight: -0.19
    features: >
      act:examine>requirements field:dependencies w:go
  - weight: -0.2
    features: >
      manner:wish+ w:commen+|
  - weight: -0.21
    features: >
      act:write>other field:user_interfaces?
  - weight: -0.25
    features: >
      w:for
  - weight: -0.26
    features: >
      field:databases?
  - weight: -0.29
    features: >
      w:for+new
  - weight: -0.3
    features: >
      field:security field:security?
  - weight: -0.32
    features: >
      act:compare w:is
  - weight: -0.33
    features: >
      act:compare>other w:run
  - weight: -0.38
    features: >
      w:first
  - weight: -0.39
    features: >
      object:requirements
  - weight: -0.46
    features: >
      last:make
  - weight: -0.48
    features: >
      manner:wish manner:wish?
  - weight: -0.67
    features: >
      mood:question
