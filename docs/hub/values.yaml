# Values for the Zero to JupyterHub Helm chart. See ../programmers/hosting.md.
singleuser:
  image: {name: YOUR-REGISTRY/boardwidgets, tag: YOUR-TAG}
  # The mark book is kept beside the lessons, so both must be on a disk that outlasts the pod.
  storage: {type: dynamic, capacity: 10Gi, homeMountPath: /home/jovyan}
  # That disk hides the image's home folder, so the lessons are copied in. No file is replaced.
  cmd:
    - sh
    - -c
    - cd && boardwidgets --copy-only --folder lessons && exec jupyterhub-singleuser "$@"
    - sh
  defaultUrl: /voila/render/lessons/start-here.ipynb
  memory: {guarantee: 350M, limit: 1G}
  cpu: {guarantee: 0.1, limit: 1}
