package io.github.benchsuite.internal.upload;

import io.github.benchsuite.internal.files.Folders;
import io.github.benchsuite.internal.files.KeptFolder;
import io.github.benchsuite.internal.files.ModuleLayout;
import io.github.benchsuite.internal.protocol.Manifest;
import java.nio.file.Path;
import java.util.List;

/** The parcels of a module that the server did not get. They outlive later runs, and a clean. */
public record Unsent(ModuleLayout module) {
  public Path directory() {
    return new KeptFolder(module.directory()).resolve("unsent");
  }

  ParcelFolder keep(Parcel parcel) {
    new KeptFolder(module.directory()).hideFromGit();
    Manifest part = parcel.manifest();
    ParcelFolder folder =
        new ParcelFolder(directory().resolve(part.part() + "-" + part.benchmark()));
    folder.write(parcel);
    return folder;
  }

  public List<ParcelFolder> all() {
    return ParcelFolder.below(directory());
  }

  /** Removes a parcel that was delivered, if it is one of these. */
  public void release(ParcelFolder folder) {
    if (folder.directory().startsWith(directory())) {
      Folders.remove(folder.directory());
    }
  }
}
