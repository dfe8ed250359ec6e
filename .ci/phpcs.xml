<ruleset name="birdie">
  <rule ref="PSR12">
    <!-- A harness is one script, and shares the global namespace with the solution. -->
    <exclude name="PSR1.Files.SideEffects"/>
    <exclude name="PSR1.Classes.ClassDeclaration.MissingNamespace"/>
  </rule>
</ruleset>
