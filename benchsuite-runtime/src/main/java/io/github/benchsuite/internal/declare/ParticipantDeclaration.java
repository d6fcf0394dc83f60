package io.github.benchsuite.internal.declare;

import io.github.benchsuite.Participant;
import java.util.List;

/** All that the controller knows of a participant. */
public record ParticipantDeclaration(String name, List<String> requiredEnvVars)
    implements Participant {
  @Override
  public String toString() {
    return name;
  }
}
