#!/bin/bash
# Counts the solutions of one board on a Slurm cluster, one shard for each task of an array:
#
#   sbatch --array=0-15 --cpus-per-task=8 --mem=2G count.sbatch BOARD 16 [FOLDER]
#
# BOARD is a size or a board file. The threads and the memory cap follow what Slurm granted.
# A task goes on from its checkpoint, so any of them may be requeued, cancelled or submitted again
# with the same arguments. The one that finishes last merges the results into FOLDER/total.
# All nodes must share FOLDER.
#
#   NQUEENS       the program, if it is not `nqueens` on the PATH
#   FIRST_SHARD   added to each task's number, for more shards than one array may have
#   MAX_MEMORY    the count's memory cap, if not four fifths of what Slurm granted
#
#SBATCH --job-name=nqueens
#SBATCH --output=nqueens-%A_%a.log
#SBATCH --open-mode=append
#SBATCH --requeue

set -euo pipefail

if [[ $# -lt 2 || $# -gt 3 || ! ($1 =~ ^[1-9][0-9]*$ || -f $1) || ! $2 =~ ^[1-9][0-9]*$ ||
    -z ${SLURM_ARRAY_TASK_ID:-} || ! ${FIRST_SHARD:-0} =~ ^[0-9]+$ ]]; then
    echo "usage: sbatch --array=0-LAST count.sbatch SIZE|FILE SHARDS [FOLDER]" >&2
    exit 2
fi
board=$1
shards=$2
folder=${3:-nqueens-${board##*/}-$shards}
[[ $folder == /* ]] || folder=./$folder
nqueens=${NQUEENS:-nqueens}
shard=$((10#${FIRST_SHARD:-0} + SLURM_ARRAY_TASK_ID))

threads=${SLURM_CPUS_ON_NODE:-${SLURM_CPUS_PER_TASK:-1}}
mebibytes=$((${SLURM_MEM_PER_NODE:-${SLURM_MEM_PER_CPU:-0} * threads}))
if ((mebibytes == 0)); then
    # Slurm sets no limit, as after --mem=0. Other jobs may run here, so take these CPUs' share.
    kibibytes=$(grep -Po '^MemTotal: *\K[0-9]+' /proc/meminfo)
    cpus=$(nproc --all)
    mebibytes=$((kibibytes * (threads < cpus ? threads : cpus) / cpus / 1024))
fi
settings=(--threads "$threads" --max-memory "${MAX_MEMORY:-$((mebibytes * 4 / 5))MiB}")

mkdir -p "$folder"
# Shards add up only within one scheme, and an upgrade may have changed the default.
scheme=$(find "$folder/" -maxdepth 1 \( -name '*.checkpoint' -o -name '*.json' \) \
    -exec grep -Po '"scheme": *"\K[^"]+' {} \; -quit)
[[ -z $scheme ]] || settings+=(--scheme "$scheme")
echo "counting shard $shard with ${settings[*]}"

# Output gets its real name only once it is whole.
draft=$folder/.draft-$SLURM_JOB_ID
trap 'rm -f "$draft"' EXIT

"$nqueens" count --shard "$shard/$shards" --json "${settings[@]}" \
    --checkpoint "$folder/$shard.checkpoint" -- "$board" >"$draft" &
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
    echo "board $board has $(cat "$folder/total") solutions"
fi
