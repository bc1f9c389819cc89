import os
import signal

import numpy as np
from distributed import Client, wait

import inarow
from label_with_dask import gather, random_boards, submit


def test_a_cluster_that_loses_a_worker_gives_the_answers_of_one_process():
    boards = random_boards("5x4:4", 3000, 6, seed=1)
    with Client(n_workers=2, threads_per_worker=1, dashboard_address=None) as client:
        processes = client.run(os.getpid)
        tasks = submit(client, boards, "5x4:4", chunk=50)
        done = wait(tasks, return_when="FIRST_COMPLETED").done.pop()
        os.kill(processes[client.who_has([done])[done.key][0]], signal.SIGKILL)
        labels = gather(client, tasks)
        assert client.run(os.getpid) != processes
    alone = inarow.label(boards, "5x4:4", time=None)
    assert all(np.array_equal(array, vars(labels)[name]) for name, array in vars(alone).items())
