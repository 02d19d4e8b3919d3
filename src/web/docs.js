// Starts the viewer on /docs. If it could not be loaded, the page's own text stays.
const startViewer = Reflect.get(window, "SwaggerUIBundle");
startViewer?.({
  url: new URL("openapi.yaml", location.href).href,
  dom_id: "#viewer",
  tryItOutEnabled: true,
  validatorUrl: null,
});
