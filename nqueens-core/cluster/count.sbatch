#!/bin/bash
# Counts the solutions of one board on a Slurm cluster, one shard for each task of an array:
#
#   sbatch --array=0-15 --cpus-per-task=8 count.sbatch SIZE 16 [FOLDER]
#
# A task goes on from its checkpoint, so any of them may be requeued, cancelled or submitted again
# with the same arguments. The one that finishes last merges the results into FOLDER/total.
# All nodes must share FOLDER.
#
#   NQUEENS       the program, if it is not `nqueens` on the PATH
#   FIRST_SHARD   added to each task's number, for more shards than one array may have
#   MAX_MEMORY    the count's memory cap (1GiB); keep it below --mem
#
#SBATCH --job-name=nqueens
#SBATCH --output=nqueens-%A_%a.log
#SBATCH --open-mode=append
#SBATCH --requeue
#SBATCH --mem=1280M

set -euo pipefail

if [[ $# -lt 2 || $# -gt 3 || ! $1 =~ ^[1-9][0-9]*$ || ! $2 =~ ^[1-9][0-9]*$ ||
    -z ${SLURM_ARRAY_TASK_ID:-} || ! ${FIRST_SHARD:-0} =~ ^[0-9]+$ ]]; then
    echo "usage: sbatch --array=0-LAST count.sbatch SIZE SHARDS [FOLDER]" >&2
    exit 2
fi
size=$1
shards=$2
folder=${3:-nqueens-$size-$shards}
[[ $folder == /* ]] || folder=./$folder
nqueens=${NQUEENS:-nqueens}
shard=$((10#${FIRST_SHARD:-0} + SLURM_ARRAY_TASK_ID))

mkdir -p "$folder"
# Output gets its real name only once it is whole.
draft=$folder/.draft-$SLURM_JOB_ID
trap 'rm -f "$draft"' EXIT

"$nqueens" count "$size" --shard "$shard/$shards" --json \
    --threads "${SLURM_CPUS_PER_TASK:-1}" --max-memory "${MAX_MEMORY:-1GiB}" \
    --checkpoint "$folder/$shard.checkpoint" >"$draft" &
count=$!
# Slurm kills what is left once this script ends, so wait while the count saves its checkpoint.
trap 'kill -TERM "$count" 2>/dev/null || true; wait "$count" || true; exit 143' TERM INT
wait "$count"
trap - TERM INT
sync "$draft"
mv "$draft" "$folder/$shard.json"

finished=$(find "$folder/" -maxdepth 1 -name '*.json' | wc -l)
echo "shard $shard is finished: that makes $finished of $shards"
if ((finished >= shards)); then
    find "$folder/" -maxdepth 1 -name '*.json' -exec cat {} + | "$nqueens" merge - >"$draft"
    mv "$draft" "$folder/total"
    echo "size $size has $(cat "$folder/total") solutions"
fi
