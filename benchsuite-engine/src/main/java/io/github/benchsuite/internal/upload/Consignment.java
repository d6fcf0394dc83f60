package io.github.benchsuite.internal.upload;

import java.util.List;
import java.util.function.Supplier;

/** Parcels that are read when their turn comes, and what follows their delivery. */
public record Consignment(String name, Supplier<List<Parcel>> parcels, Runnable delivered) {}
