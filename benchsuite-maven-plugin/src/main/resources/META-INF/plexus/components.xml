<?xml version="1.0" encoding="UTF-8"?>
<!-- Maven 3.8 cannot read a Java 17 class for its annotations, and would pass over it in silence. -->
<component-set>
  <components>
    <component>
      <role>org.apache.maven.AbstractMavenLifecycleParticipant</role>
      <role-hint>benchsuite-child-build</role-hint>
      <implementation>io.github.benchsuite.internal.maven.ChildBuildExtension</implementation>
    </component>
  </components>
</component-set>
