package io.github.benchsuite.internal.settings;

import static io.github.benchsuite.internal.settings.Origin.Source.POM;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import io.github.benchsuite.internal.files.ModuleLayout;
import io.github.benchsuite.internal.message.UserError;
import io.github.benchsuite.internal.results.Effort;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SettingsReaderTest {
  @TempDir Path root;
  private final List<Entry> entries = new ArrayList<>();

  @Test
  void withNothingSetEverySettingHasItsDefault() {
    Settings settings = read();

    assertThat(settings.sampling().effort()).isEqualTo(Effort.NORMAL);
    assertThat(settings.selection().includes())
        .containsExactly("*Bench", "*Benchmark", "*Benchmarks", "Bench*");
    assertThat(settings.outputDirectory()).isEqualTo(root.resolve("catalog/target/benchmarks"));
    assertThat(settings.inForce()).isEmpty();
  }

  @Test
  void theCommandLineBeatsTheModulesTableWhichBeatsTheFileWhichBeatsThePom() throws IOException {
    entries.addAll(Typed.in(POM, "forks=1", "minSamples=1", "timeout=1s", "minRuntime=1s"));
    Files.writeString(
        root.resolve("nornir.toml"),
        """
        [bench]
        forks = 2
        min_samples = 2
        timeout = "2s"
        [repo.catalog.bench]
        forks = 3
        min_samples = 3
        [repo.other.bench]
        timeout = "9s"
        """);

    Settings.Sampling sampling = read("forks=4").sampling();

    assertThat(sampling.forks()).contains(4);
    assertThat(sampling.minSamples()).contains(3);
    assertThat(sampling.timeout()).contains(Duration.ofSeconds(2));
    assertThat(sampling.minRuntime()).contains(Duration.ofSeconds(1));
  }

  @Test
  void eachBenchmarksPointsComeFromTheStrongestSourceThatNamesIt() throws IOException {
    entries.addAll(Typed.in(POM, "scale=a=1;b=1;c=1"));
    Files.writeString(
        root.resolve("nornir.toml"), "[bench.scales]\na = [2]\nb = [0.5, 1e6, \"1k\"]");

    assertThat(read("scale= a = 3, 4 ;").selection().scales())
        .extracting(scale -> scale.benchmark().name() + scale.points())
        .containsExactly("a[3, 4]", "b[0.5, 1000000, 1k]", "c[1]");
  }

  @ParameterizedTest
  @ValueSource(strings = {"minSamples", "min_samples", "min-samples", "MINSAMPLES"})
  void aNameMayBeSpelledInAnyStyle(String name) {
    assertThat(read(name + "=1k").sampling().minSamples()).contains(1_000);
  }

  @Test
  void aBlankValueLeavesAWeakerOneInForceButEmptiesAList() {
    entries.addAll(Typed.in(POM, "effort=Quick", "only=sort"));

    Settings settings = read("effort=", "only=");

    assertThat(settings.sampling().effort()).isEqualTo(Effort.QUICK);
    assertThat(settings.selection().only()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          minSample=5 | no setting is named "minSample". Did you mean "minSamples"?
          colour=red  | no setting is named "colour". mvn benchsuite:help lists them all.
          effort=quik | effort cannot be "quik". Did you mean "quick"?
          forks=0     | forks cannot be "0". Use a whole number from 1 to 1000.
          timeout=90  | timeout cannot be "90". Write a time with its unit
          timeout=0   | timeout cannot be "0". Allow some time
          scale=1,2   | scale takes pairs of a name and a value, such as sort=1k,10k.
          skip=maybe  | skip cannot be "maybe". Use true or false.
          jvm=nowhere | jvm cannot be "nowhere". Give the path of a java executable
          configFile=x | there is no file
          """)
  void aMistakeIsNamedWithItsPlaceAndTheWayOut(String typed, String message) {
    assertThatThrownBy(() -> read(typed))
        .isInstanceOf(UserError.class)
        .hasMessageStartingWith("-Dbenchsuite." + typed.replaceFirst("=.*", ": ") + message);
  }

  @Test
  void oneSourceCannotSetAThingTwice() {
    assertThatThrownBy(() -> read("minSamples=5", "min_samples=6"))
        .hasMessageContaining("also set at");
    assertThatThrownBy(() -> read("scale=a=1", "scale.a=2")).hasMessageContaining("also set at");
  }

  @Test
  void skipOnTheCommandLineGetsPastAnyOtherMistake() throws IOException {
    Files.writeString(root.resolve("nornir.toml"), "not toml");

    assertThat(SettingsReader.read(Typed.onCommandLine("skip=true", "frks=1"), module())).isEmpty();
  }

  @Test
  void aToolchainOnTheCommandLineBeatsAJvmInThePom() {
    entries.addAll(Typed.in(POM, "jvm=" + System.getProperty("java.home")));

    assertThat(read().forking().jdk()).isInstanceOf(Settings.Jdk.Executable.class);
    assertThat(read("jdkToolchain=21").forking().jdk())
        .isInstanceOfSatisfying(
            Settings.Jdk.Toolchain.class,
            toolchain ->
                assertThat(toolchain.requirements()).containsExactly(entry("version", "21")));
  }

  @Test
  void aVariableIsShownByNameOnly() {
    Settings settings = read("environment=TOKEN=a=b;MODE=fast");

    assertThat(settings.forking().environment())
        .containsExactly(entry("TOKEN", "a=b"), entry("MODE", "fast"));
    assertThat(settings.inForce())
        .flatExtracting(Settings.Shown::items)
        .containsExactly("TOKEN", "MODE");
  }

  private Settings read(String... commandLine) {
    List<Entry> all = new ArrayList<>(entries);
    all.addAll(Typed.onCommandLine(commandLine));
    return SettingsReader.read(all, module()).orElseThrow();
  }

  private ModuleLayout module() {
    return Typed.module(root.resolve("catalog"), root);
  }
}
