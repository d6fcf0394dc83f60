package io.github.benchsuite.internal.host;

import static java.util.Objects.requireNonNull;

import io.github.benchsuite.internal.files.FileGlob;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.codec.digest.DigestUtils;

/** A jar or a folder of classes. One that does not exist is an empty folder, as it is to a JVM. */
public record ClasspathEntry(Path path) {
  /** Depends on the content alone, and not on where it lies or when it was written. */
  public String digest() throws IOException {
    StringBuilder listing = new StringBuilder();
    for (Path file : files()) {
      listing.append(path.relativize(file)).append('\0');
      listing.append(new DigestUtils("SHA-256").digestAsHex(file.toFile()));
    }
    return DigestUtils.sha256Hex(listing.toString());
  }

  public long bytes() {
    return files().stream().mapToLong(file -> file.toFile().length()).sum();
  }

  public void copyTo(Path copy) throws IOException {
    if (!Files.isRegularFile(path)) {
      Files.createDirectories(copy);
    }
    for (Path file : files()) {
      Path target = copy.resolve(path.relativize(file));
      Files.createDirectories(requireNonNull(target.getParent()));
      Files.copy(file, target);
    }
  }

  public List<Path> files() {
    return FileGlob.below(path, any -> true);
  }
}
