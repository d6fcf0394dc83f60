#!/usr/bin/env bash
#SBATCH --job-name=benchsuite
#SBATCH --ntasks=3
#
# Runs a workload with each Slurm task as one client, and merges their results:
#
#   sbatch --ntasks=8 slurm.sbatch BUNDLE driver=lookups cycles=10M rate=20k
#
# Every node must see the bundle and the folder that the job starts in, and have java on its path.
set -euo pipefail

results="$PWD/benchsuite-$SLURM_JOB_ID"
cd "$1"
shift

# Long enough for the slowest node to start its JVMs.
start_at=$(($(date +%s) + ${LEAD_SECONDS:-30}))

# A client that fails still writes its part, and merge then says what went wrong.
# shellcheck disable=SC2016 # Each task has its own SLURM_PROCID.
srun bash -c 'BENCHSUITE_CLIENT_INDEX=$SLURM_PROCID BENCHSUITE_CLIENT_COUNT=$SLURM_NTASKS \
  exec java -jar benchsuite.jar run --output-directory "$0/part-$SLURM_PROCID" "$@"' \
  "$results" --start-at "$start_at" "$@" || status=$?

java -jar benchsuite.jar merge --output-directory "$results" "$results"/part-*
exit "${status:-0}"
