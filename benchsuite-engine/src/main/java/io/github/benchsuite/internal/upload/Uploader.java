package io.github.benchsuite.internal.upload;

import io.github.benchsuite.internal.message.Console;
import io.github.benchsuite.internal.message.Quantities;
import io.github.benchsuite.internal.message.UserError;
import io.github.benchsuite.internal.protocol.Heartbeat;
import io.github.benchsuite.internal.protocol.Limits;
import io.github.benchsuite.internal.protocol.Manifest;
import io.github.benchsuite.internal.protocol.Receipt;
import io.github.benchsuite.internal.remote.Connection;
import io.github.benchsuite.internal.remote.Unavailable;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Delivers parts. What the server has already is not sent again. */
public record Uploader(Connection connection, Console console) {
  /**
   * Delivers parts. One that is damaged or refused does not hold up the others, and is an error at
   * the end.
   */
  public void deliverAll(List<UploadSource> all) {
    List<String> faults = new ArrayList<>();
    for (UploadSource each : all) {
      try {
        each.uploads().get().forEach(this::deliver);
        each.delivered().run();
      } catch (Unavailable e) {
        throw e;
      } catch (UserError e) {
        faults.add(each.name() + " is not uploaded. " + e.getMessage());
      }
    }
    if (!faults.isEmpty()) {
      throw new UserError(String.join("\n", faults));
    }
  }

  /** Says where its run can be seen. The reports go last, since they close the part. */
  public void deliver(UploadPart upload) {
    Manifest part = upload.manifest();
    Receipt receipt = open(part);
    if (!receipt.finished()) {
      upload
          .records()
          .ifPresent(file -> new RecordFeed(connection, part, file).send(receipt.records(), false));
      upload.artifacts().forEach((name, file) -> deliver(part, name, file));
      if (!part.progress().equals(Heartbeat.FIRST)) {
        report(part);
      }
      if (!upload.reports().isEmpty()) {
        connection.put(part.path() + "/reports", upload.reports());
      }
    }
    console.info(
        (receipt.finished() ? "Already on the server: " : "Uploaded ") + addressOf(part, receipt));
  }

  Receipt open(Manifest part) {
    return connection.put(part.path(), part.opening());
  }

  void report(Manifest part) {
    connection.put(part.path() + "/progress", part.progress());
  }

  URI addressOf(Manifest part, Receipt receipt) {
    return connection.pageOf(part.benchmark(), receipt.run());
  }

  private void deliver(Manifest part, String name, Path file) {
    try {
      if (Files.size(file) > Limits.BODY_BYTES) {
        console.warn(
            file
                + " is not uploaded, since it is over the limit of "
                + Quantities.bytes(Limits.BODY_BYTES)
                + ".");
      } else {
        connection.send(
            "PUT",
            part.path() + "/artifacts/" + name,
            "application/octet-stream",
            Files.readAllBytes(file));
      }
    } catch (IOException e) {
      throw new UserError("read " + file, e);
    }
  }
}
