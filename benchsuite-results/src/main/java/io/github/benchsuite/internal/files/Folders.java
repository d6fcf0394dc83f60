package io.github.benchsuite.internal.files;

import io.github.benchsuite.internal.message.UserError;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.io.file.StandardDeleteOption;

/** Makes, finds and removes folders. */
public final class Folders {
  private Folders() {}

  public static void create(Path folder) {
    try {
      Files.createDirectories(folder);
    } catch (IOException e) {
      throw new UserError("make " + folder, e);
    }
  }

  /** Removes a folder that is benchsuite's alone, with all that it holds, if it is there. */
  public static void remove(Path folder) {
    try {
      if (Files.exists(folder)) {
        PathUtils.delete(folder, StandardDeleteOption.OVERRIDE_READ_ONLY);
      }
    } catch (IOException e) {
      throw new UserError("remove " + folder, e);
    }
  }

  /** Returns a path with its links followed, as far as it exists. */
  public static Path canonical(Path path) {
    try {
      return path.toFile().getCanonicalFile().toPath();
    } catch (IOException e) {
      throw new UserError("find " + path, e);
    }
  }
}
