package io.github.benchsuite.internal.change;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.benchsuite.internal.agent.watch.Observation;
import io.github.benchsuite.internal.agent.watch.Watchlist;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

@Execution(ExecutionMode.CONCURRENT)
class ChangesTest {
  private static final String MULTI_RELEASE = "Manifest-Version: 1.0\nMulti-Release: true\n";

  @TempDir Path folder;

  @Test
  void commentsNamesOfLocalsTheOrderOfMethodsAndTimestampsAreNoChange() throws IOException {
    TwoBuilds builds =
        new TwoBuilds()
            .with(
                "lib.jar/A.java",
                """
                {{|/** @deprecated */

                }}class A {
                  {{String one(int a) { int sum = a + 70000; return "one" + sum; }|}}
                  {{|/** @deprecated */}}
                  static Object two() { return new java.util.AbstractMap.SimpleEntry<>("two", 2L); }
                  {{|String one(int count) {
                    int total = count + 70000;
                    return "one" + total;
                  } }}
                }
                """)
            .with("lib.jar/data.txt", "same");

    assertThat(differences(builds).files()).isEmpty();
  }

  @Test
  void theTimeOfTheBuildIsNoChangeButTheRestOfAManifestIs() throws IOException {
    TwoBuilds builds =
        new TwoBuilds()
            .with("classes/META-INF/MANIFEST.MF", "Bnd-LastModified: {{1|2}}\r\nA: b\r\n")
            .with("lib.jar/META-INF/maven/g/a/pom.properties", "#{{Mon|Tue}}\nversion=1\n");
    assertThat(differences(builds).files()).isEmpty();

    builds.with("classes/META-INF/MANIFEST.MF", "Bnd-LastModified: 1\r\nA: {{b|c}}\r\n");

    assertThat(differences(builds).files()).containsExactly("META-INF/MANIFEST.MF");
  }

  @Test
  void onlyTheMethodsWhoseCodeDiffersAreWatched() throws IOException {
    Watchlist list =
        differences(
            new TwoBuilds()
                .with(
                    "classes/A.java",
                    """
                    class A {
                      String edited() { return {{"a"|"b"}}; }
                      String kept() { return "kept"; }
                      {{void removed() {} |static void added() {} }}
                    }
                    """));

    assertThat(list.methods())
        .containsExactlyInAnyOrder("A.edited()Ljava/lang/String;", "A.removed()V", "A.added()V");
    assertThat(list.reflected()).containsExactly("A");
  }

  @Test
  void aClassThatAnEarlierOneHidesIsNoChangeButAHiddenResourceIs() throws IOException {
    TwoBuilds builds =
        new TwoBuilds()
            .with("classes/A.java", "class A { int n() { return 1; } }")
            .with("classes/data.txt", "first")
            .with("lib.jar/A.java", "class A { int n() { return {{2|3}}; } }")
            .with("lib.jar/data.txt", "{{second|other}}");

    assertThat(differences(builds).files()).containsExactly("data.txt");
  }

  @Test
  void theOrderOfTheClasspathDecidesWhichClassCounts() throws IOException {
    TwoBuilds builds =
        new TwoBuilds()
            .with("one.jar/A.java", "class A { int n() { return 1; } }")
            .with("two.jar/A.java", "class A { int n() { return 2; } }");
    List<Path> jars = builds.old(folder);

    assertThat(differences(jars, List.of(jars.get(1), jars.get(0)), 17).methods())
        .containsExactly("A.n()I");
  }

  @Test
  void aSecondCopyOfAJarIsNoChange() throws IOException {
    Path jar = new TwoBuilds().with("lib.jar/data.txt", "text").old(folder).get(0);
    Path copy = Files.copy(jar, folder.resolve("copy.jar"));

    assertThat(differences(List.of(copy, jar), List.of(jar), 17).files()).isEmpty();
  }

  @Test
  void aMultiReleaseJarCountsAsTheForksJdkReadsIt() throws IOException {
    TwoBuilds builds =
        new TwoBuilds()
            .with("lib.jar/META-INF/MANIFEST.MF", MULTI_RELEASE)
            .with("lib.jar/data.txt", "base")
            .with("lib.jar/META-INF/versions/21/data.txt", "{{old|new}}");
    List<Path> old = builds.old(folder);
    List<Path> today = builds.today(folder);

    assertThat(differences(old, today, 17).files()).isEmpty();
    assertThat(differences(old, today, 25).files()).containsExactly("data.txt");
  }

  @Test
  void aJarThatOnlyAManifestNamesCountsToo() throws IOException {
    TwoBuilds builds =
        new TwoBuilds()
            .with("app.jar/META-INF/MANIFEST.MF", "Class-Path: absent.jar lib.jar app.jar\n")
            .with("lib.jar/data.txt", "{{old|new}}");

    assertThat(
            differences(builds.old(folder).subList(0, 1), builds.today(folder).subList(0, 1), 17)
                .files())
        .containsExactly("data.txt");
  }

  @Test
  void aClassThatCannotBeReadActsWhenItIsLoaded() throws IOException {
    TwoBuilds builds = new TwoBuilds().with("classes/A.class", "{{no class|nor this}}");
    Observation loadedIt =
        new Observation(List.of("A"), List.of(), List.of(), List.of(), List.of());

    try (Classpath old = Classpath.of(builds.old(folder));
        Classpath today = Classpath.of(builds.today(folder))) {
      assertThat(new Changes(old, today).usedIn(loadedIt)).containsExactly("A");
    }
  }

  private Watchlist differences(TwoBuilds builds) throws IOException {
    return differences(builds.old(folder), builds.today(folder), 17);
  }

  private static Watchlist differences(List<Path> before, List<Path> after, int jdk)
      throws IOException {
    Runtime.Version version = Runtime.Version.parse(Integer.toString(jdk));
    try (Classpath old = Classpath.asResolvedBy(version, before);
        Classpath today = Classpath.asResolvedBy(version, after)) {
      return new Changes(old, today).watchlist();
    }
  }
}
