package io.github.benchsuite.internal.maven;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackages;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class FrontDoorTest {
  @Test
  void thePluginKnowsOfTheEngineOnlyItsFrontDoorItsHostAndItsSettings() {
    String[] allowed =
        Stream.of("maven", "engine", "host", "settings", "message", "files")
            .map(name -> "io.github.benchsuite.internal." + name)
            .toArray(String[]::new);

    noClasses()
        .should()
        .dependOnClassesThat(
            resideInAPackage("io.github.benchsuite..").and(resideOutsideOfPackages(allowed)))
        .check(
            new ClassFileImporter()
                .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
                .importPackagesOf(RunMojo.class));
  }
}
