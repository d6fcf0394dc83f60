package io.github.benchsuite.internal.bundle;

import static java.nio.file.StandardOpenOption.APPEND;

import io.github.benchsuite.internal.files.AtomicFile;
import io.github.benchsuite.internal.files.Folders;
import io.github.benchsuite.internal.files.OwnFile;
import io.github.benchsuite.internal.message.UserError;
import io.github.benchsuite.internal.settings.ConfigFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * The folder of a bundle. It lists what was copied into it, so that the next bundle replaces that
 * and nothing which the user or a run has added.
 */
record BundleFolder(Path directory) {
  private static final String LIST = ".benchsuite-files";

  /** Removes the earlier bundle. Its manifest goes first, so that half a bundle never runs. */
  void clear() throws IOException {
    List<String> places = earlierPlaces();
    places.stream().filter(Bundle.MANIFEST::equals).forEach(this::remove);
    places.forEach(this::remove);
    AtomicFile.write(directory.resolve(LIST), "");
  }

  /** Lists a place as part of the bundle, and returns its path. */
  Path claim(String place) throws IOException {
    Path path = directory.resolve(place);
    if (Files.exists(path, LinkOption.NOFOLLOW_LINKS)) {
      throw OwnFile.inTheWay(path, "choose another outputDirectory");
    }
    Files.writeString(directory.resolve(LIST), place + "\n", APPEND);
    return path;
  }

  private List<String> earlierPlaces() throws IOException {
    if (Files.exists(directory.resolve(LIST))) {
      return Files.readAllLines(directory.resolve(LIST));
    }
    try {
      // A copy may have lost its hidden files.
      return Bundle.in(directory).stream().flatMap(BundleFolder::placesOf).toList();
    } catch (UserError notOurManifest) {
      return List.of();
    }
  }

  private static Stream<String> placesOf(Bundle bundle) {
    Bundle.Jars jars = bundle.harness();
    return Stream.of(
            Stream.of(Bundle.MANIFEST, Bundle.JAR, ConfigFile.DEFAULT_NAME),
            Stream.of(jars.runtime(), jars.agent(), jars.jmh()),
            bundle.classpath().stream(),
            bundle.workload().stream())
        .flatMap(places -> places);
  }

  private void remove(String place) {
    Path path = directory.resolve(place).normalize();
    if (path.startsWith(directory) && !path.equals(directory)) {
      Folders.remove(path);
    }
  }
}
