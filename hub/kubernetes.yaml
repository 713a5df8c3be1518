# Sample values for the Zero to JupyterHub chart. They have not been run on a cluster.
# Replace every word in capitals. docs/publishing.md has the command and the sizing.
hub:
  config:
    JupyterHub:
      # The chart's default lets anyone in.
      authenticator_class: generic-oauth
      cookie_max_age_days: 0.4
    GenericOAuthenticator:
      client_id: CLIENT_ID
      client_secret: CLIENT_SECRET
      oauth_callback_url: https://SCHOOL_HOST/hub/oauth_callback
      authorize_url: AUTHORIZE_URL
      token_url: TOKEN_URL
      userdata_url: USERDATA_URL
      username_claim: preferred_username
      allowed_users: [FIRST_PUPIL, SECOND_PUPIL]
      allow_existing_users: false
proxy:
  https:
    enabled: true
    hosts: [SCHOOL_HOST]
    letsencrypt:
      contactEmail: CONTACT_EMAIL
singleuser:
  image:
    name: YOUR_IMAGE
    tag: YOUR_TAG
  cmd: [jupyterhub-singleuser, --config=/etc/tachos/jupyter_server_config.py]
  defaultUrl: /voila/render/es/home.ipynb
  extraEnv:
    JUPYTERHUB_SINGLEUSER_APP: jupyter_server
  extraFiles:
    tachos:
      mountPath: /etc/tachos/jupyter_server_config.py
  # Progress is kept in the browser.
  storage:
    type: none
  memory:
    guarantee: 320M
    limit: 768M
  cpu:
    guarantee: 0.1
cull:
  timeout: 1800
