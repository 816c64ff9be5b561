"""Sets of libraries that this package must go into without changing any of them."""

import tomllib

from packaging.requirements import Requirement

from tests.support import ROOT

_PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
REQUIRED = list(map(Requirement, _PROJECT["dependencies"]))

OLDEST = [
    f"{one.name}=={bound.version}"
    for one in REQUIRED
    for bound in one.specifier
    if bound.operator == ">="
]

# From pip-freeze.txt in googlecolab/backend-info, October 2026. Its Python is 3.13.
COLAB = """
annotated-types==0.8.0 attrs==26.1.0 babel==2.18.0 beautifulsoup4==4.13.5 blinker==1.9.0
chardet==5.2.0 charset-normalizer==3.4.9 click==8.5.0 contourpy==1.4.0 debugpy==1.8.15
decorator==4.4.2 fastjsonschema==2.22.2 filelock==4.2.4 flask==3.1.3 fonttools==4.67.0
ipykernel==6.17.1 ipython==7.34.0 itsdangerous==2.2.0 jinja2==3.1.6 jsonschema==4.26.0
jupyter-client==7.4.9 jupyter-core==5.9.1 jupytext==1.19.6 lark==1.3.1 markdown-it-py==4.2.0
markupsafe==3.0.4 matplotlib==3.10.0 matplotlib-inline==0.2.2 mdit-py-plugins==0.6.1
nbclient==0.10.4 nbformat==5.11.1 nest-asyncio==1.6.0 nh3==0.3.7 numpy==2.1.3 openpyxl==3.1.5
packaging==26.3 pandas==2.2.3 pillow==11.3.0 platformdirs==4.13.6 prompt-toolkit==3.0.53
psutil==5.9.5 pydantic==2.14.1 pygments==2.21.0 pyparsing==3.3.3 pytest==8.4.2
python-dateutil==2.9.0.post0 pyyaml==6.0.3 pyzmq==27.0.2 rich==13.9.4 scipy==1.16.3
seaborn==0.13.2 setuptools==80.10.2 soupsieve==3.0.4 sympy==1.14.0 tornado==6.6 traitlets==5.7.1
typing-extensions==4.16.0 tzdata==2026.5 werkzeug==3.1.9
""".split()

# As in conda-meta/history of an installation of Anaconda 2024.10 for Linux. Its Python is 3.12.
ANACONDA = """
annotated-types==0.6.0 attrs==23.1.0 babel==2.11.0 beautifulsoup4==4.12.3 blinker==1.6.2
chardet==4.0.0 charset-normalizer==3.3.2 click==8.1.7 contourpy==1.2.0 decorator==5.1.1
fastjsonschema==2.16.2 filelock==3.13.1 flask==3.0.3 fonttools==4.51.0 ipykernel==6.28.0
ipython==8.27.0 itsdangerous==2.2.0 jinja2==3.1.4 jsonschema==4.23.0 jupyter-client==8.6.0
jupyter-core==5.7.2 markdown-it-py==2.2.0 markupsafe==2.1.3 matplotlib==3.9.2
matplotlib-inline==0.1.6 mdit-py-plugins==0.3.0 nbclient==0.8.0 nbformat==5.10.4
nest-asyncio==1.6.0 numpy==1.26.4 openpyxl==3.1.5 packaging==24.1 pandas==2.2.2 pillow==10.4.0
platformdirs==3.10.0 pluggy==1.0.0 prompt-toolkit==3.0.43 psutil==5.9.0 pydantic==2.8.2
pygments==2.15.1 pyparsing==3.1.2 pytest==7.4.4 python-dateutil==2.9.0.post0 pyyaml==6.0.1
pyzmq==25.1.2 rich==13.7.1 scipy==1.13.1 seaborn==0.13.2 setuptools==75.1.0 soupsieve==2.5
sympy==1.13.2 tornado==6.4.1 traitlets==5.14.3 typing-extensions==4.11.0 tzdata==2023.3
werkzeug==3.0.3
""".split()
