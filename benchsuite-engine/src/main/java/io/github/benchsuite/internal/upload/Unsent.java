package io.github.benchsuite.internal.upload;

import io.github.benchsuite.internal.files.Folders;
import io.github.benchsuite.internal.files.KeptFolder;
import io.github.benchsuite.internal.files.ModuleLayout;
import io.github.benchsuite.internal.protocol.Manifest;
import java.nio.file.Path;
import java.util.List;

/** The parts of a module that the server did not get. They outlive later runs, and a clean. */
public record Unsent(ModuleLayout module) {
  public Path directory() {
    return new KeptFolder(module.directory()).resolve("unsent");
  }

  PartFolder keep(UploadPart upload) {
    new KeptFolder(module.directory()).hideFromGit();
    Manifest part = upload.manifest();
    PartFolder folder = new PartFolder(directory().resolve(part.part() + "-" + part.benchmark()));
    folder.write(upload);
    return folder;
  }

  public List<PartFolder> all() {
    return PartFolder.below(directory());
  }

  /** Removes a part that was delivered, if it is one of these. */
  public void release(PartFolder folder) {
    if (folder.directory().startsWith(directory())) {
      Folders.remove(folder.directory());
    }
  }
}
